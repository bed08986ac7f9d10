// IDA* over pattern databases, for boards of up to 25 cells: the bounds, one after another.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "npuzzle/core/result.hpp"
#include "npuzzle/ida/frontier.hpp"
#include "npuzzle/ida/iteration.hpp"

namespace npuzzle::detail {

class BatchedIda {
 public:
  BatchedIda(const Views& views, const Expander::Setup& setup, Cores& cores, const Limits& limits)
      : views_(views), limits_(limits), iteration_(setup, cores, [this](const Counters& fresh) {
          add(result_.counters, fresh);
          if (!result_.iterations.empty()) result_.iterations.back().generated += fresh.generated;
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
      result_.iterations.push_back({result_.lower_bound, 0});
      // Any solution within this bound is shortest, so it pays to look in likely places first.
      std::optional<Path> path;
      if (result_.counters.generated > kNodesBeforeProbing) path = probe(start, bound);
      if (!path) path = first_below(start, root, bound, {}, {});
      if (!path) continue;
      record_solution(result_, *path, true);
      break;
    }
    return result_;
  }

  // These two look for a solution of exactly `bound` moves, and do not prove that none is shorter.
  std::optional<Path> probe(const Board& start, int bound) {
    const Root root(views_, start);
    return first_below(start, root, bound, likely_reserve(root, bound), {});
  }

  std::optional<Path> find_in(std::span<const Subtree> subtrees, int bound) {
    std::vector<IdaNode> roots;
    for (const Subtree& subtree : subtrees) {
      roots.push_back(
          Root(views_, subtree.board).node(bound - static_cast<int>(subtree.prefix.size())));
      roots.back().fsm_state = subtree.fsm_state;
    }
    if (iteration_.run(roots, Reserve{}.data(), Iteration::Want::Any).empty()) return {};
    // Nodes do not say which subtree they are in, and this happens once.
    for (const Subtree& subtree : subtrees) {
      const int left = bound - static_cast<int>(subtree.prefix.size());
      if (auto path = first_below(subtree.board, Root(views_, subtree.board), left, {},
                                  path_of(subtree.prefix))) {
        return path;
      }
    }
    return {};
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

  std::optional<Path> first_below(const Board& board, const Root& root, int bound,
                                  const Reserve& reserve, const Path& so_far) {
    std::optional<Path> first;
    follow(board, root, bound, reserve, Iteration::Want::Any, so_far, [&](const Path& path) {
      first = path;
      return false;
    });
    return first;
  }

  // An iteration gives only the prefixes of its solutions, so this searches on from the end of
  // each.
  bool follow(const Board& board, const Root& root, int bound, const Reserve& reserve,
              Iteration::Want want, const Path& so_far,
              const std::function<bool(const Path&)>& found) {
    if (bound == 0) return found(so_far);
    if (iteration_.interrupted()) return false;
    std::vector<Path> starts;
    for (const Prefix prefix : iteration_.run(std::array{root.node(bound)}, reserve.data(), want)) {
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
