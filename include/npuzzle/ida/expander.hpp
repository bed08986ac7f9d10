// The inner loop of the pattern search: PatternDatabase::follow() for a whole batch of nodes.
// It works in passes, each a short loop without unpredictable branches, so that the batch's table
// reads overlap, and so that each pass can take as many children at once as there are lanes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "npuzzle/ida/flat_index.hpp"
#include "npuzzle/ida/node.hpp"
#include "npuzzle/platform/x86_lanes.hpp"

namespace npuzzle::detail {

class Expander {
 public:
  static constexpr int kBatch = 128;
  static constexpr int kMaxChildren = 4 * kBatch;

  struct Outcome {
    int generated;
    int kept;
    bool reached_goal;
  };

  struct Setup {
    const FlatIndex* index;
    const FsmRow* fsm;
    int cols;
    Extensions extensions;
  };

  explicit Expander(const Setup& setup)
      : index_(*setup.index),
        fsm_(setup.fsm),
        steps_{setup.cols, -1, 1, -setup.cols},
        extensions_(setup.extensions) {}

  // Replaces up to kBatch nodes by their children, for which there must be room. A child with n
  // moves left is kept if no estimate is over n, and its views have reserve[n] of slack in all.
  Outcome expand(IdaNode* nodes, int count, const std::uint32_t* reserve) {
    std::copy_n(nodes, count, parents_.begin());
#if defined(NPUZZLE_DETAIL_X86)
    if (extensions_ == Extensions::Avx512) return expand_with_avx512(nodes, count, reserve);
    if (extensions_ == Extensions::Avx2) return expand_with_avx2(nodes, count, reserve);
#endif
    return expand_in<OneLane>(nodes, count, reserve);
  }

 private:
  using Column = std::array<std::uint32_t, kMaxChildren + 16>;  // A number for each child.

  // A child's ticket says where it comes from: its parent's first word in parents_, the move, the
  // view that is asked first, the parent's blank, and then the slot that it changes in each turn.
  static constexpr unsigned kParentMask = 0x1FFF;
  static constexpr unsigned kMoveShift = 13;
  static constexpr unsigned kViewShift = 15;
  static constexpr unsigned kSlotShift = 24;

  static constexpr unsigned kNodeSize = sizeof(IdaNode) / 4;
  static constexpr unsigned kOrdersAt = offsetof(IdaNode, orders) / 4;
  static constexpr unsigned kOwnersAt = offsetof(IdaNode, owners) / 4;
  static constexpr unsigned kFsmStateAt = offsetof(IdaNode, fsm_state) / 4;
  static constexpr unsigned kNodeWordAt = offsetof(IdaNode, word) / 4;

#if defined(NPUZZLE_DETAIL_X86)
  NPUZZLE_DETAIL_AVX512 Outcome expand_with_avx512(IdaNode* nodes, int count,
                                                   const std::uint32_t* reserve) {
    return expand_in<SixteenLanes>(nodes, count, reserve);
  }
  NPUZZLE_DETAIL_AVX2 Outcome expand_with_avx2(IdaNode* nodes, int count,
                                               const std::uint32_t* reserve) {
    return expand_in<EightLanes>(nodes, count, reserve);
  }
#endif

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE Outcome expand_in(IdaNode* nodes, int count, const std::uint32_t* reserve) {
    const int generated = list_children<Lanes>(count);
    const int alive = take_turn<Lanes, 1>(take_turn<Lanes, 0>(generated));
    return write_children(generated, alive, nodes, reserve);
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE int list_children(int parents) {
    using Vector = typename Lanes::Vector;
    for (int i = 0; i < parents; i += Lanes::kCount) {
      const Vector parent = (Lanes::lane_numbers() + i) * kNodeSize;
      const Vector word = Lanes::gather(parents_.data(), parent + kNodeWordAt);
      // The view with less slack is the likelier to cut a child off, so it goes first.
      const Vector view = ((word >> 8U & 255U) - (word & 255U)) >> 31U;
      Lanes::store(&places_[i], parent | view << kViewShift | (word & 31U << kBlankShift));
      Lanes::store(&words_[i], word - (1U << kMovesLeftShift));
      Lanes::store(&blanks_[i], Lanes::gather(parents_.data(), parent + kFsmStateAt) << 2U);
    }
    int count = 0;
    for (unsigned move = 0; move < 4; ++move) {
      const auto step = static_cast<std::uint32_t>(steps_[move]) << kBlankShift;
      for (int i = 0; i < parents; i += Lanes::kCount) {
        const Vector next = Lanes::gather(fsm_, Lanes::load(&blanks_[i]) + move);
        const unsigned allowed = Lanes::less(kRefused, next) & Lanes::in_use(parents - i);
        Lanes::pack(&tickets_[count], allowed, Lanes::load(&places_[i]) | move << kMoveShift);
        Lanes::pack(&node_words_[count], allowed, Lanes::load(&words_[i]) + step);
        count += Lanes::count_lanes(allowed);
      }
    }
    return count;
  }

  // Asks one view about each child, and drops those that have no slack left for its answer.
  template <class Lanes, unsigned Turn>
  NPUZZLE_DETAIL_INLINE int take_turn(int count) {
    // Lanes past the last child repeat the first, so that all that they read exists.
    Lanes::store(&tickets_[count], tickets_[0]);
    Lanes::store(&node_words_[count], node_words_[0]);
    for (int i = 0; i < count; i += Lanes::kCount) slide_tiles<Lanes, Turn>(i);
    for (int i = 0; i < count; i += Lanes::kCount) find_entries<Lanes, Turn>(i);
    const int padded = (count + Lanes::kCount - 1) / Lanes::kCount * Lanes::kCount;
    const std::uint32_t* words = index_.words();
    for (int i = 0; i < padded; i += Lanes::kCount) {
      for (int lane = 0; lane < Lanes::kCount; ++lane) words_[i + lane] = words[words_[i + lane]];
    }
    for (int i = 0; i < count; i += Lanes::kCount) request_entries<Lanes, Turn>(i);
    for (int i = 0; i < count; ++i) {
      words_[i] = static_cast<std::uint32_t>(*entries_[i] >> orders_[Turn][i] % 64);
    }
    int kept = 0;
    for (int i = 0; i < count; i += Lanes::kCount) {
      kept += keep_hopeful<Lanes, Turn>(i, count, kept);
    }
    return kept;
  }

  template <class Lanes, unsigned Turn>
  NPUZZLE_DETAIL_INLINE void slide_tiles(int i) {
    using Vector = typename Lanes::Vector;
    const Vector ticket = Lanes::load(&tickets_[i]);
    const Vector parent = ticket & kParentMask;
    const Vector view = (ticket >> kViewShift & 1U) ^ Turn;
    const Vector from = Lanes::load(&node_words_[i]) >> kBlankShift & 31U;
    const Vector owners =
        Lanes::gather(parents_.data(), parent + kOwnersAt + (view << 1U) + (from >> 4U));
    const Vector slot = view << 2U | (owners >> (from << 1U & 31U) & 3U);
    const Vector blank = index_.own_cell<Lanes>(slot, from);
    const Vector left = Vector(1U) << blank;
    const Vector entered = Vector(1U) << index_.own_cell<Lanes>(slot, ticket >> kBlankShift & 31U);
    const Vector before = Lanes::gather(parents_.data(), parent + slot);
    const Vector after = before ^ left ^ entered;
    Lanes::store(&tickets_[i], ticket | slot << (kSlotShift + 3 * Turn));
    Lanes::store(&slots_[i], slot);
    Lanes::store(&blanks_[i], blank);
    Lanes::store(&cells_[Turn][i], after);
    Lanes::store(&orders_[Turn][i], Lanes::gather(parents_.data(), parent + kOrdersAt + slot));
    Lanes::store(&places_[i],
                 index_.reordering<Lanes>(slot, Lanes::count_bits(before & (left - 1U)),
                                          Lanes::count_bits(after & (entered - 1U))));
  }

  template <class Lanes, unsigned Turn>
  NPUZZLE_DETAIL_INLINE void find_entries(int i) {
    using Vector = typename Lanes::Vector;
    const Vector old = Lanes::load(&orders_[Turn][i]);
    const Vector order = index_.half<Lanes>(Lanes::load(&places_[i]) + (old & 0xFFFFU));
    Lanes::store(&orders_[Turn][i], (old & ~0xFFFFU) | order);
    Lanes::store(&words_[i],
                 index_.block_word<Lanes>(Lanes::load(&slots_[i]), Lanes::load(&cells_[Turn][i]),
                                          Lanes::load(&blanks_[i])));
  }

  template <class Lanes, unsigned Turn>
  NPUZZLE_DETAIL_INLINE void request_entries(int i) {
    using Vector = typename Lanes::Vector;
    const Vector start = index_.block_start<Lanes>(Lanes::load(&slots_[i]), Lanes::load(&words_[i]),
                                                   Lanes::load(&blanks_[i]));
    Lanes::store(&words_[i], start + ((Lanes::load(&orders_[Turn][i]) & 0xFFFFU) >> 6U));
    for (int lane = 0; lane < Lanes::kCount; ++lane) {
      const std::uint64_t* entry = index_.table(slots_[i + lane]) + words_[i + lane];
      entries_[i + lane] = entry;
      prefetch(entry);
    }
  }

  template <class Lanes, unsigned Turn>
  NPUZZLE_DETAIL_INLINE int keep_hopeful(int i, int count, int kept) {
    using Vector = typename Lanes::Vector;
    const Vector ticket = Lanes::load(&tickets_[i]);
    const Vector word = Lanes::load(&node_words_[i]);
    const Vector raised = Lanes::load(&orders_[Turn][i]) + (1U << 16U);  // The phase, one up.
    const Vector fell = (Lanes::load(&words_[i]) ^ raised >> 17U) & 1U;
    const Vector shift = (Lanes::load(&slots_[i]) & 4U) << 1U;  // To the view's slack.
    const unsigned hopeful =
        Lanes::less(0U, (word >> shift & 255U) | fell) & Lanes::in_use(count - i);
    Lanes::pack(&tickets_[kept], hopeful, ticket);
    Lanes::pack(&node_words_[kept], hopeful, word - ((fell ^ 1U) << shift));
    Lanes::pack(&orders_[Turn][kept], hopeful, raised - (fell << 17U));
    Lanes::pack(&cells_[Turn][kept], hopeful, Lanes::load(&cells_[Turn][i]));
    if constexpr (Turn == 1) {
      Lanes::pack(&orders_[0][kept], hopeful, Lanes::load(&orders_[0][i]));
      Lanes::pack(&cells_[0][kept], hopeful, Lanes::load(&cells_[0][i]));
    }
    return Lanes::count_lanes(hopeful);
  }

  NPUZZLE_DETAIL_INLINE Outcome write_children(int generated, int count, IdaNode* nodes,
                                               const std::uint32_t* reserve) {
    IdaNode* node = nodes;
    std::uint32_t least_word = ~0U;
    for (int i = 0; i < count; ++i) {
      const std::uint32_t ticket = tickets_[i];
      const std::uint32_t word = node_words_[i];
      const IdaNode& parent = parents_[(ticket & kParentMask) / kNodeSize];
      const unsigned move = ticket >> kMoveShift & 3;
      const std::uint64_t swap = std::uint64_t{1} << 2 * (ticket >> kBlankShift & 31) |
                                 std::uint64_t{1} << 2 * (word >> kBlankShift & 31);
      node->cells = parent.cells;
      node->orders = parent.orders;
      for (int turn = 0; turn < kViews; ++turn) {
        const unsigned slot = ticket >> (kSlotShift + 3 * turn) & 7;
        node->cells[slot] = cells_[turn][i];
        node->orders[slot] = orders_[turn][i];
        const auto& before = parent.owners[slot / 4];
        const std::uint64_t after =
            (before[0] | std::uint64_t{before[1]} << 32) ^ swap * (slot % 4);
        node->owners[slot / 4] = {static_cast<std::uint32_t>(after),
                                  static_cast<std::uint32_t>(after >> 32)};
      }
      node->prefix = parent.prefix.then(move);
      node->fsm_state = fsm_[parent.fsm_state][move];
      prefetch(&fsm_[node->fsm_state]);
      node->word = word;
      node += (word & 255) + (word >> 8 & 255) >= reserve[word >> kMovesLeftShift] ? 1 : 0;
      least_word = std::min(least_word, word);
    }
    return {generated, static_cast<int>(node - nodes), least_word >> kMovesLeftShift == 0};
  }

  std::array<IdaNode, kBatch> parents_{};
  alignas(64) Column tickets_{};
  Column node_words_{};
  std::array<Column, kViews> cells_{};  // These two are by turn.
  std::array<Column, kViews> orders_{};
  Column slots_{};  // These pass values from one loop to the next.
  Column blanks_{};
  Column places_{};
  Column words_{};
  std::array<const std::uint64_t*, kMaxChildren + 16> entries_{};

  const FlatIndex& index_;
  const FsmRow* fsm_;
  std::array<int, 4> steps_;
  Extensions extensions_;
};

}  // namespace npuzzle::detail
