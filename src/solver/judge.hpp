// Judges a solution's moves from the last one back. A move changes the distance to the goal by at
// most one, so each position needs only the answer to a narrow question, and often no search.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/review/findings.hpp"
#include "npuzzle/solver/move_range.hpp"

namespace npuzzle::detail {

// A shortest solution, or a lower bound above the range. Any other result leaves a move unjudged.
using FindShorter = std::function<Result(const Board&, MoveRange)>;

class MoveJudge {
 public:
  // `end` is where the moves lead, and is a goal.
  MoveJudge(Board end, const Path& played, Metric metric)
      : played_(played), board_(std::move(end)), steps_left_(played.size()) {
    review_.metric = metric;
    review_.length = review_.shortest = review_.unjudged = count_moves(played, metric);
    review_.path = played;
  }

  std::uint64_t unjudged() const { return review_.unjudged; }
  std::size_t mistakes() const { return review_.mistakes.size(); }

  // Takes what is known of the start.
  void learn(const Result& result) {
    review_.lower_bound = std::max(review_.lower_bound, result.lower_bound);
    if (result.solved() && result.path.size() >= result.length) offer(result.path);
  }

  // Goes on until all moves are judged, a search gives no answer, or keep_going() says no.
  void run(const FindShorter& find_shorter, const std::function<bool()>& keep_going) {
    while (review_.unjudged > 0 && keep_going() && judge_last(find_shorter)) --review_.unjudged;
  }

  // The shortcuts are among the unjudged moves.
  Review finish(std::vector<Shortcut> shortcuts) {
    Path path;
    auto from = played_.begin();
    for (const Shortcut& shortcut : shortcuts) {
      path.insert(path.end(), from, played_.begin() + shortcut.first - 1);
      path.insert(path.end(), shortcut.better.begin(), shortcut.better.end());
      from = played_.begin() + shortcut.last;
    }
    path.insert(path.end(), from, played_.begin() + steps_left_);
    path.insert(path.end(), way_back_.rbegin(), way_back_.rend());
    offer(path);
    review_.lower_bound = std::max(review_.lower_bound, less(distance_, review_.unjudged));
    review_.shortcuts = std::move(shortcuts);
    std::reverse(review_.mistakes.begin(), review_.mistakes.end());
    return std::move(review_);
  }

 private:
  static std::uint64_t less(std::uint64_t a, std::uint64_t b) { return a - std::min(a, b); }

  void offer(const Path& path) {
    const std::uint64_t moves = count_moves(path, review_.metric);
    if (moves >= review_.shortest) return;
    review_.shortest = moves;
    review_.path = path;
  }

  // Puts a step before the solution in hand.
  void step_back(Move move) {
    board_.move(opposite(move));
    if (!way_back_.empty() && way_back_.back() == opposite(move)) {
      distance_ -= starts_move(way_back_, way_back_.size() - 1, review_.metric);
      way_back_.pop_back();
    } else {
      way_back_.push_back(move);
      distance_ += starts_move(way_back_, way_back_.size() - 1, review_.metric);
    }
  }

  bool judge_last(const FindShorter& find_shorter) {
    std::size_t first = steps_left_ - 1;
    while (!starts_move(played_, first, review_.metric)) --first;
    const Path move(played_.begin() + first, played_.begin() + steps_left_);
    const std::uint64_t after = distance_;
    for (const Move step : move) step_back(step);

    const std::uint64_t at_least =
        std::max(less(after, 1), less(review_.lower_bound, review_.unjudged - 1));
    if (at_least < distance_) {
      const Result found = find_shorter(board_, {at_least, distance_ - 1});
      if (found.status == Status::Optimal && found.path.size() >= found.length) {
        way_back_.assign(found.path.rbegin(), found.path.rend());
        distance_ = found.length;
      } else if (found.lower_bound < distance_) {
        for (const Move step : move) step_back(opposite(step));
        return false;
      }
    }
    if (distance_ <= after) {
      review_.mistakes.push_back({review_.unjudged, first, move, best_move(),
                                  static_cast<int>(after + 1 - distance_),
                                  Path(way_back_.rbegin(), way_back_.rend())});
    }
    steps_left_ = first;
    return true;
  }

  Path best_move() const {
    Path move;
    for (std::size_t step = way_back_.size(); step-- > 0;) {
      move.push_back(way_back_[step]);
      if (starts_move(way_back_, step, review_.metric)) break;
    }
    return move;
  }

  const Path& played_;
  Review review_;
  Board board_;  // After the unjudged moves,
  std::size_t steps_left_;
  Path way_back_;  // and a shortest solution of it, last step first.
  std::uint64_t distance_ = 0;
};

}  // namespace npuzzle::detail
