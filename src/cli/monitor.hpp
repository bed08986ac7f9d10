// Watches long work: shows its progress, sends finished answers on their way, and sees Ctrl-C.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "npuzzle/core/goal.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {

class Monitor {
 public:
  // One search or build.
  struct Work {
    const npuzzle::Goal* optimal_goal = nullptr;  // If it is an optimal search,
    const Arguments* arguments = nullptr;         // and what it was asked with.
    double started = -1;
    std::uint64_t generated = 0;
  };

  explicit Monitor(Console& console);

  // Whoever uses the console while searches run on other threads holds this.
  std::mutex& console_mutex() { return mutex_; }
  void count_board() { ++boards_done_; }
  void expect_boards(std::uint64_t count) { boards_expected_ = count; }

  // Counts a board and shows the progress, for boards whose work may be too brief to report any.
  void finish_board();

  npuzzle::Observer observer(Work& work) {
    return [this, &work](const npuzzle::Progress& progress) { return observe(work, progress); };
  }

 private:
  bool observe(Work& work, const npuzzle::Progress& progress);
  void advise(const Work& work, const npuzzle::Progress& progress, double seconds);
  std::string describe(const npuzzle::Progress& progress, double now) const;

  Console& console_;
  std::mutex mutex_;
  npuzzle::Stopwatch clock_;
  double last_update_ = 0;
  std::uint64_t generated_since_update_ = 0;
  std::uint64_t boards_done_ = 0;
  std::uint64_t boards_expected_ = 0;
  bool offered_ = false;
  bool advised_ = false;
};

}  // namespace cli
