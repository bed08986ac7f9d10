// The inner loop of the pattern search: it expands a whole batch of nodes at once. It works in
// passes, each a short loop without unpredictable branches, so that the batch's table reads
// overlap, and so that each pass can take as many children as there are lanes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/ida/lookups.hpp"
#include "engines/ida/pdb_set.hpp"
#include "npuzzle/core/result.hpp"

namespace npuzzle::detail {

// A child with n moves left is kept only if its two tightest views have this much slack in all.
using Reserve = std::array<std::uint32_t, 512>;

class Expander {
 public:
  static constexpr int kBatch = 128;

  Expander(const PdbSet& set, Lookups& lookups)
      : set_(set), lookups_(lookups), parts_(kFirstView + set.views.carried()) {}

  // Replaces the top nodes by those of their children that lie within the bound, and adds the
  // prefix of each goal among them to `found`.
  Counters expand(NodeStack& stack, const Reserve* reserve, std::vector<Prefix>& found) {
    stack.make_room(4 * kBatch + Queries::kPadding);
    const int parents = static_cast<int>(std::min<std::size_t>(stack.size, kBatch));
    stack.size -= parents;
    const std::size_t first = stack.size;
    int generated = 0;
    const bool reached_goal = with_lanes(set_.extensions, [&]<class Lanes>(Lanes) {
      generated = list_children<Lanes>(stack, parents);
      slide_tiles<Lanes>(generated);
      // The tightest view cuts off nearly half of the children, and the others only a few.
      ask<Lanes>(kFirstView, generated);
      const int hopeful = drop_hopeless<Lanes>(generated);
      for (int i = 0; i < hopeful; ++i) prefetch(set_.fsm.edges() + children_[kFsmState][i]);
      for (int view = kFirstView + 1; view < parts_; ++view) ask<Lanes>(view, hopeful);
      push_survivors<Lanes>(hopeful, reserve, stack);
      return finish<Lanes>(stack, first);
    });
    for (std::size_t i = first; reached_goal && i < stack.size; ++i) {
      if (estimate_of(stack[kNodeWord][i], stack[kFirstView][i]) != 0) continue;
      found.push_back({std::uint64_t{stack[kPrefixHigh][i]} << 32 | stack[kPrefixLow][i]});
    }
    return {static_cast<std::uint64_t>(parents), static_cast<std::uint64_t>(generated)};
  }

 private:
  static constexpr unsigned kTileShift = 10;  // A child's node word holds its tile's key there.

  // There are at least two views, so only the last part can be idle.
  bool is_used(int part) const { return part < kFirstView + 2 || part < parts_; }

  // Until finish(), a child has the number of its edge in place of the machine's state.
  template <class Lanes>
  NPUZZLE_DETAIL_INLINE int list_children(NodeStack& stack, int parents) {
    using Vector = typename Lanes::Vector;
    std::array<const std::uint32_t*, kNodeParts> from;
    for (int part = 0; part < kNodeParts; ++part) from[part] = stack[part] + stack.size;
    int count = 0;
    for (unsigned move = 0; move < 4; ++move) {
      const Vector step = set_.step(move);
      for (int i = 0; i < parents; i += Lanes::kCount) {
        const Vector state = Lanes::load(from[kFsmState] + i);
        const unsigned allowed =
            Lanes::less(0U, DuplicateFsm::allows(state, move)) & in_use<Lanes>(parents - i);
        if (allowed == 0) continue;
        NPUZZLE_DETAIL_UNROLL
        for (int part = 0; part < kNodeParts; ++part) {
          if (part == kNodeWord || part == kFsmState || !is_used(part)) continue;
          Lanes::pack(&children_[part][count], allowed, Lanes::load(from[part] + i));
        }
        const Vector word = Lanes::load(from[kNodeWord] + i);
        Lanes::pack(&children_[kNodeWord][count], allowed,
                    ((word >> kMovesLeftShift) - 1U) << kMovesLeftShift | (word & 31U) << 5U |
                        ((word + step) & 31U));
        Lanes::pack(&children_[kFsmState][count], allowed, DuplicateFsm::edge(state, move));
        count += Lanes::count_lanes(allowed);
      }
    }
    return count;
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void slide_tiles(int count) {
    using Vector = typename Lanes::Vector;
    for (int i = 0; i < count; i += Lanes::kCount) {
      PackedBoard<Vector> board = {Lanes::load(&children_[0][i]), Lanes::load(&children_[1][i]),
                                   Lanes::load(&children_[2][i]), Lanes::load(&children_[3][i])};
      const Vector word = Lanes::load(&children_[kNodeWord][i]);
      const Vector tile = slide_tile<Vector>(board, word & 31U, word >> 5U & 31U);
      Lanes::store(&children_[kNodeWord][i], word | tile << kTileShift);
      NPUZZLE_DETAIL_UNROLL
      for (int part = 0; part < kBoardWords; ++part) Lanes::store(&children_[part][i], board[part]);
    }
  }

  // Pattern::follow(), for the pattern of this view that holds the tile.
  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void ask(int view, int count) {
    using Vector = typename Lanes::Vector;
    if (count == 0) return;
    for (int i = 0; i < count; i += Lanes::kCount) {
      const Vector number = Lanes::load(&children_[view][i]) >> kViewShift & (kMaxViews - 1U);
      const Vector tile = Lanes::load(&children_[kNodeWord][i]) >> kTileShift & 31U;
      const Vector owner = Lanes::gather(set_.views.owners(), number << 5U | tile);
      Lanes::store(&children_.patterns[i], owner & 0xFFFFU);
      Lanes::store(&phase_bits_[i], owner >> 16U);
    }
    const std::uint32_t* entries = lookups_.read(children_, count);
    for (int i = 0; i < count; i += Lanes::kCount) {
      const Vector word = Lanes::load(&children_[view][i]);
      const Vector low_bit = Lanes::load(&phase_bits_[i]);
      const Vector entry = 0U - (Lanes::load(entries + i) & 1U);
      // By masks, since SSE2 cannot shift each lane by its own amount. The entry is the phase's new
      // high bit, and a rise flips that bit just when the low one is set.
      const Vector flip = (word ^ entry) & (low_bit + low_bit);
      const Vector fell = (word ^ flip >> 1U) & low_bit;
      const Vector loss = (fell - 1U) & ~0U << kSlackShift;  // A slack of -1, unless it fell.
      Lanes::store(&children_[view][i], (word ^ flip ^ low_bit) + loss);
    }
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE int drop_hopeless(int count) {
    int kept = 0;
    for (int i = 0; i < count; i += Lanes::kCount) {
      const unsigned hopeful =
          Lanes::less(Lanes::load(&children_[kFirstView][i]) >> 31U, 1U) & in_use<Lanes>(count - i);
      NPUZZLE_DETAIL_UNROLL
      for (int part = 0; part < kNodeParts; ++part) {
        if (!is_used(part)) continue;
        Lanes::pack(&children_[part][kept], hopeful, Lanes::load(&children_[part][i]));
      }
      kept += Lanes::count_lanes(hopeful);
    }
    return kept;
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void push_survivors(int count, const Reserve* reserve, NodeStack& stack) {
    using Vector = typename Lanes::Vector;
    for (int i = 0; i < count; i += Lanes::kCount) {
      // One round of a bubble sort takes the tightest view to the front, and shows any that is out.
      Vector tightest = Lanes::load(&children_[parts_ - 1][i]);
      Vector any = tightest;
      for (int part = parts_ - 2; part >= kFirstView; --part) {
        const Vector view = Lanes::load(&children_[part][i]);
        Lanes::store(&children_[part + 1][i], signed_max(view, tightest));
        tightest = signed_min(view, tightest);
        any = any | view;
      }
      Lanes::store(&children_[kFirstView][i], tightest);
      unsigned kept = Lanes::less(any >> 31U, 1U) & in_use<Lanes>(count - i);
      if (reserve != nullptr) {
        const Vector left = Lanes::load(&children_[kNodeWord][i]) >> kMovesLeftShift & 511U;
        const Vector second = Lanes::load(&children_[kFirstView + 1][i]);
        kept &= ~Lanes::less((tightest >> kSlackShift) + (second >> kSlackShift),
                             Lanes::gather(reserve->data(), left));
      }
      const std::size_t at = stack.size;
      NPUZZLE_DETAIL_UNROLL
      for (int part = 0; part < kNodeParts; ++part) {
        if (is_used(part)) Lanes::pack(stack[part] + at, kept, Lanes::load(&children_[part][i]));
      }
      stack.size = at + Lanes::count_lanes(kept);
    }
  }

  // Takes the new nodes through the machine, and extends their prefixes. True if one is the goal.
  template <class Lanes>
  NPUZZLE_DETAIL_INLINE bool finish(NodeStack& stack, std::size_t first) {
    using Vector = typename Lanes::Vector;
    Lanes::store(stack[kFsmState] + stack.size, 0U);
    unsigned goals = 0;
    for (std::size_t i = first; i < stack.size; i += Lanes::kCount) {
      const Vector edge = Lanes::load(stack[kFsmState] + i);
      const Vector low = Lanes::load(stack[kPrefixLow] + i);
      const Vector high = Lanes::load(stack[kPrefixHigh] + i);
      Lanes::store(stack[kFsmState] + i, Lanes::gather(set_.fsm.edges(), edge));
      Lanes::store(stack[kPrefixLow] + i, Lanes::if_bit(high, 30, low, low << 2U | (edge & 3U)));
      Lanes::store(stack[kPrefixHigh] + i, Lanes::if_bit(high, 30, high, high << 2U | low >> 30U));
      const Vector h =
          estimate_of(Lanes::load(stack[kNodeWord] + i), Lanes::load(stack[kFirstView] + i));
      goals |= Lanes::less(h, 1U) & in_use<Lanes>(static_cast<int>(stack.size - i));
    }
    return goals != 0;
  }

  Queries children_{};
  Queries::Column phase_bits_{};
  const PdbSet& set_;
  Lookups& lookups_;
  int parts_;
};

}  // namespace npuzzle::detail
