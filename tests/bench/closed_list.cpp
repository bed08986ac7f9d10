#include "bench/closed_list.hpp"

#include <cstdio>
#include <unordered_set>

#include "npuzzle/core/closed_list.hpp"
#include "npuzzle/core/states.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "support/boards.hpp"

namespace {

using npuzzle::PackedState;

struct Hash {
  std::size_t operator()(const PackedState& state) const noexcept { return state.hash(); }
};

template <class Set>
void time_insertions(const char* label, const std::vector<PackedState>& states) {
  constexpr std::size_t kPerSearch = 2000;
  const npuzzle::Stopwatch watch;
  std::size_t kept = 0;
  for (std::size_t first = 0; first < states.size(); first += kPerSearch) {
    Set closed;
    for (std::size_t i = first; i < first + kPerSearch; ++i) closed.insert(states[i]);
    kept += closed.size();
  }
  std::printf("%-56s %10.2f ns (%zu kept)\n", label,
              watch.seconds() * 1e9 / static_cast<double>(states.size()), kept);
}

}  // namespace

void compare_closed_lists() {
  std::mt19937 random(1);
  std::vector<PackedState> states;
  for (Board board = npuzzle::snail_goal({3, 3}); states.size() < 2000000;) {
    board = walk_from(board, 1, random);
    states.emplace_back(board);
  }
  time_insertions<npuzzle::detail::StateSet<PackedState>>("Closed list, an insertion: ours",
                                                          states);
  time_insertions<std::unordered_set<PackedState, Hash>>(
      "Closed list, an insertion: std::unordered_set", states);
}
