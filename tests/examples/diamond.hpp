// HDU 3095: eleven tiles and two blanks on a diamond of 13 cells, in rows of 1, 3, 5, 3 and 1.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string>
#include <utility>
#include <vector>

struct Diamond {
  struct State {
    std::string tiles;  // Row by row, with a to k for the tiles and 0 for a blank.
    bool operator==(const State& other) const { return tiles == other.tiles; }
    std::uint64_t hash() const { return std::hash<std::string>()(tiles) * 0x9E3779B97F4A7C15ULL; }
  };
  using Slide = std::pair<int, int>;  // From a tile's cell to a blank's.

  static int distance(int a, int b) {
    const char* row = "0111222223334";
    const char* col = "2123012341232";
    return std::abs(row[a] - row[b]) + std::abs(col[a] - col[b]);
  }

  static std::vector<Slide> moves(const State& state) {
    std::vector<Slide> slides;
    for (int to = 0; to < 13; ++to) {
      for (int from = 0; from < 13 && state.tiles[to] == '0'; ++from) {
        if (state.tiles[from] != '0' && distance(from, to) == 1) slides.emplace_back(from, to);
      }
    }
    return slides;
  }
  static int cost(const State& /*state*/, Slide /*slide*/) { return 1; }
  static bool undoes(Slide slide, Slide last) { return slide == Slide(last.second, last.first); }
  static State successor(State state, Slide slide) {
    std::swap(state.tiles[slide.first], state.tiles[slide.second]);
    return state;
  }

  static bool is_goal(const State& state) { return state.tiles == "0abcdefghijk0"; }
  static int h(const State& state) {  // Manhattan distance.
    int sum = 0;
    for (int cell = 0; cell < 13; ++cell) {
      if (state.tiles[cell] != '0') sum += distance(cell, state.tiles[cell] - 'a' + 1);
    }
    return sum;
  }
  static bool admissible() { return true; }
};
