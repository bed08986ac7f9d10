// A solvable board of at most kMaxSearchCells cells, and the means to solve it.
#pragma once

#include <functional>
#include <optional>

#include "npuzzle/core/byte_state.hpp"
#include "npuzzle/core/packed_state.hpp"
#include "npuzzle/solver/proof.hpp"
#include "npuzzle/solver/table_policy.hpp"

namespace npuzzle::detail {

struct Job;

// Calls its argument with the job that leads from a job's goal to its start.
using WithReversed = std::function<void(const std::function<void(const Job&)>&)>;

// What lets an optimal search go on for hours.
struct LongHaul {
  Proof& proof;
  std::optional<Shard> shard;
  // A short solution, after about so many seconds, or quickly. Null where runs must repeat exactly.
  std::function<Path(std::optional<double>)> find_short;
  WithReversed with_reversed;  // Null if the search must go forwards.
};

struct Job {
  const Board& start;
  const Board& goal;
  TablePolicy& policy;
  SolverContext& context;
  Budget& budget;
  const LongHaul* long_haul = nullptr;
};

// Calls search(state) with the most compact kind of state that holds the board.
template <class Search>
auto with_state(const Board& board, Search search) {
  if (board.shape().cells() <= PackedState::kMaxCells) return search(PackedState(board));
  if (board.shape().cells() <= 32) return search(ByteState<32>(board));
  return search(ByteState<>(board));
}

}  // namespace npuzzle::detail
