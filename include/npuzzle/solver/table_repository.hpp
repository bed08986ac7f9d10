// Knows each table's name and how to build it, and hands the same Table to all who want it. A table
// lives for as long as somebody holds it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include "npuzzle/ida/duplicate_fsm.hpp"
#include "npuzzle/pdb/parallel_build.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/table.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {

inline std::string table_name(const TableKey& key) {
  std::array<char, 24> cells{};
  std::snprintf(cells.data(), cells.size(), "-%07x-%d", key.homes, key.blank);
  return to_text(key.shape) + cells.data() + (key.indexing == Indexing::ByOrder ? "-by-order" : "");
}

inline std::string fsm_name(Shape shape, int depth) {
  return to_text(shape) + "-filter-" + std::to_string(depth);
}

// Any number of threads may share one.
class TableRepository {
 public:
  enum class Source : std::uint8_t { Memory, Cache, Build };

  TableRepository(const Options& options, Cores& cores, Extensions extensions)
      : services_{TableCache(options.cache_dir), options.on_notice, cores},
        extensions_(extensions) {}

  Source source(const std::string& name) {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Table> table = tables_[name].lock();
    lock.unlock();
    if (table && table->is_ready()) return Source::Memory;
    return services_.cache.has(name) && !(table && table->is_damaged()) ? Source::Cache
                                                                        : Source::Build;
  }

  std::shared_ptr<const PatternIndex> index(const TableKey& key) {
    const std::tuple name(key.shape.rows, key.shape.cols, count(key.homes));
    std::unique_lock lock(mutex_);
    if (auto known = indexes_[name].lock()) return known;
    lock.unlock();  // Making one takes a while, and making it twice does no harm.
    auto made = std::make_shared<const PatternIndex>(key.shape, count(key.homes));
    lock.lock();
    indexes_[name] = made;
    return made;
  }

  std::shared_ptr<Table> database(const TableKey& key,
                                  const std::shared_ptr<const PatternIndex>& index) {
    const auto run = [this, key, index, build = std::shared_ptr<ParallelBuild>()](
                         const TableProgress& report) mutable {
      // A rough figure for the greatest distance, which only the end of the build reveals.
      const double depth = count(key.homes) * (key.shape.rows + key.shape.cols) * 0.7;
      if (!build) build = std::make_shared<ParallelBuild>(*index, key, extensions_);
      const auto keep_going = [&](int distance) {
        return report(Progress::Task::BuildingTables, std::min(distance / depth, 1.0));
      };
      return Words{build->run(services_.cores, keep_going), index->words(key.indexing)};
    };
    return table(table_name(key), index->words(key.indexing), run);
  }

  std::shared_ptr<Table> fsm(Shape shape, int depth) {
    const auto run = [shape, builder = DuplicateFsmBuilder(shape, depth),
                      cell = 0](const TableProgress& report) mutable {
      while (cell < shape.cells()) {
        builder.learn_from(cell++);
        if (!report(Progress::Task::BuildingTables, 1.0 * cell / shape.cells())) return Words();
      }
      const std::vector<FsmRow> rows = builder.finish();
      Words built = {allocate_words<std::uint64_t>(2 * rows.size()), 2 * rows.size()};
      std::memcpy(built.data.get(), rows.data(), built.count * 8);
      return built;
    };
    return table(fsm_name(shape, depth), 0, run);
  }

 private:
  std::shared_ptr<Table> table(const std::string& name, std::size_t count,
                               const Table::Build& build) {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<Table> found = tables_[name].lock();
    if (!found) tables_[name] = found = std::make_shared<Table>(name, count, build, services_);
    return found;
  }

  TableServices services_;
  Extensions extensions_;
  std::mutex mutex_;
  std::map<std::tuple<int, int, int>, std::weak_ptr<const PatternIndex>> indexes_;
  std::map<std::string, std::weak_ptr<Table>> tables_;
};

}  // namespace npuzzle::detail
