// However a batch is damaged, no board is answered that nobody wrote, and a list keeps its rows.
#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/reading.hpp"

namespace {

using Strings = std::vector<std::string>;

struct BatchStyle {
  const char* open;
  const char* between_cells;
  const char* between_rows;
  const char* close;
  const char* blank = "0";
  bool sized = false;
  std::size_t field = 0;
  bool pairs = false;

  bool is_list() const { return !sized && !contains(std::string(open) + between_rows, "\n"); }
};

constexpr BatchStyle kStyles[] = {
    {"", "", "", "\n"},
    {"", "", "/", "\n"},
    {"", " ", " ", "\n"},
    {"", " ", " ", "\n\n", "b"},
    {"", ",", ",", "\r\n", ""},
    {"\"", "\",\"", "\",\"", "\"\r\n"},
    {"", "\t", "\t", "\n", "-1"},
    {"", " ", "/", "\n"},
    {"[", ", ", ", ", "]\n"},
    {"grid = [[", ",", "],[", "]]\n"},
    {"#7,\"", ",", ",", "\",:(\n", "0", false, 2},
    {"7;", "", "", ";\"so; so\"\n", "0", false, 2},
    {"", "", "", "\n", "0", false, 0, true},
    {"7,", " ", " ", "\n", "0", false, 2, true},
    {"", " ", "\n", "\n"},
    {"", "", "\n", "\n"},
    {"", " ", "\n", "\n\n", "_"},
    {"Case\n", " ", "\n", "\n"},
    {"", ",", "\n", "\n", ""},
    {"", ";", "\r\n", "\r\n;;\r\n", ""},
    {"", "\t", "\n", "\n\n", ""},
    {"", ",", "\r\r\n", "\r\r\n"},
    {"", "\n", "\n", "\n\n"},
    {"| ", " | ", " |\n|---|---|\n| ", " |\n\n", " "},
    {"", " ", "\n", "\n", "0", true},
    {"", " ", " ", "\n", "0", true},
    {"", " ", "\n", "\n\n", "0", true},
    {"", "\n", "\n", "\n\n", "0", true},
    {"[", ", ", "]\n[", "]\n"},
    {"[[", " ", "]\n [", "]]\n"},
    {"[[", ",", "],\n[", "]]\n"},
    {"[\n  [", ", ", "],\n  [", "]\n]\n"},
    {"[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]\n"},
};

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
  ForeignRow,
  SplitRow,
  UnreadableRow,
  MissingRow,
  LostMark,
  MissingBoard,
  None
};

struct Written {
  std::vector<Strings> rows;
  std::string size_line;
  std::vector<std::size_t> lost_marks;
  bool is_missing = false;
};

Written written(const Board& board, const BatchStyle& style) {
  const Shape shape = board.shape();
  Written text;
  text.rows.resize(shape.rows);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    text.rows[shape.row(cell)].push_back(board[cell] == 0 ? style.blank
                                                          : std::to_string(board[cell]));
  }
  if (!style.sized) return text;
  text.size_line = std::to_string(shape.rows);
  text.size_line += shape.rows == shape.cols ? "\n" : " " + std::to_string(shape.cols) + "\n";
  return text;
}

void apply(Damage damage, Written& text, const Written& other, std::mt19937& random) {
  const auto row = text.rows.begin() + random() % text.rows.size();
  const auto cell = row->begin() + random() % row->size();
  const std::string tile = std::to_string(1 + random() % 8);
  switch (damage) {
    case Damage::LostCell: row->size() > 1 ? void(row->erase(cell)) : cell->clear(); break;
    case Damage::ExtraCell: row->insert(cell, tile); break;
    case Damage::RepeatedTile: *cell = tile; break;
    case Damage::LargeTile: *cell = "77"; break;
    case Damage::Letter: *cell = "q"; break;
    case Damage::ErrorValue: *cell = "#DIV/0!"; break;
    case Damage::Fraction: *cell += "1.5"; break;
    case Damage::LostRow: text.rows.erase(row); break;
    case Damage::RepeatedRow: text.rows.insert(row, Strings(*row)); break;
    case Damage::ForeignRow:
      text.rows.insert(row, Strings(other.rows[random() % other.rows.size()]));
      break;
    case Damage::SplitRow: {
      const Strings last = {row->back()};
      if (row->size() > 1) row->pop_back();
      text.rows.insert(row + 1, last);
      break;
    }
    case Damage::UnreadableRow: row->assign(row->size(), "#N/A"); break;
    case Damage::MissingRow: *row = {"N/A"}; break;
    case Damage::LostMark: text.lost_marks.push_back(random()); break;
    default: text.is_missing = true;
  }
}

std::string cells_of(const Written& text, const BatchStyle& style) {
  std::string all;
  for (const Strings& row : text.rows) {
    if (&row != text.rows.data()) all += style.between_rows;
    for (const std::string& cell : row) {
      all += (&cell == row.data() ? "" : style.between_cells) + cell;
    }
  }
  return all;
}

// With pairs, each board is its own goal, and only the first of the two is damaged.
std::string text_of(const Written& text, const Written& sound, const BatchStyle& style) {
  if (text.is_missing && style.field == 0) {
    return contains(style.close, "\n\n") ? "n/a\n\n" : "n/a\n";
  }
  std::string all = text.size_line + style.open + (text.is_missing ? "" : cells_of(text, style)) +
                    (style.pairs ? "," + cells_of(sound, style) : "") + style.close;
  for (const std::size_t from : text.lost_marks) {
    const std::size_t mark = all.find_first_of("[]", from % all.size());
    if (mark != std::string::npos) all.erase(mark, 1);
  }
  return all;
}

bool is_error(const std::string& event) { return event.starts_with("error"); }

// The boards of the stretches that are without a fault when read alone. A file may be sound after
// damage, and so may one of its parts that empty lines, labels or size lines mark off.
void add_sound_stretches(const Strings& texts, bool is_marked_off,
                         const npuzzle::BoardFormat& format, Strings& boards) {
  std::string whole;
  for (const std::string& text : texts) whole += text;
  Strings stretches = is_marked_off ? texts : Strings();
  stretches.push_back(whole);
  for (const std::string& stretch : stretches) {
    const Strings events = events_in(npuzzle::source_of(stretch), format);
    const auto is_damage = [](const std::string& event) {
      return is_error(event) && !contains(event, "board is missing");
    };
    if (std::none_of(events.begin(), events.end(), is_damage)) {
      boards.insert(boards.end(), events.begin(), events.end());
    }
  }
}

}  // namespace

TEST_CASE("After damage, every answer is for a board that was written", "[text]") {
  std::mt19937 random(11);
  Strings failures;
  constexpr std::size_t kBoards = 5;
  for (std::size_t round = 0; round < 300 * std::size(kStyles); ++round) {
    const BatchStyle& style = kStyles[round % std::size(kStyles)];
    const int side = *style.between_cells == '\0' ? 3 : 3 + static_cast<int>(random() % 4);
    const Shape shape = {side + (*style.between_cells != '\0' && random() % 4 == 0 ? 1 : 0), side};
    npuzzle::BoardFormat format;
    if (shape.rows != shape.cols && !style.sized) format.shape = shape;
    format.first_field = style.field;
    if (style.field > 0) format.last_field = style.field + (style.pairs ? 1 : 0);
    format.pairs = style.pairs;

    // Boards near the goal share rows, so that rows of two of them often make a third.
    const bool near_goal = random() % 4 != 0;
    Strings expected;
    std::vector<Written> sound;
    for (std::size_t i = 0; i < kBoards; ++i) {
      const Board board = near_goal ? walk_from(npuzzle::standard_goal(shape),
                                                static_cast<int>(random() % 5), random)
                                    : random_board(shape, random);
      expected.push_back(to_text(board) + (style.pairs ? ">" + to_text(board) : ""));
      sound.push_back(written(board, style));
    }
    std::vector<Written> damaged = sound;
    std::vector<bool> is_hit(kBoards);
    const std::size_t damages = random() % 8 == 0 ? 0 : 1 + random() % 2;
    for (std::size_t i = 0; i < damages; ++i) {
      const std::size_t victim = random() % kBoards;
      is_hit[victim] = true;
      apply(static_cast<Damage>(random() % static_cast<unsigned>(Damage::None)), damaged[victim],
            sound[random() % kBoards], random);
    }
    Strings texts;
    std::string text;
    for (std::size_t i = 0; i < kBoards; ++i) {
      text += texts.emplace_back(text_of(damaged[i], sound[i], style));
    }

    const Strings found = events_in(npuzzle::source_of(text), format);
    Strings allowed = expected;
    const bool is_gapless_grid = !style.is_list() && !style.sized &&
                                 std::string(style.open).size() < 2 &&
                                 !contains(style.close, "\n\n") && !contains(style.close, ";;");
    add_sound_stretches(texts, !is_gapless_grid, format, allowed);
    bool holds = damages > 0 || found == expected;
    for (const std::string& event : found) {
      holds &= is_error(event) || std::count(allowed.begin(), allowed.end(), event) > 0;
    }
    if (style.is_list()) holds &= found.size() == kBoards;
    for (std::size_t i = 0; holds && style.is_list() && i < kBoards; ++i) {
      holds = is_hit[i] || found[i] == expected[i];
    }
    if (!holds) failures.push_back(text);
  }
  CAPTURE(failures);
  CHECK(failures.empty());
}
