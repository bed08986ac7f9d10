#include "stress/case.hpp"

#include <set>
#include <utility>

#include "npuzzle/core/solvability.hpp"
#include "npuzzle/text/write.hpp"

namespace stress {
namespace {

// Renaming the tiles changes no path, so one table serves all goals with the blank on one cell.
// The tiles are named as if the goal had them in order.
std::string plain_goal(const Board& goal) {
  return std::string("12345678", goal.shape().cells() - 1).insert(goal.blank(), "0");
}

std::string board_text(const Spelling& spelling, const Board& board) {
  std::string text = to_text(board, spelling.between_cells, spelling.between_rows) + "\n";
  return board.shape().cells() > 10 ? text : text.replace(text.find('0'), 1, spelling.blank);
}

std::string case_text(const Rules& rules, const Case& given) {
  if (given.one_cell) return "1\n0\n0\n";
  const Shape shape = given.start.shape();
  std::string text = rules.before_case;
  if (rules.shapes == Shapes::Any) text += std::to_string(shape.rows) + " ";
  if (rules.shapes != Shapes::Fixed) text += std::to_string(shape.cols) + "\n";
  text += board_text(rules.spelling, given.start);
  return rules.goal != nullptr ? text : text + board_text(rules.spelling, given.goal);
}

}  // namespace

Case Reference::solved(Board start, Board goal) {
  const bool solvable = is_solvable(start, goal);
  std::optional<Path> path;
  if (solvable && rules_.searches_fifteen()) {
    const std::vector<int> tiles(start.tiles().begin(), start.tiles().end());
    std::string moves;
    if (search_.solve(tiles, kFarthestFifteen, moves) >= 0) path = read_path(moves, "DLRU");
  } else if (solvable && rules_.task != Task::Parity) {
    const std::string plain = plain_goal(goal);
    const std::vector<int> homes = goal.cells();
    std::string renamed;
    for (const npuzzle::Tile tile : start.tiles()) renamed += plain[homes[tile]];
    path = read_path(table_for(goal).path(renamed), "dlru");
  }
  return {std::move(start), std::move(goal), solvable, std::move(path)};
}

Board Reference::farthest_from(const Board& board) {
  const std::string plain = plain_goal(board);
  std::vector<npuzzle::Tile> tiles;
  for (const char name : table_for(board).farthest()) {
    tiles.push_back(board.tiles()[plain.find(name)]);
  }
  return {board.shape(), tiles};
}

const npuzzle::contest::WholeSpaceTable& Reference::table_for(const Board& goal) {
  return tables_.try_emplace(goal.blank(), plain_goal(goal), goal.shape().cols).first->second;
}

std::vector<Board> boards_near(const Board& goal, bool solvable, std::size_t count) {
  std::vector<npuzzle::Tile> centre = goal.tiles();
  const std::vector<int> cells = goal.cells();
  if (!solvable) std::swap(centre[cells.end()[-1]], centre[cells.end()[-2]]);
  std::vector<Board> boards = {{goal.shape(), centre}};
  std::set<std::vector<npuzzle::Tile>> seen = {centre};
  for (std::size_t index = 0; index < boards.size() && boards.size() < count; ++index) {
    for (const npuzzle::Move move : npuzzle::kMoves) {
      Board next = boards[index];
      if (next.can_move(move)) next.move(move);
      if (seen.insert(next.tiles()).second) boards.push_back(next);
    }
  }
  return boards;
}

std::optional<Path> read_path(std::string_view text, std::string_view letters) {
  if (text.find_first_not_of(letters) != std::string_view::npos) return {};
  Path path;
  for (const char c : text) path.push_back(npuzzle::kMoves[letters.find(c)]);
  return path;
}

std::string input_text(const Rules& rules, const Input& input) {
  std::string text = rules.framing == Framing::Counted ? std::to_string(input.size()) + "\n" : "";
  for (const Case& given : input) text += case_text(rules, given);
  return rules.framing == Framing::ToZeros ? text + "0 0\n" : text;
}

}  // namespace stress
