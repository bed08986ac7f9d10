// Puts the tiles of one outer row or column in place, on a board of any size.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engines/large/corner_moves.hpp"
#include "npuzzle/core/board.hpp"

namespace npuzzle::detail {

// A cell as row << 16 | column, which needs no division to take apart. As char32_t it cannot alias
// an int, so the compiler keeps the blank's position in registers while tiles move.
using Spot = char32_t;

// A board on which each tile is named by its home.
struct HomedBoard {
  HomedBoard(const Board& start, const Board& goal)
      : cols(start.shape().cols), blank(start.blank()), homes(start.tiles().size()) {
    const std::vector<int> home = goal.cells();
    for (int cell = 0; cell < start.shape().cells(); ++cell) homes[cell] = spot(home[start[cell]]);
  }

  Spot spot(int cell) const { return cell / cols << 16 | cell % cols; }
  int cell(Spot at) const {
    return static_cast<int>(at >> 16) * cols + static_cast<int>(at & 0xFFFF);
  }

  int cols;
  int blank;
  std::vector<Spot> homes;  // By cell. The blank's entry means nothing.
};

// The unsolved rectangle, seen so that the line to solve is its top row, and runs left to right.
struct Frame {
  int origin;
  Move along;
  Move inward;
  int length;  // At least 2.
  int depth;   // At least 3.
};

// Calls emit(move) for each move. The line must not hold the blank's home.
template <class Emit>
class LineSolver {
 public:
  LineSolver(HomedBoard& board, const Frame& frame, Emit& emit)
      : board_(board),
        frame_(frame),
        emit_(emit),
        along_(axis(frame.along)),
        inward_(axis(frame.inward)) {
    blank_ = point(board.spot(board.blank));
    line_ = board.spot(frame.origin);
    line_mask_ = Spot{0xFFFF} << inward_.shift;
    tracked_.resize(frame.length);
    for (int y = 0; y < frame.depth; ++y) {
      for (int x = 0; x < frame.length; ++x) {
        if (Point{x, y} != blank_) track(homes_[cell({x, y})], {x, y});
      }
    }
  }

  // Asks keep_going() after each tile.
  template <class KeepGoing>
  bool solve(KeepGoing keep_going) {
    for (; fixed_ + 2 < frame_.length; ++fixed_) {
      bring(fixed_, {fixed_, 0});
      if (!keep_going()) return false;
    }
    place_last_two();
    board_.blank = blank_cell_;
    return true;
  }

 private:
  struct Point {
    int x;
    int y;
    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  };

  // How one of the frame's directions lies on the board.
  struct Axis {
    int stride;
    int shift;
    int sign;
    int start;
    int of(Spot spot) const { return (static_cast<int>(spot >> shift & 0xFFFF) - start) * sign; }
  };

  // The cells around a tile, clockwise from the one above it.
  static constexpr std::array<Point, 8> kRing = {
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  static int ring_index(Point offset) {
    static constexpr std::array<int, 9> kIndex = {7, 0, 1, 6, 0, 2, 5, 4, 3};
    return kIndex[offset.y * 3 + offset.x + 4];
  }
  static int sign(int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

  Axis axis(Move move) const {
    const bool vertical = move == Move::Down || move == Move::Up;
    const int forward = move == Move::Down || move == Move::Right ? 1 : -1;
    return {forward * (vertical ? board_.cols : 1), vertical ? 16 : 0, forward,
            vertical ? frame_.origin / board_.cols : frame_.origin % board_.cols};
  }
  Point point(Spot spot) const { return {along_.of(spot), inward_.of(spot)}; }
  int cell(Point at) const { return frame_.origin + at.x * along_.stride + at.y * inward_.stride; }
  Point home_at(Point at) const { return point(homes_[cell(at)]); }

  // Only the line's own tiles are followed.
  void track(Spot home, Point at) {
    if (((home ^ line_) & line_mask_) == 0) {
      [[unlikely]] tracked_[along_.of(home)] = at;
    }
  }

  bool is_free(Point at) const {
    return at.y >= 0 && at.y < frame_.depth && at.x < frame_.length &&
           at.x >= (at.y == 0 ? fixed_ : 0);
  }

  void step_to(Point next) { step(way(next - blank_)); }

  // A step of the blank, ready for the frame and for the board.
  struct Way {
    Point offset;
    int stride;
    Move move;
    Way operator-() const { return {{-offset.x, -offset.y}, -stride, opposite(move)}; }
  };
  Way way(Point offset) const {
    const Move forward = offset.x != 0 ? frame_.along : frame_.inward;
    return {offset, offset.x * along_.stride + offset.y * inward_.stride,
            offset.x + offset.y > 0 ? forward : opposite(forward)};
  }

  void step(const Way& way) {
    emit_(way.move);
    const Spot home = homes_[blank_cell_ + way.stride];
    homes_[blank_cell_] = home;
    track(home, blank_);
    blank_cell_ += way.stride;
    blank_ = blank_ + way.offset;
  }

  void steps(const auto&... ways) { (step(ways), ...); }

  // How far the tile on `from` has to go in the direction of `to`; negative if away from it.
  int pull(Point from, Point to) const {
    const Point need = home_at(from) - from;
    return need.x * (to.x - from.x) + need.y * (to.y - from.y);
  }

  int pull_into_blank(const Way& way) const { return pull(blank_ + way.offset, blank_); }

  // Every step of the blank shifts some tile, so of two routes it takes the one that helps more.
  void approach(Point tile) {
    if (blank_.y == 0 && tile.y > 1) step_to({blank_.x, 1});
    const std::array<Way, 2> ways = {way({tile.x > blank_.x ? 1 : -1, 0}),
                                     way({0, tile.y > blank_.y ? 1 : -1})};
    while (std::abs(tile.x - blank_.x) > 1 && std::abs(tile.y - blank_.y) > 1) {
      step(ways[pull_into_blank(ways[0]) > pull_into_blank(ways[1]) ? 0 : 1]);
    }
    while (std::abs(tile.y - blank_.y) > 1) step(ways[1]);
    while (std::abs(tile.x - blank_.x) > 1 && blank_.y > 0) step(ways[0]);
    while (std::abs(tile.x - blank_.x) > 1 || std::abs(tile.y - blank_.y) > 1) {
      const Point across = {blank_.x + sign(tile.x - blank_.x), blank_.y};
      const Point down = {blank_.x, blank_.y + sign(tile.y - blank_.y)};
      if (across == blank_ || !is_free(across)) {
        step_to(down == blank_ ? Point{blank_.x, 1} : down);
      } else if (down == blank_ || !is_free(down)) {
        step_to(across);
      } else {
        step_to(pull(across, blank_) > pull(down, blank_) ? across : down);
      }
    }
  }

  struct Arc {
    int steps = kBlocked;
    int turn = 0;  // 1 for clockwise, 7 for the other way.
    int help = 0;
    bool operator<(const Arc& other) const {
      return steps != other.steps ? steps < other.steps : help > other.help;
    }
  };
  static constexpr int kBlocked = 99;
  static constexpr int kShortTrip = 8;

  Arc arc(Point tile, int from, int to, int turn) const {
    Arc way{0, turn, 0};
    for (int at = from; at != to; ++way.steps) {
      const Point before = tile + kRing[at];
      at = (at + turn) % 8;
      if (!is_free(tile + kRing[at])) return {};
      way.help += pull(tile + kRing[at], before) > 0 ? 1 : 0;
    }
    return way;
  }

  // The best way for the blank, which touches `tile`, to get round it to `tile + side`.
  Arc best_arc(Point tile, Point side) const {
    if (side == Point{0, 0}) return {};
    const int from = ring_index(blank_ - tile);
    const int to = ring_index(side);
    const int clockwise = (to - from) & 7;
    if (clockwise == 4) return std::min(arc(tile, from, to, 1), arc(tile, from, to, 7));
    const Arc direct = arc(tile, from, to, clockwise < 4 ? 1 : 7);
    return direct.steps != kBlocked ? direct : arc(tile, from, to, clockwise < 4 ? 7 : 1);
  }

  void walk(Point tile, Arc way) {
    for (int at = ring_index(blank_ - tile); way.steps > 0; --way.steps) {
      at = (at + way.turn) % 8;
      step_to(tile + kRing[at]);
    }
  }

  // Moves the tile whose home is place `x` of the line. A zigzag costs three moves a step, a
  // straight run five.
  void bring(int x, Point target) {
    if (tracked_[x] == target) return;
    approach(tracked_[x]);
    for (Point tile = tracked_[x]; tile != target; tile = tracked_[x]) {
      const Point need = target - tile;
      const Point across = {sign(need.x), 0};
      const Point down = {0, sign(need.y)};
      // The longer leg goes first where the cost is the same, which leaves more room to zigzag.
      const bool across_first = std::abs(need.x) > std::abs(need.y);
      const Arc first = best_arc(tile, across_first ? across : down);
      const Arc second = first.steps <= 2 ? Arc{} : best_arc(tile, across_first ? down : across);
      walk(tile, second.steps < first.steps ? second : first);
      const Way moved = way(blank_ - tile);
      step_to(tile);
      if (std::abs(need.x) + std::abs(need.y) > kShortTrip) cruise(moved, target - tracked_[x]);
    }
  }

  // The same moves for the long middle of a trip, where nothing is in the way. The tile has just
  // gone `last`, so the blank is behind it; it stops short of the top row's locked cells.
  void cruise(Way last, Point need) {
    int ahead = need.x * last.offset.x + need.y * last.offset.y;
    const Point sideways = last.offset.x != 0 ? Point{0, need.y} : Point{need.x, 0};
    int aside = std::abs(sideways.x + sideways.y);
    for (Way next = way({sign(sideways.x), sign(sideways.y)}); aside > 2 && ahead > 2;
         --aside, --ahead) {
      steps(next, last, -next, last, next, -last);
    }
    if (aside > 2) return;
    Way side = way({last.offset.y, last.offset.x});
    if (!is_free(blank_ + side.offset) || blank_.y + side.offset.y == 0) side = -side;
    if (!is_free(blank_ + side.offset) || blank_.y + side.offset.y == 0) return;
    const bool either = is_free(blank_ - side.offset) && blank_.y - side.offset.y > 0;
    const std::array<Way, 2> sides = {side, either ? -side : side};
    for (; ahead > 2 + aside; --ahead) {
      // The tile in front is pushed to the side that the blank passes on.
      const Point front = blank_ + last.offset + last.offset;
      const Way round = sides[pull(front, front + side.offset) >= 0 ? 0 : 1];
      steps(round, last, last, -round, -last);
    }
  }

  // The last tile has no room to enter by itself, so the two go in together.
  void place_last_two() {
    const int left = fixed_;
    const int right = fixed_ + 1;
    if (tracked_[left] == Point{left, 0} && tracked_[right] == Point{right, 0}) return;
    const auto in_corner = [&](Point at) { return at.x >= left && at.y < 3; };
    if (!in_corner(tracked_[left]) || !in_corner(tracked_[right]) || !in_corner(blank_)) {
      bring(right, {left, 0});
      ++fixed_;
      if (!in_corner(tracked_[left])) bring(left, {left, 2});
      const Point tile = tracked_[left];
      if (!in_corner(blank_)) approach(tile);
      if (!in_corner(blank_)) walk(tile, best_arc(tile, {0, tile.y == 1 ? 1 : -sign(tile.y - 1)}));
    }
    const auto index = [&](Point at) { return at.y * 2 + at.x - left; };
    for (const int next :
         corner_moves(index(tracked_[left]), index(tracked_[right]), index(blank_))) {
      step_to({left + next % 2, next / 2});
    }
  }

  HomedBoard& board_;
  Frame frame_;
  Emit& emit_;
  Axis along_;
  Axis inward_;
  Spot* homes_ = board_.homes.data();
  int blank_cell_ = board_.blank;
  Point blank_{};
  Spot line_ = 0;
  Spot line_mask_ = 0;
  std::vector<Point> tracked_;  // By place in the line.
  int fixed_ = 0;               // The places before this one are out of bounds.
};

}  // namespace npuzzle::detail
