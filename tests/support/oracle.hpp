// Slow, plain answers that share no code with the library.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace oracle {

using Tiles = std::vector<std::uint32_t>;

// Nothing if a letter is not one of DLRU, or takes the blank off the board.
std::optional<Tiles> replay(Tiles tiles, int cols, const std::string& moves);

// Breadth-first search of all that can reach a goal.
class Distances {
 public:
  Distances(const Tiles& goal, int cols);

  int operator()(const Tiles& tiles) const;   // -1 if unsolvable.
  std::string first_path(Tiles tiles) const;  // Alphabetically.

 private:
  int cols_;
  std::unordered_map<std::string, int> distances_;
};

// Every shortest solution of a solvable board, in alphabetical order, by iterative deepening.
std::vector<std::string> shortest_paths(const Tiles& start, const Tiles& goal, int cols);

Tiles shuffled(int cells, std::mt19937& random);
Tiles walked(Tiles tiles, int cols, int moves, std::mt19937& random);

// As in "1 2 3 4 0 5", or with `row_end` between rows.
std::string spaced(const Tiles& tiles, int cols = 1, const char* row_end = " ");

}  // namespace oracle
