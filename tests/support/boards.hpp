// The oracle, in the library's types.
#pragma once

#include <algorithm>
#include <random>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/core/solvability.hpp"
#include "support/oracle.hpp"

using npuzzle::Board;
using npuzzle::Result;
using npuzzle::Shape;
using npuzzle::Status;

inline bool replays(const Board& start, const Board& goal, const Result& result) {
  return result.solved() && result.length == result.path.size() &&
         oracle::replay(start.tiles(), start.shape().cols, npuzzle::letters(result.path)) ==
             goal.tiles();
}

// `distance` is -1 for an unsolvable board.
inline bool is_exact(const Board& start, const Board& goal, const Result& result, int distance) {
  if (distance < 0) return result.status == Status::Unsolvable;
  return result.status == Status::Optimal &&
         result.length == static_cast<std::uint64_t>(distance) &&
         result.lower_bound == result.length && replays(start, goal, result);
}

inline int true_distance(const Board& start, const Board& goal) {
  return static_cast<int>(
      oracle::shortest_paths(start.tiles(), goal.tiles(), goal.shape().cols)[0].size());
}

inline Board random_board(Shape shape, std::mt19937& random) {
  return {shape, oracle::shuffled(shape.cells(), random)};
}

inline Board random_solvable(const Board& goal, std::mt19937& random) {
  Board board = random_board(goal.shape(), random);
  return is_solvable(board, goal) ? board : random_solvable(goal, random);
}

inline Board walk_from(const Board& goal, int moves, std::mt19937& random) {
  return {goal.shape(), oracle::walked(goal.tiles(), goal.shape().cols, moves, random)};
}

inline Board goal_with_blank_on(Shape shape, int cell) {
  oracle::Tiles tiles = npuzzle::blank_first_goal(shape).tiles();
  std::swap(tiles[0], tiles[cell]);
  return {shape, tiles};
}

template <class Call>
std::string refusal_of(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "--no refusal";
}

template <class Visit>
void for_each_board(Shape shape, Visit visit) {
  oracle::Tiles tiles = npuzzle::blank_first_goal(shape).tiles();
  do {
    visit(Board(shape, tiles));
  } while (std::next_permutation(tiles.begin(), tiles.end()));
}
