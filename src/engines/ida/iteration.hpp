// One iteration of IDA*: a depth-first pass over all paths within a bound, on as many cores as are
// spare.
//
// A thread that sees a spare core gives every other node of its stack to a new thread. The two
// halves are about equal in work, so threads start rarely and share nothing while they run.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "engines/ida/worker.hpp"
#include "npuzzle/core/result.hpp"
#include "platform/cores.hpp"

namespace npuzzle::detail {

class Iteration {
 public:
  enum class Want : std::uint8_t { Any, All };
  // Takes the work done since its last call, and returns false to stop. Only the thread that
  // called run() calls it.
  using Report = std::function<bool(const Counters&)>;

  Iteration(const SearchSetup& setup, Cores& cores, Report report)
      : setup_(setup), cores_(cores), report_(std::move(report)), own_(setup_) {}

  // The prefixes that lead to the goal; the caller holds a core.
  std::vector<Prefix> run(std::span<const WideNode> roots, const Reserve* reserve, Want want) {
    reserve_ = reserve;
    want_ = want;
    stop_ = false;
    held_ = roots.size();
    own_.clear();
    for (const WideNode& root : roots) own_.push(root);
    guarded([&] { work(own_); });
    join_helpers();
    pass_on_counts();
    if (failure_) std::rethrow_exception(failure_);
    return std::exchange(found_, {});
  }

  // Whether the report has asked to stop, which leaves the last pass incomplete.
  bool interrupted() const { return interrupted_; }

 private:
  static constexpr int kBatchesPerPause = 32;     // Some tens of microseconds.
  static constexpr int kPausesBeforeSharing = 4;  // Less work than this is not worth a thread.

  void work(Worker& worker) {
    for (int pauses = 0; worker.size() > 0 && !stop_; ++pauses) {
      if (pauses >= kPausesBeforeSharing && worker.size() > Expander::kBatch && cores_.try_take()) {
        share(worker);
      }
      expand_some(worker);
      if (&worker == &own_) pass_on_counts();
    }
  }

  void expand_some(Worker& worker) {
    Counters done;
    std::vector<Prefix> found;
    const std::size_t before = worker.size();
    done.peak_states = before;
    for (int batch = 0; batch < kBatchesPerPause && worker.size() > 0 && found.empty(); ++batch) {
      const Expansion expansion = worker.expand(reserve_, found);
      done.expanded += expansion.expanded;
      done.generated += expansion.generated;
      done.peak_states = std::max<std::uint64_t>(done.peak_states, worker.size());
    }
    const std::lock_guard lock(mutex_);
    done.peak_states += held_ - before;  // The other threads' stacks.
    held_ += worker.size() - before;
    add(unreported_, done);
    found_.insert(found_.end(), found.begin(), found.end());
    if (!found.empty() && want_ == Want::Any) stop_ = true;
  }

  // The new thread releases the core that the caller has taken for it.
  void share(Worker& giver) {
    try {
      auto taker = std::make_unique<Worker>(setup_);
      taker->copy_half(giver, 1);
      const std::lock_guard lock(mutex_);
      helpers_.reserve(helpers_.size() + 1);
      helpers_.push_back(std::async(
          std::launch::async, [this, own = std::move(taker)]() mutable { help(std::move(own)); }));
      ++running_;
    } catch (const std::exception&) {
      cores_.release();  // No memory or no thread to be had: the work stays here.
      return;
    }
    giver.copy_half(giver, 0);
  }

  void help(std::unique_ptr<Worker> worker) {
    guarded([&] { work(*worker); });
    worker.reset();
    cores_.release();
    const std::lock_guard lock(mutex_);
    if (--running_ == 0) all_done_.notify_one();
  }

  // An exception waits until every thread has stopped.
  template <class Work>
  void guarded(Work work) {
    try {
      work();
    } catch (...) {
      stop_ = true;
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
    }
  }

  void join_helpers() {
    std::unique_lock lock(mutex_);
    if (running_ > 0) {
      cores_.release();
      while (
          !all_done_.wait_for(lock, std::chrono::milliseconds(5), [&] { return running_ == 0; })) {
        lock.unlock();
        guarded([&] { pass_on_counts(); });
        lock.lock();
      }
      cores_.take();
    }
    lock.unlock();
    helpers_.clear();
  }

  void pass_on_counts() {
    std::unique_lock lock(mutex_);
    const Counters fresh = std::exchange(unreported_, {});
    lock.unlock();
    if (!report_(fresh)) interrupted_ = stop_ = true;
  }

  SearchSetup setup_;
  Cores& cores_;
  Report report_;
  const Reserve* reserve_ = nullptr;
  Want want_ = Want::Any;
  bool interrupted_ = false;
  std::atomic<bool> stop_ = false;
  Worker own_;

  std::mutex mutex_;  // Guards all that follows.
  std::condition_variable all_done_;
  int running_ = 0;
  std::size_t held_ = 0;  // On all stacks, as of their latest pauses.
  std::exception_ptr failure_;
  Counters unreported_;
  std::vector<Prefix> found_;
  std::vector<std::future<void>> helpers_;
};

}  // namespace npuzzle::detail
