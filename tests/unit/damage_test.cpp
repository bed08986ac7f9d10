// Damage any one board of a batch, and every other answer stays as it was, on its own row.
#include <cstring>
#include <random>
#include <string>
#include <vector>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/reading.hpp"

namespace {

using WrittenRow = std::vector<std::string>;
using WrittenRows = std::vector<WrittenRow>;

struct BatchStyle {
  const char* name;
  const char* open;
  const char* between_cells;
  const char* between_rows;
  const char* close;
  const char* blank = "0";
  bool sized = false;

  bool is_run() const { return *between_cells == '\0'; }
};

constexpr BatchStyle kStyles[] = {
    {"digits", "", "", "", "\n"},
    {"digits in rows", "", "", "/", "\n"},
    {"spaces", "", " ", " ", "\n"},
    {"spaces, apart", "", " ", " ", "\n\n", "b"},
    {"CSV", "", ",", ",", "\r\n", ""},
    {"quoted CSV", "\"", "\",\"", "\",\"", "\"\r\n"},
    {"tabs", "", "\t", "\t", "\n", "-1"},
    {"slashes", "", " ", "/", "\n"},
    {"flat list", "[", ", ", ", ", "]\n"},
    {"nested list", "[[", ",", "],[", "]]\n"},
    {"grid", "", " ", "\n", "\n"},
    {"grid of digits", "", "", "\n", "\n"},
    {"grid, apart", "", " ", "\n", "\n\n", "_"},
    {"CSV grid", "", ",", "\n", "\n", ""},
    {"CSV grid, apart", "", ";", "\r\n", "\r\n;;\r\n", ""},
    {"tabbed grid", "", "\t", "\n", "\n\n", ""},
    {"double-spaced grid", "", ",", "\r\r\n", "\r\r\n"},
    {"sized grid", "", " ", "\n", "\n", "0", true},
    {"sized line", "", " ", " ", "\n", "0", true},
    {"sized grid, apart", "", " ", "\n", "\n\n", "0", true},
    {"bracketed rows", "[", ", ", "]\n[", "]\n"},
    {"numpy", "[[", " ", "]\n [", "]]\n"},
    {"pretty JSON", "[\n  [", ", ", "],\n  [", "]\n]\n"},
    {"expanded JSON", "[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]\n"},
};

WrittenRows rows_of(const Board& board, const BatchStyle& style) {
  WrittenRows rows(board.shape().rows);
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    rows[board.shape().row(cell)].push_back(board[cell] == 0 ? style.blank
                                                             : std::to_string(board[cell]));
  }
  return rows;
}

std::string written(const WrittenRows& rows, Shape shape, const BatchStyle& style) {
  std::string text = style.sized ? std::to_string(shape.rows) : "";
  if (style.sized) {
    text += shape.rows == shape.cols ? "\n" : " " + std::to_string(shape.cols) + "\n";
  }
  for (const WrittenRow& row : rows) {
    text += &row == rows.data() ? style.open : style.between_rows;
    for (const std::string& cell : row) {
      text += (&cell == row.data() ? "" : style.between_cells) + cell;
    }
  }
  return text + style.close;
}

enum class Damage : std::uint8_t {
  LostCell,
  ExtraCell,
  RepeatedTile,
  LargeTile,
  Letter,
  ErrorValue,
  Fraction,
  LostRow,
  RepeatedRow,
  UnreadableRow,
  LostBracket,
  ReplacedBoard
};
constexpr unsigned kDamages = static_cast<unsigned>(Damage::ReplacedBoard) + 1;

std::string damaged(const Board& board, const BatchStyle& style, Damage damage,
                    std::mt19937& random) {
  WrittenRows rows = rows_of(board, style);
  const int cells = board.shape().cells();
  const int at = (board.blank() + 1 + static_cast<int>(random() % (cells - 1))) % cells;  // A tile.
  const auto row = rows.begin() + board.shape().row(at);
  const auto cell = row->begin() + board.shape().col(at);
  const std::string other = std::to_string(board[at] % (cells - 1) + 1);
  switch (damage) {
    case Damage::LostCell: row->erase(cell); break;
    case Damage::ExtraCell: row->insert(cell, other); break;
    case Damage::RepeatedTile: *cell = other; break;
    case Damage::LargeTile: *cell = "77"; break;
    case Damage::Letter: *cell = "q"; break;
    case Damage::ErrorValue: *cell = "#DIV/0!"; break;
    case Damage::Fraction: *cell += ".5"; break;
    case Damage::LostRow: rows.erase(row); break;
    case Damage::RepeatedRow: rows.insert(rows.begin(), rows[0]); break;
    case Damage::UnreadableRow: row->assign(row->size(), "#N/A"); break;
    case Damage::ReplacedBoard:
      return "#REF!" + std::string(std::strpbrk(style.close, "\r\n"))
                           .substr(0, contains(style.close, "]") ? 1 : 9);
    default: break;
  }
  std::string text = written(rows, board.shape(), style);
  if (damage != Damage::LostBracket) return text;
  std::size_t bracket = text.find_first_of("[]", random() % text.size());
  if (bracket == std::string::npos) bracket = text.find_last_of("[]");
  return bracket == std::string::npos ? text : text.erase(bracket, 1);
}

// A board less a row may be a smaller board. And with nothing between grids, the next one's first
// row may complete it, which no reader that answers a grid at its last row can know.
bool mends_itself(const std::string& bad, const std::string& next, npuzzle::BoardFormat format) {
  const bool apart = contains(bad, "\n\n") || contains(bad, "\n;;");
  const std::string text = bad + (apart ? "" : next.substr(0, next.find('\n') + 1));
  return !events_in(npuzzle::source_of(text), format).front().starts_with("error") ||
         !events_in(npuzzle::source_of(bad), format).back().starts_with("error");
}

}  // namespace

TEST_CASE("Damage to one board leaves every other answer on its own row", "[text]") {
  std::mt19937 random(11);
  constexpr int kRounds = 4000;
  int errors = 0;
  for (int round = 0; round < kRounds; ++round) {
    const BatchStyle& style = kStyles[round % std::size(kStyles)];
    const auto damage = static_cast<Damage>(random() % kDamages);
    const int side = style.is_run() ? 3 : 3 + static_cast<int>(random() % 4);
    npuzzle::BoardFormat format;
    Shape shape = {side, side};
    if (!style.is_run() && random() % 4 == 0) {
      shape.rows += 1;
      if (!style.sized) format.shape = shape;
    }
    // Boards near the goal share rows, which makes their ends hard to find.
    const bool near_goal = random() % 2 == 0;
    const std::size_t victim = random() % 4;
    std::vector<std::string> texts;
    std::vector<std::string> expected;
    for (std::size_t i = 0; i < 4; ++i) {
      const Board board = near_goal ? walk_from(npuzzle::standard_goal(shape), 8, random)
                                    : random_board(shape, random);
      texts.push_back(i == victim ? damaged(board, style, damage, random)
                                  : written(rows_of(board, style), shape, style));
      expected.push_back(to_text(board));
    }
    if (damage == Damage::LostRow &&
        mends_itself(texts[victim], victim < 3 ? texts[victim + 1] : "", format)) {
      continue;
    }
    const std::string text = texts[0] + texts[1] + texts[2] + texts[3];
    std::vector<std::string> found = events_in(npuzzle::source_of(text), format);
    if (found.size() > victim && found[victim].starts_with("error")) {
      expected[victim] = found[victim];
      ++errors;
    }
    CAPTURE(style.name, damage, victim, text);
    REQUIRE(found == expected);
  }
  CHECK(errors > kRounds * 3 / 4);
}
