// Puts the tiles of one outer row or column in place by fixed rules, which always work.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engines/large/homed_board.hpp"

namespace npuzzle::detail {

// The line must not hold the blank's home.
class LineSolver {
 public:
  LineSolver(HomedBoard& board, const LineFrame& frame, const Emit& emit)
      : board_(board), frame_(frame), emit_(emit), tracked_(frame.length) {
    for (int y = 0, missing = frame.length; missing > 0; ++y) {
      for (int x = 0; x < frame.length; ++x) {
        missing -= Point{x, y} != blank() && track({x, y}) ? 1 : 0;
      }
    }
  }

  void solve() {
    for (; fixed_ + 2 < frame_.length; ++fixed_) bring(fixed_, {fixed_, 0});
    place_last_two();
  }

 private:
  // The cells around a tile, clockwise from the one above it.
  static constexpr std::array<Point, 8> kRing = {
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

  Point blank() const { return frame_.point(board_.blank); }
  bool is_free(Point at) const { return frame_.holds(at) && (at.y > 0 || at.x >= fixed_); }

  Point home_at(Point at) const { return frame_.point(board_.home_at(frame_.spot(at))); }
  bool helps(Point at) const {
    return is_free(at) && (home_at(at) - blank()).steps() < (home_at(at) - at).steps();
  }

  // Only the line's own tiles are followed. Returns whether this is one.
  bool track(Point at) {
    const Point home = home_at(at);
    if (home.y == 0) tracked_[home.x] = at;
    return home.y == 0;
  }

  void step_to(Point next) {
    const Point way = next - blank();
    const Move forward = way.x != 0 ? frame_.along : frame_.inward;
    const Move move = way.x + way.y > 0 ? forward : opposite(forward);
    board_.play(move);
    emit_(move);
    track(next - way);
  }

  // Takes the blank up to a tile, and round it by the shorter open way to a cell that is wanted.
  void lead_blank(Point tile, auto is_wanted) {
    while (std::find(kRing.begin(), kRing.end(), blank() - tile) == kRing.end()) {
      const Point way = tile - blank();
      const Point across = blank() + Point{way.x > 0 ? 1 : -1, 0};
      const Point down = blank() + Point{0, way.y > 0 ? 1 : -1};
      // Every step shifts a tile, so of two routes it takes one that does not harm.
      const bool prefers_down =
          std::abs(way.x) <= 1 || (std::abs(way.y) > 1 && helps(down) && !helps(across));
      step_to(is_free(across) && (!prefers_down || !is_free(down)) ? across : down);
    }
    const auto first = std::find(kRing.begin(), kRing.end(), blank() - tile) - kRing.begin();
    const auto round = [&](int steps) { return tile + kRing[(first + steps) & 7]; };
    const auto steps_needed = [&](int turn) {
      int steps = 0;
      while (is_free(round(turn * steps)) && !is_wanted(round(turn * steps))) ++steps;
      return is_free(round(turn * steps)) ? steps : std::ssize(kRing);
    };
    const int turn = steps_needed(1) <= steps_needed(-1) ? 1 : -1;
    for (int steps = 1; !is_wanted(blank()); ++steps) step_to(round(turn * steps));
  }

  // Moves the tile whose home is this place of the line.
  void bring(int place, Point target) {
    for (Point tile = tracked_[place]; tile != target; tile = tracked_[place]) {
      lead_blank(tile, [&](Point at) {
        return (at - tile).steps() == 1 && (at - target).steps() < (tile - target).steps();
      });
      step_to(tile);
    }
  }

  // The last tile has no room to enter by itself, so the two go in together, within a corner of
  // three rows by two. Its other tiles may end in any order, so there always is a way.
  void place_last_two() {
    const int place = fixed_;
    const Point& left = tracked_[place];
    const Point& right = tracked_[place + 1];
    if (!in_corner(left) || !in_corner(right) || !in_corner(blank())) {
      if (are_home(left, right)) return;
      bring(place + 1, {place, 0});
      ++fixed_;
      if (!in_corner(left)) bring(place, {place, 2});
      if (!in_corner(blank())) lead_blank(left, [&](Point at) { return in_corner(at); });
    }
    std::vector<Point> route = {blank(), blank()};
    for (int moves = 0; !extend(route, left, right, moves);) ++moves;
    for (std::size_t i = 2; i < route.size(); ++i) step_to(route[i]);
  }

  // Whether so many more moves of the blank can take the last two home. Depth-first.
  bool extend(std::vector<Point>& route, Point left, Point right, int moves) const {
    if (moves == 0) return are_home(left, right);
    const Point at = route.back();
    for (const Point next : {at + kRing[0], at + kRing[2], at + kRing[4], at + kRing[6]}) {
      if (!in_corner(next) || next == route.end()[-2]) continue;
      route.push_back(next);
      if (extend(route, left == next ? at : left, right == next ? at : right, moves - 1)) {
        return true;
      }
      route.pop_back();
    }
    return false;
  }

  bool in_corner(Point at) const {
    return frame_.holds(at) && at.x + 2 >= frame_.length && at.y < 3;
  }
  bool are_home(Point left, Point right) const {
    return left == Point{frame_.length - 2, 0} && right == Point{frame_.length - 1, 0};
  }

  HomedBoard& board_;
  LineFrame frame_;
  const Emit& emit_;
  std::vector<Point> tracked_;  // By place in the line.
  int fixed_ = 0;               // The places before this one are out of bounds.
};

}  // namespace npuzzle::detail
