#include "cli/batch.hpp"

#include <mutex>
#include <utility>

#include "watch/page.hpp"

namespace cli {

Batch::Batch(const Arguments& arguments, Console& console)
    : arguments_(arguments),
      console_(console),
      monitor_(console),
      report_(arguments, console),
      solvers_(solver_options(), arguments.metric) {}

npuzzle::Options Batch::solver_options() {
  npuzzle::Options options = arguments_.solver;
  options.want_path = arguments_.moves || arguments_.counts || arguments_.boards ||
                      arguments_.json || arguments_.html;
  options.on_notice = [this](const std::string& message) {
    const std::lock_guard lock(monitor_.console_mutex());
    console_.note(message);
  };
  return options;
}

// Answers from a table come faster than threads could share them out, so threads start only once
// there has been some searching.
void Batch::solve(std::span<const Puzzle> puzzles) {
  constexpr std::uint64_t kNodesWorthThreads = 20000;
  std::uint64_t nodes = 0;
  report_.introduce(puzzles);
  for (; !puzzles.empty() && !console_.must_stop(); puzzles = puzzles.subspan(1)) {
    const bool is_heavy = nodes > kNodesWorthThreads || arguments_.solver.fast;
    if (is_heavy && puzzles.size() > 1 && arguments_.solver.threads != 1) {
      return solve_in_parallel(puzzles);
    }
    const Answer found = answer(puzzles[0]);
    nodes += found.result.counters.generated;
    report(puzzles[0], found);
  }
}

void Batch::solve_in_parallel(std::span<const Puzzle> puzzles) {
  std::vector<std::optional<Answer>> answers(puzzles.size());
  std::size_t reported = 0;
  // Every board that is begun gets its line, so Ctrl-C leaves no finished answer behind a gap.
  solvers_.usual().spread(puzzles.size(), [&](std::size_t index) {
    Answer found = answer(puzzles[index]);
    const std::lock_guard lock(monitor_.console_mutex());
    answers[index] = std::move(found);
    for (; reported < answers.size() && answers[reported]; ++reported) {
      report(puzzles[reported], *answers[reported]);
      answers[reported].reset();
    }
    return !console_.must_stop();
  });
}

Answer Batch::answer(const Puzzle& puzzle) {
  Answer answer;
  if (!puzzle.start) return answer;
  std::optional<npuzzle::Stopwatch> watch;
  if (arguments_.json || arguments_.stats) watch.emplace();
  // Its advice is for the usual optimal search.
  const bool is_usual = arguments_.metric == Metric::Single && puzzle.partial == nullptr;
  Monitor::Work work = {is_usual && npuzzle::is_optimal(arguments_.solver) ? puzzle.goal : nullptr,
                        &arguments_};
  try {
    if (arguments_.html) watch::check_size(puzzle.start->shape());
    answer.result = arguments_.all
                        ? solvers_.usual().solve_all(*puzzle.start, *puzzle.goal, answer.all_paths,
                                                     monitor_.observer(work))
                        : solvers_.solve(puzzle, monitor_.observer(work));
  } catch (const npuzzle::TooLargeToSearch& error) {
    answer.refusal = error.what() + std::string("; --fast gives a short solution at any size");
  } catch (const std::invalid_argument& error) {
    answer.refusal = error.what();
  }
  if (watch) answer.seconds = watch->seconds();
  return answer;
}

void Batch::report(const Puzzle& puzzle, const Answer& answer) {
  report_.print(puzzle, answer);
  monitor_.count_board();
}

}  // namespace cli
