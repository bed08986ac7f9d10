// A position is as far from the goal as its transposition is. The network errs differently on the
// two, so their average errs less. An error lasts for many moves, so a beam seldom need ask.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engines/beam/guide.hpp"
#include "engines/beam/orientation.hpp"

namespace npuzzle::detail::network {

class SecondOpinion {
 public:
  static constexpr std::size_t kMovesBetween = 10;

  // The shape is_practised().
  SecondOpinion(const Weights<std::int16_t>& weights, const Layout& layout)
      : mirror_(mirror_of(layout.shape)),
        guide_(weights, {layout.shape, mirror_[layout.home],
                         layout.free == kNoCell ? kNoCell : mirror_[layout.free]}),
        cells_(layout.shape.cells()) {}

  // The estimate of the position that `move` made, when it took the blank from `came_from`.
  template <class V>
  NPUZZLE_DETAIL_INLINE std::int32_t estimate(const std::uint8_t* tiles, int came_from, int blank,
                                              Move move) const {
    Cells mirrored;
    for (int cell = 0; cell < cells_; ++cell) mirrored[mirror_[cell]] = mirror_[tiles[cell]];
    std::array<std::uint8_t, 5 * sizeof mirrored> position;
    const Evaluation fresh = guide_.set_up<V>(mirrored.data(), position.data());
    return guide_.estimate<V>(position.data(), fresh.totals, mirror_[came_from], mirror_[blank],
                              transposed(move));
  }

 private:
  using Cells = std::array<std::uint8_t, kLargestPractised * kLargestPractised>;

  static Cells mirror_of(Shape shape) {
    Cells mirror = {};
    for (int cell = 0; cell < shape.cells(); ++cell) {
      mirror[cell] = static_cast<std::uint8_t>(shape.col(cell) * shape.rows + shape.row(cell));
    }
    return mirror;
  }

  Cells mirror_;
  Guide guide_;
  int cells_;
};

}  // namespace npuzzle::detail::network
