// A board of known shape whose tiles are still arriving.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/text/line_scanner.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {
namespace detail {

class BoardDraft {
 public:
  void begin(Shape shape) {
    shape_ = shape;
    tiles_.clear();
    seen_.assign(shape.cells(), 0);
  }

  Shape shape() const { return shape_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  int rows() const { return static_cast<int>(tiles_.size()) / shape_.cols; }
  bool complete() const { return tiles_.size() == seen_.size(); }

  // Adds all of the tiles, or none and says what is wrong with them.
  bool add(std::vector<Tile>& more, std::string& fault) {
    for (const Tile tile : more) {
      if (tile >= seen_.size() || seen_[tile] != 0) {
        fault = complaint_about(tile);
        return false;
      }
      seen_[tile] = 1;
    }
    if (tiles_.empty()) {
      tiles_.swap(more);
    } else {
      tiles_.insert(tiles_.end(), more.begin(), more.end());
    }
    return true;
  }

  Board take() { return Board(shape_, std::move(tiles_)); }

 private:
  std::string complaint_about(Tile tile) const {
    if (tile == kBlank) return "the blank appears twice";
    const std::string name = tile == Word::kHuge ? "a number" : "tile " + std::to_string(tile);
    if (tile < seen_.size()) return name + " appears twice";
    return name + " is too large: a " + to_text(shape_) + " board has tiles 1 to " +
           std::to_string(seen_.size() - 1) + " and a blank, 0";
  }

  Shape shape_ = {kMinSide, kMinSide};
  std::vector<Tile> tiles_;
  std::vector<char> seen_;
};

}  // namespace detail
}  // namespace npuzzle
