// Runs a PdbBuilder on several threads, in a way that can be stopped and taken up again.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>

#include "engines/pdb/builder.hpp"
#include "engines/pdb/partition.hpp"
#include "platform/cores.hpp"
#include "platform/cpu.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail {

class ParallelBuild {
 public:
  ParallelBuild(const PatternIndex& index, const TableKey& key, Extensions extensions)
      : index_(index),
        indexing_(key.indexing),
        table_(allocate_words<std::uint64_t>(index.words())),
        scratch_(allocate_words<std::uint64_t>(2 * index.words())),
        builder_(index, key.homes, key.blank, table_.get(), scratch_.get()),
        blocks_(index.blocks()),
        blocks_per_piece_(static_cast<std::uint32_t>(kWordsPerPiece / index.block_words())),
        pieces_(blocks_ / blocks_per_piece_ + 1),
        extensions_(extensions) {
    builder_.next_distance();
  }

  // The finished table, or null if keep_going(), which is told the distance reached, stopped it.
  std::shared_ptr<std::uint64_t> run(Cores& cores, const std::function<bool(int)>& keep_going) {
    if (scratch_ && !search(cores, keep_going)) return nullptr;
    scratch_.reset();
    if (indexing_ == Indexing::ByBlock) return table_;
    if (!by_order_) by_order_ = allocate_words<std::uint64_t>(index_.words(indexing_));
    for (; blocks_rearranged_ < blocks_; ++blocks_rearranged_) {
      if (blocks_rearranged_ % 1024 == 0 && !keep_going(distance_)) return nullptr;
      rearrange(blocks_rearranged_);
    }
    return by_order_;
  }

 private:
  static constexpr std::size_t kWordsPerPiece = 1 << 13;

  bool search(Cores& cores, const std::function<bool(int)>& keep_going) {
    std::atomic<std::size_t> done_now = 0;
    const auto work = [&](std::size_t piece) {
      const auto first = static_cast<std::uint32_t>((done_ + piece) * blocks_per_piece_);
      const std::uint32_t end = std::min(blocks_, first + blocks_per_piece_);
      extensions_ == Extensions::None ? builder_.advance(first, end)
                                      : advance_with_avx2(first, end);
      ++done_now;
    };
    for (;; done_ = 0) {
      const bool finished =
          parallel_for(pieces_ - done_, cores, work, [&] { return keep_going(distance_); });
      done_ += done_now.exchange(0);  // Pieces start in order, and each that starts is finished.
      if (!finished) return false;
      if (!builder_.next_distance()) return true;
      ++distance_;
    }
  }

  void rearrange(std::uint32_t block) {
    const std::size_t words = index_.block_words();
    for (std::uint32_t word = 0; word < words; ++word) {
      for (std::uint64_t bits = table_.get()[block * words + word]; bits != 0; bits &= bits - 1) {
        const std::uint64_t entry = index_.entry(block, 64 * word + lowest(bits), indexing_);
        by_order_.get()[entry / 64] |= std::uint64_t{1} << entry % 64;
      }
    }
  }

  NPUZZLE_DETAIL_AVX2 void advance_with_avx2(std::uint32_t first, std::uint32_t end) {
    builder_.advance(first, end);
  }

  const PatternIndex& index_;
  Indexing indexing_;
  std::shared_ptr<std::uint64_t> table_;
  std::shared_ptr<std::uint64_t> scratch_;
  PdbBuilder builder_;
  std::uint32_t blocks_;
  std::uint32_t blocks_per_piece_;
  std::size_t pieces_;
  std::size_t done_ = 0;  // For the current distance.
  Extensions extensions_;
  int distance_ = 1;
  std::shared_ptr<std::uint64_t> by_order_;
  std::uint32_t blocks_rearranged_ = 0;
};

}  // namespace npuzzle::detail
