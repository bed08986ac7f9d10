#include "tables/ladder.hpp"

#include <algorithm>
#include <limits>
#include <new>

namespace npuzzle::detail {
namespace {

// The core is free for the holder's use meanwhile. Not locked if the budget ran out first.
std::unique_lock<Claim> wait_for(Claim& claim, Cores& cores, Budget& budget) {
  std::unique_lock lock(claim, std::try_to_lock);
  if (lock) return lock;
  const Cores::Hold lent = cores.lend();
  budget.wait_until([&] { return lock.try_lock(); }, Progress::Task::BuildingTables);
  return lock;
}

}  // namespace

Ladder::Ladder(std::vector<Level> levels, TableStore& store, bool repeatable)
    : store_(store), repeatable_(repeatable) {
  for (Level& level : levels) rungs_.emplace_back().level = std::move(level);
}

Ladder::Price Ladder::price(std::size_t number, bool from_nothing) const {
  constexpr double kLoadSecondsPerByte = 0.6e-9;
  constexpr double kLoadShare = 1.0 / 6;
  const Level& level = rungs_[number].level;
  Price price = {level.own_seconds, 0, 0, level.own_bytes};
  for (const TableSpec& spec : level.tables) {
    const auto source = from_nothing ? TableStore::Source::Build : store_.source(spec);
    price.peak_bytes += spec.bytes;
    if (source == TableStore::Source::Cache) price.seconds += spec.bytes * kLoadSecondsPerByte;
    if (source != TableStore::Source::Build) continue;
    price.seconds += spec.build_seconds;
    price.scratch_bytes = std::max(price.scratch_bytes, spec.scratch_bytes);
    price.needs_build = true;
  }
  price.peak_bytes += price.scratch_bytes;
  price.threshold =
      (price.needs_build ? level.share : std::min(level.share, kLoadShare)) * price.seconds;
  return price;
}

// A board does not start on tables that it has no time to finish.
bool Ladder::is_due(const Budget& budget) const {
  return budget.has_earned(next_threshold_) &&
         (repeatable_ || budget.seconds_left() * store_.cores.count() > next_seconds_);
}

// The highest level that so much searching has earned, and that there is time and memory for, or
// else levels(). Notes which falls due first.
std::size_t Ladder::choose(double searched, double seconds_left) {
  const std::lock_guard lock(mutex_);
  std::size_t chosen = levels();
  Price next = {0, std::numeric_limits<double>::infinity(), 0, 0};
  for (std::size_t level = climbed_; level < levels(); ++level) {
    const Price own = price(level, repeatable_);
    if (own.peak_bytes > static_cast<double>(store_.memory.total())) continue;
    if (own.threshold <= next.threshold) next = own;
    const bool has_time = repeatable_ || seconds_left * store_.cores.count() > own.seconds;
    if (own.threshold <= searched && has_time) chosen = level;
  }
  next_threshold_ = next.threshold;
  next_seconds_ = next.seconds;
  return chosen;
}

void Ladder::climb_if_due(Budget& budget) {
  while (!budget.spent() && is_due(budget)) {
    const std::size_t level = choose(budget.searched(), budget.seconds_left());
    if (level < levels() && !climb_to(level, budget)) budget.defer_tables();
  }
}

bool Ladder::climb_to(std::size_t level, Budget& budget) {
  if (level < climbed_) return true;
  if (level >= levels()) return false;
  const auto lock = wait_for(rungs_[level].claim, store_.cores, budget);
  return lock && work_on(level, budget);
}

bool Ladder::climb_and_save(std::size_t level, Budget& budget) {
  if (!climb_to(level, budget)) return false;
  std::unique_lock lock(mutex_);
  const std::shared_ptr<const Parts> parts = parts_;
  lock.unlock();
  return each_table(*parts, budget, &TableStore::save);
}

void Ladder::contribute(Budget& budget) {
  constexpr double kTimesOwnSearch = 3;
  // A load is soon over, and speeds up every board after it, so it is worth a short wait.
  constexpr double kSecondsForLoad = 0.1;
  const double own = budget.take_unshared();
  if (repeatable_ || own == 0) return;
  std::unique_lock lock(mutex_);
  // Its own work has had its say, and may be the last there is.
  const double searched = std::exchange(searched_by_all_, searched_by_all_ + own);
  lock.unlock();
  if (searched < next_threshold_ || budget.spent()) return;
  const std::size_t level = choose(searched, std::numeric_limits<double>::infinity());
  if (level == levels()) return;
  const bool is_load = !price(level).needs_build;
  Budget slice = budget.part(std::max(kTimesOwnSearch * own, is_load ? kSecondsForLoad : 0));
  if (is_load) {
    climb_to(level, slice);
  } else if (const std::unique_lock claimed(rungs_[level].claim, std::try_to_lock); claimed) {
    work_on(level, slice);
  }
}

void Ladder::drop_unfinished() {
  for (Rung& rung : rungs_) {
    if (const std::unique_lock lock(rung.claim, std::try_to_lock); lock) rung.unfinished.reset();
  }
}

// The caller has claimed the rung. What a stop leaves half done is kept for the next call.
bool Ladder::work_on(std::size_t level, Budget& budget) {
  if (level < climbed_) return true;
  Rung& rung = rungs_[level];
  const auto make_room = [&](Parts& parts) {
    while (parts.tables.size() < rung.level.tables.size()) {
      std::shared_ptr<Table> table = store_.table(rung.level.tables[parts.tables.size()], budget);
      if (!table) return false;
      parts.tables.push_back(std::move(table));
    }
    const double bytes = rung.level.own_bytes + price(level).scratch_bytes;
    return parts.lease.claim(static_cast<std::uint64_t>(bytes), budget);
  };
  try {
    if (!rung.unfinished) rung.unfinished = std::make_shared<Parts>(store_.memory);
    // A damaged file ends a round, since building its table needs more room than loading it.
    while (make_room(*rung.unfinished)) {
      if (each_table(*rung.unfinished, budget, &TableStore::obtain)) {
        adopt(level);
        return true;
      }
      if (budget.spent()) return false;
    }
  } catch (const std::bad_alloc&) {
    // The system has less to give than the budget allows. Searches go on without these tables.
  }
  rung.unfinished.reset();
  return false;
}

// Takes each table through a step, and reports their progress as one.
bool Ladder::each_table(const Parts& parts, Budget& budget, decltype(&TableStore::save) step) {
  double total = 0;
  for (const std::shared_ptr<Table>& table : parts.tables) total += table->spec.bytes;
  double before = 0;
  for (const std::shared_ptr<Table>& table : parts.tables) {
    const auto report = [&](Progress::Task task, double done) {
      return budget.report(task, (before + table->spec.bytes * done) / total);
    };
    const auto lock = wait_for(table->claim, store_.cores, budget);
    if (!lock || !(store_.*step)(*table, report)) return false;
    before += table->spec.bytes;
  }
  return true;
}

void Ladder::adopt(std::size_t level) {
  Rung& rung = rungs_[level];
  const std::shared_ptr<Parts> parts = std::exchange(rung.unfinished, nullptr);
  std::vector<Words> words;
  for (const std::shared_ptr<Table>& table : parts->tables) words.push_back(table->words);
  parts->set = rung.level.assemble(words);
  parts->lease.try_resize(static_cast<std::uint64_t>(rung.level.own_bytes));
  const std::lock_guard lock(mutex_);
  if (level < climbed_) return;
  parts_ = parts;
  latest_ = parts->set.get();
  climbed_ = level + 1;
  next_threshold_ = kSecondsBeforePlanning;
  next_seconds_ = 0;
}

}  // namespace npuzzle::detail
