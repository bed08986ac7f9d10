// Records a search from outside, by standing between it and its domain. The searches know nothing
// of this, and so pay nothing for it. The questions that they ask tell what they are doing:
//
//   moves(node)             the node is being expanded
//   h_after(node, move)     a child is generated
//   successor(node, move)   the child's turn has come; bfs() generates it only now
//   is_goal(child)          the search has kept it
//
// A closed state keeps its first node, so for A* h must be consistent, or not admissible at all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "engines/textbook/puzzle.hpp"
#include "npuzzle/core/closed_list.hpp"
#include "npuzzle/search/search_tree.hpp"

namespace npuzzle::detail {

class Recorder {
 public:
  using Domain = Puzzle<ByteState<>>;

  struct State {
    std::uint64_t hash() const { return inner.hash(); }
    bool operator==(const State& other) const { return inner == other.inner; }

    Domain::State inner;
    std::size_t node;  // 0 for the start, in every iteration.
  };

  // `unvisited` is the fate of a child whose turn never comes.
  Recorder(Domain domain, LinearRank f, Fate unvisited, SearchTree& tree)
      : domain_(std::move(domain)), f_(f), unvisited_(unvisited), tree_(tree) {}

  State start() const { return {domain_.start(), add(0, {}, 0, domain_.h(domain_.start()))}; }

  const std::vector<Stroke>& moves(const State& state) const {
    if (state.node == 0 && node(state).fate == Fate::Expanded) {
      root_ = add(tree_.nodes.size(), {}, 0, node(state).h);
    }
    tree_.expansions.push_back(number(state));
    node(state).step = tree_.expansions.size();
    node(state).fate = Fate::Expanded;
    return domain_.moves(state.inner);
  }

  int cost(const State& state, Stroke move) const { return domain_.cost(state.inner, move); }
  bool undoes(Stroke move, Stroke last) const { return domain_.undoes(move, last); }

  int h_after(int /*h*/, const State& state, Stroke move) const {
    const std::size_t made = child(state, move);
    return tree_.nodes[made].h;
  }

  State successor(const State& state, Stroke move) const {
    const State next = {domain_.successor(state.inner, move), child(state, move)};
    const std::size_t first = first_with(next);
    node(next).twin = first;
    node(next).fate = first == next.node ? Fate::CutOff : Fate::Duplicate;  // Unless it is kept.
    return next;
  }

  bool is_goal(const State& state) const {
    const bool reached = domain_.is_goal(state.inner);
    if (state.node == 0) first_with(state);
    node(state).fate = reached ? Fate::Goal : Fate::Open;
    return reached;
  }

  int h(const State& state) const { return node(state).h; }
  bool admissible() const { return domain_.admissible(); }

 private:
  std::size_t number(const State& state) const { return state.node == 0 ? root_ : state.node; }
  SearchTree::Node& node(const State& state) const { return tree_.nodes[number(state)]; }

  std::size_t add(std::size_t parent, Stroke stroke, int g, int h) const {
    tree_.nodes.push_back(
        {parent, stroke.move, g, h, f_(g, h), unvisited_, 0, 0, {}, stroke.steps});
    return tree_.nodes.size() - 1;
  }

  std::size_t child(const State& state, Stroke move) const {
    for (const std::size_t known : node(state).children) {
      const SearchTree::Node& made = tree_.nodes[known];
      if (made.move == move.move && made.steps == move.steps) return known;
    }
    const std::size_t made =
        add(number(state), move, node(state).g + domain_.cost(state.inner, move),
            domain_.h_after(node(state).h, state.inner, move));
    node(state).children.push_back(made);
    return made;
  }

  std::size_t first_with(const State& state) const {
    const std::uint32_t seen = seen_.insert(state.inner);
    if (seen == firsts_.size()) firsts_.push_back(state.node);
    return firsts_[seen];
  }

  Domain domain_;
  LinearRank f_;
  Fate unvisited_;
  SearchTree& tree_;
  // The searches take their domain as const.
  mutable std::size_t root_ = 0;
  mutable StateSet<Domain::State> seen_;
  mutable std::vector<std::size_t> firsts_;
};

}  // namespace npuzzle::detail
