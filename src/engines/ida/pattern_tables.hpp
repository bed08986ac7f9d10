// The family of additive pattern databases: each layout of a shape is a level, and makes a PdbSet.
#pragma once

#include <memory>
#include <vector>

#include "engines/ida/pdb_set.hpp"
#include "engines/job.hpp"
#include "engines/pdb/layouts.hpp"

namespace npuzzle::detail {

// The goal that a set is made for, and that any with the same blank is relabelled to.
inline Board in_order(Shape shape, int blank) {
  std::vector<Tile> tiles = standard_goal(shape).tiles();
  std::rotate(tiles.begin() + blank, tiles.end() - 1, tiles.end());
  return {shape, std::move(tiles)};
}

Level pattern_level(const Layout& layout, const Board& goal, Resources& resources);

// The ladder for a goal, with the job's own patterns if it has any. With any choice but
// Tables::Auto it has that one level.
std::shared_ptr<Ladder> pattern_ladder(const Job& job, const Board& goal, Tables choice);

// A board and its goal as the pattern searches take them: relabelled, and with their ladder.
struct PatternJob {
  PatternJob(const Job& whole, const Board& from, const Board& to)
      : job(whole),
        goal(in_order(to.shape(), to.blank())),
        start(relabelled(from, to, goal)),
        ladder(pattern_ladder(whole, goal, whole.options.tables)) {}
  explicit PatternJob(const Job& whole)
      : PatternJob(whole, whole.problem.start, whole.problem.goal.example()) {}

  std::shared_ptr<const PdbSet> set() const { return ladder->current<PdbSet>(); }

  const Job& job;
  Board goal;
  Board start;
  std::shared_ptr<Ladder> ladder;
};

// A job with one set of its tables, or none. Whatever searches it adds its work to the tally, which
// the limits' keep_going() is shown, and where a stop stays on record.
struct PatternSearch {
  const PatternJob& own;
  const PdbSet* set;
  Limits limits;
  Result& tally;

  Cores& cores() const { return own.job.resources.cores; }
  std::uint64_t nodes() const { return tally.counters.generated; }
  bool is_stopped() const { return tally.stop != Stop::None; }
  bool report() const { return may_go_on(limits, tally); }

  // A bound may be searched again with better tables, and a shard may come back to a lower one.
  void add_iteration(IterationCount done) const {
    const auto is_lower = [&](IterationCount one) { return one.bound < done.bound; };
    std::vector<IterationCount>& all = tally.iterations;
    auto same = std::partition_point(all.begin(), all.end(), is_lower);
    if (same == all.end() || same->bound != done.bound) same = all.insert(same, {done.bound, 0});
    same->generated += done.generated;
  }
};

}  // namespace npuzzle::detail
