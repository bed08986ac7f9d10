#include "npuzzle/solver/coach.hpp"

namespace npuzzle {

Result Coach::plan(const Board& board, const Board& goal, const Observer& observer) {
  if (board.shape().cells() > kMaxCells) {
    throw std::invalid_argument("hints are for boards of up to 2500 cells");
  }
  if (std::optional<Result> rest = rest_of_route(board, goal)) return *rest;
  Result result;
  if (board.shape().searchable()) {
    Options proof = solver_.options();
    proof.time_limit = proof.time_limit.value_or(1);
    proof.want_path = true;
    result = solver_.solve({board, goal}, proof, observer);
  }
  if (result.status == Status::Limit && result.stop != Stop::Caller) {
    Options fast;
    fast.fast = true;
    fast.max_moves = solver_.options().max_moves;
    result = solver_.solve({board, goal}, fast, observer);
  }
  if (!result.solved()) return result;
  const std::lock_guard lock(mutex_);
  route_ = {board, goal, result};
  return result;
}

std::optional<Move> Coach::hint(const Board& board, const Board& goal, const Observer& observer) {
  const Path path = plan(board, goal, observer).path;
  return path.empty() ? std::nullopt : std::optional(path.front());
}

// From the route's last visit to the board, which skips any loop in it.
std::optional<Result> Coach::rest_of_route(const Board& board, const Board& goal) {
  const std::lock_guard lock(mutex_);
  if (!route_ || route_->goal != goal) return {};
  Result rest = route_->result;
  std::optional<std::size_t> made;
  Board position = route_->start;
  for (std::size_t step = 0;; position.move(rest.path[step++])) {
    if (position.blank() == board.blank() && position == board) made = step;
    if (step == rest.path.size()) break;
  }
  if (!made) return {};
  rest.path.erase(rest.path.begin(), rest.path.begin() + static_cast<std::ptrdiff_t>(*made));
  rest.length = rest.path.size();
  rest.lower_bound = rest.lower_bound > *made ? rest.lower_bound - *made : 0;
  if (rest.length == rest.lower_bound) rest.status = Status::Optimal;
  return rest;
}

}  // namespace npuzzle
