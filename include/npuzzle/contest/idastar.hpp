// IDA* for the 15-puzzle (Korf 1985): depth-first searches that turn back where f = g + h exceeds a
// bound, which rises until one finds the goal. g moves have been made, and at least h remain.
//
// h adds up pattern databases (Korf and Felner 2002). Each holds the moves that one group of tiles
// must make to get home. A move slides a tile of just one group, so the sum never overestimates.
//
// A board is 16 numbers, row by row, with 0 for the blank. The goal is 1 2 3 ... 15 0.
// Cost: exponential in the moves, some 100,000 nodes for 45 of them. 2 MB.
#ifndef NPUZZLE_CONTEST_IDASTAR_HPP
#define NPUZZLE_CONTEST_IDASTAR_HPP

#include <algorithm>
#include <string>
#include <vector>

namespace npuzzle {
namespace contest {

// The cell below, left of, right of and above each cell. At an edge, the cell itself.
const int kNeighbour[4][16] = {{4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 12, 13, 14, 15},
                               {0, 0, 1, 2, 4, 4, 5, 6, 8, 8, 9, 10, 12, 12, 13, 14},
                               {1, 2, 3, 3, 5, 6, 7, 7, 9, 10, 11, 11, 13, 14, 15, 15},
                               {0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}};
// Reflection in the diagonal keeps the goal as it is, so a board's image is just as far from it.
const int kMirrorCell[16] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
const int kMirrorTile[16] = {0, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12};

// A group's moves for each key, which has a hexadecimal digit for each tile's cell: a breadth-first
// search from `home`. Other tiles move for free, so the blank roams a region, with a bit per cell.
inline std::vector<int> pattern_database(int home, int tiles) {
  const int keys = 1 << 4 * tiles;
  std::vector<int> moves(keys), seen(keys), level(keys), next_level(keys);
  level[home] = 1 << 15;
  for (int g = 0; std::count(level.begin(), level.end(), 0) < keys; ++g, level.swap(next_level)) {
    for (int key = 0; key < keys; ++key) {
      int region = level[key] & ~seen[key], vacant = 0xFFFF;
      level[key] = 0;
      if (region == 0) continue;
      for (int i = 0; i < tiles; ++i) vacant ^= 1 << (key >> 4 * i & 15);
      for (int old = 0; old != region;) {  // Spreads down, left, right and up.
        old = region;
        region |= vacant & (old << 4 | (old & 0xEEEE) >> 1 | (old & 0x7777) << 1 | old >> 4);
      }
      if (seen[key] == 0) moves[key] = g;
      seen[key] |= region;
      // A tile that enters the region leaves the blank behind.
      for (int i = 0; i < 4 * tiles; ++i) {
        const int shift = i / 4 * 4, from = key >> shift & 15, to = kNeighbour[i % 4][from];
        next_level[key ^ (from ^ to) << shift] |= (region >> to & 1) << from;
      }
    }
  }
  return moves;
}

class IdaStar {
 public:
  // With each tile in a group of its own, h is the Manhattan distance, and takes no time to build.
  IdaStar() : patience_(200000) { build("abcdefghijklmno"); }

  // Returns the fewest moves, or -1 if that is over `max_moves`; rule out unsolvable boards first.
  // `path` gets the blank's directions, "DLRU", on the alphabetically first shortest path.
  int solve(const std::vector<int>& start, int max_moves, std::string& path) {
    board_ = start;
    path.clear();
    const int blank = static_cast<int>(std::find(start.begin(), start.end(), 0) - start.begin());
    for (bound_ = estimate().h(); bound_ <= max_moves; bound_ += 2) {  // Lengths share h's parity.
      if (patience_ == 0) {
        build("aaaabbbcbdccddc");
        patience_ = -1;
      }
      if (search(0, estimate(), blank, blank, path)) return bound_;
    }
    return -1;
  }

 private:
  struct Sums {
    int board, image;
    int h() const { return std::max(board, image); }
  };

  bool search(int g, Sums sums, int blank, int previous, std::string& path) {
    if (sums.h() == 0) return true;
    if (patience_ > 0) --patience_;
    for (int move = 0; move < 4; ++move) {
      const int cell = kNeighbour[move][blank], tile = board_[cell];
      if (cell == blank || cell == previous) continue;
      const Sums next = after(sums, tile, cell, blank);
      if (g + 1 + next.h() > bound_) continue;
      std::swap(board_[blank], board_[cell]);
      update_keys(tile, cell, blank);
      if (search(g + 1, next, cell, blank, path)) {
        path.insert(0, 1, "DLRU"[move]);
        return true;
      }
      update_keys(tile, blank, cell);
      std::swap(board_[blank], board_[cell]);
    }
    return false;
  }

  void build(const std::string& groups) {  // A group's letter for each of the tiles 1 to 15.
    moves_.clear();
    for (int group = 0; group < 15; ++group) {
      int home = 0, tiles = 0;
      for (int tile = 1; tile < 16; ++tile) {
        if (groups[tile - 1] != 'a' + group) continue;
        group_[tile] = group;
        place_[tile] = 1 << 4 * tiles++;
        home += (tile - 1) * place_[tile];
      }
      home_[group] = static_cast<int>(moves_.size()) + home;
      const std::vector<int> database = pattern_database(home, tiles);
      moves_.insert(moves_.end(), database.begin(), database.end());
    }
  }

  Sums estimate() {  // Starts from the goal, and carries each tile to its cell.
    Sums sums = {0, 0};
    for (int group = 0; group < 15; ++group) key_[group] = image_key_[group] = home_[group];
    for (int cell = 0; cell < 16; ++cell) {
      if (board_[cell] == 0) continue;
      sums = after(sums, board_[cell], board_[cell] - 1, cell);
      update_keys(board_[cell], board_[cell] - 1, cell);
    }
    return sums;
  }

  Sums after(Sums sums, int tile, int from, int to) const {
    const int twin = kMirrorTile[tile], step = kMirrorCell[to] - kMirrorCell[from];
    const int key = key_[group_[tile]], image_key = image_key_[group_[twin]];
    sums.board += moves_[key + (to - from) * place_[tile]] - moves_[key];
    sums.image += moves_[image_key + step * place_[twin]] - moves_[image_key];
    return sums;
  }

  void update_keys(int tile, int from, int to) {
    const int twin = kMirrorTile[tile], step = kMirrorCell[to] - kMirrorCell[from];
    key_[group_[tile]] += (to - from) * place_[tile];
    image_key_[group_[twin]] += step * place_[twin];
  }

  std::vector<unsigned char> moves_;        // The databases, end to end.
  int group_[16], place_[16];               // For each tile: its group, and its digit's worth.
  int home_[15], key_[15], image_key_[15];  // For each group: indices into moves_.
  std::vector<int> board_;
  int bound_, patience_;  // Patience: the nodes to go until larger groups are worth building.
};

}  // namespace contest
}  // namespace npuzzle

#endif
