// Boards for the judges' tests, and the ways in which judges write them.
#pragma once

#include <algorithm>
#include <numeric>

#include "support/oracle.hpp"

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

inline std::string symbols(const Tiles& tiles, char blank, const char* gap = "") {
  std::string text;
  for (const auto tile : tiles) {
    text += (text.empty() ? "" : gap) +
            std::string(1, tile == 0 ? blank : static_cast<char>('0' + tile));
  }
  return text + "\n";
}

inline std::string grid(const Tiles& tiles, int cols) {
  return oracle::spaced(tiles, cols, "\n") + "\n";
}

inline Tiles made_unsolvable(Tiles tiles) {
  std::iter_swap(std::find(tiles.begin(), tiles.end(), 1U),
                 std::find(tiles.begin(), tiles.end(), 2U));
  return tiles;
}

// The goal itself, then random boards, of which about half are unsolvable.
inline std::vector<Tiles> sample(const Tiles& goal, int count) {
  std::mt19937 random(21);
  std::vector<Tiles> boards = {goal, made_unsolvable(goal)};
  while (std::ssize(boards) < count) {
    boards.push_back(oracle::shuffled(static_cast<int>(goal.size()), random));
  }
  return boards;
}

inline std::string nested_list(const Tiles& board) {
  std::string text = "[[" + oracle::spaced(board, 3, "],[") + "]]\n";
  std::replace(text.begin(), text.end(), ' ', ',');
  return text;
}

}  // namespace samples
