// Gets each table once: from memory, from the cache, or by building it and then saving it.
// Work that a limit has stopped is kept, so the next board takes it up where it was left.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>

#include "npuzzle/cache/table_cache.hpp"
#include "npuzzle/ida/duplicate_fsm.hpp"
#include "npuzzle/pdb/parallel_build.hpp"
#include "npuzzle/pdb/pattern.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/progress.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {

inline std::string table_name(const TableKey& key) {
  std::array<char, 24> cells{};
  std::snprintf(cells.data(), cells.size(), "-%07x-%d", key.homes, key.blank);
  return to_text(key.shape) + cells.data();
}

inline std::string filter_name(Shape shape, int depth) {
  return to_text(shape) + "-filter-" + std::to_string(depth);
}

// For one thread at a time.
class TableRepository {
 public:
  // Takes the task and its share that is done, and returns false to stop it.
  using Report = std::function<bool(Progress::Task, double)>;

  TableRepository(const Options& options, int threads, Extensions extensions)
      : store_(options.cache_dir),
        on_notice_(options.on_notice),
        threads_(threads),
        extensions_(extensions) {}

  bool in_memory(const std::string& name) const { return ready_.count(name) != 0; }
  bool on_disk(const std::string& name) const {
    return damaged_.count(name) == 0 && store_.has(name);
  }
  std::error_code save_error() const { return save_error_; }

  // Nothing if it was stopped, or if it would have to be built and may not be.
  std::optional<PatternDatabase> database(const TableKey& key, bool may_build,
                                          const Report& report) {
    auto& space = spaces_[{key.shape.rows, key.shape.cols, count(key.homes)}];
    if (!space) space = std::make_shared<PatternIndex>(key.shape, count(key.homes));
    const std::string name = table_name(key);
    const Words words = obtain(name, space->words(), report, [&]() -> Words {
      if (!may_build) return {};
      // A rough figure for the greatest distance, which only the end of the build reveals.
      const double depth = count(key.homes) * (key.shape.rows + key.shape.cols) * 0.7;
      ParallelBuild& build = builds_.try_emplace(name, *space, key, extensions_).first->second;
      const auto table = build.run(threads_, [&](int distance) {
        return report(Progress::Task::BuildingTables, std::min(distance / depth, 1.0));
      });
      if (table) builds_.erase(name);
      return {table, space->words()};
    });
    if (!words.data) return {};
    return PatternDatabase{space, words.data, key.homes};
  }

  // Null if it was stopped.
  std::shared_ptr<const FsmRow> filter(Shape shape, int depth, const Report& report) {
    const std::string name = filter_name(shape, depth);
    const Words words = obtain(name, 0, report, [&]() -> Words {
      auto& [builder, cell] =
          filters_.try_emplace(name, DuplicateFsmBuilder(shape, depth), 0).first->second;
      while (cell < shape.cells()) {
        builder.learn_from(cell++);
        if (!report(Progress::Task::BuildingTables, 1.0 * cell / shape.cells())) return {};
      }
      const std::vector<FsmRow> rows = builder.finish();
      filters_.erase(name);
      Words built = {allocate_words<std::uint64_t>(2 * rows.size()), 2 * rows.size()};
      std::memcpy(built.data.get(), rows.data(), built.count * 8);
      return built;
    });
    return std::reinterpret_pointer_cast<const FsmRow>(words.data);
  }

  void drop_unfinished() {
    builds_.clear();
    filters_.clear();
  }

 private:
  static constexpr std::size_t kLargeWords = 1 << 20;

  // `count` is the table's length, or 0 if only its file can tell.
  Words obtain(const std::string& name, std::size_t count, const Report& report,
               const std::function<Words()>& build) {
    if (!in_memory(name) && on_disk(name) && !load(name, count, report)) return {};
    if (!in_memory(name)) {
      const Words words = build();
      if (!words.data) return {};
      ready_[name] = words;
      if (!store_.folder().empty()) unsaved_.insert(name);
    }
    if (unsaved_.count(name) != 0 && !save(name, report)) return {};
    return ready_[name];
  }

  // These two return false if they were stopped.
  bool load(const std::string& name, std::size_t count, const Report& report) {
    TableReading reading = store_.read(
        name, threads_, [&](double done) { return report(Progress::Task::LoadingTables, done); });
    if (reading.words.data && count != 0 && reading.words.count != count) {
      reading.fault = "it has the wrong length";
    }
    if (!reading.fault.empty()) {
      damaged_.insert(name);
      notify("rebuilding " + store_.path(name).string() + ": " + reading.fault);
      return true;
    }
    if (reading.words.data) ready_[name] = reading.words;
    return in_memory(name);
  }

  bool save(const std::string& name, const Report& report) {
    const Words& words = ready_[name];
    const auto saving = [&](double done) { return report(Progress::Task::SavingTables, done); };
    try {
      if (!store_.write(name, words, saving)) return false;
      if (words.count >= kLargeWords) {
        notify("wrote " + std::to_string(words.count / 125000) + " MB to " +
               store_.path(name).string());
      }
    } catch (const std::system_error& error) {
      if (!std::exchange(save_error_, error.code())) {
        notify("cannot save tables in " + store_.folder().string() + ": " + error.code().message());
      }
    }
    unsaved_.erase(name);
    return true;
  }

  void notify(const std::string& message) const {
    if (on_notice_) on_notice_(message);
  }

  TableCache store_;
  std::function<void(const std::string&)> on_notice_;
  int threads_;
  Extensions extensions_;
  std::error_code save_error_;

  std::map<std::tuple<int, int, int>, std::shared_ptr<const PatternIndex>> spaces_;
  std::map<std::string, Words> ready_;
  std::set<std::string> damaged_;
  std::set<std::string> unsaved_;
  std::map<std::string, ParallelBuild> builds_;
  // Each with the next cell to learn from.
  std::map<std::string, std::pair<DuplicateFsmBuilder, int>> filters_;
};

}  // namespace npuzzle::detail
