#include "npuzzle/review/review.hpp"
#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/given_moves.hpp"
#include "cli/goals.hpp"
#include "cli/monitor.hpp"
#include "cli/moves.hpp"
#include "cli/review_report.hpp"
#include "npuzzle/core/goals.hpp"
#include "os/os.hpp"
#include "watch/page.hpp"

namespace cli {
namespace {

constexpr std::size_t kMaxSteps = 1 << 24;

class Reviewer {
 public:
  Reviewer(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        monitor_(console),
        hint_(arguments, console),
        solver_(arguments.solver) {}

  void take(const Puzzle& puzzle) {
    if (!puzzle.start) return refuse(puzzle, Exit::BadInput, puzzle.located(puzzle.fault));
    try {
      if (arguments_.html) watch::check_size(puzzle.start->shape());
      hint_.consider(puzzle, puzzle.is_solvable());
      const GivenMoves moves(puzzle, arguments_, kMaxSteps);
      if (moves.fault().empty()) return grade(puzzle, moves.replayed().path());
      const bool has_none = !has_moves(arguments_) && moves.replayed().moves() == 0;
      refuse(puzzle, Exit::WrongMoves,
             located(puzzle,
                     has_none ? "no moves follow the board; put them on its line, or pass --moves"
                              : moves.fault()));
    } catch (const std::invalid_argument& error) {
      refuse(puzzle, Exit::BadInput, located(puzzle, error.what()));
    }
  }

  // The moves are a solution of the board that undoing them from the goal leads to.
  void take_moves_alone() {
    if (arguments_.notation == Notation::Numbers) {
      throw std::invalid_argument(
          "tiles' numbers don't tell which way they went, so they need the board");
    }
    const npuzzle::Goal goal = goal_without_board(arguments_, {3, 3});
    // Wherever the blank starts, this leaves it room: the middle of a board twice as large.
    const Shape shape = goal.shape();
    const Shape field = {std::min(2 * shape.rows - 1, npuzzle::kMaxSide),
                         std::min(2 * shape.cols - 1, npuzzle::kMaxSide)};
    std::vector<npuzzle::Tile> tiles = npuzzle::blank_first_goal(field).tiles();
    std::swap(tiles[0], tiles[field.rows / 2 * field.cols + field.cols / 2]);
    Puzzle puzzle({1, false, {}, ""});
    puzzle.start = Board(field, tiles);
    const GivenMoves moves(puzzle, arguments_, kMaxSteps);
    try {
      puzzle.start = after_moves(goal.example(), npuzzle::undoing(moves.replayed().path()));
    } catch (const npuzzle::IllegalMove&) {
      return refuse(puzzle, Exit::WrongMoves,
                    "these moves cannot end at the goal " + describe_goal(goal) +
                        "; check --size and --goal, and pass --notation tile if a letter is the "
                        "way a tile goes");
    }
    if (!moves.fault().empty()) return refuse(puzzle, Exit::WrongMoves, moves.fault());
    puzzle.goal = &goal;
    if (arguments_.html) watch::check_size(shape);
    const std::string board = shape.searchable() ? to_text(*puzzle.start) : "a " + to_text(shape);
    console_.note("the moves solve " + board + " for the goal " + describe_goal(goal));
    grade(puzzle, moves.replayed().path());
  }

 private:
  std::string located(const Puzzle& puzzle, const std::string& message) const {
    return has_moves(arguments_) ? message : puzzle.located(message);
  }

  void refuse(const Puzzle& puzzle, Exit status, const std::string& message) {
    if (arguments_.json) {
      console_.print(ReviewReport::json_error(message, puzzle.line) + "\n");
    } else if (!has_moves(arguments_) && !arguments_.html) {
      console_.print("error\n");
    }
    console_.fail(status, message);
  }

  void grade(const Puzzle& puzzle, const npuzzle::Path& played) {
    Monitor::Work work;
    const npuzzle::Review review =
        npuzzle::review(solver_, {*puzzle.start, *puzzle.goal, arguments_.metric}, played,
                        arguments_.solver, monitor_.observer(work));
    monitor_.count_board();
    if (arguments_.html) {
      console_.print(watch::review_page(*puzzle.start, *puzzle.goal, played, review));
    } else {
      print(ReviewReport(puzzle, played, review, move_style(arguments_, puzzle, review.shortest)));
    }
    // A larger board is expected to use up its time.
    if (!review.proven() && puzzle.start->shape().cells() <= npuzzle::kMaxExactReviewCells) {
      console_.fail(Exit::Limit,
                    located(puzzle, describe(review.stop) + " with " +
                                        counted(review.unjudged, "move") + " unjudged"));
    }
  }

  // A line of input gets one line of output.
  void print(const ReviewReport& report) {
    if (arguments_.json) return console_.print(report.json() + "\n");
    const char* between = "";
    report.tell([&](const std::string& sentence) {
      console_.print(std::exchange(between, has_moves(arguments_) ? "\n" : "; ") + sentence);
    });
    console_.print("\n");
  }

  const Arguments& arguments_;
  Console& console_;
  Monitor monitor_;
  GoalHint hint_;
  npuzzle::Solver solver_;
};

void review_solutions(const Arguments& arguments, Console& console) {
  if (arguments.html && arguments.json) {
    throw std::invalid_argument("--html prints a page, so it takes no --json");
  }
  refuse_counts_of_numbers(arguments);
  if (arguments.metric == Metric::Cost) {
    throw std::invalid_argument("a review counts moves, so it takes no --metric cost");
  }
  const bool may_lack_board = has_moves(arguments) && arguments.operands.empty();
  const Reading reading = {true, !has_moves(arguments), may_lack_board};
  Reviewer reviewer(arguments, console);
  if (may_lack_board && (arguments.moves_file == "-" || os::is_terminal(stdin))) {
    return reviewer.take_moves_alone();
  }
  refuse_mixed_input(arguments);
  if (has_moves(arguments) || arguments.html) {
    bool has_board = false;
    const auto take = [&](const Puzzle& puzzle) {
      has_board = true;
      reviewer.take(puzzle);
    };
    read_one_puzzle(arguments, console, arguments.html ? "--html" : "review with --moves", take,
                    reading);
    if (!has_board && may_lack_board && !console.must_stop()) reviewer.take_moves_alone();
    return;
  }
  const auto take_each = [&](std::span<const Puzzle> puzzles) {
    for (const Puzzle& puzzle : puzzles) {
      if (!console.must_stop()) reviewer.take(puzzle);
    }
  };
  read_puzzles(arguments, console, take_each, reading);
}

}  // namespace

constexpr Command kReview = {"review", "grade a solution, and show where it lost moves",
                             R"(npuzzle review [OPTION...] [BOARD] --moves MOVES
       npuzzle review [OPTION...] [FILE...]

Grades a solution: its length, the shortest, each move that led away from the goal with a better
one, and a shorter solution. It is exact on up to 16 cells (4x4). On a larger board it does what it
can in --time-limit (default 5 seconds), and says what is unproven. Without --moves, each line of
the input is a board and then its moves, and gets one line; a grid's moves follow its last row.
Without a board, the moves are undone from the goal, which is 3x3 unless --size or --goal says so.

Exit status: 0 graded, 2 bad input or usage, 3 a limit cut an exact review short, 4 the moves do
not reach the goal.)",
                             R"(  npuzzle review 283104765 --moves 'down, up, up, left, down, right'
  npuzzle review board.txt --notation tile --metric multi --counts --moves-file moves.txt
  npuzzle review board.txt --moves-file moves.txt --html > review.html
  echo '283104765 DU2LDR' | npuzzle review --json
)",
                             review_solutions};

}  // namespace cli
