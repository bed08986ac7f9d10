// Reads boards in every notation that docs/command-line.md lists.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/text/board_assembler.hpp"
#include "npuzzle/text/bracket_joiner.hpp"
#include "npuzzle/text/line_scanner.hpp"

namespace npuzzle {
namespace detail {

// Takes text in pieces of any size, and reports each board as soon as it is complete.
class BoardReader {
 public:
  BoardReader(Shape fixed, BoardListener listener) : assembler_(fixed, std::move(listener)) {}

  // False once a line has proved endless, and reading on is pointless.
  bool feed(const char* text, std::size_t size) {
    return scanner_.feed(text, text + size, [this](const Line& line) { join(line); });
  }

  void finish() {
    scanner_.finish([this](const Line& line) { join(line); });
    joiner_.finish([this](const Line& line) { assembler_.take(line); });
    assembler_.finish();
  }

 private:
  void join(const Line& line) {
    joiner_.take(line, [this](const Line& whole) { assembler_.take(whole); });
  }

  LineScanner scanner_;
  BracketJoiner joiner_;
  BoardAssembler assembler_;
};

}  // namespace detail

// The one board in `text`; a `shape` acts as --size does.
// Throws std::invalid_argument with the cause.
inline Board parse_board(const std::string& text, Shape shape = detail::kAnyShape) {
  if (shape != detail::kAnyShape && !shape.valid()) {
    throw std::invalid_argument("sides run from 2 to 1000");
  }
  std::vector<Board> boards;
  const auto keep = [&](Board&& board, detail::Origin) {
    if (!boards.empty()) throw std::invalid_argument("more than one board");
    boards.push_back(std::move(board));
  };
  const auto refuse = [](std::uint64_t, const std::string& cause) {
    throw std::invalid_argument(cause);
  };
  detail::BoardReader reader(shape, {keep, refuse});
  reader.feed(text.data(), text.size());
  reader.finish();
  if (boards.empty()) throw std::invalid_argument("no board");
  return boards[0];
}

}  // namespace npuzzle
