#include <algorithm>
#include <array>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/moves.hpp"
#include "npuzzle/cache/checkpoint.hpp"

namespace cli {
namespace {

// The first option that is only for single moves toward a whole goal, or nothing.
std::string usual_search_option(const Arguments& arguments) {
  constexpr std::array<std::string_view, 11> kUsualOnly = {
      "--all",      "--fast",       "--algorithm", "--heuristic", "--weight", "--tables",
      "--patterns", "--checkpoint", "--shard",     "--trace",     "--tree"};
  for (const auto& [name, value] : arguments.given) {
    if (value != "auto" && std::count(kUsualOnly.begin(), kUsualOnly.end(), name) > 0) return name;
  }
  return "";
}

void refuse_conflicts(const Arguments& arguments) {
  refuse_counts_of_numbers(arguments);
  if (const std::string option = usual_search_option(arguments);
      arguments.metric == Metric::Multi && !option.empty()) {
    throw std::invalid_argument("--metric multi has a search of its own, which takes no " + option);
  }
  if (arguments.html && (arguments.json || arguments.all || arguments.boards)) {
    throw std::invalid_argument("--html prints a page, so it takes no --json, --all or --boards");
  }
  if (arguments.json && arguments.boards) {
    throw std::invalid_argument("--boards prints grids, so it takes no --json");
  }
  const npuzzle::Options& options = arguments.solver;
  if (options.shard && !arguments.checkpoint) {
    throw std::invalid_argument("--shard needs --checkpoint, to leave its work in");
  }
  if (arguments.checkpoint && (arguments.all || options.fast || options.weight != 1 ||
                               options.algorithm != npuzzle::Algorithm::Auto ||
                               options.heuristic != npuzzle::HeuristicKind::Auto)) {
    throw std::invalid_argument(
        "--checkpoint is for the default search: no --all, --fast, --algorithm, --heuristic or "
        "--weight");
  }
  if (arguments.all && !npuzzle::is_optimal(arguments.solver)) {
    throw std::invalid_argument(
        "--all needs an optimal method: no --fast, --weight, greedy or heuristic that "
        "overestimates");
  }
}

void solve_input(const Arguments& arguments, Console& console) {
  const std::string option = usual_search_option(arguments);
  const Reading reading = {option.empty() ? ""
                                          : "? has a search of its own, which takes no " + option};
  Batch batch(arguments, console);
  if (arguments.all || arguments.html || arguments.solver.shard) {
    read_one_puzzle(
        arguments, console,
        arguments.all    ? "--all"
        : arguments.html ? "--html"
                         : "--shard",
        [&](const Puzzle& puzzle) {
          batch.solve({&puzzle, 1});
        },
        reading);
  } else {
    read_puzzles(
        arguments, console, [&](std::span<const Puzzle> puzzles) { batch.solve(puzzles); },
        reading);
  }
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
are searched on up to 256 cells (16x16); --fast goes on to 1000x1000.

Exit status: 0 answered, 1 a read or write failed, 2 bad input or usage, 3 a limit was reached.)",
                            R"(  echo 283104765 | npuzzle
  npuzzle --moves '1 2 3/4 0 5'
  npuzzle --goal blank-first --json boards.txt
  npuzzle --fields 2-17 table.csv
  npuzzle --metric multi --notation tile --counts board.txt
  npuzzle --goal '1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?' --moves board.txt
  npuzzle --pairs 283104765 123804765
  npuzzle generate --size 10 | npuzzle --fast
)",
                            solve};

}  // namespace cli
