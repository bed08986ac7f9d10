// Puts the tiles of one outer line in place by a beam, which brings the others nearer on its way.
#pragma once

#include <algorithm>

#include "engines/large/path_beam.hpp"

namespace npuzzle::detail {

// The tiles' squared distances again, and a reward for each step that takes the line's next tile
// toward its home, or the blank toward that tile.
class LineScore {
 public:
  struct State {
    int placed;  // So many of the line's first tiles are at home.
    Spot next;   // Where the one after them is.
  };

  explicit LineScore(const LineFrame& frame) : frame_(frame) {}

  bool allows(Spot at) const { return frame_.holds(frame_.point(at)); }
  static int turn_price() { return 4 * kUnit; }
  static int bias(Spot) { return 0; }

  int change(const HomedBoard& board, Step step, State& state) const {
    const int change = kUnit * (cost(step.home, step.to) - cost(step.home, step.from));
    if (const auto [x, y] = frame_.point(step.from); y == 0 && x < state.placed) {
      state = {x, step.to};
      return change + urge_ * 4 / 3;
    }
    if (step.from != state.next) {
      return change + urge_ * (apart(step.from, state.next) - apart(step.to, state.next));
    }
    state = step.to == step.home ? find_next(board, state.placed + 1, step.to)
                                 : State{state.placed, step.to};
    return change + urge_ * 4 / 3 * step.distance_change();
  }

  // The tile is seldom far, so it is sought in ever wider rings. Once the line is done, the blank
  // is drawn to its end, where the next one starts.
  State find_next(const HomedBoard& board, int placed, Spot blank) const {
    const auto is_on = [&](Point at) {
      const Spot spot = frame_.spot(at);
      return frame_.holds(at) && spot != blank && board.home_at(spot) == frame_.spot({placed, 0});
    };
    while (is_on({placed, 0})) ++placed;
    for (int far = 1; placed < frame_.length; ++far) {
      for (int y = std::max(0, far - frame_.length); y <= std::min(far, frame_.depth); ++y) {
        for (const int x : {placed - far + y, placed + far - y}) {
          if (is_on({x, y})) return {placed, frame_.spot({x, y})};
        }
      }
    }
    return {placed, frame_.spot({placed - 1, 0})};
  }

  // The longer a tile keeps the line waiting, the less the others count.
  void hurry(int moves_waited) { urge_ = kUnit * 5 / 2 + moves_waited; }

 private:
  static constexpr int kUnit = 16;

  // The line's own tiles count double, but gain nothing by entering it early, to be in the way.
  int cost(Spot home, Spot at) const {
    const int square = squared_apart(home, at);
    return frame_.point(home).y == 0 ? 2 * std::max(square, 1) : square;
  }

  LineFrame frame_;
  int urge_ = 0;
};

// The same line, from the end that is nearer to the blank.
inline LineFrame from_nearer_end(const HomedBoard& board, LineFrame frame) {
  if (2 * frame.point(board.blank).x < frame.length) return frame;
  frame.origin = frame.spot({frame.length - 1, 0});
  frame.along = opposite(frame.along);
  return frame;
}

// Gives up when it is stuck, or has no time for a beam. It often leaves the last two tiles, since
// their way round each other looks worse for too many moves.
inline void search_line(HomedBoard& board, const LineFrame& frame, Effort& effort) {
  constexpr std::size_t kNarrowest = 24;  // A narrower beam dithers.
  LineScore score(frame);
  LineScore::State state = score.find_next(board, 0, board.blank);
  PathBeam beam(board, score, state, effort);
  int most_progress = -2 * kMaxSide;
  for (int waited = 0; waited < 100 + 5 * (frame.length + frame.depth); waited += kStride) {
    const std::size_t width = effort.width(kFinishingMoves * frame.length * frame.depth);
    if (width <= 1) return;
    score.hurry(waited);
    const auto best = beam.look_ahead(std::max(width, kNarrowest));
    if (state.placed + 2 >= frame.length && best.state.placed < frame.length) return;
    const int progress = 2 * kMaxSide * best.state.placed - apart(best.blank, best.state.next);
    if (progress > most_progress) waited = 0;
    most_progress = std::max(most_progress, progress);
    for (int i = 0; i < kStride; ++i) {
      score.change(board, board.step_of(best.path[i]), state);
      board.play(best.path[i]);
      effort.emit(best.path[i]);
      if (state.placed == frame.length) return;
    }
  }
}

}  // namespace npuzzle::detail
