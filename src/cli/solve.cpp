#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/moves.hpp"
#include "cli/report.hpp"
#include "npuzzle/cache/checkpoint.hpp"
#include "watch/page.hpp"

namespace cli {
namespace {

// Those between methods are the library's to refuse.
void refuse_conflicts(const Arguments& arguments) {
  const auto refuse = [](bool given, const char* since) {
    if (given) throw std::invalid_argument(since);
  };
  const npuzzle::Options& options = arguments.solver;
  refuse_counts_of_numbers(arguments);
  refuse(arguments.html && (arguments.json || arguments.all || arguments.boards || arguments.steps),
         "--html prints a page, so it takes no --json, --all, --boards or --steps");
  refuse(arguments.html && arguments.metric == Metric::Cost,
         "the page of --html counts moves, so it takes no --metric cost");
  refuse(arguments.json && (arguments.boards || arguments.steps),
         "--boards and --steps print for the eye, so they take no --json");
  refuse(options.shard && !arguments.checkpoint,
         "--shard needs --checkpoint, to leave its work in");
  refuse(arguments.all && (!npuzzle::is_optimal(options) || arguments.metric != Metric::Single),
         "--all needs an optimal method in single moves: no --fast, --weight, --metric, dfs, "
         "greedy, beam or "
         "heuristic that overestimates");
  // Before the file is made.
  refuse(
      arguments.checkpoint &&
          (arguments.all || options.fast || options.weight != 1 || options.order || options.width ||
           options.algorithm != npuzzle::Algorithm::Auto || arguments.metric != Metric::Single ||
           options.heuristic != npuzzle::HeuristicKind::Auto),
      "--checkpoint is for the default search: no --all, --fast, --metric, --algorithm, "
      "--heuristic, --order, --width or --weight");
}

// Without copies of the boards or the result, which tell in a long batch.
Answer answer_for(const Puzzle& puzzle, const Arguments& arguments, Batch& batch) try {
  if (!puzzle.start) return {};
  std::optional<npuzzle::Stopwatch> watch;
  if (arguments.json || arguments.stats) watch.emplace();
  Monitor::Work work = {npuzzle::is_optimal(arguments.solver) ? puzzle.goal : nullptr, &arguments};
  const npuzzle::Observer observer = batch.monitor().observer(work);
  const Board& start = *puzzle.start;
  const npuzzle::Goal& goal = *puzzle.goal;
  if (arguments.html) watch::check_size(start.shape());
  if (arguments.all && !goal.is_whole()) {
    throw std::invalid_argument("--all is for a goal that one board matches");
  }
  const bool is_plain = goal.is_whole() && arguments.metric == Metric::Single;
  npuzzle::Solver& solver = batch.solver();
  std::vector<npuzzle::Path> paths;
  return {arguments.all ? solver.solve_all(start, goal.example(), paths, observer)
          : is_plain    ? solver.solve(start, goal.example(), observer)
                        : solver.solve({start, goal, arguments.metric}, observer),
          std::move(paths),
          {},
          watch ? watch->seconds() : 0};
} catch (const npuzzle::TooLargeToSearch& error) {
  return {{}, {}, error.what() + std::string("; --fast gives a short solution at any size"), 0};
} catch (const std::invalid_argument& error) {
  return {{}, {}, error.what(), 0};
}

void solve_input(const Arguments& arguments, Console& console) {
  npuzzle::Options options = arguments.solver;
  options.want_path = arguments.prints_moves();
  validate(options, arguments.metric);
  Batch batch(options, console);
  Report report(arguments, console);
  const auto solve_all = [&](std::span<const Puzzle> puzzles) {
    report.introduce(puzzles);
    batch.run(
        puzzles, [&](const Puzzle& puzzle) { return answer_for(puzzle, arguments, batch); },
        [&](const Puzzle& puzzle, const Answer& answer) { report.print(puzzle, answer); });
  };
  const char* for_one = arguments.all    ? "--all"
                        : arguments.html ? "--html"
                        : options.shard  ? "--shard"
                                         : nullptr;
  if (for_one == nullptr) return read_puzzles(arguments, console, solve_all, {true});
  read_one_puzzle(arguments, console, for_one,
                  [&](const Puzzle& puzzle) {
                    solve_all({&puzzle, 1});
                  },
                  {true});
}

void solve_with_checkpoint(Arguments arguments, Console& console) {
  const auto checkpoint = std::make_shared<npuzzle::Checkpoint>(*arguments.checkpoint);
  const auto note_ignored = [&](std::uint64_t records, const char* kind) {
    if (records > 0) {
      console.note(*arguments.checkpoint + ": ignored " + std::to_string(records) +
                   (records == 1 ? " record " : " records ") + kind);
    }
  };
  note_ignored(checkpoint->damaged_records(), "as torn, damaged or of another version");
  arguments.solver.checkpoint = checkpoint;
  solve_input(arguments, console);
  if (!console.must_stop()) {
    note_ignored(checkpoint->foreign_records(), "for other boards or goals");
  }
  if (const std::error_code error = checkpoint->write_error()) {
    console.fail(Exit::InputOutput,
                 "cannot write " + *arguments.checkpoint + ": " + error.message());
  }
}

void solve(const Arguments& arguments, Console& console) {
  refuse_conflicts(arguments);
  if (arguments.trace || arguments.tree) return trace(arguments, console);
  arguments.checkpoint ? solve_with_checkpoint(arguments, console)
                       : solve_input(arguments, console);
}

}  // namespace

constexpr Command kSolve = {"solve", "the fewest moves for each board (the default)",
                            R"(npuzzle [solve] [OPTION...] [BOARD | FILE...]

Prints the fewest moves that take each sliding-tile board to its goal, a line each: a number,
-1 (unsolvable), unknown (a limit was reached) or error. Reads standard input if given no board.
The blank is 0, or any sign in place of a tile; rows end at /, ; or a new line. Shortest solutions
are practical up to 5x5, and near the goal at any size; --fast gives short ones up to 1000x1000.

Exit status: 0 answered, 1 a read or write failed, 2 bad input or usage, 3 a limit was reached.)",
                            R"(  echo 283104765 | npuzzle
  npuzzle --steps '1 2 3/0 4 5'
  npuzzle --goal blank-first --json boards.txt
  npuzzle --fields 2-17 table.csv
  npuzzle --metric multi --notation tile --counts board.txt
  npuzzle --goal '1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?' --moves board.txt
  npuzzle --pairs 283104765 123804765
  npuzzle generate --size 10 | npuzzle --fast
)",
                            solve};

}  // namespace cli
