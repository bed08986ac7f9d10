// A finite-state machine that refuses move sequences with a better twin: one from the same cell,
// with the same effect, that is shorter, or as long and alphabetically earlier. The alphabetically
// first shortest solution contains none, so it always passes. The idea is Taylor and Korf's (1993);
// here twins are learnt for each cell of the real board, so that none can cross an edge.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "npuzzle/core/closed_list.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/states.hpp"
#include "platform/cpu.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail {

// One row a state: the next state for each move, or kRefused.
using FsmRow = std::array<std::uint32_t, 4>;
constexpr std::uint32_t kRefused = 0;

inline std::uint32_t first_fsm_state(int blank) { return 1 + blank; }

// The machine as searches run it. A state also says which moves it allows, in its four low bits, so
// only the children that are kept need to read the table.
class DuplicateFsm {
 public:
  explicit DuplicateFsm(std::span<const FsmRow> rows)
      : edges_(allocate_words<std::uint32_t>(4 * rows.size())) {
    std::vector<std::uint8_t> allowed(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (int move = 0; move < 4; ++move) {
        if (rows[row][move] != kRefused) allowed[row] |= 1 << move;
      }
    }
    const auto state = [&](std::uint32_t row) { return row << 4 | allowed[row]; };
    std::uint32_t* edge = edges_.get();
    for (const FsmRow& row : rows) edge = std::transform(row.begin(), row.end(), edge, state);
    for (int blank = 0; blank < 32 && first_fsm_state(blank) < rows.size(); ++blank) {
      starts_[blank] = state(first_fsm_state(blank));
    }
  }

  std::uint32_t start(int blank) const { return starts_[blank]; }
  std::uint32_t after(std::uint32_t state, unsigned move) const {
    return edges()[edge(state, move)];
  }
  const std::uint32_t* edges() const { return edges_.get(); }

  // These take a state, or a vector of them. The first gives 1 or 0.
  template <class State>
  NPUZZLE_DETAIL_INLINE static State allows(const State& state, unsigned move) {
    return state >> move & 1U;
  }
  template <class State>
  NPUZZLE_DETAIL_INLINE static State edge(const State& state, unsigned move) {
    return state >> 4U << 2U | move;
  }

 private:
  std::shared_ptr<std::uint32_t> edges_;
  std::array<std::uint32_t, 32> starts_{};
};

// With depth 2 the machine refuses only a step straight back, and keeps every shortest solution.
// Up to 32 cells and depth 32. Time grows about twofold with each move of depth.
class DuplicateFsmBuilder {
 public:
  DuplicateFsmBuilder(Shape shape, int depth)
      : shape_(shape), neighbours_(shape), twins_(depth + 1) {
    rows_.push_back(FsmRow());
    for (int cell = 0; cell < shape.cells(); ++cell) add_state(cell);
  }

  // No rows if keep_going(share done) stopped it. The next call then goes on from there.
  std::vector<FsmRow> run(const std::function<bool(double)>& keep_going) {
    while (learnt_ < shape_.cells()) {
      learn_from(learnt_++);
      if (!keep_going(1.0 * learnt_ / shape_.cells())) return {};
    }
    // Aho and Corasick's construction: a trie of the refused walks, then links to longest suffixes.
    for (const std::vector<Walk>& same_length : twins_) {
      for (const Walk& walk : same_length) {
        if (!ends_in_refusal(walk)) refuse(walk);
      }
    }
    link_suffixes();
    return rows_;
  }

 private:
  enum : std::uint32_t { kUnset = ~0U };

  struct Walk {
    std::uint64_t moves;  // Two bits each, the first move lowest.
    int start;
    int end;
    int length;

    Move move(int index) const { return kMoves[moves >> 2 * index & 3]; }
  };

  // A breadth-first search, in alphabetical order, from a blank there.
  void learn_from(int start) {
    std::vector<Tile> tiles = blank_first_goal(shape_).tiles();
    std::swap(tiles[0], tiles[start]);
    StateSet<ByteState<32>> seen;
    seen.insert(ByteState<32>(Board(shape_, tiles)));
    std::vector<Walk> walks(1, Walk{0, start, start, 0});
    for (std::uint32_t number = 0; number < walks.size(); ++number) {
      const Walk walk = walks[number];
      if (walk.length + 1 == static_cast<int>(twins_.size())) break;
      for (const Move move : kMoves) {
        const int from = neighbours_(walk.end, move);
        if (from == kNoCell) continue;
        if (walk.length > 1 && move == opposite(walk.move(walk.length - 1))) continue;
        ByteState<32> state = seen[number];
        state.apply({state[from], from, walk.end});
        const Walk longer = {walk.moves | std::uint64_t(move) << 2 * walk.length, start, from,
                             walk.length + 1};
        (seen.insert(state) == walks.size() ? walks : twins_[longer.length]).push_back(longer);
      }
    }
  }

  std::uint32_t& next(std::uint32_t state, Move move) {
    return rows_[state][static_cast<int>(move)];
  }

  std::uint32_t add_state(int blank) {
    rows_.push_back(FsmRow());
    const auto state = static_cast<std::uint32_t>(rows_.size() - 1);
    for (const Move move : kMoves) {
      if (neighbours_(blank, move) != kNoCell) next(state, move) = kUnset;
    }
    return state;
  }

  bool ends_in_refusal(const Walk& walk) {
    for (int skipped = 1, cell = walk.start; skipped < walk.length; ++skipped) {
      cell = neighbours_(cell, walk.move(skipped - 1));
      std::uint32_t state = first_fsm_state(cell);
      for (int i = skipped; i < walk.length && state != kUnset; ++i) {
        state = next(state, walk.move(i));
      }
      if (state == kRefused) return true;
    }
    return false;
  }

  void refuse(const Walk& walk) {
    std::uint32_t state = first_fsm_state(walk.start);
    for (int i = 0, cell = walk.start; i + 1 < walk.length; ++i) {
      cell = neighbours_(cell, walk.move(i));
      if (next(state, walk.move(i)) == kUnset) {
        const std::uint32_t added = add_state(cell);
        next(state, walk.move(i)) = added;
      }
      state = next(state, walk.move(i));
    }
    next(state, walk.move(walk.length - 1)) = kRefused;
  }

  // Where the trie has no edge, a state goes where its longest proper suffix would.
  void link_suffixes() {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> queue;  // A state and that suffix.
    const auto link = [&](std::uint32_t& edge, std::uint32_t suffix_edge) {
      if (edge == kUnset) {
        edge = suffix_edge;
      } else if (edge != kRefused) {
        queue.emplace_back(edge, suffix_edge);
      }
    };
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      for (const Move move : kMoves) {
        link(next(first_fsm_state(cell), move), first_fsm_state(neighbours_(cell, move)));
      }
    }
    for (std::size_t done = 0; done < queue.size();) {
      const std::pair<std::uint32_t, std::uint32_t> pair = queue[done++];
      for (const Move move : kMoves) link(next(pair.first, move), next(pair.second, move));
    }
  }

  Shape shape_;
  Neighbours neighbours_;
  std::vector<std::vector<Walk>> twins_;  // By length.
  int learnt_ = 0;                        // From the cells before this.
  std::vector<FsmRow> rows_;
};

}  // namespace npuzzle::detail
