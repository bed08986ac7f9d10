// Several partitions of the tiles, called views, that may share patterns. A pattern counts only its
// own tiles' moves, so a view's sum never overestimates (Korf and Felner 2002). The largest sum is
// the estimate (Clausecker and Reinefeld 2019).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engines/pdb/pattern.hpp"
#include "npuzzle/game/shuffler.hpp"

namespace npuzzle::detail {

// A set of either fits in one word.
constexpr int kMaxPatterns = 64;
constexpr int kMaxViews = 64;
constexpr int kMaxPatternsPerView = 8;

using Distances = std::array<std::uint8_t, kMaxPatterns>;  // By pattern.
using View = std::vector<int>;                             // The numbers of its patterns.

// One view, as a heuristic for the plain searches.
struct AdditivePdb {
  std::vector<Pattern> patterns;

  static bool admissible() { return true; }

  int estimate(const auto& state) const {
    int blank = 0;
    while (state[blank] != kBlank) ++blank;
    int sum = 0;
    for (const Pattern& pattern : patterns) sum += pattern.distance_of(state, blank);
    return sum;
  }

  int after(int estimate, const auto& state, Slide slide) const {
    auto owner = patterns.begin();
    while (!owner->owns(slide.tile)) ++owner;
    return estimate + owner->change(state, slide);
  }
};

struct Catalogue {
  std::vector<Pattern> patterns;
  std::vector<View> views;

  // The tiles in each group, as in "7-8"; of the first view, if there are many: "6-6-6-6x36".
  std::string name() const {
    std::string sizes;
    for (const int part : views[0]) sizes += "-" + std::to_string(patterns[part].index->tiles());
    return sizes.substr(1) + (views.size() > 2 ? "x" + std::to_string(views.size()) : "");
  }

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

  AdditivePdb additive(int view) const {
    AdditivePdb own;
    for (const int pattern : views[view]) own.patterns.push_back(patterns[pattern]);
    return own;
  }
};

}  // namespace npuzzle::detail
