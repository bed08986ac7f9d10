// Backpropagation. A lesson's positions follow each other closely, so most windows stay the same
// for many of them. A window is computed when it appears, and takes the sum of the errors since
// then when it changes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "train/head_pass.hpp"

namespace train {

class Gradient {
 public:
  Gradient(const Weights<float>& weights, Weights<float>& slopes, const Lesson& lesson)
      : weights_(weights),
        slopes_(slopes),
        lesson_(lesson),
        layout_(lesson.layout),
        gate_scale_(1 / static_cast<float>(layout_.gate_divisor())),
        stride_(layout_.stride()),
        view_spots_(layout_.view_spots()),
        around_(layout_.around()),
        grid_(layout_.spots(), kWallSymbol),
        cell_at_(view_spots_ + 2 * stride_, -1),
        cells_(layout_.shape.cells()) {
    for (int index = 0; index < layout_.shape.cells(); ++index) {
      Cell& cell = cells_[index];
      cell.row = layout_.shape.row(index);
      cell.col = layout_.shape.col(index);
      cell.spot = layout_.spot(index);
      cell_at_[cell.spot] = index;
      for (const int kind : layout_.place_kinds(index)) add_place(cell.place, weights.place[kind]);
    }
    for (int axis = 0; axis < 2; ++axis) {
      for (int i = 0; i < layout_.shape.cols; ++i) {
        costs_[axis][i + 1] =
            costs_[axis][i] + 1 + weights.step[layout_.thickness()][axis][std::min(i, kSteps - 1)];
      }
    }
  }

  // Adds the lesson's gradient to the slopes, and returns its sum of squared errors.
  double add() {
    double loss = 0;
    const std::uint8_t* tiles = lesson_.tiles.data();
    for (const Lesson::Sample& sample : lesson_.samples) {
      move_to(tiles);
      const float error = learn(sample);
      loss += error * error;
      tiles += cells_.size();
    }
    for (int index = 0; index < layout_.shape.cells(); ++index) {
      Cell& cell = cells_[index];
      close<0>(cell);
      close<1>(cell);
      lift_tile(cell);
      for (const int kind : layout_.place_kinds(index)) add_place(slopes_.place[kind], cell.slopes);
    }
    for (int axis = 0; axis < 2; ++axis) {
      float beyond = 0;
      for (int i = layout_.shape.cols; i-- > 0;) {
        beyond += cost_slopes_[axis][i + 1];
        slopes_.step[layout_.thickness()][axis][std::min(i, kSteps - 1)] += beyond;
      }
    }
    return loss;
  }

 private:
  static constexpr int kParts = kChannels / kFloatLanes;
  // The estimates should be those of a wide search, which does better than the narrow one that
  // teaches them. So one that seems too low counts for less than one that seems too high.
  static constexpr float kRise = 0.25F;
  static constexpr float kLargestError = 4;
  static constexpr float kUndampedMoves = 200;

  // The loss's derivatives by the estimate and by the pool, summed over the samples so far.
  struct Errors {
    Floats pool[kParts];
    float estimate;
  };

  struct Window {
    Floats hidden[kParts];
    Errors at_opening;
  };

  struct Cell {
    Place<float> place;
    Place<float> slopes;
    Window windows[kViews];
    int row, col, spot;
    std::array<int, 2> distance;
    float errors_at_arrival;
  };

  static void add_place(Place<float>& to, const Place<float>& more) {
    for (std::size_t i = 0; i < sizeof to / sizeof(Floats); ++i) floats(&to)[i] += floats(&more)[i];
  }

  void move_to(const std::uint8_t* tiles) {
    const bool is_first = tiles == lesson_.tiles.data();
    changed_.clear();
    for (int i = 0; i < std::ssize(cells_); ++i) {
      if (is_first || shown_[i] != tiles[i]) changed_.push_back(i);
    }
    for (const int index : changed_) {
      close_around<0>(cells_[index].spot);
      if (is_first || tiles[index] != layout_.home) close_around<1>(cells_[tiles[index]].spot);
    }
    for (const int index : changed_) {
      lift_tile(cells_[index]);
      put_tile(cells_[index], shown_[index] = tiles[index]);
    }
    for (const int index : closed_[0]) open<0>(cells_[index]);
    for (const int index : closed_[1]) open<1>(cells_[index]);
    for (std::vector<int>& list : closed_) list.clear();
  }

  void lift_tile(const Cell& cell) {
    for (int axis = 0; axis < 2; ++axis) {
      cost_ -= costs_[axis][cell.distance[axis]];
      cost_slopes_[axis][cell.distance[axis]] += errors_.estimate - cell.errors_at_arrival;
    }
  }

  void put_tile(Cell& cell, int tile) {
    const Cell& home = tile == layout_.home ? cell : cells_[tile];
    cell.distance = {std::abs(home.row - cell.row), std::abs(home.col - cell.col)};
    cell.errors_at_arrival = errors_.estimate;
    cost_ += costs_[0][cell.distance[0]] + costs_[1][cell.distance[1]];
    grid_[cell.spot] = grid_[view_spots_ + cells_[tile].spot] =
        tile == layout_.home ? kBlankSymbol : symbol(home.row - cell.row, home.col - cell.col);
  }

  template <int View>
  void close_around(int spot) {
    for (int y = -1; y < kSides[View] - 1; ++y) {
      for (int x = -1; x < kSides[View] - 1; ++x) {
        const int index = cell_at_[spot + y * stride_ + x];
        if (index < 0 || is_closed_[View][index]) continue;
        is_closed_[View][index] = true;
        closed_[View].push_back(index);
        close<View>(cells_[index]);
      }
    }
  }

  // Calls visit(weights) with the row of each of the window's cells.
  template <int View, class Table, class Visit>
  void for_each_row(const Cell& cell, Table& table, Visit visit) const {
    constexpr int kSide = kSides[View];
    const std::uint8_t* corner =
        &grid_[View * view_spots_ + cell.spot + (2 - kSide) * (stride_ + 1)];
    for (int y = 0; y < kSide; ++y, corner += stride_) {
      for (int x = 0; x < kSide; ++x) {
        visit(floats(table.window[corner[x]][kFirstSlot[View] + y * kSide + x]));
      }
    }
  }

  template <int View>
  void open(Cell& cell) {
    Floats sums[kParts];
    for (int i = 0; i < kParts; ++i) sums[i] = floats(cell.place.bias[View])[i];
    for_each_row<View>(cell, weights_, [&](const Floats* row) {
      for (int i = 0; i < kParts; ++i) sums[i] += row[i];
    });
    Window& window = cell.windows[View];
    for (int i = 0; i < kParts; ++i) {
      const Floats hidden = window.hidden[i] = where_positive(sums[i], sums[i]);
      outputs_ += hidden * floats(cell.place.output[View])[i];
      pool_[i] += hidden * floats(cell.place.gate[View])[i];
    }
    window.at_opening = errors_;
    is_closed_[View][&cell - cells_.data()] = false;
  }

  template <int View>
  void close(Cell& cell) {
    const Window& window = cell.windows[View];
    const float error = errors_.estimate - window.at_opening.estimate;
    Floats slopes[kParts];
    for (int i = 0; i < kParts; ++i) {
      const Floats hidden = window.hidden[i];
      const Floats output = floats(cell.place.output[View])[i];
      const Floats gate = floats(cell.place.gate[View])[i];
      const Floats pool_error = errors_.pool[i] - window.at_opening.pool[i];
      outputs_ -= hidden * output;
      pool_[i] -= hidden * gate;
      slopes[i] = where_positive(hidden, error * output + pool_error * gate);
      floats(cell.slopes.bias[View])[i] += slopes[i];
      floats(cell.slopes.output[View])[i] += error * hidden;
      floats(cell.slopes.gate[View])[i] += pool_error * hidden;
    }
    for_each_row<View>(cell, slopes_, [&](Floats* row) {
      for (int i = 0; i < kParts; ++i) row[i] += slopes[i];
    });
  }

  // Returns the error of the estimate.
  float learn(const Lesson::Sample& sample) {
    Cell& blank = cells_[sample.blank];
    std::array<int, kAround> around;
    for (int i = 0; i < kAround; ++i) around[i] = grid_[blank.spot + around_[i]];
    Floats start[HeadPass::kParts];
    for (int i = 0; i < HeadPass::kParts; ++i) {
      start[i] = floats(blank.place.head)[i] + pool_[i % kParts] * gate_scale_;
    }
    const HeadPass head(weights_, start, around, sample.move);
    const float estimate = cost_ + total(outputs_) + head.output();

    // Far from the goal, the weights' least jitter moves the estimate by more than its error.
    const float damping = std::min(1.0F, kUndampedMoves / sample.target);
    const float error = sample.estimate - sample.target + damping * (estimate - sample.estimate);
    const float slope =
        damping * std::clamp(error, -kLargestError, kLargestError) * (error < 0 ? kRise : 1);

    Floats start_slopes[HeadPass::kParts];
    head.backward(slope, slopes_, start_slopes);
    for (int i = 0; i < HeadPass::kParts; ++i) {
      floats(blank.slopes.head)[i] += start_slopes[i];
      errors_.pool[i % kParts] += start_slopes[i] * gate_scale_;
    }
    errors_.estimate += slope;
    return error;
  }

  const Weights<float>& weights_;
  Weights<float>& slopes_;
  const Lesson& lesson_;
  Layout layout_;
  float gate_scale_;
  int stride_;
  int view_spots_;
  std::array<int, kAround> around_;
  Tiles grid_;
  std::vector<int> cell_at_;  // By spot.
  std::vector<Cell> cells_;
  std::array<std::uint8_t, npuzzle::kMaxSearchCells> shown_ = {};
  std::vector<int> changed_;
  std::array<std::vector<int>, kViews> closed_;
  bool is_closed_[kViews][npuzzle::kMaxSearchCells] = {};
  float costs_[2][npuzzle::kMaxSearchCells] = {};  // By axis and distance.
  float cost_slopes_[2][npuzzle::kMaxSearchCells] = {};
  float cost_ = 0;
  Floats outputs_ = {};
  Floats pool_[kParts] = {};
  Errors errors_ = {};
};

}  // namespace train
