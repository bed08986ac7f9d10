// One iteration of IDA*: a depth-first pass over all paths within a bound, on every spare core.
//
// A thread that sees a spare core gives every other node of its stack to a new thread. The two
// halves are about equal in work, so threads start rarely and share nothing while they run.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <future>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "engines/ida/pattern_tables.hpp"
#include "engines/ida/worker.hpp"

namespace npuzzle::detail {

class Iteration {
 public:
  enum class Want : std::uint8_t { Any, All };

  // A stop leaves a pass incomplete. Only the thread that called run() touches the tally.
  explicit Iteration(const PatternSearch& search) : search_(search), own_(*search.set) {}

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

 private:
  static constexpr int kBatchesPerPause = 32;     // Some tens of microseconds.
  static constexpr int kPausesBeforeSharing = 4;  // Less work than this is not worth a thread.

  void work(Worker& worker) {
    for (int pauses = 0; worker.size() > 0 && !stop_; ++pauses) {
      if (pauses >= kPausesBeforeSharing && worker.size() > Expander::kBatch) share(worker);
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
      add(done, worker.expand(reserve_, found));
      done.peak_states = std::max<std::uint64_t>(done.peak_states, worker.size());
    }
    const std::lock_guard lock(mutex_);
    done.peak_states += held_ - before;  // The other threads' stacks.
    held_ += worker.size() - before;
    add(unreported_, done);
    found_.insert(found_.end(), found.begin(), found.end());
    if (!found.empty() && want_ == Want::Any) stop_ = true;
  }

  void share(Worker& giver) {
    Cores::Hold core = search_.cores().try_take();
    if (!core) return;
    const auto help = [this](std::unique_ptr<Worker> worker, Cores::Hold) {
      guarded([&] { work(*worker); });
    };
    try {
      auto taker = std::make_unique<Worker>(*search_.set);
      taker->copy_half(giver, 1);
      const std::lock_guard lock(mutex_);
      helpers_.reserve(helpers_.size() + 1);
      helpers_.push_back(std::async(std::launch::async, help, std::move(taker), std::move(core)));
    } catch (const std::exception&) {
      return;  // No memory or no thread to be had: the work stays here.
    }
    giver.copy_half(giver, 0);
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

  // Those that it waits for may start others meanwhile.
  void join_helpers() {
    for (std::unique_lock lock(mutex_); !helpers_.empty(); lock.lock()) {
      const std::future<void> helper = std::move(helpers_.back());
      helpers_.pop_back();
      lock.unlock();
      const Cores::Hold lent = search_.cores().lend();
      do {
        guarded([&] { pass_on_counts(); });
      } while (helper.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready);
    }
  }

  void pass_on_counts() {
    std::unique_lock lock(mutex_);
    add(search_.tally.counters, std::exchange(unreported_, {}));
    lock.unlock();
    if (!search_.report()) stop_ = true;
  }

  const PatternSearch& search_;
  const Reserve* reserve_ = nullptr;
  Want want_ = Want::Any;
  std::atomic<bool> stop_ = false;
  Worker own_;

  std::mutex mutex_;      // Guards all that follows.
  std::size_t held_ = 0;  // On all stacks, as of their latest pauses.
  std::exception_ptr failure_;
  Counters unreported_;
  std::vector<Prefix> found_;
  std::vector<std::future<void>> helpers_;
};

}  // namespace npuzzle::detail
