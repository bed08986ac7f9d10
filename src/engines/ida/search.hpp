// IDA* over pattern databases, for boards of up to 25 cells: the bounds, one after another.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "engines/ida/frontier.hpp"
#include "engines/ida/iteration.hpp"
#include "npuzzle/game/apply.hpp"

namespace npuzzle::detail {

class BatchedIda {
 public:
  // The search has a set, and its start is solvable.
  explicit BatchedIda(const PatternSearch& search) : search_(search), iteration_(search) {}

  // Raises the tally's lower bound, until it has a solution.
  void shortest() {
    Result& tally = search_.tally;
    const Subtree root = after({});
    const std::uint64_t at_first = search_.nodes();
    int bound = search_.set->catalogue.estimate(root.distances);
    while (static_cast<std::uint64_t>(bound) < tally.lower_bound) bound += 2;
    for (; !search_.is_stopped() && !tally.solved(); bound += 2) {
      tally.lower_bound = bound;
      if (tally.lower_bound > search_.limits.max_moves) return;
      const std::uint64_t before = search_.nodes();
      // Any solution within this bound is shortest, so it pays to look in likely places first.
      std::optional<Path> path;
      if (before - at_first > kNodesBeforeProbing) path = probe(root, bound);
      if (!path) path = first_below(root, bound);
      search_.add_iteration({tally.lower_bound, search_.nodes() - before});
      if (path) record_solution(tally, *path, true);
    }
  }

  // A solution of `bound` moves, or of two fewer, through one of these subtrees, if
  // there is any. That does not prove that none is shorter.
  std::optional<Path> find_in(std::span<const Subtree> subtrees, int bound) {
    std::vector<WideNode> roots;
    for (const Subtree& subtree : subtrees) {
      Prefix& prefix = roots.emplace_back(root_of(subtree, bound)).prefix;
      for (const Move move : path_of(subtree.prefix)) prefix = prefix.then(static_cast<int>(move));
    }
    const std::vector<Prefix> found = iteration_.run(roots, nullptr, Iteration::Want::Any);
    if (found.empty()) return {};
    return first_below(after(found.front().path()), bound);
  }

  // Calls found(path) for every solution of `length` moves, the shortest there are, in no order.
  // The duplicate machine must keep them all. False if a limit cut the list short.
  bool each_shortest(int length, const std::function<bool(const Path&)>& found) {
    return follow(after({}), length, nullptr, Iteration::Want::All, found) && !search_.is_stopped();
  }

 private:
  static constexpr std::uint64_t kNodesBeforeProbing = 5000;

  // The machine starts afresh there.
  Subtree after(const Path& moves) const {
    return Subtree::root(after_moves(search_.own.start, moves), search_.set, letters(moves));
  }

  WideNode root_of(const Subtree& subtree, int bound) const {
    const int left = bound - static_cast<int>(subtree.prefix.size());
    return search_.set->views.root(subtree.board, subtree.distances, left, subtree.fsm_state);
  }

  // Estimates fall short by more the farther the goal is, so real solutions spend their slack
  // gradually. Most of an iteration goes to paths that have spent it early; this leaves those out.
  std::optional<Path> probe(const Subtree& root, int bound) {
    const int nearly_exact = bound / 2;  // Estimates seldom fall short with this few moves left.
    const int slack = search_.set->views.reserve_of(root_of(root, bound));
    Reserve reserve{};
    for (int left = nearly_exact + 1; left < bound; ++left) {
      reserve[left] = (slack * (left - nearly_exact) / (bound - nearly_exact) + 1) / 2;
    }
    return first_below(root, bound, &reserve);
  }

  std::optional<Path> first_below(const Subtree& subtree, int bound,
                                  const Reserve* reserve = nullptr) {
    std::optional<Path> first;
    follow(subtree, bound, reserve, Iteration::Want::Any, [&](const Path& path) {
      first = path;
      return false;
    });
    return first;
  }

  // An iteration gives only the prefixes of its solutions, so this searches on from each.
  bool follow(const Subtree& subtree, int bound, const Reserve* reserve, Iteration::Want want,
              const std::function<bool(const Path&)>& found) {
    if (subtree.distances == Distances{}) return found(path_of(subtree.prefix));
    if (search_.is_stopped()) return false;
    std::set<std::string> ends;
    for (const Prefix prefix : iteration_.run(std::array{root_of(subtree, bound)}, reserve, want)) {
      ends.insert(subtree.prefix + letters(prefix.path()));
    }
    return std::all_of(ends.begin(), ends.end(), [&](const std::string& end) {
      if (std::ssize(end) == bound) return found(path_of(end));
      // No reserve, since a fresh machine may favour a twin of the path found.
      return follow(after(path_of(end)), bound, nullptr, want, found);
    });
  }

  const PatternSearch& search_;
  Iteration iteration_;
};

}  // namespace npuzzle::detail
