// IDA* over pattern databases, for boards of up to 25 cells: the bounds, one after another.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "npuzzle/core/result.hpp"
#include "npuzzle/ida/iteration.hpp"

namespace npuzzle::detail {

class BatchedIda {
 public:
  BatchedIda(const Views& views, const Expander::Setup& setup, Cores& cores, const Limits& limits)
      : views_(views), limits_(limits), iteration_(setup, cores, [this](const Counters& fresh) {
          add(result_.counters, fresh);
          return may_go_on(limits_, result_);
        }) {}

  // `start` is solvable, and no solution is shorter than `proven`.
  Result shortest(const Board& start, std::uint64_t proven) {
    const Root root(views_, start);
    int bound = root.estimate();
    while (static_cast<std::uint64_t>(bound) < proven) bound += 2;
    for (; !iteration_.interrupted(); bound += 2) {
      result_.lower_bound = bound;
      if (result_.lower_bound > limits_.max_moves) {
        result_.stop = Stop::MoveLimit;
        break;
      }
      // Any solution within this bound is shortest, so it pays to look in likely places first.
      const bool worth_probing = result_.counters.generated > kNodesBeforeProbing;
      if (worth_probing && find_one(start, root, bound, likely_reserve(root, bound))) break;
      if (find_one(start, root, bound, Reserve{})) break;
    }
    return result_;
  }

  // Calls found(path) for every solution of `length` moves, the shortest there are, in no order.
  // The duplicate machine must keep them all. False if a limit cut the list short.
  bool each_shortest(const Board& start, int length,
                     const std::function<bool(const Path&)>& found) {
    return follow(start, Root(views_, start), length, Reserve{}, Iteration::Want::All, {}, found) &&
           !iteration_.interrupted();
  }

  const Counters& counters() const { return result_.counters; }

 private:
  static constexpr std::uint64_t kNodesBeforeProbing = 5000;
  using Reserve = std::array<std::uint32_t, 512>;  // By moves left.

  // Estimates fall short by more the farther the goal is, so real solutions spend their slack
  // gradually. Most of an iteration goes to paths that have spent it early; this leaves those out.
  static Reserve likely_reserve(const Root& root, int bound) {
    const int nearly_exact = bound / 2;  // Estimates seldom fall short with this few moves left.
    const int slack = root.slack(0, bound) + root.slack(1, bound);
    Reserve reserve{};
    for (int left = nearly_exact + 1; left < bound; ++left) {
      reserve[left] = (slack * (left - nearly_exact) / (bound - nearly_exact) + 1) / 2;
    }
    return reserve;
  }

  bool find_one(const Board& start, const Root& root, int bound, const Reserve& reserve) {
    follow(start, root, bound, reserve, Iteration::Want::Any, {}, [&](const Path& path) {
      record_solution(result_, path, true);
      return false;
    });
    return result_.solved();
  }

  // An iteration gives only the prefixes of its solutions, so this searches on from the end of
  // each.
  bool follow(const Board& board, const Root& root, int bound, const Reserve& reserve,
              Iteration::Want want, const Path& so_far,
              const std::function<bool(const Path&)>& found) {
    if (bound == 0) return found(so_far);
    if (iteration_.interrupted()) return false;
    std::vector<Path> starts;
    for (const Prefix prefix : iteration_.run(root.node(bound), reserve.data(), want)) {
      starts.push_back(prefix.path());
    }
    std::sort(starts.begin(), starts.end());
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    for (const Path& start : starts) {
      Board next = board;
      Path longer = so_far;
      for (const Move move : start) {
        next.move(move);
        longer.push_back(move);
      }
      // No reserve, since the machine starts afresh here and may favour a twin of the path found.
      const int left = bound - static_cast<int>(start.size());
      if (!follow(next, Root(views_, next), left, Reserve{}, want, longer, found)) return false;
    }
    return true;
  }

  const Views& views_;
  const Limits& limits_;
  Result result_;
  Iteration iteration_;
};

}  // namespace npuzzle::detail
