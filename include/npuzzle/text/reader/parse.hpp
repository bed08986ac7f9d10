// Parses one record on its own: words into cells, and cells into a board.
#pragma once

#include <memory>

#include "npuzzle/text/reader/words.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

using Remedy = BoardFault::Remedy;
using Cells = std::vector<Cell>;

// A board, a board with its goal, or a stretch of the input that is neither.
struct Record {
  enum class Extent : std::uint8_t { Board, Pair, Nothing, Unknown };  // What a fault stands for.

  Record() = default;
  explicit Record(std::string why, Remedy way_out = Remedy::None)
      : cause(std::move(why)), remedy(way_out) {}
  bool sound() const { return cause.empty(); }

  std::string cause;
  Remedy remedy = Remedy::None;
  Extent extent = Extent::Board;
  bool is_typo = false;  // The fault is in one cell, and can't come of rows of two grids.
  BoardOrigin origin = {};
  Shape shape = kAnyShape;
  std::vector<Tile> tiles;
  std::vector<int> open;
  std::unique_ptr<Record> goal;
};

// What cells may mean, besides the usual.
struct Syntax {
  Labels labels;  // Only the blank's is known.
  bool may_be_open;
};

// Beside a named blank, letters start at a and numbers at 0 or 1. An open cell may hide the 0.
inline Cell first_label(const Cells& cells, Cell blank) {
  Cell lowest = kSign;
  for (const Cell cell : cells) lowest = cell == blank ? lowest : std::min(lowest, cell);
  if (lowest > kLetter && lowest < kSign) return kLetter + (lowest < kLetter + 'a' ? 'A' : 'a');
  const bool is_open = std::count(cells.begin(), cells.end(), kOpenCell) > 0;
  return lowest == 0 || (is_open && blank != 0 && blank != cells.size()) ? 0 : 1;
}

// Equal tiles become distinct ones, in the order of their numbers and then of their cells.
inline Record board_of_equals(Cells cells, Shape shape, const Labels& labels) {
  for (Cell& cell : cells) cell = cell > kHuge && cell != kNoTile ? kBlank : cell;
  Cells numbers = cells;
  std::sort(numbers.begin(), numbers.end());
  const bool fits = labels.numbers->empty() || numbers == *labels.numbers;
  Record record(fits ? "" : "its tiles are not those of the goal, which has some more than once");
  record.shape = shape;
  record.origin.labels = labels;
  record.origin.labels.numbers = std::make_shared<const Cells>(numbers);
  std::vector<Tile> taken(cells.size());
  for (const Cell cell : cells) {
    const auto first =
        Tile(std::lower_bound(numbers.begin(), numbers.end(), cell) - numbers.begin());
    record.tiles.push_back(first + taken[first]++);
  }
  return record;
}

// Where cells become tiles. Open cells get the tiles that are missing.
inline Record board_of(const Cells& cells, Shape shape, const Syntax& syntax) {
  if (syntax.labels.numbers) return board_of_equals(cells, shape, syntax.labels);
  Record record;
  record.shape = shape;
  Labels& labels = record.origin.labels = syntax.labels;
  const bool is_usual = labels.blank.empty();
  if (!is_usual) labels.first = first_label(cells, labels.of_blank);
  record.tiles.resize(cells.size());
  std::vector<int> place(cells.size(), kNoCell);
  for (int at = 0; at < shape.cells(); ++at) {
    const Cell cell = cells[at];
    const bool is_blank = is_usual ? cell == cells.size() || (cell > kHuge && cell != kNoTile)
                                   : cell == kSign && labels.of_blank > kHuge;
    const Tile tile = record.tiles[at] = is_blank ? kBlank : labels.tile(cell);
    const int twin = tile < place.size() ? place[tile] : kNoCell;
    if (cell == kOpenCell && syntax.may_be_open && labels.blank != "?") {
      record.open.push_back(at);
    } else if (tile < place.size() && twin == kNoCell) {
      place[tile] = at;
    } else if (!record.sound()) {
      return Record(record.cause, record.remedy);
    } else {
      record.is_typo = twin == kNoCell || shape.row(twin) == shape.row(at) || cells[twin] != cell;
      if (tile == kBlank && cells[twin] != cell) record.remedy = Remedy::Blank;
      const std::string name = "cell " + std::to_string(at + 1);
      record.cause = twin == kNoCell  ? name + " is no tile of a " + to_text(shape) + " board"
                     : tile != kBlank ? "tile " + labels.name(tile) + " appears twice"
                                      : name + " is a second blank" +
                                            (syntax.may_be_open ? "; ? stands for any tile" : "");
    }
  }
  Tile next = 0;
  for (const int at : record.open) {
    while (place[next] != kNoCell) ++next;
    record.tiles[at] = next++;
  }
  if (record.open.size() == 1 && record.tiles[record.open[0]] == kBlank) record.open.clear();
  return record;
}

// Where each row starts, and then `end`. Spreadsheets put semicolons between all cells, so only a
// stronger mark among weaker ones ends a row. A few runs, as in 283 104 765, are a row each.
inline std::vector<WordAt> rows_of(WordAt begin, WordAt end, Shape known) {
  Word::Break weakest = Word::Break::Row;
  bool runs = end - begin < 6 && (!known.valid() || end - begin == known.rows) && begin->length > 1;
  for (WordAt word = begin + 1; word != end; ++word) {
    weakest = std::min(weakest, word->before);
    runs &= word->length == begin->length && word->before == begin[1].before;
  }
  std::vector<WordAt> starts;
  starts.reserve(8);
  starts.push_back(begin);
  for (WordAt word = begin + 1; word != end; ++word) {
    if (runs || word->before > weakest) starts.push_back(word);
  }
  starts.push_back(end);
  return starts;
}

// A word that is alone in its row has a cell for each character; sixteen are hexadecimal, unless
// they are letters alone. A row that lacks a cell takes its one empty cell for the blank. At the
// ends, those that the `other` row has too are a margin.
inline void add_cells(const Words& words, WordAt begin, WordAt end, int wanted, Word other,
                      Cells& cells) {
  const bool has_empty =
      begin->empties_before > other.empties_before || begin->empties_after > other.empties_after;
  if (end - begin == 1 && begin->length > 1 && !(wanted == 2 && has_empty)) {
    const Span word = words.text_of(*begin);
    const bool is_hexadecimal = word.size() == 16 && word.count(is_letter) < 15;
    for (const char* at = word.begin; at != word.end; ++at) {
      const bool is_tile = is_hexadecimal && is_one_of(*at, "abcdefABCDEF");
      cells.push_back(is_tile ? (*at | 32) - 'a' + 10 : cell_of(*at));
    }
    return;
  }
  const bool lacks_one = end - begin + 1 == wanted && !words.spaced && !words.bracketed;
  bool has_inner = false;
  for (WordAt word = begin; word != end; ++word) {
    const int margin = word == begin ? other.empties_before : 0;
    if (lacks_one && word->empties_before > margin) cells.push_back(kSign);
    has_inner |= word != begin && word->empties_before > 0;
    cells.push_back(word->cell);
  }
  if (lacks_one && !has_inner && end[-1].empties_after > other.empties_after) {
    cells.push_back(kSign);
  }
}

// The well-known ways in which a line has the wrong number of cells.
inline Record miscounted(const Cells& cells, Shape shape, bool spelled) {
  const std::string found = std::to_string(cells.size()) + (spelled ? " digits" : " cells");
  const int more = static_cast<int>(cells.size()) - shape.cells();
  if (more == -1 && (!spelled || shape.cells() < 11) &&
      std::count(cells.begin(), cells.end(), 0U) == 0) {
    return Record(
        found + " and no blank: " +
        (spelled ? "a leading zero may be lost, as in a spreadsheet that does not store it as text"
                 : "write it as 0"));
  }
  if (spelled && cells.size() < 5) {
    return Record("no board follows this size or count; sides run from 2 to 1000");
  }
  if (spelled) {
    return Record("a board in one word has nine digits, or sixteen hexadecimal ones",
                  Remedy::Shape);
  }
  if (more > 0 || std::any_of(cells.begin(), cells.end(), is_run)) {
    return Record("the line holds more than a board", Remedy::Fields);
  }
  return Record(found + " are no " + to_text(shape) + " board", Remedy::Shape);
}

// The words from `begin` to `end` as one board, of the `known` shape if that is valid.
inline Record parse(const Words& words, WordAt begin, WordAt end, Shape known,
                    const Syntax& syntax) {
  if (words.fault != nullptr) return Record(words.fault);
  const bool is_all = std::size_t(end - begin) == words.list.size();
  if (words.depth != 0 || (words.uneven && is_all)) return Record("a bracket is missing");
  const bool is_missing = end - begin == 1 && words.missing > 0 && begin->cell > kHuge;
  if (is_missing || words.missing == words.list.size()) {
    return Record("the board is missing, or an error value");
  }
  const std::vector<WordAt> starts = rows_of(begin, end, known);
  const int rows = static_cast<int>(starts.size()) - 1;
  const int width = static_cast<int>(starts[1] - begin == 1 ? begin->length : starts[1] - begin);
  const int side = std::max(static_cast<int>(std::lround(std::sqrt(width))), 3);
  const Shape shape = known.valid() ? known : rows > 1 ? Shape{rows, width} : Shape{side, side};
  if (!shape.valid()) return Record("sides run from 2 to 1000");

  const int wanted = rows > 1 ? shape.cols : shape.cells();
  Cells cells;
  cells.reserve(end - begin + 16);
  std::string misfit;
  bool may_hide_blank = false;  // In a margin that is another grid's blank.
  for (int row = 0; row < rows; ++row) {
    const int other = row == 0 ? 1 : row - 1;
    Word margins = rows > 1 ? *starts[other] : Word();
    margins.empties_after = rows > 1 ? starts[other + 1][-1].empties_after : 0;
    add_cells(words, starts[row], starts[row + 1], wanted, margins, cells);
    const int found = static_cast<int>(cells.size()) - row * wanted;
    if (found == wanted || !misfit.empty() || rows == 1) continue;
    may_hide_blank = starts[row]->empties_before + starts[row + 1][-1].empties_after > 0;
    misfit = "row " + std::to_string(row + 1) + " has " + std::to_string(found) + " cells, not " +
             std::to_string(wanted) + "; a blank is written too";
  }
  const auto count = [&](Cell cell) { return std::count(cells.begin(), cells.end(), cell); };
  const bool fits = misfit.empty() && cells.size() == std::size_t(shape.cells());
  Record record = fits              ? board_of(cells, shape, syntax)
                  : !misfit.empty() ? Record(misfit)
                                    : miscounted(cells, shape, end - begin == 1);
  record.is_typo |=
      !may_hide_blank && std::abs(static_cast<int>(cells.size()) - shape.cells()) == 1;
  record.origin.nine_digits =
      end - begin == 1 && width == 9 && begin->cell <= kHuge && syntax.labels.blank.empty();
  if (!record.sound() && count(1) > 1 && count(2) > 1 && count(3) > 1 && !known.valid() &&
      !syntax.labels.numbers) {
    return Record("several boards, where a line should hold one",
                  words.bracketed ? Remedy::None : Remedy::Pairs);
  }
  const bool may_be_row =
      !known.valid() && rows == 1 && end - begin > 1 && width <= kMaxSide && !syntax.labels.numbers;
  if (record.sound() && may_be_row && syntax.labels.blank.empty() && record.open.empty() &&
      count(wanted) > 0) {
    return Record("with no 0 or sign, this may be the first row of a larger board", Remedy::Shape);
  }
  return record;
}

// The first `count` words as a board, or if pairs are wanted, as a board and then its goal.
inline Record parse_puzzle(const Words& words, std::size_t count, const BoardFormat& format,
                           const Syntax& syntax) {
  const auto part = [&](std::size_t from, std::size_t to) {
    return parse(words, words.list.begin() + from, words.list.begin() + to, format.shape, syntax);
  };
  if (!format.pairs) return part(0, count);
  Record halves;
  // An empty cell at one end makes the halves uneven, and so does a board in one word.
  for (const std::size_t middle : {count / 2, count - count / 2, std::size_t(1), count - 1}) {
    if (count < 2) break;
    Record start = part(0, middle);
    if (!start.sound() && middle != count / 2) continue;
    start.goal.reset(new Record(part(middle, count)));
    if (start.sound() && start.goal->sound()) return start;
    if (middle != count / 2 || start.sound() == start.goal->sound()) continue;
    halves.cause = start.sound() ? "in its goal, " + start.goal->cause : start.cause;
    halves.extent = Record::Extent::Pair;
  }
  Record whole = part(0, count);
  if (!whole.sound() && !halves.sound()) return halves;
  // A delimiter after the board promises a field for its goal. After a bracket, ; ends a statement.
  const bool ends_empty =
      whole.sound() && whole.tiles.size() == count + 1 && whole.tiles.back() == kBlank;
  const bool has_field = count > 0 && words.list[count - 1].empties_after > (ends_empty ? 1 : 0) &&
                         !(words.bracketed && words.text.end[-1] == ';');
  if (has_field || whole.remedy == Remedy::Fields || whole.remedy == Remedy::Pairs) {
    whole.extent = Record::Extent::Pair;
  }
  return whole;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
