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
    const std::vector<Coarse> all = cut(set_, {1, 1});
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
    Frontier fine = frontier(set_);
    const Stopwatch watch;
    for (std::size_t done = 0; done < todo.size() && goes_on(); ++done) {
      if (done > todo.size() / 1000) {
        own_.job.budget.progress().seconds_left =
            watch.seconds() * (work(todo.size()) - work(done)) / (work(done) - work(0));
      }
      const PathRange& range = todo[done].range;
      const auto visit = [&](const Subtree& subtree) { return take(subtree, range); };
      if (fine.walk(range, kFineSlack, visit)) covered_.push_back(range);
    }
    search_piece();
    own_.job.budget.progress().seconds_left.reset();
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

  // The shard's coarse subtrees. The ranges of all shards leave no gaps.
  std::vector<Coarse> cut(const PdbSet* by, Shard shard) {
    // A finer cut is ordered better, but each subtree may need a record of its own.
    const int enough = std::max(own_.job.options.checkpoint ? 2048 : 16384, 128 * shard.count);
    const int least = shard.count > 1 ? 0 : kFineSlack;
    Frontier coarse = frontier(by);
    const auto estimate = learned_estimate(own_.goal);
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
    const std::uint64_t before = tally_.counters.generated;
    if (set_ != nullptr) {
      const Limits limits = limits_for_part();
      BatchedIda ida = batched_ida(*set_, set_->fsm, own_, limits);
      if (const std::optional<Path> path = ida.find_in(own_.start, piece_, bound_)) offer(*path);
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
