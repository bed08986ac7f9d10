// Several partitions of the tiles, called views, that may share patterns. Each view's sum is
// admissible, and the largest is the estimate (Clausecker and Reinefeld 2019).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engines/pdb/additive.hpp"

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

  static int sum(const View& view, const Distances& distances) {
    int total = 0;
    for (const int pattern : view) total += distances[pattern];
    return total;
  }

  int estimate(const Distances& distances) const {
    int largest = 0;
    for (const View& view : views) largest = std::max(largest, sum(view, distances));
    return largest;
  }

  // One view, as a heuristic for the plain searches.
  AdditivePdb additive(int view) const {
    std::vector<Pattern> own;
    for (const int pattern : views[view]) own.push_back(patterns[pattern]);
    return AdditivePdb(own);
  }
};

}  // namespace npuzzle::detail
