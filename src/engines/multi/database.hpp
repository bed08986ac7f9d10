// A pattern database over the line graph: tiles of one colour are alike, and each node has its
// distance from the goal's row node. Neighbours differ by exactly one, so bit 1 of it is enough.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>

#include "engines/multi/colour_index.hpp"
#include "platform/cores.hpp"
#include "platform/memory.hpp"
#include "tables/table_file.hpp"

namespace npuzzle::detail::multi {

inline bool bit_at(const std::uint64_t* words, std::uint32_t at) {
  return (words[at / 64] >> at % 64 & 1) != 0;
}

struct Database {
  Database(Shape shape, int blank_row, Colours colours)
      : graph(shape), goal_row(blank_row), goal(colours), index(colours, shape.cells() - 1) {}

  // Each row and then each column has a block, with a bit for each order.
  std::size_t block(Axis axis, int line) const {
    return (axis * graph.shape().rows + line) * index.words();
  }
  std::size_t words() const { return block(kAlongColumn, graph.shape().cols); }

  // The distance of a node that has this bit, next to one that is `known` away.
  static int beside(int known, bool bit) { return known - 1 + (((known - 1) & 2) ^ (bit ? 2 : 0)); }

  // Counts the steps downhill to the goal. The node must be able to reach it.
  int distance(Axis axis, int line, Colours colours) const {
    const auto bit = [&](Axis of, int at, Colours tiles) {
      return bit_at(bits + block(of, at), index.rank(tiles));
    };
    int steps = 0;
    for (; axis != kAlongRow || line != goal_row || colours != goal; ++steps) {
      // An odd distance shares its bit with the one below it.
      const bool below = bit(axis, line, colours) == (axis == kAlongColumn);
      int next = 0;
      while (bit(other(axis), next, graph.turn(axis, line, next)(colours)) != below) ++next;
      colours = graph.turn(axis, line, next)(colours);
      axis = other(axis);
      line = next;
    }
    return steps;
  }

  LineGraph graph;
  int goal_row;
  Colours goal;
  ColourIndex index;
  const std::uint64_t* bits = nullptr;
};

// Breadth-first, on bitmaps. Each thread writes to the blocks of one line.
class DatabaseBuilder {
 public:
  static constexpr int kCopies = 3;  // The memory that it takes, in tables.

  explicit DatabaseBuilder(const Database& database)
      : database_(database),
        result_{allocate_words<std::uint64_t>(database.words()), database.words()},
        seen_(allocate_words<std::uint64_t>(database.words())),
        newest_(allocate_words<std::uint64_t>(database.words())) {
    const std::uint32_t rank = database.index.rank(database.goal);
    const std::size_t word = database.block(kAlongRow, database.goal_row) + rank / 64;
    seen_.get()[word] = newest_.get()[word] = std::uint64_t{1} << rank % 64;
  }

  // Returns no words if keep_going(share done) stopped it. The next call goes on from there.
  Words run(Cores& cores, const std::function<bool(double)>& keep_going) {
    constexpr double kOrdersWorthThreads = 20000;
    const LineGraph& graph = database_.graph;
    const double orders = database_.index.size();
    for (; newest_count_ > 0; ++distance_) {
      const Axis axis = distance_ % 2 == 0 ? kAlongRow : kAlongColumn;
      const double unseen = orders * graph.lines(axis) - seen_count_[axis];
      const bool pull = unseen * graph.lines(other(axis)) < 1.5 * newest_count_ * graph.lines(axis);
      const double done =
          (seen_count_[0] + seen_count_[1]) / orders / (graph.shape().rows + graph.shape().cols);
      const auto work = [&](std::size_t line) { reach(axis, static_cast<int>(line), pull); };
      const auto goes_on = [&] { return keep_going(done); };
      Cores* const helpers = orders < kOrdersWorthThreads ? nullptr : &cores;
      if (!parallel_for(graph.lines(axis), helpers, work, goes_on)) return {};
      settle(axis);
    }
    return result_;
  }

 private:
  // Marks the line's nodes that are next to the newest ones: by pushing out from those, or, once
  // fewer are left than that, by looking around from each node that is left.
  void reach(Axis axis, int line, bool pull) {
    const ColourIndex& index = database_.index;
    const std::uint64_t* seen = seen_.get() + database_.block(axis, line);
    std::uint64_t* reached = newest_.get() + database_.block(axis, line);
    std::fill_n(reached, index.words(), 0);
    for (int crossing = 0; crossing < database_.graph.lines(other(axis)); ++crossing) {
      const std::uint64_t* newest = newest_.get() + database_.block(other(axis), crossing);
      const Turn& out = database_.graph.turn(axis, line, crossing);
      const Turn& in = database_.graph.turn(other(axis), crossing, line);
      if (pull) {
        index.for_each([&](std::size_t word) { return ~(seen[word] | reached[word]); },
                       [&](std::uint32_t rank, Colours colours) {
                         const std::uint64_t bit = bit_at(newest, index.rank(out(colours)));
                         reached[rank / 64] |= bit << rank % 64;
                       });
      } else {
        index.for_each([&](std::size_t word) { return newest[word]; },
                       [&](std::uint32_t, Colours colours) {
                         const std::uint32_t rank = index.rank(in(colours));
                         reached[rank / 64] |= std::uint64_t{1} << rank % 64;
                       });
      }
    }
  }

  void settle(Axis axis) {
    std::uint64_t count = 0;
    const std::size_t end = database_.block(axis, database_.graph.lines(axis));
    for (std::size_t word = database_.block(axis, 0); word < end; ++word) {
      const std::uint64_t fresh = newest_.get()[word] &= ~seen_.get()[word];
      if (fresh == 0) continue;
      seen_.get()[word] |= fresh;
      if ((distance_ & 2) != 0) result_.data.get()[word] |= fresh;
      count += std::popcount(fresh);
    }
    newest_count_ = static_cast<double>(count);
    seen_count_[axis] += newest_count_;
  }

  const Database& database_;
  Words result_;
  std::shared_ptr<std::uint64_t> seen_;
  std::shared_ptr<std::uint64_t> newest_;  // The latest layer of each axis.
  int distance_ = 1;                       // Of the layer to come.
  double newest_count_ = 1;
  std::array<double, 2> seen_count_ = {1, 0};
};

}  // namespace npuzzle::detail::multi
