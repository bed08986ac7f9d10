// A board that follows moves up to the first impossible one.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

#include "npuzzle/core/metric.hpp"
#include "npuzzle/text/labels.hpp"

namespace npuzzle {
namespace detail {

class Replay {
 public:
  Replay(Board start, Metric metric, Labels labels)
      : board_(std::move(start)), metric_(metric), labels_(std::move(labels)) {}

  void keep_path(std::size_t max_steps) { max_kept_ = max_steps; }

  const Board& board() const { return board_; }
  const Path& path() const { return path_; }
  const std::string& fault() const { return fault_; }
  std::uint64_t moves(Metric metric) const { return metric == Metric::Multi ? slides_ : steps_; }
  std::uint64_t cost() const { return cost_; }

  void move_blank(Move move, char written, int count) {
    slides_ += steps_ == 0 || move != last_ ? 1 : 0;
    last_ = move;
    for (; count > 0 && fault_.empty(); --count) {
      ++steps_;
      if (board_.can_move(move)) {
        step(move);
      } else {
        fault_ = this_move() + " (" + written + ") takes the blank off the board";
      }
    }
    steps_ += count;
  }

  // In the multi-tile metric, it pushes the tiles between it and the blank.
  void move_tile(std::uint64_t label) {
    const Tile tile = label < kSign ? labels_.tile(static_cast<Cell>(label)) : kNoTile;
    const int reach = metric_ != Metric::Multi ? 1 : kMaxSide;
    for (const Move move : kMoves) {
      int cell = board_.blank();
      for (int count = 1; count <= reach; ++count) {
        cell = neighbour(board_.shape(), cell, move);
        if (cell == kNoCell) break;
        if (board_[cell] == tile) return move_blank(move, letter(move), count);
      }
    }
    ++steps_;
    ++slides_;
    if (!fault_.empty()) return;
    fault_ = this_move() + ": tile " + spelled(label) + " is not " +
             (metric_ != Metric::Multi ? "next to the blank" : "in the blank's row or column");
  }

 private:
  std::string this_move() const { return "move " + std::to_string(moves(metric_)); }

  void step(Move move) {
    const Tile tile = board_.move(move);
    cost_ += labels_.numbers ? (*labels_.numbers)[tile] : tile;
    if (max_kept_ == 0) return;
    if (path_.size() == max_kept_) {
      throw std::invalid_argument("there are more than " + std::to_string(max_kept_) + " moves");
    }
    path_.push_back(move);
  }

  Board board_;
  Metric metric_;
  Labels labels_;
  std::uint64_t cost_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t slides_ = 0;
  Move last_ = Move::Down;
  std::string fault_;
  std::size_t max_kept_ = 0;
  Path path_;
};

}  // namespace detail
}  // namespace npuzzle
