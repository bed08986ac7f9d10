// One line: what it looks like, and what it holds if it stands alone.
#pragma once

#include "npuzzle/text/reader/parse.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

// Where tiles may be letters, a word is a row or a board unless it has one too far from a, or one
// of the other case. A table's field is a whole board.
inline bool is_name(std::string word, bool is_field, const Syntax& syntax) {
  const std::size_t size = word.size();
  const bool is_lettered = syntax.labels.of_blank > kHuge || syntax.blank == "0";
  const std::size_t of_row = size == 1 ? 26 : size * size;
  const std::size_t tiles = !is_lettered ? 0 : size < 6 && !is_field ? of_row : size + 1;
  const auto is_no_tile = [&](char c) {
    return !is_letter(c) || (is_lettered && kLetter + c == syntax.labels.of_blank);
  };
  word.erase(std::remove_if(word.begin(), word.end(), is_no_tile), word.end());
  return std::any_of(word.begin(), word.end(), [&](char c) {
    return std::size_t((c | 32) - 'a') >= tiles || (size < 6 && (c & 32) != (word[0] & 32));
  });
}

// As many names as numbers, as in "Week 3". No slip of the finger turns a board into that.
inline bool is_text(const Words& words, const Syntax& syntax) {
  const auto is_mistyped_board = [](const std::string& text) {
    return text.size() <= 16 && count_in(text, is_digit) > 4 &&
           text.find_first_of(" \t,;|") == std::string::npos;
  };
  std::size_t names = 0;
  std::size_t numbers = 0;
  for (const Word& word : words.list) {
    if (is_run(word.cell)) return false;
    const bool is_year = word.cell / 100 == 20;
    numbers += (word.cell <= kHuge && !is_year) || word.cell == kOpenCell ? 1 : 0;
    if (word.cell <= kHuge) continue;
    const std::string text = words.text_of(word);
    const bool is_blank = words.list.size() == 2 && is_among(text, " BLANK EMPTY GAP SPACE ");
    const bool is_lone_field = syntax.first_field > 0 && words.list.size() == 1;
    if (is_blank || !is_name(text, is_lone_field, syntax)) continue;
    if (is_mistyped_board(text) || is_mistyped_board(words.text)) return false;
    names += count_in(text, is_letter) >= count_in(text, is_digit) ? 1 : 0;
  }
  // One letter may be the blank of a column.
  return words.fault == nullptr && names > 2 * words.missing && names >= numbers &&
         count_in(words.text, is_letter) > 1 + numbers;
}

// Takes directions off the end of the text, from the first word that starts as one does. None has
// an a, b or c in it, as every board in letters has.
inline std::string cut_directions(std::string& text) {
  constexpr char kMarks[] = " \t,;:|\"'[](){}/";
  for (std::size_t at = text.find_first_not_of(kMarks); at < text.size() && text[at] != '#';) {
    const std::string word = text.substr(at, text.find_first_of(kMarks, at) - at);
    if (is_one_of(word[0], "udlrUDLR") && word.find_first_of("abcABC") == std::string::npos) {
      while (at > 0 && is_one_of(text[at - 1], " '\"[(")) --at;
      std::string moves = text.substr(at);
      text.erase(at > 0 && is_one_of(text[at - 1], "\t,;:|") ? at - 1 : at);
      return moves;
    }
    at = text.find_first_not_of(kMarks, at + word.size());
  }
  return "";
}

// The first `count` words as a board, or if pairs are wanted, as a board and then its goal.
inline Record parse_puzzle(const Words& words, std::size_t count, Shape known,
                           const Syntax& syntax) {
  const auto part = [&](std::size_t from, std::size_t to) {
    return parse(words, words.list.begin() + from, words.list.begin() + to, known, syntax);
  };
  if (!syntax.pairs || count == 0) return part(0, count);
  Record halves;
  // An empty cell makes the halves uneven, and so does a board in one word.
  for (const std::size_t middle : {count / 2, count - count / 2, std::size_t(1), count - 1}) {
    Record start = part(0, middle);
    start.goal.reset(new Record(part(middle, count)));
    if (start.sound() && start.goal->sound()) return start;
    const bool may_be_half = middle > 0 && (middle == count / 2 || words.missing > 0);
    if (!may_be_half || start.sound() == start.goal->sound()) continue;
    halves = Record(start.sound() ? "in its goal, " + start.goal->cause : start.cause, Remedy::None,
                    Record::Extent::Pair);
  }
  Record whole = part(0, count);
  if (!whole.sound() && !halves.sound()) return halves;
  // A delimiter beside the board promises a field for another. After a bracket, ; ends a statement.
  const bool has_empty = whole.tiles.size() == count + 1;
  const bool has_field =
      words.list[0].empties_before > (has_empty && whole.tiles[0] == kBlank ? 1 : 0) ||
      (words.list[count - 1].empties_after > (has_empty && whole.tiles.back() == kBlank ? 1 : 0) &&
       !(words.bracketed && words.text.back() == ';'));
  const bool has_two = whole.remedy == Remedy::Fields || whole.remedy == Remedy::Pairs ||
                       (count == 2 && words.missing == 2);
  if (has_field || has_two) {
    whole.extent = Record::Extent::Pair;
  }
  return whole;
}

struct Line {
  Line(std::string&& text, const Syntax& syntax)
      : moves(syntax.moves == BoardFormat::Moves::Directions ? cut_directions(text)
                                                             : std::string()),
        words(std::move(text)) {
    if (!words.list.empty() && words.fault == nullptr) measure(syntax);
    if (is_short(syntax.shape)) {
      record.cause = "too few cells";
    } else {
      record = parsed(syntax.shape, syntax);
    }
    is_text = !sound() && (words.list.empty() ? !moves.empty() : reader::is_text(words, syntax));
    if (is_text) {
      record = Record("text is no board; a title needs a grid right below it, or a #", Remedy::None,
                      Record::Extent::Unknown);
    }
  }

  // Tiles' numbers, and the total before directions, look like more cells. They start after the
  // longest board.
  Record parsed(Shape known, const Syntax& syntax) const {
    constexpr std::size_t kMostCells = 1024;
    const std::size_t all = words.list.size();
    Record whole = parse_puzzle(words, all, known, syntax);
    if (whole.sound() || syntax.moves == BoardFormat::Moves::None || all < 2) return whole;
    const bool of_tiles = syntax.moves == BoardFormat::Moves::Tiles;
    const std::size_t longest = of_tiles ? std::min(all - 1, kMostCells) : all - 1;
    for (std::size_t count = longest; count >= (of_tiles ? 1 : longest); --count) {
      Record before = parse_puzzle(words, count, known, syntax);
      if (!before.sound()) continue;
      before.origin.moves = words.text.substr(words.list[count].at) + " ";
      return before;
    }
    return whole;
  }

  bool sound() const { return record.sound(); }
  bool is_cell() const { return is_word && is_row && width <= 2 && !is_text; }
  bool is_initial() const { return is_cell() && is_letter(words.text[words.list[0].at]); }
  bool is_number() const { return is_word && is_row && !has_empty && words.list[0].cell <= kHuge; }
  // A board is, or both of a pair.
  bool is_missing() const { return words.missing == (is_word ? 1 : 2) && words.list.size() <= 2; }

  bool fills(int cells) const {
    return is_row && (width == cells || (width + 1 == cells && has_empty));
  }
  Margins margins() const { return margins_of(words.list.begin(), words.list.end()); }

  std::string moves;
  Words words;
  Record record;
  std::uint64_t number = 0;
  bool after_gap = false;
  int width = 0;           // Its words, or the characters of a single one.
  bool is_word = false;    // It has just one.
  bool is_row = false;     // It may be one, of a grid.
  bool is_flat = false;    // Like a board on one line: so many low tiles that no grid has two such.
  bool has_empty = false;  // An empty cell.
  bool is_text = false;
  bool is_data = false;    // A row of a table that is no header, whatever it holds.
  bool is_index = false;   // One that is, though it holds numbers.
  bool is_joined = false;  // With the lines of its bracket, if it has any.
  Shape size = kAnyShape;  // As a size line, if it may be one.

 private:
  // Too short for a board. Parsing such lines alone would double the time for a file of grids.
  bool is_short(Shape known) const {
    if (!is_row || width >= (known.valid() ? known.cells() - 1 : 6)) return false;
    return is_word ? width < 4 : words.list[0].length < std::min(width, 3);  // Not `12 30`.
  }

  void measure(const Syntax& syntax) {
    const std::vector<Word>& list = words.list;
    is_word = list.size() == 1;
    width = is_word ? list[0].length : static_cast<int>(list.size());
    is_row = words.depth == 0 && width <= (is_word ? 5 : kMaxSide) && !is_missing();
    std::size_t low = 0;
    for (const Word& word : list) {
      const bool starts_row = word.before == Word::Break::Row || word.before != list.back().before;
      is_row &= !is_run(word.cell) && (&word == list.data() || !starts_row);
      has_empty |= word.empties_before + word.empties_after > 0;
      low += word.cell <= list.size() || (word.cell > kHuge && word.cell != kOpenCell) ? 1 : 0;
    }
    is_flat =
        !syntax.numbers && (list.size() > 5 ? 3 * low >= 2 * list.size() : low == 4 && width == 4);
    const Shape sides = {static_cast<int>(list[0].cell), static_cast<int>(list.back().cell)};
    if (is_row && list.size() <= 2 && sides.valid()) size = sides;
  }
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
