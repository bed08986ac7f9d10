// 4x4 boards toward the standard goal, by IDA*. It starts with Manhattan distance, and builds three
// small pattern databases once the boards have proved hard.
#pragma once

#include <cstdint>
#include <memory>
#include <numeric>
#include <vector>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/manhattan.hpp"
#include "npuzzle/tables/pattern_builder.hpp"
#include "npuzzle/tables/pattern_sum.hpp"

namespace judges {

class Fifteen {
 public:
  // The alphabetically first shortest solution, if it has at most `max_moves`.
  npuzzle::Result solve(const npuzzle::Board& start, int max_moves) {
    npuzzle::Limits limits;
    limits.max_moves = max_moves;
    if (!patterns_) {
      limits.keep_going = [this](const npuzzle::Result&) { return --patience_ > 0; };
      npuzzle::Result result = npuzzle::idastar(start, goal_, npuzzle::Manhattan(goal_), limits);
      if (patience_ > 0) return result;
      limits.keep_going = nullptr;
      patterns_ = std::make_shared<PatternSum>(std::vector<Pattern>{
          build({0, 1, 2, 4, 5}), build({3, 6, 7, 10, 11}), build({8, 9, 12, 13, 14})});
    }
    return npuzzle::idastar(start, goal_, *patterns_, limits);
  }

 private:
  using Pattern = npuzzle::detail::Pattern;
  using PatternSum = npuzzle::detail::PatternSum;

  Pattern build(const std::vector<int>& cells) const {
    namespace detail = npuzzle::detail;
    detail::CellSet homes = 0;
    for (const int cell : cells) homes |= detail::only(cell);
    const auto space = std::make_shared<detail::PatternSpace>(goal_.shape(), detail::count(homes));
    const auto table = std::make_shared<std::vector<std::uint64_t>>(space->words());
    std::vector<std::uint64_t> scratch(2 * space->words());
    detail::PatternBuilder builder(*space, homes, goal_.blank(), table->data(), scratch.data());
    while (builder.next_distance())
      builder.advance(0, space->blocks(), detail::PatternBuilder::spread_bits);
    detail::CellMap unturned;
    std::iota(unturned.begin(), unturned.end(), std::uint8_t(0));
    return Pattern({space, {table, table->data()}, homes}, unturned, goal_);
  }

  npuzzle::Board goal_ = npuzzle::standard_goal({4, 4});
  int patience_ = 100;  // In calls of keep_going.
  std::shared_ptr<PatternSum> patterns_;
};

}  // namespace judges
