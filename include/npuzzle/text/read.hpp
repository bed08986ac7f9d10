// Reads boards in every notation that docs/boards.md lists.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/text/reader/reader.hpp"
#include "npuzzle/text/reading.hpp"

namespace npuzzle {

// Tells the listener of each board in order, sound or not, as soon as the text allows. Memory does
// not grow with the number of boards. Returns false if it gave up on a line that passed 1.1 GB.
// Throws std::invalid_argument for a senseless format, and whatever the source or listener throws.
inline bool read_boards(TextSource source, const BoardFormat& format,
                        const BoardListener& listener) {
  if (format.shape != kAnyShape && !format.shape.valid()) {
    throw std::invalid_argument("sides run from 2 to 1000");
  }
  if (format.last_field < format.first_field) throw std::invalid_argument("no field is chosen");
  return detail::reader::Reader(std::move(source), format, listener).read_all();
}

// A source for a text that is all at hand, and outlives it.
inline TextSource source_of(const std::string& whole) {
  constexpr std::size_t kPiece = 1 << 16;
  std::size_t at = 0;
  return [&whole, at](std::string& text) mutable {
    text.append(whole, at, kPiece);
    at = std::min(at + kPiece, whole.size());
    return at < whole.size();
  };
}

namespace detail {

// `labels` names the blank, if anything does, and gets those of the board.
inline Board read_one_board(const std::string& text, Shape shape, Labels& labels,
                            BoardListener listener) {
  std::vector<Board> boards;
  BoardFormat format;
  format.shape = shape;
  format.blank = labels.blank;
  format.numbers = labels.numbers;
  listener.on_board = [&](Board&& board, const BoardOrigin& origin) {
    labels = origin.labels;
    if (!boards.empty()) throw std::invalid_argument("more than one board");
    boards.push_back(std::move(board));
  };
  listener.on_fault = [](const BoardFault& fault) { throw std::invalid_argument(fault.cause); };
  read_boards(source_of(text), format, listener);
  if (boards.empty()) throw std::invalid_argument("no board");
  return boards[0];
}

}  // namespace detail

// The one board in `text`, of this shape if one is given.
// Throws std::invalid_argument with the cause.
inline Board parse_board(const std::string& text, Shape shape = kAnyShape) {
  Labels usual;
  return detail::read_one_board(text, shape, usual, {});
}

}  // namespace npuzzle
