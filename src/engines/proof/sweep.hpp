// One long iteration, in pieces that take a fraction of a second and are recorded as they finish.
//
// It is first cut into some thousands of coarse subtrees. Those measure the progress, and shards
// take them in turns. Each is cut again into fine ones, and a piece is some hundreds of those.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engines/proof/plain_runs.hpp"
#include "engines/proof/proof.hpp"
#include "npuzzle/game/apply.hpp"

namespace npuzzle::detail {

class Sweep {
 public:
  // Adds its work to `tally`, whose lower bound is passed on to the limits' keep_going(). The job
  // of a backward pass is the reversed one.
  Sweep(const PatternJob& own, const PdbSet* set, Proof& proof, Pass pass, const Limits& limits,
        Result& tally)
      : own_(own),
        proof_(proof),
        set_(set),
        pass_(pass),
        bound_(static_cast<int>(pass.bound)),
        limits_(limits),
        tally_(tally) {}

  // The nodes of an iteration that is known to hold no solution, or somewhat over `most`.
  std::uint64_t count_nodes(std::uint64_t lower_bound, std::uint64_t most) {
    Limits limits = limits_for_part();
    limits.max_moves = lower_bound;
    limits.keep_going = [pass_on = limits.keep_going, most](const Result& part) {
      return pass_on(part) && part.counters.generated <= most;
    };
    return search_with(*set_, own_, limits, lower_bound).counters.generated;
  }

  // About how much of the pass is still to do, from 0 to 1.
  double share_left() {
    if (proof_.cleared(pass_).empty()) return 1;
    const std::vector<std::string> firsts = cut(set_, 1);
    return static_cast<double>(share(firsts, {1, 1}).size()) / static_cast<double>(firsts.size());
  }

  // These offer a solution of exactly the bound to the proof, if they find one.
  void probe() {
    with_tables([&](BatchedIda& search) { return search.probe(own_.start, bound_); });
  }

  void run() { run(set_, {1, 1}); }

  // `cut_by` makes the coarse subtrees, and must be the same for all shards.
  void run(const PdbSet* cut_by, Shard shard) {
    const std::vector<PathRange> todo = share(cut(cut_by, shard.count), shard);
    Frontier fine = frontier(set_);
    const Stopwatch watch;
    for (std::size_t done = 0; done < todo.size() && goes_on(); ++done) {
      if (done > todo.size() / 100) {
        own_.job.budget.progress().seconds_left =
            watch.seconds() * static_cast<double>(todo.size() - done) / static_cast<double>(done);
      }
      const bool whole = fine.walk(todo[done], kFineSlack, [&](const Subtree& subtree) {
        return take(subtree, todo[done]);
      });
      if (whole) covered_.push_back(todo[done]);
    }
    search_piece();
    own_.job.budget.progress().seconds_left.reset();
    proof_.save();
  }

 private:
  // Such subtrees are small enough that no piece takes more than seconds.
  static constexpr int kFineSlack = 4;
  static constexpr std::size_t kBlocksPerShard = 256;

  bool goes_on() const {
    return tally_.stop == Stop::None && proof_.at_most() > static_cast<std::uint64_t>(bound_);
  }

  Frontier frontier(const PdbSet* set) {
    const auto count_node = [this] {
      ++tally_.iterations.back().generated;
      return ++tally_.counters.generated % 1024 != 0 || may_go_on(limits_, tally_);
    };
    return {own_.start,
            own_.goal,
            set != nullptr ? &set->catalogue : nullptr,
            set != nullptr ? &set->fsm : nullptr,
            bound_,
            count_node};
  }

  // The first path of each coarse subtree's range. The ranges leave no gaps.
  std::vector<std::string> cut(const PdbSet* by, std::size_t shards) {
    Frontier coarse = frontier(by);
    std::vector<std::string> firsts;
    for (int slack = coarse.root_slack();
         slack >= 0 && firsts.size() < std::max<std::size_t>(1024, kBlocksPerShard * shards) &&
         goes_on();
         --slack) {
      firsts.clear();
      coarse.walk({}, slack, [&](const Subtree& subtree) {
        firsts.push_back(subtree.prefix);
        return true;
      });
    }
    firsts.resize(std::max<std::size_t>(firsts.size(), 1));
    firsts.front() = PathRange().first;
    return firsts;
  }

  // Neighbours go to the same shard in blocks, which keeps the records few.
  std::vector<PathRange> share(const std::vector<std::string>& firsts, Shard shard) {
    const std::size_t block =
        std::max<std::size_t>(1, firsts.size() / (kBlocksPerShard * shard.count));
    std::vector<PathRange> ranges;
    for (std::size_t i = 0; i < firsts.size(); ++i) {
      const PathRange range = {firsts[i], i + 1 < firsts.size() ? firsts[i + 1] : PathRange().end};
      if (static_cast<int>(i / block % shard.count) == shard.index - 1 &&
          !proof_.cleared(pass_).covers(range)) {
        ranges.push_back(range);
      }
    }
    return ranges;
  }

  bool take(const Subtree& subtree, const PathRange& coarse) {
    const PathRange own = PathRange::starting_with(subtree.prefix);
    if (!proof_.cleared(pass_).covers(own)) piece_.push_back(subtree);
    if (piece_.size() < piece_size_) return true;
    covered_.push_back({coarse.first, own.end});
    search_piece();
    return goes_on();
  }

  void search_piece() {
    constexpr std::uint64_t kNodesPerCore = 10000000;
    if (!goes_on()) return;
    const std::uint64_t before = tally_.counters.generated;
    if (set_ != nullptr) {
      with_tables([&](BatchedIda& search) { return search.find_in(piece_, bound_); });
    } else {
      for (const Subtree& subtree : piece_) search_plainly(subtree);
    }
    if (!goes_on()) return;
    for (const PathRange& range : covered_) proof_.clear(pass_, range);
    const bool was_quick =
        tally_.counters.generated - before < kNodesPerCore * own_.job.resources.cores.count();
    piece_size_ = std::clamp<std::size_t>(was_quick ? 2 * piece_size_ : piece_size_ / 2, 4,
                                          256 * own_.job.resources.cores.count());
    piece_.clear();
    covered_.clear();
  }

  template <class Search>
  void with_tables(Search search) {
    const Limits limits = limits_for_part();
    BatchedIda ida = batched_ida(*set_, set_->fsm, own_, limits);
    if (const std::optional<Path> path = search(ida)) offer(*path);
  }

  void search_plainly(const Subtree& subtree) {
    if (!goes_on()) return;
    Limits limits = limits_for_part();
    limits.max_moves = bound_ - subtree.prefix.size();
    const Result part =
        search_without_tables(subtree.board, own_.goal, limits, [](const Path&) { return false; });
    limits.keep_going(part);
    if (part.solved()) offer(path_of(subtree.prefix + letters(part.path)));
  }

  void offer(const Path& path) {
    proof_.offer(pass_.direction == Direction::Forwards ? path : undoing(path));
  }

  // Moves a part's counts into the tally as they come.
  Limits limits_for_part() {
    Limits limits;
    limits.keep_going = [this, before = tally_.counters,
                         own = tally_.iterations.back().generated](const Result& part) {
      tally_.counters = before;
      add(tally_.counters, part.counters);
      tally_.iterations.back().generated = own + part.counters.generated;
      return may_go_on(limits_, tally_);
    };
    return limits;
  }

  const PatternJob& own_;
  Proof& proof_;
  const PdbSet* set_;
  Pass pass_;
  int bound_;
  const Limits& limits_;
  Result& tally_;
  std::vector<Subtree> piece_;
  std::vector<PathRange> covered_;  // What is clear once the piece is.
  std::size_t piece_size_ = 8;
};

}  // namespace npuzzle::detail
