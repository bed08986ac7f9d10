// Runs a PdbBuilder on several threads, in a way that can be stopped and taken up again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "npuzzle/pdb/builder.hpp"
#include "npuzzle/pdb/partition.hpp"
#include "npuzzle/platform/cores.hpp"
#include "npuzzle/platform/cpu.hpp"
#include "npuzzle/platform/memory.hpp"

namespace npuzzle::detail {

class ParallelBuild {
 public:
  ParallelBuild(const PatternIndex& space, const TableKey& key, Extensions extensions)
      : table_(allocate_words<std::uint64_t>(space.words())),
        scratch_(allocate_words<std::uint64_t>(2 * space.words())),
        builder_(space, key.homes, key.blank, table_.get(), scratch_.get()),
        blocks_(space.blocks()),
        blocks_per_piece_(static_cast<std::uint32_t>(kWordsPerPiece / space.block_words())),
        done_(blocks_ / blocks_per_piece_ + 1),
        extensions_(extensions) {
    builder_.next_distance();
  }

  // The finished table, or null if keep_going(), which is told the distance reached, stopped it.
  std::shared_ptr<std::uint64_t> run(int threads, const std::function<bool(int)>& keep_going) {
    const auto work = [&](std::size_t piece) {
      if (done_[piece] != 0) return;
      const auto first = static_cast<std::uint32_t>(piece * blocks_per_piece_);
      const std::uint32_t end = std::min(blocks_, first + blocks_per_piece_);
      extensions_ == Extensions::None ? builder_.advance(first, end)
                                      : advance_with_avx2(first, end);
      done_[piece] = 1;
    };
    while (parallel_for(done_.size(), threads, work, [&] { return keep_going(distance_); })) {
      if (!builder_.next_distance()) return table_;
      std::fill(done_.begin(), done_.end(), 0);
      ++distance_;
    }
    return nullptr;
  }

 private:
  static constexpr std::size_t kWordsPerPiece = 1 << 13;

  NPUZZLE_DETAIL_AVX2 void advance_with_avx2(std::uint32_t first, std::uint32_t end) {
    builder_.advance(first, end);
  }

  std::shared_ptr<std::uint64_t> table_;
  std::shared_ptr<std::uint64_t> scratch_;
  PdbBuilder builder_;
  std::uint32_t blocks_;
  std::uint32_t blocks_per_piece_;
  std::vector<char> done_;  // By piece, for the current distance.
  Extensions extensions_;
  int distance_ = 1;
};

}  // namespace npuzzle::detail
