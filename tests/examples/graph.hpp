// AtCoder ABC224 D: eight pieces slide along the edges of a graph of nine vertices.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/domain.hpp"

struct GraphPuzzle {
  struct State {
    std::string pieces;  // By vertex, as in "123456780"; 0 is the empty one.
    bool operator==(const State& other) const { return pieces == other.pieces; }
    std::uint64_t hash() const { return std::hash<std::string>()(pieces) * 0x9E3779B97F4A7C15ULL; }
  };
  using Edge = std::pair<int, int>;  // Its vertices, from 0.
  std::vector<Edge> edges;

  // A move is an edge, and is legal if one of its ends is empty.
  const std::vector<Edge>& moves(const State& /*state*/) const { return edges; }
  static int cost(const State& state, Edge edge) {
    const bool is_free = state.pieces[edge.first] == '0' || state.pieces[edge.second] == '0';
    return is_free ? 1 : npuzzle::kIllegal;
  }
  static bool undoes(Edge edge, Edge last) { return edge == last; }
  static State successor(State state, Edge edge) {
    std::swap(state.pieces[edge.first], state.pieces[edge.second]);
    return state;
  }

  static bool is_goal(const State& state) { return h(state) == 0; }
  // Each piece on a wrong vertex must move.
  static int h(const State& state) {
    int wrong = 0;
    for (int vertex = 0; vertex < 9; ++vertex) {
      wrong += int(state.pieces[vertex] != '0' && state.pieces[vertex] != '1' + vertex);
    }
    return wrong;
  }
  static bool admissible() { return true; }
};
