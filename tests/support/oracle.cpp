#include "support/oracle.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <numeric>

namespace oracle {
namespace {

constexpr std::string_view kLetters = "DLRU";

int blank_of(const Tiles& tiles) {
  return static_cast<int>(std::find(tiles.begin(), tiles.end(), 0U) - tiles.begin());
}

std::string key_of(const Tiles& tiles) { return {tiles.begin(), tiles.end()}; }

// -1 if there is no such cell.
int cell_after(int cell, char letter, int cols, const Tiles& tiles) {
  const int row = cell / cols + (letter == 'D' ? 1 : 0) - (letter == 'U' ? 1 : 0);
  const int col = cell % cols + (letter == 'R' ? 1 : 0) - (letter == 'L' ? 1 : 0);
  const bool inside =
      row >= 0 && col >= 0 && col < cols && row * cols < static_cast<int>(tiles.size());
  return inside && row * cols + col != cell ? row * cols + col : -1;
}

struct Deepening {
  Tiles tiles;
  int cols;
  std::vector<int> home;
  std::string path;
  std::vector<std::string> found;

  int away(int cell) const {
    const int target = home[tiles[cell]];
    return tiles[cell] == 0
               ? 0
               : std::abs(cell / cols - target / cols) + std::abs(cell % cols - target % cols);
  }

  void search(int blank, int previous, int manhattan, int left) {
    if (manhattan > left) return;
    if (left == 0) return found.push_back(path);
    for (const char letter : kLetters) {
      const int next = cell_after(blank, letter, cols, tiles);
      if (next < 0 || next == previous) continue;
      const int before = away(next);
      std::swap(tiles[blank], tiles[next]);
      path.push_back(letter);
      search(next, blank, manhattan - before + away(blank), left - 1);
      path.pop_back();
      std::swap(tiles[blank], tiles[next]);
    }
  }
};

}  // namespace

std::optional<Tiles> replay(Tiles tiles, int cols, const std::string& moves) {
  int blank = blank_of(tiles);
  for (const char letter : moves) {
    const int next = cell_after(blank, letter, cols, tiles);
    if (next < 0) return {};
    std::swap(tiles[blank], tiles[next]);
    blank = next;
  }
  return tiles;
}

Distances::Distances(const Tiles& goal, int cols) : cols_(cols), distances_{{key_of(goal), 0}} {
  for (std::deque<Tiles> queue = {goal}; !queue.empty(); queue.pop_front()) {
    const int distance = distances_.at(key_of(queue.front()));
    for (const char letter : kLetters) {
      const std::optional<Tiles> next = replay(queue.front(), cols, {letter});
      if (next && distances_.emplace(key_of(*next), distance + 1).second) queue.push_back(*next);
    }
  }
}

int Distances::operator()(const Tiles& tiles) const {
  const auto found = distances_.find(key_of(tiles));
  return found == distances_.end() ? -1 : found->second;
}

std::string Distances::first_path(Tiles tiles) const {
  std::string path;
  for (int left = (*this)(tiles); left > 0; --left) {
    path += *std::find_if(kLetters.begin(), kLetters.end(), [&](char letter) {
      const std::optional<Tiles> next = replay(tiles, cols_, {letter});
      return next && (*this)(*next) < left;
    });
    tiles = *replay(tiles, cols_, {path.back()});
  }
  return path;
}

std::vector<std::string> shortest_paths(const Tiles& start, const Tiles& goal, int cols) {
  Deepening deepening = {start, cols, std::vector<int>(goal.size()), "", {}};
  const auto cells = static_cast<int>(goal.size());
  for (int cell = 0; cell < cells; ++cell) deepening.home[goal[cell]] = cell;
  int manhattan = 0;
  for (int cell = 0; cell < cells; ++cell) manhattan += deepening.away(cell);
  for (int length = manhattan; deepening.found.empty(); length += 2) {
    deepening.search(blank_of(start), -1, manhattan, length);
  }
  return deepening.found;
}

Tiles shuffled(int cells, std::mt19937& random) {
  Tiles tiles(cells);
  std::iota(tiles.begin(), tiles.end(), 0);
  for (std::size_t left = tiles.size(); left > 1; --left) {
    std::swap(tiles[left - 1], tiles[random() % left]);
  }
  return tiles;
}

Tiles walked(Tiles tiles, int cols, int moves, std::mt19937& random) {
  for (int blank = blank_of(tiles), previous = -1; moves > 0;) {
    const int next = cell_after(blank, kLetters[random() % 4], cols, tiles);
    if (next < 0 || next == previous) continue;
    std::swap(tiles[blank], tiles[next]);
    previous = blank;
    blank = next;
    --moves;
  }
  return tiles;
}

std::string spaced(const Tiles& tiles, int cols, const char* row_end) {
  std::string text;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    if (cell > 0) text += cell % cols == 0 ? row_end : " ";
    text += std::to_string(tiles[cell]);
  }
  return text;
}

}  // namespace oracle
