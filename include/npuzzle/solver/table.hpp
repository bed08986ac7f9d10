// One table on its way into memory: loaded from the cache, or else built and then saved. Each step
// can be stopped, and whoever comes next takes it up where it was left.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "npuzzle/cache/table_cache.hpp"
#include "npuzzle/cache/table_writer.hpp"
#include "npuzzle/solver/progress.hpp"

namespace npuzzle::detail {

// Takes the task and its share that is done, and returns false to stop it.
using TableProgress = std::function<bool(Progress::Task, double)>;

// What all of a solver's tables share.
struct TableServices {
  TableCache cache;
  std::function<void(const std::string&)> on_notice;
  Cores& cores;
  std::atomic<bool> told_of_failed_save = false;
};

class Table {
 public:
  // Goes on with the build, and returns no words if it was stopped.
  using Build = std::function<Words(const TableProgress&)>;

  // `count` is the number of words, or 0 if only the file or the build can tell.
  Table(std::string name, std::size_t count, Build build, TableServices& services)
      : name_(std::move(name)), count_(count), build_(std::move(build)), services_(services) {}

  // Whoever calls the members below holds this.
  std::mutex& mutex() { return mutex_; }

  const Words& words() const { return words_; }

  // These two may be asked without the lock.
  bool is_ready() const { return ready_; }
  bool is_damaged() const { return damaged_; }

  // False if it was stopped, or has found its file damaged: the caller then knows the true price.
  bool obtain(const TableProgress& report) {
    if (ready_) return true;
    if (reader_ || (!words_.data && !building_ && !damaged_ && services_.cache.has(name_))) {
      return load(report);
    }
    building_ = true;
    if (!words_.data) words_ = build_(report);
    if (!words_.data) return false;
    build_ = nullptr;
    try {
      if (!save(report)) return false;
    } catch (const std::system_error& error) {
      if (!services_.told_of_failed_save.exchange(true)) {
        notify("cannot save tables in " + services_.cache.folder().string() + ": " +
               error.code().message());
      }
    }
    return ready_ = true;
  }

  // Makes sure of the file, if there is a cache. False if it was stopped; throws std::system_error.
  bool save(const TableProgress& report) {
    constexpr std::size_t kLargeWords = 1 << 20;
    const TableCache& cache = services_.cache;
    if (cache.folder().empty() || (ready_ && !damaged_ && cache.has(name_))) return true;
    try {
      if (!writer_) writer_.emplace(cache.path(name_), cache.new_draft(name_), name_, words_);
      if (!writer_->run([&](double) { return report(Progress::Task::SavingTables, 1); })) {
        return false;
      }
    } catch (const std::system_error&) {
      writer_.reset();
      throw;
    }
    writer_.reset();
    damaged_ = false;
    if (words_.count >= kLargeWords) {
      notify("wrote " + std::to_string(words_.count / 125000) + " MB to " +
             cache.path(name_).string());
    }
    return true;
  }

 private:
  bool load(const TableProgress& report) {
    if (!reader_) reader_.emplace(services_.cache.path(name_), name_, count_);
    if (!reader_->run(services_.cores.count(),
                      [&](double done) { return report(Progress::Task::LoadingTables, done); })) {
      return false;
    }
    if (reader_->fault().empty()) {
      words_ = reader_->words();
      ready_ = true;
    } else {
      damaged_ = true;
      notify("rebuilding " + services_.cache.path(name_).string() + ": " + reader_->fault());
    }
    reader_.reset();
    return ready_;
  }

  void notify(const std::string& message) const {
    if (services_.on_notice) services_.on_notice(message);
  }

  std::string name_;
  std::size_t count_;
  Build build_;
  TableServices& services_;
  std::mutex mutex_;
  Words words_;
  std::optional<TableReader> reader_;
  std::optional<TableWriter> writer_;
  bool building_ = false;
  std::atomic<bool> damaged_ = false;
  std::atomic<bool> ready_ = false;
};

}  // namespace npuzzle::detail
