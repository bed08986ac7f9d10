// The part of a session that asks the solver: hints, solutions and the review.
#include "play/phrases.hpp"
#include "play/session.hpp"

namespace play {

void Session::start_planning(std::optional<Thought<npuzzle::Result>>& thought) {
  thought.emplace([&adviser = setup_.adviser, game = setup_.game](
                      const npuzzle::Observer& observer) { return adviser.plan(game, observer); });
}

void Session::think(Mode purpose) {
  if (setup_.game.won()) return;
  mode_ = purpose;
  start_planning(plan_thought_);
  if (const auto plan = plan_thought_->take()) use_plan(*plan);
}

void Session::use_plan(const npuzzle::Result& plan) {
  Game& game = setup_.game;
  game.note_help();
  if (mode_ == Mode::ThinkingOfSolution) {
    mode_ = Mode::Solving;
    moves_to_play_.assign(plan.path.rbegin(), plan.path.rend());
    message_ = "Solving in " + describe_plan(plan) + "; any key stops.";
  } else {
    mode_ = Mode::Playing;
    marked_ = tile_moved(game.board(), plan.path.front());
    message_ = hint(game.board(), plan);
  }
}

void Session::play_solution() {
  const double seconds_per_move = moves_to_play_.size() > 80 ? 0.02 : 0.2;
  if (now_ < slid_at_ + seconds_per_move) return;
  show(setup_.game.move(moves_to_play_.back()));
  moves_to_play_.pop_back();
  if (!setup_.game.won()) return;
  mode_ = Mode::Playing;
  message_.clear();
}

void Session::start_review() {
  if (!setup_.game.won()) {
    message_ = kTooEarlyToReview;
    return;
  }
  mode_ = Mode::ThinkingOfReview;
  review_thought_.emplace(
      [&adviser = setup_.adviser, game = setup_.game](const npuzzle::Observer& observer) {
        return adviser.review(game, observer);
      });
}

void Session::turn_page(Move arrow) {
  const bool forward = arrow == Move::Right || arrow == Move::Down;
  page_ = (page_ + (forward ? 1 : review_.size() - 1)) % review_.size();
}

}  // namespace play
