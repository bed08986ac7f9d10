// Solvability without a search: two boards reach each other exactly if their parities are equal.
//
// A move is one swap and one step of the blank, so it keeps the parity of the swaps that would sort
// the board plus the blank's steps from home. The goal 1 2 3 ... 0 has parity 0.
//
// A board is a string of digits or a vector of numbers, row by row, with 0 for the blank. It has at
// least 2 rows and 2 columns, or just one cell. Cost: O(cells).
#ifndef NPUZZLE_CONTEST_PARITY_HPP
#define NPUZZLE_CONTEST_PARITY_HPP

#include <algorithm>

namespace npuzzle {
namespace contest {

template <class Board>
int parity(Board board, int cols) {
  const int last = static_cast<int>(board.size()) - 1;
  const int blank = static_cast<int>(std::min_element(board.begin(), board.end()) - board.begin());
  const typename Board::value_type zero = board[blank];  // 0 or '0'.
  int swaps = last;  // The loop sorts into 0 1 2 3 ..., which is this many swaps from the goal.
  for (int cell = 0; cell <= last; ++cell) {
    for (; board[cell] - zero != cell; ++swaps) std::swap(board[cell], board[board[cell] - zero]);
  }
  return (swaps + (last - blank) / cols + (last - blank) % cols) % 2;
}

}  // namespace contest
}  // namespace npuzzle

#endif
