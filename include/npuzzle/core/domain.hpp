// A domain is the puzzle as a search sees it. The searches take any class with:
//
//   State                    copyable, with ==, and hash() whose high bits are well mixed
//   cost(state, move)        what the move costs, at least 0; or kIllegal
//   successor(state, move)   the state after a legal move
//   is_goal(state)
//   h(state)                 an estimate of the cost that remains, at least 0
//   admissible()             whether h never overestimates; only then is a result Optimal
//
// and, where the defaults do not suit it:
//
//   moves(state)             a range of the moves to try, of any type. By default kMoves
//   undoes(move, last)       whether `move` is needless right after `last`. By default a Move's
//                            opposite is, and no move of another type
//   h_after(h, state, move)  h of the successor, worked out from h of the state
//
// g is the cost of a path so far.
#pragma once

#include <iterator>
#include <type_traits>
#include <utility>

#include "npuzzle/core/result.hpp"

namespace npuzzle {

constexpr int kIllegal = -1;

namespace detail {

// Callers pass 0 last, which prefers the first of each pair where the domain allows it.
template <class Domain, class State>
auto moves(const Domain& domain, const State& state, int) -> decltype(domain.moves(state)) {
  return domain.moves(state);
}
template <class Domain, class State>
auto moves(const Domain&, const State&, double) -> decltype((kMoves)) {
  return kMoves;
}

template <class Domain, class M>
auto undoes(const Domain& domain, M move, M last, int) -> decltype(domain.undoes(move, last)) {
  return domain.undoes(move, last);
}
template <class Domain>
bool undoes(const Domain&, Move move, Move last, double) {
  return move == opposite(last);
}
template <class Domain, class M>
bool undoes(const Domain&, M, M, double) {
  return false;
}

template <class Domain, class State, class M>
auto h_after(const Domain& domain, int h, const State& state, M move, int)
    -> decltype(domain.h_after(h, state, move)) {
  return domain.h_after(h, state, move);
}
template <class Domain, class State, class M>
int h_after(const Domain& domain, int, const State& state, M move, double) {
  return domain.h(domain.successor(state, move));
}

// Calls visit(move, cost) for each legal move that does not undo the `last`, null at the start.
template <class Domain, class M, class Visit>
inline void for_each_legal(const Domain& domain, const typename Domain::State& state, const M* last,
                           Visit visit) {
  for (const M& move : moves(domain, state, 0)) {
    if (last != nullptr && undoes(domain, move, *last, 0)) continue;
    const int cost = domain.cost(state, move);
    if (cost != kIllegal) visit(move, cost);
  }
}

// The f that makes A* and IDA* optimal. search/ranks.hpp has others.
struct GPlusH {
  static bool exact() { return true; }
  int operator()(int g, int h) const { return g + h; }
};

}  // namespace detail

template <class Domain>
using MoveOf = typename std::decay<decltype(*std::begin(
    detail::moves(std::declval<Domain>(), std::declval<typename Domain::State>(), 0)))>::type;

template <class Domain>
using ResultOf = typename std::conditional<std::is_same<MoveOf<Domain>, Move>::value, Result,
                                           ResultWith<MoveOf<Domain>>>::type;

}  // namespace npuzzle
