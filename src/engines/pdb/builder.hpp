// Fills a pattern database: for each placement of some tiles, the fewest moves of those tiles that
// take them home. A move changes that number by exactly one, so an entry keeps only its bit 1,
// which tells up from down.
//
// The search is breadth-first, a block at a time. Each block pulls from its neighbours, so blocks
// can be worked on in parallel without sharing a write.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "engines/pdb/partition.hpp"
#include "platform/cores.hpp"
#include "platform/memory.hpp"
#include "platform/x86_lanes.hpp"

namespace npuzzle::detail {

class PdbBuilder {
 public:
  PdbBuilder(const PatternIndex& index, const TableKey& key)
      : index_(index),
        key_(key),
        table_(allocate_words<std::uint64_t>(index.words(key.indexing))),
        scratch_(allocate_words<std::uint64_t>(2 * index.words())),
        seen_(scratch_.get()),
        frontier_(seen_ + index.words()),
        frontier_distance_(index.blocks(), -1),
        reached_orders_(index.blocks()) {
    const std::uint32_t goal = index.block(key.homes, key.blank);
    seen_[goal * index.block_words()] = frontier_[goal * index.block_words()] = 1;
    frontier_distance_[goal] = 0;
    reached_orders_[goal] = 1;
    for (int place = 0; place + 1 < index.tiles(); ++place) add_swap(place);
  }

  // The finished table, or null if keep_going(share done) stopped it. The next call goes on.
  std::shared_ptr<std::uint64_t> run(Cores& cores, Extensions extensions,
                                     const std::function<bool(double)>& keep_going) {
    // By order, 64 blocks have their entries in the same words, so one thread must take them all.
    const std::size_t piece = 64 * (1 + 128 / index_.block_words());
    // A rough figure for the greatest distance, which only the end of the build reveals.
    const double depth = index_.tiles() * (key_.shape.rows + key_.shape.cols) * 0.7;
    const auto report = [&] { return keep_going(std::min(distance_ / depth, 1.0)); };
    for (; has_frontier(); ++distance_, done_ = 0) {
      const auto work = [&, first = done_.load()](std::size_t i) {
        with_lanes(extensions, [&](auto) { advance((first + i) * piece, piece); });
        ++done_;
      };
      if (!parallel_for(index_.blocks() / piece + 1 - done_, &cores, work, report)) return nullptr;
    }
    return table_;
  }

 private:
  static constexpr std::size_t kLanes = 4;  // Words that a compiler can shift as one.
  using Lanes = std::array<std::uint64_t, kLanes>;
  using Shift = std::pair<int, std::size_t>;  // How many bits away, and into which word on.

  bool has_frontier() const {
    return std::find(frontier_distance_.begin(), frontier_distance_.end(), distance_ - 1) !=
           frontier_distance_.end();
  }

  void advance(std::size_t first_block, std::size_t blocks) {
    std::vector<std::uint64_t> reached(index_.block_words());
    std::vector<std::uint64_t> room(2 * (reached.size() + 3 * kLanes));
    const std::size_t end = std::min<std::size_t>(first_block + blocks, index_.blocks());
    for (auto block = static_cast<std::uint32_t>(first_block); block < end; ++block) {
      // At any one distance, half of the blocks are only written and the others only read.
      if (index_.odd_apart(index_.occupied(block), key_.homes) != (distance_ % 2 != 0)) continue;
      if (reached_orders_[block] == index_.orders()) continue;
      if (pull(block, reached.data(), room.data())) settle(block, reached.data());
    }
  }

  // Swapping the tiles in two neighbouring places changes only two digits of an order's number, and
  // so changes the number by one of a few amounts. A few masked shifts thus do it for a whole
  // block, which is far quicker than moving bit after bit.
  void add_swap(int place) {
    std::map<Shift, Lanes> masks;
    const int unit = factorial(index_.tiles() - place - 2);
    const int base = index_.tiles() - place - 1;
    for (int order = 0; order < index_.orders(); ++order) {
      const int first = order / unit / base % (base + 1);
      const int second = order / unit % base;
      const int after = first > second ? second * base + first - 1 : (second + 1) * base + first;
      const int amount = (after - first * base - second) * unit;
      masks[{amount, order / 64 / kLanes * kLanes}][order / 64 % kLanes] |= 1ULL << order % 64;
    }
    swaps_.emplace_back(masks.begin(), masks.end());
  }

  // The block once the tile in place `from` has gone to place `to`. `room` holds two copies of it,
  // with margins that a shift may read.
  const std::uint64_t* reordered(const std::uint64_t* block, int from, int to,
                                 std::uint64_t* room) const {
    if (from == to) return block;
    std::uint64_t* after = room + kLanes;
    std::uint64_t* before = after + index_.block_words() + 3 * kLanes;
    for (std::copy_n(block, index_.block_words(), after); from != to;) {
      std::swap(before, after);
      std::fill_n(after, index_.block_words(), 0);
      for (const auto& [shift, mask] : swaps_[from < to ? from++ : --from]) {
        const auto [amount, word] = shift;
        const std::uint64_t* source = before + word + (amount >> 6);
        Lanes sum;
        NPUZZLE_DETAIL_UNROLL
        for (std::size_t i = 0; i < kLanes; ++i) {
          const auto moved = source[i] >> (amount & 63) | source[i + 1] << 1 << (~amount & 63);
          sum[i] = after[word + i] | (moved & mask[i]);
        }
        NPUZZLE_DETAIL_UNROLL
        for (std::size_t i = 0; i < kLanes; ++i) after[word + i] = sum[i];
      }
    }
    return after;
  }

  bool pull(std::uint32_t block, std::uint64_t* reached, std::uint64_t* room) const {
    const CellSet cells = index_.occupied(block);
    const CellSet region = index_.region(block);
    const std::size_t words = index_.block_words();
    bool any = false;
    int place = 0;
    for (CellSet rest = cells; rest != 0; rest &= rest - 1, ++place) {
      const int cell = lowest(rest);
      for (CellSet free = index_.grown(only(cell)) & region; free != 0; free &= free - 1) {
        const int origin = lowest(free);
        const CellSet cells_before = cells ^ only(cell) ^ only(origin);
        const std::uint32_t source = index_.block(cells_before, cell);
        if (frontier_distance_[source] != distance_ - 1) continue;
        any = true;
        const int place_before = count(cells_before & below(origin));
        const auto* from = reordered(frontier_ + source * words, place_before, place, room);
        for (std::size_t word = 0; word < words; ++word) reached[word] |= from[word];
      }
    }
    return any;
  }

  // Makes what is new in `reached` the block's frontier, and clears `reached`.
  void settle(std::uint32_t block, std::uint64_t* reached) {
    const std::size_t words = index_.block_words();
    const std::size_t first = block * words;
    int news = 0;
    for (std::size_t word = 0; word < words; ++word) {
      const std::uint64_t fresh = reached[word] & ~seen_[first + word];
      reached[word] = 0;
      frontier_[first + word] = fresh;
      seen_[first + word] |= fresh;
      if ((distance_ & 2) != 0) set_entries(block, word, fresh);
      news += std::popcount(fresh);
    }
    reached_orders_[block] += news;
    if (news > 0) frontier_distance_[block] = distance_;
  }

  void set_entries(std::uint32_t block, std::size_t word, std::uint64_t orders) {
    if (key_.indexing == Indexing::ByBlock) {
      table_.get()[block * index_.block_words() + word] |= orders;
      return;
    }
    for (; orders != 0; orders &= orders - 1) {
      const std::uint64_t entry =
          index_.entry(block, 64 * word + lowest(orders), Indexing::ByOrder);
      table_.get()[entry / 64] |= std::uint64_t{1} << entry % 64;
    }
  }

  const PatternIndex& index_;
  TableKey key_;
  std::shared_ptr<std::uint64_t> table_;
  std::shared_ptr<std::uint64_t> scratch_;  // For the next two, which go by block.
  std::uint64_t* seen_;
  std::uint64_t* frontier_;
  std::vector<int> frontier_distance_;  // By block: the distance of its latest frontier.
  std::vector<int> reached_orders_;     // By block. A full one needs no more work.
  std::vector<std::vector<std::pair<Shift, Lanes>>> swaps_;  // By the first of the two places.
  int distance_ = 1;
  std::atomic<std::size_t> done_ = 0;  // The pieces of that distance.
};

}  // namespace npuzzle::detail
