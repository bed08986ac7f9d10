// One long iteration, in pieces that take a fraction of a second and are recorded as they finish.
//
// It is first cut into some thousands of coarse subtrees. Those measure the progress, and shards
// take them in turns. Each is cut again into fine ones, and a piece is some hundreds of those.
//
// The coarse subtrees go in the order of the learned estimate of a solution through them. Any order
// proves the same, and this one meets a solution after a few percent of the work, not half of it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engines/ida/search.hpp"
#include "engines/proof/proof.hpp"
#include "engines/proof/without_tables.hpp"

namespace npuzzle::detail {

class Sweep {
 public:
  // The job of a backward pass is the reversed one.
  Sweep(PatternSearch search, Proof& proof, Pass pass)
      : search_(std::move(search)), proof_(proof), pass_(pass) {
    search_.limits.max_moves = pass.bound;
  }

  // About how much of the pass is still to do, from 0 to 1.
  double share_left() {
    if (proof_.cleared(pass_).empty()) return 1;
    const std::vector<Coarse> all = cut(search_.set, {1, 1});
    const auto left =
        std::count_if(all.begin(), all.end(), [&](auto& one) { return !is_clear(one.range); });
    return static_cast<double>(left) / std::max(1.0, static_cast<double>(all.size()));
  }

  // Offers a solution within the bound to the proof, if it finds one. `cut_by` makes the coarse
  // subtrees, and must be the same for all shards.
  void run(const PdbSet* cut_by, Shard shard) {
    std::vector<Coarse> todo = cut(cut_by, shard);
    std::stable_sort(todo.begin(), todo.end(),
                     [](const Coarse& a, const Coarse& b) { return a.length < b.length; });
    const auto skipped = std::erase_if(todo, [&](const Coarse& c) { return is_clear(c.range); });
    // Promising subtrees are the larger ones: the work grows about as the root of their number.
    const auto work = [&](std::size_t done) { return std::sqrt(skipped + done); };
    Frontier fine(search_, search_.set, bound_);
    const Stopwatch watch;
    for (std::size_t done = 0; done < todo.size() && goes_on(); ++done) {
      if (done > todo.size() / 1000) {
        job_.budget.progress().seconds_left =
            watch.seconds() * (work(todo.size()) - work(done)) / (work(done) - work(0));
      }
      const PathRange& range = todo[done].range;
      const auto visit = [&](const Subtree& subtree) { return take(subtree, range); };
      if (fine.walk(range, kFineSlack, visit)) covered_.push_back(range);
    }
    search_piece();
    job_.budget.progress().seconds_left.reset();
    proof_.save();
  }

 private:
  struct Coarse {
    PathRange range;
    std::size_t length;  // Of a likely solution through it.
  };

  // Such subtrees are small enough that no piece takes more than seconds.
  static constexpr int kFineSlack = 4;

  bool is_clear(const PathRange& range) { return proof_.cleared(pass_).covers(range); }

  bool goes_on() const { return !search_.is_stopped() && proof_.at_most() > pass_.bound; }

  // The shard's coarse subtrees. The ranges of all shards leave no gaps.
  std::vector<Coarse> cut(const PdbSet* by, Shard shard) {
    // A finer cut is ordered better, but each subtree may need a record of its own.
    const int enough = std::max(job_.options.checkpoint ? 2048 : 16384, 128 * shard.count);
    const int least = shard.count > 1 ? 0 : kFineSlack;
    Frontier coarse(search_, by, bound_);
    const auto estimate = learned_estimate(search_.own.goal);
    std::vector<Coarse> own(1);
    int count = 0;
    for (int slack = coarse.root_slack(); slack >= least && count < enough && goes_on(); --slack) {
      own.clear();
      count = 0;
      coarse.walk({}, slack, [&](const Subtree& subtree) {
        const std::string first = count == 0 ? PathRange().first : subtree.prefix;
        if (!own.empty()) own.back().range.end = std::min(own.back().range.end, first);
        if (count++ % shard.count != shard.index - 1) return true;
        own.push_back({{first}, subtree.prefix.size() + estimate(subtree.board)});
        return true;
      });
    }
    return own;
  }

  bool take(const Subtree& subtree, const PathRange& coarse) {
    const PathRange own = PathRange::starting_with(subtree.prefix);
    if (!is_clear(own)) piece_.push_back(subtree);
    if (piece_.size() < piece_size_) return true;
    covered_.push_back({coarse.first, own.end});
    search_piece();
    return goes_on();
  }

  void search_piece() {
    constexpr std::uint64_t kNodesPerCore = 10000000;
    if (!goes_on()) return;
    const std::uint64_t before = search_.nodes();
    if (const std::optional<Path> path = solution_in_piece()) {
      proof_.offer(pass_.direction == Direction::Forwards ? *path : undoing(*path));
    }
    if (!goes_on()) return;
    for (const PathRange& range : covered_) proof_.clear(pass_, range);
    const bool was_quick = search_.nodes() - before < kNodesPerCore * search_.cores().count();
    piece_size_ = std::clamp<std::size_t>(was_quick ? 2 * piece_size_ : piece_size_ / 2, 4,
                                          256 * search_.cores().count());
    piece_.clear();
    covered_.clear();
  }

  std::optional<Path> solution_in_piece() const {
    if (search_.set != nullptr) return BatchedIda(search_).find_in(piece_, bound_);
    for (auto next = piece_.begin(); next != piece_.end() && !search_.is_stopped(); ++next) {
      const Result part = search_without_tables(search_, *next);
      if (part.solved()) return path_of(next->prefix + letters(part.path));
    }
    return {};
  }

  PatternSearch search_;
  const Job& job_ = search_.own.job;
  Proof& proof_;
  Pass pass_;
  int bound_ = static_cast<int>(pass_.bound);
  std::vector<Subtree> piece_;
  std::vector<PathRange> covered_;  // What is clear once the piece is.
  std::size_t piece_size_ = 8;
};

}  // namespace npuzzle::detail
