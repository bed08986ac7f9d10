#include <filesystem>

#include "cli/commands.hpp"
#include "cli/problems.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "os/os.hpp"
#include "stress/stress.hpp"

namespace cli {
namespace {

using stress::Conviction;
using End = os::ChildRun::End;

std::string why_not_started(const std::string& program, const std::string& cause) {
  const std::filesystem::path path = program;
  const auto extension = path.extension();
  std::error_code error;
  const bool exists = std::filesystem::is_regular_file(path, error);
  const char* advice = "";
  if (exists && (extension == ".cpp" || extension == ".cc" || extension == ".c")) {
    advice = "; compile it first, and name the executable";
  } else if (exists && (extension == ".py" || extension == ".js" || extension == ".java")) {
    advice = "; put its interpreter before it";
  } else if (exists && !path.has_parent_path()) {
    advice = "; a program in this folder needs ./ before its name";
  } else if (!exists && program.find(' ') != std::string::npos) {
    advice = "; no shell splits the command, so give its words without quotes";
  }
  return "cannot run " + in_quotes(program) + ": " + cause + advice;
}

// Up to so many lines, each cut short unless it is to be whole.
void print_excerpt(const char* title, std::string_view text, bool whole, Console& console) {
  constexpr std::size_t kLines = 40;
  constexpr std::size_t kColumns = 200;
  console.print(std::string("\n") + title + (text.empty() ? ": nothing\n" : ":\n"));
  for (std::size_t lines = 0; !text.empty(); ++lines) {
    if (lines == kLines && !whole) return console.print("... and more\n");
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    const bool is_cut = line.size() > kColumns && !whole;
    console.print_line(is_cut ? std::string(line.substr(0, kColumns)) + "..." : line);
  }
}

std::string verdict(const Conviction& conviction, double seconds) {
  switch (conviction.run.end) {
    case End::Crashed: return "crash: " + conviction.run.cause;
    case End::TimedOut:
      return "time-out: still running after " + fixed(seconds, 3) + " s; --time-limit allows more";
    case End::Flooded:
      return filled("too much output: stopped at {} MB", os::ChildRun::kMaxOutput >> 20);
    default: return "wrong answer: " + conviction.mistake.value().reason;
  }
}

void print_evidence(stress::Reference& reference, const Conviction& conviction, Console& console) {
  const stress::Rules& rules = reference.rules();
  const std::string input = input_text(rules, conviction.input);
  const bool is_too_long = input.size() > 10000 && os::is_terminal(stdout);
  print_excerpt("input", input, !is_too_long, console);
  print_excerpt(rules.has_one_answer() ? "expected" : "expected, for example",
                expected_output(reference, conviction.input), !is_too_long, console);
  print_excerpt("actual", conviction.run.output, false, console);
  if (!conviction.run.errors.empty()) {
    print_excerpt("standard error", conviction.run.errors, false, console);
  }
  if (is_too_long) console.note("redirect the output to a file to get the whole input");
  console.raise_status(Exit::WrongMoves);
}

void put_on_trial(const stress::Rules& rules, const Arguments& arguments, Console& console) {
  constexpr double kShrinkSeconds = 10;
  const std::vector<std::string> command(arguments.operands.begin() + 1, arguments.operands.end());
  const double seconds = arguments.solver.time_limit.value_or(rules.seconds);
  const bool is_slow = rules.max_cases > 1 || rules.searches_fifteen();  // An input, to answer.
  const std::uint64_t count = arguments.count.value_or(is_slow ? 50 : 500);
  stress::Reference reference(rules);
  const auto next_input = inputs(reference, arguments.seed.value_or(1));
  const npuzzle::Stopwatch watch;
  std::string activity;
  double slowest = 0;
  const stress::Trial trial = [&](const stress::Input& input) -> std::optional<Conviction> {
    if (watch.seconds() > 0.5) console.show_progress(fixed(watch.seconds(), 1) + " s: " + activity);
    os::ChildRun run = os::run_child(command, input_text(rules, input), seconds);
    if (run.end == End::NotStarted) {
      throw std::invalid_argument(why_not_started(command[0], run.cause));
    }
    slowest = std::max(slowest, run.seconds);
    if (run.end == End::Interrupted) return {};
    if (run.end != End::Finished) return Conviction{input, std::move(run)};
    const std::optional<stress::Mistake> mistake = first_mistake(reference, input, run.output);
    if (!mistake) return {};
    return Conviction{input, std::move(run), mistake};
  };

  os::catch_interruptions();
  for (std::uint64_t number = 1; number <= count; ++number) {
    activity = filled("input {} of {}", number, count);
    std::optional<Conviction> conviction = trial(next_input());
    if (console.must_stop()) return;
    if (!conviction) continue;
    activity += " fails; looking for a smaller one";
    const double deadline = watch.seconds() + kShrinkSeconds;
    const std::uint64_t runs =
        std::max<std::uint64_t>(rules.max_cases > 1 ? 300 : 100, arguments.count.value_or(0));
    const auto may_go_on = [&] { return !console.must_stop() && watch.seconds() < deadline; };
    const Conviction smallest = shrink(reference, std::move(*conviction), trial, runs, may_go_on);
    console.print_line(verdict(smallest, seconds));
    return print_evidence(reference, smallest, console);
  }
  console.print("passed: " + counted(count, "input") + "\n");
  console.note("the slowest run took " + fixed(slowest, 3) + " s; --count and --seed try others");
}

void run_stress(const Arguments& arguments, Console& console) {
  const std::vector<std::string>& words = arguments.operands;
  if (arguments.list) return list_problems(console, true);
  const std::string name = find_problem(std::span(words).first(words.empty() ? 0 : 1)).name;
  const stress::Rules* rules = stress::rules_for(name);
  refuse_if(rules == nullptr, "a solution to " + name + " has no main, so there is nothing to run");
  refuse_if(words.size() < 2, "name the program, as in: npuzzle stress " + name + " -- ./a.out");
  put_on_trial(*rules, arguments, console);
}

}  // namespace

constexpr Command kStress = {"stress", "find an input on which your program for a judge is wrong",
                             R"(npuzzle stress NAME [OPTION...] -- COMMAND... | --list

Runs the command, without a shell, on inputs in the format of an online judge's problem: edge cases,
then random ones. It accepts any answer that the judge would. At a wrong answer, a crash or a
time-out, it prints the smallest such input that it finds, with the expected and the actual output.
The time limit is the judge's, or 3 seconds if that is unknown, and the seed is 1.

Exit status: 0 all were right, 2 bad usage or no such program, 4 the program failed.)",
                             R"(  npuzzle stress luogu-p1379 -- ./a.out
  npuzzle stress hdu1043 --count 200 --seed 7 --time-limit 20 -- python3 main.py
)",
                             run_stress};

}  // namespace cli
