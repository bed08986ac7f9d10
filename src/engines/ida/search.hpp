// IDA* over pattern databases, for boards of up to 25 cells: the bounds, one after another.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engines/ida/frontier.hpp"
#include "engines/ida/iteration.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/game/apply.hpp"

namespace npuzzle::detail {

class BatchedIda {
 public:
  BatchedIda(const Catalogue& catalogue, const SearchSetup& setup, Cores& cores,
             const Limits& limits)
      : catalogue_(catalogue),
        views_(*setup.views),
        fsm_(*setup.fsm),
        limits_(limits),
        iteration_(setup, cores, [this](const Counters& fresh) {
          add(result_.counters, fresh);
          if (!result_.iterations.empty()) result_.iterations.back().generated += fresh.generated;
          return may_go_on(limits_, result_);
        }) {}

  // `start` is solvable, and no solution is shorter than `proven`.
  Result shortest(const Board& start, std::uint64_t proven) {
    const Subtree root = whole_tree(start);
    int bound = catalogue_.estimate(root.distances);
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
      if (result_.counters.generated > kNodesBeforeProbing) path = probe(root, bound);
      if (!path) path = first_below(root, bound, nullptr);
      if (!path) continue;
      record_solution(result_, *path, true);
      break;
    }
    return result_;
  }

  // A solution of `bound` moves, or of two fewer, from `start` through one of these subtrees, if
  // there is any. That does not prove that none is shorter.
  std::optional<Path> find_in(const Board& start, std::span<const Subtree> subtrees, int bound) {
    std::vector<WideNode> roots;
    for (const Subtree& subtree : subtrees) {
      Prefix& prefix = roots.emplace_back(root_of(subtree, bound)).prefix;
      for (const Move move : path_of(subtree.prefix)) prefix = prefix.then(static_cast<int>(move));
    }
    const std::vector<Prefix> found = iteration_.run(roots, nullptr, Iteration::Want::Any);
    if (found.empty()) return {};
    return first_below(after(whole_tree(start), found.front().path()), bound, nullptr);
  }

  // Calls found(path) for every solution of `length` moves, the shortest there are, in no order.
  // The duplicate machine must keep them all. False if a limit cut the list short.
  bool each_shortest(const Board& start, int length,
                     const std::function<bool(const Path&)>& found) {
    return follow(whole_tree(start), length, nullptr, Iteration::Want::All, found) &&
           !iteration_.interrupted();
  }

  const Counters& counters() const { return result_.counters; }

 private:
  static constexpr std::uint64_t kNodesBeforeProbing = 5000;

  Subtree whole_tree(const Board& board) const {
    return {board, "", fsm_.start(board.blank()), catalogue_.distances(board)};
  }

  Subtree after(const Subtree& subtree, const Path& moves) const {
    Subtree next = whole_tree(after_moves(subtree.board, moves));
    next.prefix = subtree.prefix + letters(moves);
    return next;
  }

  WideNode root_of(const Subtree& subtree, int bound) const {
    const int left = bound - static_cast<int>(subtree.prefix.size());
    return views_.root(subtree.board, subtree.distances, left, subtree.fsm_state);
  }

  // Estimates fall short by more the farther the goal is, so real solutions spend their slack
  // gradually. Most of an iteration goes to paths that have spent it early; this leaves those out.
  std::optional<Path> probe(const Subtree& root, int bound) {
    const int nearly_exact = bound / 2;  // Estimates seldom fall short with this few moves left.
    const int slack = views_.reserve_of(root_of(root, bound));
    Reserve reserve{};
    for (int left = nearly_exact + 1; left < bound; ++left) {
      reserve[left] = (slack * (left - nearly_exact) / (bound - nearly_exact) + 1) / 2;
    }
    return first_below(root, bound, &reserve);
  }

  std::optional<Path> first_below(const Subtree& subtree, int bound, const Reserve* reserve) {
    std::optional<Path> first;
    follow(subtree, bound, reserve, Iteration::Want::Any, [&](const Path& path) {
      first = path;
      return false;
    });
    return first;
  }

  // An iteration gives only the prefixes of its solutions, so this searches on from the end of
  // each.
  bool follow(const Subtree& subtree, int bound, const Reserve* reserve, Iteration::Want want,
              const std::function<bool(const Path&)>& found) {
    if (subtree.distances == Distances{}) return found(path_of(subtree.prefix));
    if (iteration_.interrupted()) return false;
    std::vector<Path> starts;
    for (const Prefix prefix : iteration_.run(std::array{root_of(subtree, bound)}, reserve, want)) {
      starts.push_back(prefix.path());
    }
    std::sort(starts.begin(), starts.end());
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    for (const Path& start : starts) {
      // No reserve, since the machine starts afresh here and may favour a twin of the path found.
      if (!follow(after(subtree, start), bound, nullptr, want, found)) return false;
    }
    return true;
  }

  const Catalogue& catalogue_;
  const Views& views_;
  const DuplicateFsm& fsm_;
  const Limits& limits_;
  Result result_;
  Iteration iteration_;
};

}  // namespace npuzzle::detail
