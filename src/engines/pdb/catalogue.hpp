// Several partitions of the tiles, called views, that may share patterns. Each view's sum is
// admissible, and the largest is the estimate (Clausecker and Reinefeld 2019).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engines/pdb/additive.hpp"
#include "npuzzle/game/shuffler.hpp"

namespace npuzzle::detail {

// A set of either fits in one word.
constexpr int kMaxPatterns = 64;
constexpr int kMaxViews = 64;
constexpr int kMaxPatternsPerView = 8;

using Distances = std::array<std::uint8_t, kMaxPatterns>;  // By pattern.
using View = std::vector<int>;                             // The numbers of its patterns.

struct Catalogue {
  std::vector<Pattern> patterns;
  std::vector<View> views;

  Distances distances(const Board& board) const {
    Distances found{};
    std::transform(patterns.begin(), patterns.end(), found.begin(), [&](const Pattern& pattern) {
      return static_cast<std::uint8_t>(pattern.distance_of(board, board.blank()));
    });
    return found;
  }

  Distances after(Distances distances, const Board& board, Slide slide) const {
    for (std::size_t i = 0; i < patterns.size(); ++i) {
      if (!patterns[i].owns(slide.tile)) continue;
      distances[i] = static_cast<std::uint8_t>(distances[i] + patterns[i].change(board, slide));
    }
    return distances;
  }

  static int sum(const View& view, const auto& distances) {
    int total = 0;
    for (const int pattern : view) total += distances[pattern];
    return total;
  }

  int estimate(const Distances& distances) const {
    int largest = 0;
    for (const View& view : views) largest = std::max(largest, sum(view, distances));
    return largest;
  }

  // Of equally tight views a subtree keeps the first. This puts those first that are highest as far
  // from `start` as most nodes lie, which saves a tenth of the nodes. Every order is admissible.
  Catalogue sorted_for(const Board& start) const {
    std::array<int, kMaxPatterns> totals{};
    Shuffler shuffler(1);
    for (int sample = 0; sample < 64; ++sample) {
      const Distances found = distances(shuffler.walked(start, 30));
      for (int i = 0; i < kMaxPatterns; ++i) totals[i] += found[i];
    }
    Catalogue sorted = *this;
    std::stable_sort(sorted.views.begin(), sorted.views.end(),
                     [&](const auto& a, const auto& b) { return sum(a, totals) > sum(b, totals); });
    return sorted;
  }

  // One view, as a heuristic for the plain searches.
  AdditivePdb additive(int view) const {
    std::vector<Pattern> own;
    for (const int pattern : views[view]) own.push_back(patterns[pattern]);
    return AdditivePdb(own);
  }
};

}  // namespace npuzzle::detail
