// What is known of one board's shortest solution: a lower bound, the best solution in hand, and the
// parts of each iteration that are clear. With a checkpoint it starts from that, and adds to it.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engines/ida/path_ranges.hpp"
#include "limits/budget.hpp"
#include "npuzzle/cache/checkpoint.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {

enum class Direction : std::uint8_t { Forwards, Backwards };  // The latter from the goal.

// One iteration. Either direction proves as much.
struct Pass {
  std::uint64_t bound;
  Direction direction;

  auto operator<=>(const Pass&) const = default;  // NOLINT(modernize-use-nullptr): it errs here.
};

class Proof {
 public:
  Proof(const Board& start, const Board& goal, Checkpoint* checkpoint, Budget& budget)
      : start_(start), goal_(goal), budget_(budget) {
    if (checkpoint == nullptr) return;
    name_ = to_text(start, ",", "/") + ">" + to_text(goal, ",", "/");
    for (const std::string& fact : checkpoint->facts(name_)) learn(fact);
    skip_clear_iterations();
    is_resumed_ = at_least_ > 0;
    checkpoint_ = checkpoint;
  }

  std::uint64_t at_least() const { return at_least_; }
  const std::optional<Path>& best() const { return best_; }
  std::uint64_t at_most() const { return best_ ? best_->size() : kUnlimited; }
  bool is_complete() const { return at_least_ >= at_most(); }
  bool is_resumed() const { return is_resumed_; }
  const PathRanges& cleared(Pass pass) { return cleared_[pass]; }

  void raise_to(std::uint64_t bound) {
    if (bound <= at_least_) return;
    at_least_ = bound;
    skip_clear_iterations();
    record("at-least " + std::to_string(at_least_));
  }

  void offer(const Path& solution) {
    if (solution.size() >= at_most()) return;
    best_ = solution;
    budget_.offer(solution, solution.size());
    record("solution " + std::to_string(solution.size()) + " " + letters(solution));
  }

  // The range does not hold the alphabetically first shortest solution, if the bound is its length.
  void clear(Pass pass, const PathRange& range) {
    constexpr double kSecondsBetweenRecords = 5;
    cleared_[pass].add(range);
    unsaved_[pass].add(range);
    if (since_saved_.seconds() >= kSecondsBetweenRecords) save();
  }

  void save() {
    for (const auto& [pass, ranges] : unsaved_) {
      for (const auto& [first, end] : ranges) {
        record((pass.direction == Direction::Forwards ? "clear " : "clear-backwards ") +
               std::to_string(pass.bound) + " " + first + " " + end);
      }
    }
    unsaved_.clear();
    since_saved_ = {};
  }

 private:
  void record(const std::string& fact) {
    if (checkpoint_ != nullptr) checkpoint_->append(name_, fact);
  }

  // All solutions have the same parity.
  void skip_clear_iterations() {
    while (cleared({at_least_, Direction::Forwards}).covers({}) ||
           cleared({at_least_, Direction::Backwards}).covers({})) {
      at_least_ += 2;
    }
  }

  void learn(const std::string& fact) {
    std::vector<std::string> words(1);
    for (const char c : fact) c == ' ' ? void(words.emplace_back()) : words.back().push_back(c);
    words.resize(4);
    const std::uint64_t number = std::strtoull(words[1].c_str(), nullptr, 10);
    if (words[0] == "at-least") at_least_ = std::max(at_least_, number);
    if (words[0] == "clear") cleared_[{number, Direction::Forwards}].add({words[2], words[3]});
    if (words[0] == "clear-backwards") {
      cleared_[{number, Direction::Backwards}].add({words[2], words[3]});
    }
    if (words[0] == "solution" && solves(words[2])) offer(path_of(words[2]));
  }

  bool solves(const std::string& moves) const {
    if (moves.find_first_not_of("DLRU") != std::string::npos) return false;
    Board board = start_;
    for (const Move move : path_of(moves)) {
      if (!board.can_move(move)) return false;
      board.move(move);
    }
    return board == goal_;
  }

  const Board& start_;
  const Board& goal_;
  Budget& budget_;
  Checkpoint* checkpoint_ = nullptr;
  std::string name_;
  bool is_resumed_ = false;
  std::uint64_t at_least_ = 0;
  std::optional<Path> best_;
  std::map<Pass, PathRanges> cleared_;
  std::map<Pass, PathRanges> unsaved_;
  Stopwatch since_saved_;
};

}  // namespace npuzzle::detail
