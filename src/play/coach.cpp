#include "play/coach.hpp"

#include <chrono>
#include <new>

namespace play {
namespace {

npuzzle::Options within_a_second(npuzzle::Options options) {
  options.time_limit = 1;
  return options;
}

// Without the cache, so that the tables are not loaded a second time.
npuzzle::Options fast(npuzzle::Options options) {
  options.fast = true;
  options.cache_dir.clear();
  return options;
}

}  // namespace

Coach::Coach(const npuzzle::Options& options)
    : optimal_(within_a_second(options)), fast_(fast(options)) {}

Plan Coach::plan(const Board& board, const Board& goal, const npuzzle::Observer& observer) {
  npuzzle::Result result = optimal_.solve(board, goal, observer);
  if (!result.solved()) result = fast_.solve(board, goal, observer);
  if (!result.solved()) {
    throw std::bad_alloc();  // Nothing else stops --fast on a board of this size.
  }
  return {result.path, result.status == npuzzle::Status::Optimal};
}

Thought::Thought(Coach& coach, const Game& game)
    : plan_(std::async(std::launch::async, [this, &coach, board = game.board(),
                                            goal = game.goal()] {
        return coach.plan(board, goal, [this](const npuzzle::Progress&) { return wanted_.load(); });
      })) {}

std::optional<Plan> Thought::take(int wait_milliseconds) {
  const std::chrono::milliseconds wait(wait_milliseconds);
  if (!plan_.valid() || plan_.wait_for(wait) != std::future_status::ready) return {};
  return plan_.get();
}

}  // namespace play
