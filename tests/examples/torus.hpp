// The 8-puzzle on a torus: the blank may leave by one edge and come back by the opposite one.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "npuzzle/core/domain.hpp"

struct Torus {
  struct State {
    std::string tiles;  // As in "283104765".
    bool operator==(const State& other) const { return tiles == other.tiles; }
    std::uint64_t hash() const { return std::hash<std::string>()(tiles) * 0x9E3779B97F4A7C15ULL; }
  };
  State goal;

  static int cost(const State& /*state*/, npuzzle::Move /*move*/) { return 1; }

  static State successor(State state, npuzzle::Move move) {
    const std::size_t blank = state.tiles.find('0');
    const std::size_t down = move == npuzzle::Move::Down ? 1 : move == npuzzle::Move::Up ? 2 : 0;
    const std::size_t right = move == npuzzle::Move::Right  ? 1
                              : move == npuzzle::Move::Left ? 2
                                                            : 0;
    std::swap(state.tiles[blank], state.tiles[(blank / 3 + down) % 3 * 3 + (blank + right) % 3]);
    return state;
  }

  bool is_goal(const State& state) const { return state == goal; }

  // Manhattan distance: round a ring of three, any other row or column is one step away.
  int h(const State& state) const {
    int sum = 0;
    for (std::size_t cell = 0; cell < 9; ++cell) {
      const std::size_t home = goal.tiles.find(state.tiles[cell]);
      if (state.tiles[cell] != '0') sum += int(cell / 3 != home / 3) + int(cell % 3 != home % 3);
    }
    return sum;
  }
  static bool admissible() { return true; }
};
