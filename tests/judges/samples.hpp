// Boards for the judges' tests.
#pragma once

#include <algorithm>
#include <numeric>

#include "stress/rules.hpp"
#include "support/oracle.hpp"
#include "support/process.hpp"

namespace samples {

using oracle::Tiles;

inline Tiles in_order(int cells) {
  Tiles tiles(cells);
  std::iota(tiles.begin(), tiles.end() - 1, 1);
  return tiles;
}

inline std::string recased(std::string text, int (*change)(int)) {
  for (char& c : text) c = static_cast<char>(change(c));
  return text;
}

inline Tiles made_unsolvable(Tiles tiles) {
  std::iter_swap(std::find(tiles.begin(), tiles.end(), 1U),
                 std::find(tiles.begin(), tiles.end(), 2U));
  return tiles;
}

// How many of the inputs of `stress` take in all its edge cases, and some random ones.
inline int inputs_past_the_edges(const stress::Rules& rules) {
  if (rules.shapes != stress::Shapes::Fixed) return 12;
  return rules.max_cases > 1 ? 6 : rules.shape.cells() == 16 ? 10 : 24;
}

// `stress` has no rules for this one problem.
inline bool answers_leetcode(const Shell& shell, const std::string& command) {
  const oracle::Distances distances(in_order(6), 3);
  std::mt19937 random(21);
  Tiles board = in_order(6);
  for (int tried = 0; tried < 12; ++tried, board = oracle::shuffled(6, random)) {
    std::string list = "[[" + oracle::spaced(board, 3, "],[") + "]]\n";
    std::replace(list.begin(), list.end(), ' ', ',');
    if (shell.run(command, list).out != std::to_string(distances(board)) + "\n") return false;
  }
  return true;
}

}  // namespace samples
