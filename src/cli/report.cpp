#include "cli/report.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "cli/advice.hpp"
#include "cli/json.hpp"
#include "cli/moves.hpp"
#include "cli/values.hpp"
#include "os/os.hpp"
#include "watch/page.hpp"

namespace cli {

Report::Report(const Arguments& arguments, Console& console)
    : arguments_(arguments), console_(console), hint_(arguments, console) {}

void Report::introduce(std::span<const Puzzle> puzzles) {
  is_conversation_ = !std::exchange(has_begun_, true) && puzzles.size() == 1 && !arguments_.json &&
                     !arguments_.stats && os::is_terminal(stdout) && os::is_terminal(stderr);
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.start && hint_.is_due(puzzle)) hint_.consider(puzzle, puzzle.is_solvable());
  }
}

void Report::print(const Puzzle& puzzle, const Answer& answer) {
  if (!puzzle.start) return print_error(puzzle, puzzle.fault);
  if (!answer.refusal.empty()) return print_error(puzzle, answer.refusal);
  hint_.consider(puzzle, answer.result.status != Status::Unsolvable);
  if (answer.all_paths.empty()) {
    print_result(puzzle, answer);
  } else {
    print_all(puzzle, answer);
  }
  if (arguments_.stats || answer.result.status == Status::Limit ||
      answer.result.status == Status::Solved) {
    print_remarks(puzzle, answer);
  }
  if (!is_conversation_) return;
  if (answer.result.status == Status::Unsolvable) {
    console_.note("no moves solve this board; are two tiles typed in each other's place?");
  } else if (answer.result.length > 0 && !arguments_.prints_moves()) {
    console_.note("--steps lists the moves, one by one");
  }
}

void Report::print_error(const Puzzle& puzzle, const std::string& cause) {
  const std::string message = puzzle.located(cause);
  if (arguments_.json) {
    print_json_error(message, console_, puzzle.line);
  } else {
    console_.print("error\n");
  }
  console_.fail(Exit::BadInput, message);
}

void Report::print_result(const Puzzle& puzzle, const Answer& answer) {
  const Result& result = answer.result;
  if (arguments_.json) {
    return print_json(puzzle, answer, move_style(arguments_, puzzle, 0), console_);
  }
  if (result.status == Status::Limit) return console_.print("unknown\n");
  if (arguments_.html) {
    return console_.print(watch::page(*puzzle.start, *puzzle.goal, result));
  }
  if (result.status == Status::Unsolvable) return console_.print("-1\n");

  std::array<char, 24> count{};
  char* end = std::to_chars(count.data(), &count.back(), result.length).ptr;
  const bool with_moves =
      (arguments_.moves || arguments_.counts || arguments_.all) && result.length > 0;
  *end++ = with_moves ? ' ' : '\n';
  console_.print({count.data(), end});
  if (with_moves) {
    if (!print_moves(puzzle, result, move_style(arguments_, puzzle, result.length), console_)) {
      return;
    }
    console_.print("\n");
  }
  if (arguments_.steps) {
    print_steps(puzzle, result, arguments_.metric, [&](const std::string& step) {
      console_.print(step + "\n");
      return !console_.must_stop() || result.length < kAlwaysFinished;
    });
  }
  if (arguments_.boards) print_positions(puzzle, result, arguments_.metric, console_);
}

// The order is that of the printed text, which depends on the notation.
void Report::print_all(const Puzzle& puzzle, const Answer& answer) {
  std::vector<std::pair<std::string, const npuzzle::Path*>> sorted;
  for (const npuzzle::Path& path : answer.all_paths) {
    sorted.emplace_back(to_text(*puzzle.start, path, move_style(arguments_, puzzle, 0)), &path);
  }
  std::sort(sorted.begin(), sorted.end());
  Answer one = {answer.result, {}, "", answer.seconds};
  for (const auto& [text, path] : sorted) {
    one.result.path = *path;
    print_result(puzzle, one);
  }
}

void Report::explain_limit(const Puzzle& puzzle, const Result& result) {
  const bool has_no_reader = result.stop == npuzzle::Stop::Caller && os::interruption() == 0;
  if (has_no_reader) return;
  std::string message = describe_limit(result, arguments_);
  const bool gives_moves = !result.best_path.empty() && arguments_.prints_moves();
  const bool is_too_hard = result.stop != npuzzle::Stop::MoveLimit &&
                           result.stop != npuzzle::Stop::DeadEnd &&
                           (result.stop != npuzzle::Stop::Caller || !gives_moves);
  if (is_too_hard && !arguments_.solver.fast && !arguments_.solver.shard &&
      !std::exchange(advised_, true)) {
    message += ". " + ways_out(*puzzle.goal, arguments_);
  }
  console_.fail(Exit::Limit, puzzle.located(message));
  if (!gives_moves || arguments_.json) return;
  Result best;
  best.path = result.best_path;
  const npuzzle::MoveStyle style = move_style(arguments_, puzzle, result.upper_bound);
  const bool has_only_steps = arguments_.steps && !arguments_.moves && !arguments_.counts;
  console_.note(
      puzzle.located("not proven shortest: " + std::to_string(result.upper_bound) +
                     (has_only_steps ? "" : " " + to_text(*puzzle.start, best.path, style))));
  if (!arguments_.steps) return;
  print_steps(puzzle, best, arguments_.metric, [&](const std::string& step) {
    console_.note(step);
    return true;
  });
}

void Report::print_remarks(const Puzzle& puzzle, const Answer& answer) {
  const Result& result = answer.result;
  const std::string bound = std::to_string(result.lower_bound);
  if (result.status == Status::Limit) {
    explain_limit(puzzle, result);
  } else if (result.status == Status::Solved && !arguments_.json && os::is_terminal(stderr)) {
    console_.note(puzzle.located("not proven shortest; the lower bound is " +
                                 measured(result.lower_bound, arguments_.metric)));
  }
  if (!arguments_.stats) return;
  console_.note(puzzle.located(
      std::string("algorithm=") + result.algorithm + " heuristic=" + result.heuristic +
      " lower_bound=" + bound + " expanded=" + std::to_string(result.counters.expanded) +
      " generated=" + std::to_string(result.counters.generated) + " peak_states=" +
      std::to_string(result.counters.peak_states) + " seconds=" + fixed(answer.seconds, 6) +
      (result.tables.empty() ? "" : " tables=" + result.tables)));
}

}  // namespace cli
