// UVa 10422: on a 5x5 board, twelve black and twelve white knights jump into the one empty cell.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>
#include <utility>
#include <vector>

struct Knights {
  struct State {
    std::string cells;  // Row by row: 1 is black, 0 is white, and a space is empty.
    bool operator==(const State& other) const { return cells == other.cells; }
    std::uint64_t hash() const { return std::hash<std::string>()(cells) * 0x9E3779B97F4A7C15ULL; }
  };
  std::string goal = "111110111100 110000100000";

  // A move is the cell of the knight that jumps.
  static std::vector<int> moves(const State& state) {
    const int empty = static_cast<int>(state.cells.find(' '));
    std::vector<int> knights;
    for (int cell = 0; cell < 25; ++cell) {
      if (std::abs((cell / 5 - empty / 5) * (cell % 5 - empty % 5)) == 2) knights.push_back(cell);
    }
    return knights;
  }
  static int cost(const State& /*state*/, int /*knight*/) { return 1; }
  static State successor(State state, int knight) {
    std::swap(state.cells[state.cells.find(' ')], state.cells[knight]);
    return state;
  }

  bool is_goal(const State& state) const { return state.cells == goal; }
  // Each knight on a wrong cell must jump.
  int h(const State& state) const {
    int wrong = 0;
    for (int cell = 0; cell < 25; ++cell) {
      wrong += int(state.cells[cell] != ' ' && state.cells[cell] != goal[cell]);
    }
    return wrong;
  }
  static bool admissible() { return true; }
};
