#include "tables/ladder.hpp"

#include <algorithm>
#include <limits>
#include <new>

namespace npuzzle::detail {
namespace {

// The right to work on something that may take seconds, for a scope.
class Taken {
 public:
  explicit Taken(std::atomic<bool>& flag) : flag_(flag), is_ours_(!flag.exchange(true)) {}
  Taken(const Taken&) = delete;
  Taken& operator=(const Taken&) = delete;
  ~Taken() {
    if (is_ours_) flag_ = false;
  }

  bool is_ours() const { return is_ours_; }

  // The core is free for the holder's use meanwhile. False if the budget ran out first.
  bool wait(Cores& cores, Budget& budget) {
    if (is_ours_) return true;
    struct Lent {
      Cores& cores;
      ~Lent() { cores.take(); }
    } const lent{cores};
    cores.release();
    return budget.wait_until([&] { return is_ours_ = !flag_.exchange(true); },
                             Progress::Task::BuildingTables);
  }

 private:
  std::atomic<bool>& flag_;
  bool is_ours_;
};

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
  Taken rung(rungs_[level].is_taken);
  return rung.wait(store_.cores, budget) && work_on(level, budget);
}

bool Ladder::climb_and_save(std::size_t level, Budget& budget) {
  if (!climb_to(level, budget)) return false;
  std::unique_lock lock(mutex_);
  const Rung& rung = rungs_[climbed_ - 1];
  const std::shared_ptr<const Parts> parts = parts_;
  lock.unlock();
  return each_table(rung, *parts, budget, &Table::save);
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
  Taken rung(rungs_[level].is_taken);
  if (is_load ? rung.wait(store_.cores, slice) : rung.is_ours()) work_on(level, slice);
}

void Ladder::drop_unfinished() {
  for (Rung& rung : rungs_) {
    if (const Taken taken(rung.is_taken); taken.is_ours()) rung.unfinished.reset();
  }
}

// The caller has taken the rung. What a stop leaves half done is kept for the next call.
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
      if (each_table(rung, *rung.unfinished, budget, &Table::obtain)) {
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
bool Ladder::each_table(const Rung& rung, const Parts& parts, Budget& budget,
                        bool (Table::*step)(const TableProgress&)) {
  double total = 0;
  for (const TableSpec& spec : rung.level.tables) total += spec.bytes;
  double before = 0;
  for (std::size_t i = 0; i < parts.tables.size(); ++i) {
    const double share = rung.level.tables[i].bytes / total;
    const auto report = [&](Progress::Task task, double done) {
      return budget.report(task, before + share * done);
    };
    Table& table = *parts.tables[i];
    Taken taken(table.is_taken);
    if (!taken.wait(store_.cores, budget) || !(table.*step)(report)) return false;
    before += share;
  }
  return true;
}

void Ladder::adopt(std::size_t level) {
  Rung& rung = rungs_[level];
  const std::shared_ptr<Parts> parts = std::exchange(rung.unfinished, nullptr);
  std::vector<Words> words;
  for (const std::shared_ptr<Table>& table : parts->tables) words.push_back(table->words());
  parts->set = rung.level.assemble(words);
  parts->lease.try_resize(static_cast<std::uint64_t>(rung.level.own_bytes));
  const std::lock_guard lock(mutex_);
  if (level < climbed_) return;
  parts_ = parts;
  current_ = {parts, parts->set.get()};
  latest_ = current_.get();
  climbed_ = level + 1;
  next_threshold_ = kSecondsBeforePlanning;
  next_seconds_ = 0;
}

}  // namespace npuzzle::detail
