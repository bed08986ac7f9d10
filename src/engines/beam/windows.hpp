// The part of the network that is updated: the windows, and what they add up to.
// `V` is one of the kinds of arithmetic in platform/words.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/beam/network.hpp"
#include "npuzzle/core/moves.hpp"
#include "platform/words.hpp"

namespace npuzzle::detail::network {

static_assert(kChannels == kWordLanes);

struct Totals {
  std::array<std::int16_t, kChannels> pool;
  std::int64_t sum;  // With twice the weights' fraction.
};

class Windows {
 public:
  static constexpr int kAtBlank = kFirstSlot[1];

  // The first view's windows that show the blank, by its slot in them. Every move changes these.
  struct AtBlank {
    alignas(64) std::int16_t hidden[kAtBlank][kChannels];
    Totals of_the_others;
  };

  // A tile about to slide: its spots, and its symbol before and after.
  struct Change {
    Move move;
    int from, to, home;
    int was, now;
  };

  Windows(const Weights<std::int16_t>& weights, const Layout& layout)
      : weights_(weights),
        stride_(layout.stride()),
        view_spots_(layout.view_spots()),
        places_(view_spots_ + 2 * stride_) {
    for (int cell = 0; cell < layout.shape.cells(); ++cell) set_place(layout, cell);
    for (int view = 0; view < kViews; ++view) {
      const int side = kSides[view];
      for (int i = 0; i < side * side; ++i) {
        showing_[kFirstSlot[view] + i] =
            (side - 2 - i / side) * layout.stride() + side - 2 - i % side;
      }
    }
  }

  const Place<std::int16_t>& place(int spot) const { return places_[spot]; }

  // Adds every window.
  template <class V>
  NPUZZLE_DETAIL_INLINE void add_all(const std::uint8_t* grid, Totals& totals) const {
    Share<V> gained = {};
    for (const int spot : spots_) {
      gained.add(hidden<V, 0>(grid, spot), places_[spot], 0);
      gained.add(hidden<V, 1>(grid, spot), places_[spot], 1);
    }
    update<V>(gained, {}, totals);
  }

  template <class V>
  NPUZZLE_DETAIL_INLINE void prepare(const std::uint8_t* grid, int blank, const Totals& totals,
                                     AtBlank& result) const {
    result.of_the_others = totals;
    Share<V> lost = {};
    for (int slot = 0; slot < kAtBlank; ++slot) {
      const int spot = blank + showing_[slot];
      const auto before = hidden<V, 0>(grid, spot);
      V::store(result.hidden[slot], before);
      lost.add(before, places_[spot], 0);
    }
    update<V>({}, lost, result.of_the_others);
  }

  // `grid` is the one before the change.
  template <class V>
  NPUZZLE_DETAIL_INLINE void after(const std::uint8_t* grid, const AtBlank& at_blank,
                                   const Change& change, Totals& totals) const {
    const TileSlots& slots = kTileSlots[static_cast<int>(change.move)];
    totals = at_blank.of_the_others;
    const std::int16_t* const nothing = weights_.window[kBlankSymbol][0];
    const std::int16_t* const was = weights_.window[change.was][0];
    const std::int16_t* const now = weights_.window[change.now][0];
    Share<V> gained = {};
    for (int slot = 0; slot < kAtBlank; ++slot) {
      const int beside = slots.beside_blank[slot];
      const auto difference = V::subtract(V::load(now + slot * kChannels),
                                          V::load(beside < 0 ? nothing : was + beside * kChannels));
      gained.add(V::add(V::load(at_blank.hidden[slot]), difference),
                 places_[change.to + showing_[slot]], 0);
    }
    for (const int slot : slots.away_from_blank) {
      const int spot = change.from + showing_[slot];
      const auto before = hidden<V, 0>(grid, spot);
      gained.change(before, V::subtract(before, V::load(was + slot * kChannels)), places_[spot], 0);
    }
    for (int slot = kFirstSlot[1]; slot < kSlots; ++slot) {
      const int spot = change.home + showing_[slot];
      const auto before = hidden<V, 1>(grid, spot);
      const auto difference =
          V::subtract(V::load(now + slot * kChannels), V::load(was + slot * kChannels));
      gained.change(before, V::add(before, difference), places_[spot], 1);
    }
    update<V>(gained, {}, totals);
  }

 private:
  // Where the first view's windows show the tile that a move slides.
  struct TileSlots {
    std::array<int, kAtBlank> beside_blank;  // By the blank's slot; -1 for nowhere.
    std::array<int, 3> away_from_blank;
  };
  static constexpr std::array<TileSlots, 4> kTileSlots = {{
      {{3, 4, 5, 6, 7, 8, -1, -1, -1}, {0, 1, 2}},
      {{-1, 0, 1, -1, 3, 4, -1, 6, 7}, {2, 5, 8}},
      {{1, 2, -1, 4, 5, -1, 7, 8, -1}, {0, 3, 6}},
      {{-1, -1, -1, 0, 1, 2, 3, 4, 5}, {6, 7, 8}},
  }};

  // What some windows add to the totals. Windows of spots off the board add nothing.
  template <class V>
  struct Share {
    typename V::Sums sums;
    typename V::Words pool;

    NPUZZLE_DETAIL_INLINE void add(const typename V::Words& hidden,
                                   const Place<std::int16_t>& place, int view) {
      const auto active = V::rectify(hidden);
      sums = V::dot(sums, active, V::load(place.output[view]));
      pool = V::add(pool, V::scale(active, V::load(place.gate[view])));
    }

    NPUZZLE_DETAIL_INLINE void change(const typename V::Words& before,
                                      const typename V::Words& after,
                                      const Place<std::int16_t>& place, int view) {
      const auto was = V::rectify(before);
      const auto now = V::rectify(after);
      const auto gate = V::load(place.gate[view]);
      sums = V::dot(sums, V::subtract(now, was), V::load(place.output[view]));
      pool = V::add(pool, V::subtract(V::scale(now, gate), V::scale(was, gate)));
    }
  };

  template <class V>
  NPUZZLE_DETAIL_INLINE static void update(const Share<V>& gained, const Share<V>& lost,
                                           Totals& totals) {
    totals.sum += std::int64_t{V::total(gained.sums)} - V::total(lost.sums);
    V::store(totals.pool.data(),
             V::add(V::load(totals.pool.data()), V::subtract(gained.pool, lost.pool)));
  }

  // The hidden layer of a spot's window, before it is rectified.
  template <class V, int View>
  NPUZZLE_DETAIL_INLINE typename V::Words hidden(const std::uint8_t* grid, int spot) const {
    constexpr int kSide = kSides[View];
    const std::uint8_t* const corner =
        grid + View * view_spots_ + spot + (2 - kSide) * (stride_ + 1);
    const auto* const table = reinterpret_cast<const char*>(weights_.window[0][kFirstSlot[View]]);
    auto sum = V::load(places_[spot].bias[View]);
    NPUZZLE_DETAIL_UNROLL
    for (int slot = 0; slot < kSide * kSide; ++slot) {
      const std::size_t shown = (corner + slot / kSide * stride_)[slot % kSide];
      const auto* const rows = reinterpret_cast<const std::int16_t*>(table + shown * symbol_bytes_);
      sum = V::add(sum, V::load(rows + slot * kChannels));
    }
    return sum;
  }

  void set_place(const Layout& layout, int cell) {
    const auto word = [](int value) {
      return static_cast<std::int16_t>(std::clamp(value, -32767, 32767));
    };
    const auto [first, second] = layout.place_kinds(cell);
    const Place<std::int16_t>& a = weights_.place[first];
    const Place<std::int16_t>& b = weights_.place[second];
    const int gate_scale = 256 * 32768 / kUnit / layout.gate_divisor();
    Place<std::int16_t>& sum = places_[spots_.emplace_back(layout.spot(cell))];
    for (int view = 0; view < kViews; ++view) {
      for (int i = 0; i < kChannels; ++i) {
        sum.bias[view][i] = word(a.bias[view][i] + b.bias[view][i]);
        sum.output[view][i] = word(a.output[view][i] + b.output[view][i]);
        sum.gate[view][i] = word((a.gate[view][i] + b.gate[view][i]) * gate_scale / 256);
      }
    }
    for (int i = 0; i < kHead; ++i) sum.head[i] = word(a.head[i] + b.head[i]);
  }

  const Weights<std::int16_t>& weights_;
  std::ptrdiff_t stride_;
  std::ptrdiff_t view_spots_;
  // Not a constant, which would make three instructions of one multiplication.
  std::size_t symbol_bytes_ = sizeof weights_.window[0];
  std::vector<int> spots_;                   // Of the cells.
  std::vector<Place<std::int16_t>> places_;  // By spot.
  std::array<int, kSlots> showing_ = {};     // From a spot to the window that shows it in a slot.
};

}  // namespace npuzzle::detail::network
