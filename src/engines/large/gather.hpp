// Brings all the tiles of a large board near their homes at once.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "engines/large/path_beam.hpp"
#include "engines/large/poisson.hpp"

namespace npuzzle::detail {

// The sum of the tiles' squared distances, so that far tiles go first and all arrive together.
// That alone would trap the blank: tiles near an edge want to go inward, so it gains by going
// outward, and must pay that back to leave. A bias on each cell cancels this drift.
class GatherScore {
 public:
  struct State {};

  explicit GatherScore(const HomedBoard& board) : shape_(board.shape), bias_(shape_.cells()) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (board.spot(cell) == board.blank) continue;
      squares_ += squared_apart(board.homes[cell], board.spot(cell));
      distance_ += apart(board.homes[cell], board.spot(cell));
    }
  }

  bool allows(Spot at) const { return row_of(at) < shape_.rows && col_of(at) < shape_.cols; }
  int turn_price() const { return 3 * warmth_; }
  int bias(Spot at) const { return bias_[row_of(at) * shape_.cols + col_of(at)]; }
  int change(const HomedBoard& board, Step step, State) const {
    const int jams = head_on(board, step, step.to) - head_on(board, step, step.from);
    return kUnit * step.square_change() + warmth_ / 4 * jams;
  }

  // About what a beam of one would choose, in a fraction of its time.
  Move best_move(const HomedBoard& board, Move last) const {
    int best = std::numeric_limits<int>::max();  // A rank, with its move in the two lowest bits.
    NPUZZLE_DETAIL_UNROLL
    for (const Move move : kMoves) {
      if (!allows(moved(board.blank, move))) continue;
      const Step step = board.step_of(move);
      const int ban = int{move == opposite(last)} << 29;
      const int rank = kUnit * step.square_change() + bias(step.from) + ban;
      best = std::min(best, (rank & ~3) | static_cast<int>(move));
    }
    return static_cast<Move>(best & 3);
  }

  // A visit uses up a cell's good moves, so it leaves warmth that sends the blank elsewhere. That
  // also follows the drift as it changes, until the next steer().
  void record(Step step) {
    squares_ += step.square_change();
    distance_ += step.distance_change();
    bias_[row_of(step.from) * shape_.cols + col_of(step.from)] += warmth_;
  }

  // The bias that cancels the drift best, by least squares, solves Poisson's equation. A weak sink
  // on each tile that is farther than most draws the blank to where work is left. O(cells).
  void steer(HomedBoard& board, int cycles) {
    const int mean = static_cast<int>(distance_ / shape_.cells());
    const auto [thickness, side] = std::minmax(shape_.rows, shape_.cols);
    // A stronger sink would hold the blank at a corner or an end, whose tiles all want one way.
    const int longer = side - thickness;
    const auto weakness = std::bit_width(1U + shape_.cells() / 128 + longer * longer / 16 +
                                         3 * mean * thickness / side * mean);
    const std::int64_t usual = kUnit * squares_ / shape_.cells();
    const auto need = [&](Spot at, Move way) { return reach(at, board.home_at(at), way); };
    board.homes[board.cell(board.blank)] = board.blank;
    std::vector<int> source(shape_.cells());
    std::int64_t sink = 0;  // What rounding leaves of it is carried to the next cell.
    for (int row = 0; row < shape_.rows; ++row) {
      for (Spot at = row << 16; allows(at); ++at) {
        int drift = 0;
        NPUZZLE_DETAIL_UNROLL
        for (const Move way : kMoves) {
          if (allows(moved(at, way))) drift += need(at, way) + need(moved(at, way), way);
        }
        sink += kUnit * squared_apart(board.home_at(at), at) - usual;
        source[board.cell(at)] = kUnit * drift - static_cast<int>(sink >> weakness);
        sink &= (1 << weakness) - 1;
      }
    }
    while (cycles-- > 0) settle(shape_, bias_, source);
    // About what a move gains. A thin board needs more, since the blank cannot go round a trap.
    warmth_ = 2 * kUnit * side / (thickness + side) * (thickness + 2) / thickness * (mean + 1);
  }

  std::int64_t distance() const { return distance_; }

  // Roughly what the distances add to a finish line by line, in eighths of a move. The last step of
  // a tile counts just over a move, so the few moves that scrambled a board are taken back.
  std::int64_t work_left() const { return 2 * squares_ + 7 * distance_; }

 private:
  static constexpr int kUnit = 64;

  // How many tiles the stepping one faces on `at` that want to go the opposite way. One of such a
  // pair must step aside.
  static int head_on(const HomedBoard& board, Step step, Spot at) {
    const auto faces = [&](Move way) {
      const int need = reach(at, step.home, way);
      const Spot next = moved(at, way, int{need > 0} - int{need < 0});
      return int{next != step.to} & int{need * reach(next, board.home_at(next), way) < 0};
    };
    return faces(Move::Down) + faces(Move::Right);
  }

  Shape shape_;
  std::vector<int> bias_;
  std::int64_t squares_ = 0;
  std::int64_t distance_ = 0;
  int warmth_ = 0;
};

// Goes on while moves save more work than they cost, and takes back the last ones, which did not.
// The work left cannot fall for ever, so this ends even if the blank is trapped. Returns the mean
// distance that is left.
inline std::int64_t gather(HomedBoard& board, Effort& effort) {
  constexpr int kFirstCycles = 10;
  constexpr std::size_t kBatch = 1024;
  const std::size_t cells = board.shape.cells();
  // The most for each move a cell. Steering wipes out the warmth, which a thin board needs longer.
  const std::size_t steers = 2 * std::min({board.shape.rows, board.shape.cols, 16});
  GatherScore score(board);
  const auto patience = [&] {
    return 20 * (board.shape.rows + board.shape.cols) + score.distance() / 3;
  };
  std::optional<PathBeam<GatherScore>> beam;
  Path recent;  // Played but not yet emitted.
  std::size_t worthwhile = 0;
  std::int64_t debt = 0;  // Of the recent moves after those, in eighths.
  Move last = Move::Down;
  score.steer(board, kFirstCycles);
  for (std::size_t unsteered = 0; recent.size() < worthwhile + patience(); unsteered += kStride) {
    const std::size_t width = effort.width(score.distance() * 3 / 2 + kFinishingMoves * cells);
    if (width == 0) break;
    if (unsteered >= (width == 1 ? 4 * cells : cells / std::min(width, steers))) {
      score.steer(board, 1);
      unsteered = 0;
    }
    if (width == 1) {
      beam.reset();
      add(effort.work, {kStride, 3 * kStride, 1});
    } else if (!beam) {
      beam.emplace(board, score, GatherScore::State{}, effort);
    }
    const ShortPath path = beam ? beam->look_ahead(width).path : ShortPath{};
    for (int i = 0; i < kStride; ++i) {
      const std::int64_t before = score.work_left();
      last = recent.emplace_back(beam ? path[i] : score.best_move(board, last));
      score.record(board.play(last));
      debt += 8 + score.work_left() - before;
      const std::int64_t is_paid = debt >> 63;  // As a mask, since a branch would often miss.
      worthwhile += (recent.size() - worthwhile) & is_paid;
      debt &= ~is_paid;
    }
    if (worthwhile < kBatch) continue;
    std::for_each_n(recent.begin(), worthwhile, std::ref(effort.emit));
    recent.erase(recent.begin(), recent.begin() + std::exchange(worthwhile, 0));
  }
  for (; recent.size() > worthwhile; recent.pop_back()) board.play(opposite(recent.back()));
  std::for_each(recent.begin(), recent.end(), std::ref(effort.emit));
  return GatherScore(board).distance() / board.shape.cells();
}

}  // namespace npuzzle::detail
