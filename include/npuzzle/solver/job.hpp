// A solvable board of at most kMaxSearchCells cells, and the means to solve it.
#pragma once

#include "npuzzle/core/byte_state.hpp"
#include "npuzzle/core/packed_state.hpp"
#include "npuzzle/solver/table_policy.hpp"

namespace npuzzle::detail {

struct Job {
  const Board& start;
  const Board& goal;
  TablePolicy& policy;
  SolverContext& context;
  Budget& budget;
};

// Calls search(state) with the most compact kind of state that holds the board.
template <class Search>
auto with_state(const Board& board, Search search) {
  if (board.shape().cells() <= PackedState::kMaxCells) return search(PackedState(board));
  if (board.shape().cells() <= 32) return search(ByteState<32>(board));
  return search(ByteState<>(board));
}

}  // namespace npuzzle::detail
