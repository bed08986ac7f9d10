// A heuristic for idastar() toward the standard 4x4 goal: the sum of three five-tile pattern
// databases, or the same for the board's mirror image if that is larger.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "npuzzle/core/byte_state.hpp"
#include "npuzzle/pdb/builder.hpp"
#include "npuzzle/pdb/pattern.hpp"

namespace judges {

namespace detail = npuzzle::detail;

class FifteenEstimate {
 public:
  struct Estimate {
    std::array<detail::Placement, 6> placements;  // Odd ones are mirrored.
    std::array<int, 2> sums;
    operator int() const { return std::max(sums[0], sums[1]); }
  };

  explicit FifteenEstimate(const npuzzle::Board& goal) {
    const auto space = std::make_shared<detail::PatternIndex>(goal.shape(), 5);
    const detail::PatternDatabase corner = build(space, 0x0037);  // Cells 0, 1, 2, 4 and 5.
    add(corner, 0, goal);
    add(corner, 12, goal);               // Upside down.
    add(build(space, 0x0CC8), 0, goal);  // Cells 3, 6, 7, 10 and 11.
  }

  static bool admissible() { return true; }

  Estimate estimate(const npuzzle::ByteState<>& state) const {
    int blank = 0;
    while (state[blank] != npuzzle::kBlank) ++blank;
    Estimate found = Estimate();
    for (int i = 0; i < 6; ++i) {
      found.placements[i] = patterns_[i].placement(state, blank);
      found.sums[i % 2] += patterns_[i].distance(found.placements[i], patterns_[i].own_cell(blank));
    }
    return found;
  }

  Estimate after(Estimate next, const npuzzle::ByteState<>& /*state*/, npuzzle::Slide slide) const {
    for (int view = 0; view < 2; ++view) {
      const std::size_t owner = owners_[slide.tile][view];
      const detail::Pattern& pattern = patterns_[owner];
      next.sums[view] += pattern.follow(next.placements[owner], pattern.own_cell(slide.from),
                                        pattern.own_cell(slide.to));
    }
    return next;
  }

 private:
  static detail::PatternDatabase build(const std::shared_ptr<detail::PatternIndex>& space,
                                       detail::CellSet homes) {
    const auto table = std::make_shared<std::vector<std::uint64_t>>(space->words());
    std::vector<std::uint64_t> scratch(2 * space->words());
    detail::PdbBuilder builder(*space, homes, 15, table->data(), scratch.data());
    while (builder.next_distance()) {
      builder.advance(0, space->blocks());
    }
    return {space, {table, table->data()}, homes};
  }

  void add(const detail::PatternDatabase& database, int flip, const npuzzle::Board& goal) {
    for (int view = 0; view < 2; ++view) {
      detail::CellMap map = {{}};
      for (int cell = 0; cell < 16; ++cell) {
        map[cell] = std::uint8_t((view == 0 ? cell : cell % 4 * 4 + cell / 4) ^ flip);
        if (detail::has(database.homes, map[cell])) owners_[goal[cell]][view] = patterns_.size();
      }
      patterns_.emplace_back(database, map, goal);
    }
  }

  std::vector<detail::Pattern> patterns_;
  std::array<std::array<std::size_t, 2>, 16> owners_ = {{}};  // By tile and view.
};

}  // namespace judges
