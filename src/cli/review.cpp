#include "npuzzle/review/review.hpp"
#include "cli/commands.hpp"
#include "cli/given_moves.hpp"
#include "cli/json.hpp"
#include "watch/page.hpp"

namespace cli {
namespace {

using npuzzle::Mistake;
using npuzzle::Review;
using npuzzle::Shortcut;
using npuzzle::Stage;

constexpr std::size_t kMaxReviewedSteps = 1 << 24;

// Spells moves at a step of the played path, where they would be made. Steps must come in order.
struct Speller {
  Board board;
  const npuzzle::Path& played;
  npuzzle::MoveStyle style;
  std::size_t made = 0;

  std::string at(std::size_t step, const npuzzle::Path& moves) {
    while (made < step) board.move(played[made++]);
    return to_text(board, moves, style);
  }
};

std::string stage_name(const Stage& stage) {
  if (stage.line == Stage::Line::Rest) return "the rest";
  return filled(stage.line == Stage::Line::Row ? "row {}" : "column {}", stage.number);
}

std::string verdict(const Review& review) {
  if (review.lower_bound == review.length) return "no solution is shorter";
  if (review.lower_bound == review.shortest) {
    return filled("the shortest solution has {}", review.shortest);
  }
  return filled("the best solution found has {}: not proven shortest, but at least {} are needed",
                review.shortest, review.lower_bound);
}

// The findings can be millions, so each is printed as it comes.
void print_findings(const Review& review, Speller spell, const char* between, Console& console) {
  constexpr std::uint64_t kTooFewForStages = 10;
  const auto say = [&](const char* pattern, const auto&... values) {
    console.print(between + filled(pattern, values...));
  };
  const std::string solution = review.path.empty() ? "no moves" : spell.at(0, review.path);
  console.print(counted(review.length, "move") + ", and " + verdict(review));
  if (!review.proven()) {
    say("up to move {}, it is not proven which moves led away from the goal", review.unjudged);
  }
  for (const auto& [first, last, better] : review.shortcuts) {
    better.empty() ? say("moves {} to {} change nothing", first, last)
                   : say("moves {} to {}: {} does the same in {} fewer", first, last,
                         spell.at(first - 1, better), last + 1 - first - better.size());
  }
  for (const Mistake& mistake : review.mistakes) {
    if (mistake.better.empty()) {
      const bool is_last = mistake.number == review.length;
      say("{} {}: the goal was already reached",
          is_last ? "move" : filled("moves {} to", mistake.number), review.length);
      break;
    }
    say("move {}: {} led {} the goal, and {} was better", mistake.number,
        spell.at(mistake.step, mistake.played), mistake.cost == 2 ? "away from" : "no nearer to",
        spell.at(mistake.step, mistake.better));
  }
  if (review.shortest == review.length) return console.print("\n");
  for (const Stage& stage : review.stages) {
    if (review.length <= kTooFewForStages || review.stages.size() == 1) break;
    const bool is_exact = stage.first > review.unjudged;
    const std::string lost = filled(is_exact ? ", {} lost" : ", at least {} lost", stage.lost);
    say("{} was done at move {}: {} spent{}", stage_name(stage), stage.last,
        stage.last + 1 - stage.first, is_exact || stage.lost > 0 ? lost : "");
  }
  say("{}: {}\n", review.lower_bound == review.shortest ? "shortest" : "shorter", solution);
}

std::string review_as_json(const Puzzle& puzzle, const Review& review, Speller spell) {
  Speller spell_shortcut = spell;
  Json json;
  json.puzzle(puzzle).number("length", review.length).number("shortest", review.shortest);
  json.truth("proven", review.proven());
  json.list("mistakes", review.mistakes,
            [](const auto& one) { return std::to_string(one.number); });
  json.text("moves", spell.at(0, review.path));
  json.list("better", review.mistakes,
            [&](const Mistake& one) { return json_string(spell.at(one.step, one.better)); });
  json.number("lower_bound", review.lower_bound).number("unjudged", review.unjudged);
  json.list("shortcuts", review.shortcuts, [&](const Shortcut& one) {
    const std::string moves = spell_shortcut.at(one.first - 1, one.better);
    return Json().number("first", one.first).number("last", one.last).text("moves", moves).object();
  });
  json.list("stages", review.stages, [](const Stage& one) {
    Json stage;
    stage.text("name", stage_name(one)).number("first", one.first).number("last", one.last);
    return stage.number("spent", one.last + 1 - one.first).number("lost", one.lost).object();
  });
  return json.record(puzzle);
}

// Where the moves come with the boards, a line of input gets one line of output.
struct Reviewer {
  Session& session;
  const Arguments& arguments = session.arguments;
  Console& console = session.console;

  void take(const Puzzle& puzzle) try {
    if (!puzzle.start) return refuse(puzzle, Exit::BadInput, puzzle.located(puzzle.fault));
    if (arguments.html) watch::check_size(puzzle.start->shape());
    session.hint.consider(puzzle);
    auto [replayed, fault] = replay(puzzle, arguments, kMaxReviewedSteps);
    if (fault.empty()) return grade(puzzle, replayed.path());
    if (!arguments.has_moves() && replayed.moves() == 0) {
      fault = "no moves follow the board; put them on its line, or pass --moves";
    }
    refuse(puzzle, Exit::WrongMoves, located(puzzle, fault));
  } catch (const std::invalid_argument& error) {
    refuse(puzzle, Exit::BadInput, located(puzzle, error.what()));
  }

  // The moves are a solution of the board that undoing them from the goal leads to.
  void take_moves_alone() {
    refuse_if(arguments.notation == Notation::Numbers,
              "tiles' numbers don't tell which way they went, so they need the board");
    const npuzzle::Goal goal = goal_without_board(arguments);
    // Wherever the blank starts, this leaves it room: the middle of a board twice as large.
    const Shape shape = goal.shape();
    const Shape field = {std::min(2 * shape.rows - 1, npuzzle::kMaxSide),
                         std::min(2 * shape.cols - 1, npuzzle::kMaxSide)};
    std::vector<npuzzle::Tile> tiles = npuzzle::blank_first_goal(field).tiles();
    std::swap(tiles[0], tiles[field.rows / 2 * field.cols + field.cols / 2]);
    Puzzle puzzle({1, false, {}, ""});
    puzzle.start = Board(field, tiles);
    const auto [replayed, fault] = replay(puzzle, arguments, kMaxReviewedSteps);
    try {
      puzzle.start = after_moves(goal.example(), npuzzle::undoing(replayed.path()));
    } catch (const npuzzle::IllegalMove&) {
      return refuse(puzzle, Exit::WrongMoves,
                    "these moves cannot end at the goal " + describe_goal(goal) +
                        "; check --size and --goal, and pass --notation tile if a letter is the "
                        "way a tile goes");
    }
    if (!fault.empty()) return refuse(puzzle, Exit::WrongMoves, fault);
    puzzle.goal = &goal;
    if (arguments.html) watch::check_size(shape);
    const std::string board = shape.searchable() ? to_text(*puzzle.start) : "a " + to_text(shape);
    console.note("the moves solve " + board + " for the goal " + describe_goal(goal));
    grade(puzzle, replayed.path());
  }

  std::string located(const Puzzle& puzzle, const std::string& message) const {
    return arguments.has_moves() ? message : puzzle.located(message);
  }

  void refuse(const Puzzle& puzzle, Exit status, const std::string& message) {
    if (arguments.json) {
      Json json;
      json.nulls({"board", "goal", "length", "shortest"}).truth("proven", false);
      json.nulls({"mistakes", "moves", "better", "lower_bound", "unjudged", "shortcuts", "stages"});
      console.print(json.text("message", message).record(puzzle));
    } else if (!arguments.has_moves() && !arguments.html) {
      console.print("error\n");
    }
    console.fail(status, message);
  }

  void grade(const Puzzle& puzzle, const npuzzle::Path& played) {
    const Board& start = *puzzle.start;
    const Review review = npuzzle::review(session.solver, {start, *puzzle.goal, arguments.metric},
                                          played, arguments.solver, session.observer());
    session.finish_board();
    const Speller spell = {start, played, move_style(arguments, puzzle, review.shortest)};
    if (arguments.html) {
      console.print(watch::review_page(start, *puzzle.goal, played, review));
    } else if (arguments.json) {
      console.print(review_as_json(puzzle, review, spell));
    } else {
      print_findings(review, spell, arguments.has_moves() ? "\n" : "; ", console);
    }
    // A larger board is expected to use up its time.
    if (review.proven() || start.shape().cells() > npuzzle::kMaxExactReviewCells) return;
    const std::string left = " with " + counted(review.unjudged, "move") + " unjudged";
    console.fail(Exit::Limit, located(puzzle, describe(review.stop) + left));
  }
};

void review_solutions(const Arguments& arguments, Console& console) {
  Session session(arguments, console, arguments.solver);
  Reviewer reviewer{session};
  bool lacks_board = arguments.has_moves() && arguments.operands.empty();
  if (lacks_board && (arguments.moves_file == "-" || os::is_terminal(stdin))) {
    return reviewer.take_moves_alone();
  }
  refuse_mixed_input(arguments);
  const Reading reading = {true, !arguments.has_moves(), lacks_board};
  const auto take = [&](const Puzzle& puzzle) {
    lacks_board = false;
    if (!console.must_stop()) reviewer.take(puzzle);
  };
  if (!arguments.has_moves() && !arguments.html) {
    const auto take_each = [&](auto puzzles) {
      std::for_each(puzzles.begin(), puzzles.end(), take);
    };
    return read_puzzles(arguments, console, take_each, reading);
  }
  read_one_puzzle(arguments, console, arguments.html ? "--html" : "review with --moves", take,
                  reading);
  if (lacks_board && !console.must_stop()) reviewer.take_moves_alone();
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
