#include <deque>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/values.hpp"
#include "compare/survey.hpp"

namespace cli {
namespace {

using compare::Method;
using compare::Run;

compare::Choice chosen_methods(const Arguments& arguments) {
  const auto items = [](const std::string& list) {
    return list == "auto" ? std::vector<std::string>() : items_of(list);
  };
  compare::Choice choice = {{}, {}, arguments.given.contains("--weight"), arguments.solver};
  for (const std::string& item : items(arguments.algorithms.value_or("auto"))) {
    const auto [algorithm, heuristic] = cut(item, ":");
    const auto after_auto = std::span(npuzzle::kAlgorithmNames).subspan(1);
    choice.algorithms.emplace_back(
        npuzzle::Algorithm(1 + parse_choice(algorithm, after_auto)),
        heuristic ? std::optional(parse_heuristic(*heuristic)) : std::nullopt);
  }
  for (const std::string& item : items(arguments.heuristics.value_or("auto"))) {
    choice.heuristics.push_back(parse_heuristic(item));
  }
  return choice;
}

constexpr const char* kTableHeader =
    "algorithm heuristic         weight  length proven     expanded    generated peak states    "
    "seconds\n";

std::string table_row(const Run& run) {
  const Result& result = run.result;
  const std::string weight = run.method->weight == 1 ? "" : fixed(run.method->weight, 2);
  return left_aligned(result.algorithm, 10) + left_aligned(result.heuristic, 24 - weight.size()) +
         weight + right_aligned(result.solved() ? std::to_string(result.length) : "unknown", 8) +
         right_aligned(result.status == Status::Optimal ? "yes" : "no", 7) +
         right_aligned(std::to_string(result.counters.expanded), 13) +
         right_aligned(std::to_string(result.counters.generated), 13) +
         right_aligned(std::to_string(result.counters.peak_states), 12) +
         right_aligned(fixed(run.seconds, 6), 11) + "\n";
}

constexpr const char* kCsvHeader =
    "board,algorithm,heuristic,length,expanded,generated,peak_states,seconds,weight,shortest,"
    "branching_factor,status,stop,goal\n";

// No field can hold a comma or a quote. A 3x3 board has spaces too, or it would pass for a number.
std::string csv_row(const Puzzle& puzzle, const Run& run, const Result& proof) {
  const auto length = [](const Result& of) { return of.solved() ? std::to_string(of.length) : ""; };
  const npuzzle::Labels numbers = {.blank = "", .numbers = puzzle.labels.numbers};
  const auto& [method, result, seconds] = run;
  const std::optional<double> branching = compare::branching_factor(result);
  return filled(
      "{},{},{},{},{},{},{},{},{},{},{},{},{},{}\n", to_text(*puzzle.start, " ", "/", 0, numbers),
      name(method->algorithm), name(method->heuristic), length(result), result.counters.expanded,
      result.counters.generated, result.counters.peak_states, fixed(seconds, 6),
      fixed(method->weight, 3), length(proof), branching ? fixed(*branching, 4) : "",
      status_name(result.status), stop_name(result.stop), to_text(*puzzle.goal, " ", "/"));
}

// One board gets a row for each run, and a survey of many gets their means.
struct Comparison {
  Session& session;
  bool is_survey;
  const Arguments& arguments = session.arguments;
  Console& console = session.console;
  std::vector<Method> methods = methods_for(chosen_methods(arguments), is_survey);
  compare::Survey survey = {};

  // After Ctrl-C, the boards that all methods have finished still make a table or a page.
  void print(std::span<const Puzzle> puzzles, const compare::Measure& plotted) {
    if (is_survey) session.expect_boards(puzzles.size());
    if (arguments.csv) console.print(kCsvHeader);
    for (const Puzzle& puzzle : puzzles) {
      try {
        add(puzzle);
      } catch (const std::invalid_argument& refusal) {
        add_error(puzzle, puzzle.located(refusal.what()));
      }
      session.finish_board();
    }
    const auto first = survey.shapes.empty() ? compare::Group() : survey.shapes.begin()->second;
    if (arguments.svg) {
      console.print(plot(first, plotted));
      for (const auto& [why, count] : survey.left_out) console.note(filled("{}: {}", why, count));
    } else if (is_survey && !arguments.csv && !arguments.json) {
      console.print(arguments.html ? page(survey, plotted) : table(survey));
    }
    if (survey.shapes.size() == 1 && !first.tables.empty() && !arguments.json) {
      console.note("pdb is the " + first.tables + " set of tables");
    }
  }

  void add_error(const Puzzle& puzzle, const std::string& message) {
    ++survey.left_out["boards left out as malformed or refused"];
    if (arguments.json) print_json_error(puzzle, message, console);
    for (const Method& method : methods) {
      if (!arguments.csv) break;
      console.print(filled(",{},{},,,,,,{},,,error,,\n", name(method.algorithm),
                           name(method.heuristic), fixed(method.weight, 3)));
    }
    console.fail(Exit::BadInput, message);
  }

  // Tables are made first, so they count neither in the seconds nor against the time limit.
  Run run(const Method& method, const npuzzle::Problem& problem) {
    const npuzzle::Observer observer = session.observer();
    if (method.heuristic == npuzzle::HeuristicKind::Pdb &&
        is_solvable(problem.start, problem.goal)) {
      Method untimed = method;
      untimed.time_limit.reset();
      session.solver.solve({problem.goal.example(), problem.goal, problem.metric}, untimed,
                           observer);
    }
    const npuzzle::Stopwatch watch;
    return {&method, session.solver.solve(problem, method, observer), watch.seconds()};
  }

  void print_run(const Puzzle& puzzle, const Run& latest, bool is_first) {
    if (arguments.json) {
      print_json(puzzle, {latest.result, latest.seconds}, {}, console, latest.method->weight);
    } else if (!is_survey && latest.result.status == Status::Unsolvable) {
      console.print("unsolvable: parity shows it, so no method has to search\n");
    } else if (!is_survey) {
      console.print((is_first ? kTableHeader : "") + table_row(latest));
      console.flush();
    }
  }

  // Throws std::invalid_argument if the board can't be compared on.
  void add(const Puzzle& puzzle) {
    refuse_if(!puzzle.start, puzzle.fault);
    const std::pair shape = {puzzle.start->shape().rows, puzzle.start->shape().cols};
    refuse_if(arguments.svg && !survey.shapes.empty() && !survey.shapes.contains(shape),
              "--svg plots boards of one shape; --html takes several");
    const npuzzle::Problem problem = {*puzzle.start, *puzzle.goal, arguments.metric};
    std::vector<Run> runs;
    Result proof;
    std::string refusal;
    for (const Method& method : methods) {
      if (console.must_stop()) break;
      try {
        runs.push_back(run(method, problem));
      } catch (const std::invalid_argument& error) {  // The method is not for such a problem.
        refusal = error.what();
        continue;
      }
      if (!console.must_stop()) print_run(puzzle, runs.back(), runs.size() == 1);
      const Status status = runs.back().result.status;
      if (status == Status::Unsolvable && !is_survey) return;
      if (status == Status::Optimal || status == Status::Unsolvable) proof = runs.back().result;
    }
    if (proof.status == Status::Limit && is_survey && !arguments.json && !runs.empty()) {
      Method usual;
      usual.time_limit = methods[0].time_limit;
      proof = run(usual, problem).result;
    }
    if (console.must_stop()) {
      ++survey.left_out["boards left out since the run was interrupted"];
      return;
    }
    refuse_if(runs.empty(), refusal);
    for (const Run& one : runs) {
      if (arguments.csv) console.print(csv_row(puzzle, one, proof));
    }
    if (proof.status == Status::Unsolvable) {
      ++survey.left_out["unsolvable boards, left out since parity needs no search"];
    } else {
      compare::Group& group = survey.shapes[shape];
      group.metric = arguments.metric;
      group.add(describe_goal(*puzzle.goal), proof.solved() ? proof.length : npuzzle::kUnlimited,
                runs);
    }
  }
};

void run_comparison(const Arguments& arguments, Console& console) {
  // A bad choice is refused before any input. All methods share their threads, memory and cache.
  const Method any = methods_for(chosen_methods(arguments), true).at(0);
  const compare::Measure plotted = compare::measure_named(arguments.plot.value_or("generated"));
  const bool wants_survey = arguments.csv || arguments.html || arguments.svg;
  const auto print = [&](std::span<const Puzzle> puzzles) {
    Session session(arguments, console, any);
    Comparison{session, wants_survey || puzzles.size() > 1}.print(puzzles, plotted);
  };
  const bool is_typed = !wants_survey && arguments.operands.empty() && os::is_terminal(stdin);
  GoalHint hint(arguments, console);
  std::vector<Puzzle> kept;
  // What the puzzles point to lasts only while they are handed over.
  std::deque<npuzzle::Goal> goals;
  std::deque<std::string> sources;
  const auto keep = [&](std::span<const Puzzle> puzzles) {
    for (Puzzle puzzle : puzzles) {
      puzzle.source = &sources.emplace_back(*puzzle.source);
      if (puzzle.start) puzzle.goal = &goals.emplace_back(*puzzle.goal);
      if (puzzle.start) hint.consider(puzzle);
      is_typed ? print({&puzzle, 1}) : kept.push_back(std::move(puzzle));
    }
  };
  read_puzzles(arguments, console, keep, {.any_goal = true, .plays_moves = false});
  if (!kept.empty()) print(kept);
}

}  // namespace

constexpr Command kCompare = {"compare", "algorithms and heuristics side by side",
                              R"(npuzzle compare [OPTION...] [BOARD... | FILE...]

Solves each board by each method. For one board it prints a table of the runs; for many, the means
for each method and shortest length, with the effective branching factor. A run gets one thread and
2 seconds, and a weighted one a weight of 2, unless options say otherwise. One that meets a limit
shows unknown, and makes its means lower bounds, marked >.)",
                              R"(  npuzzle compare 567408321
  npuzzle generate --size 4 --distance 40 | npuzzle compare --time-limit 5 --json
  npuzzle generate --count 100 | npuzzle compare --html > report.html
  npuzzle compare boards.txt --algorithm bfs,astar --heuristic misplaced,manhattan --svg > plot.svg
  npuzzle generate --all --distance 12 | npuzzle compare --algorithm astar --csv > runs.csv
)",
                              run_comparison};

}  // namespace cli
