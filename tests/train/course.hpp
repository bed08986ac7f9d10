// Games in progress on one layout. The network plays each a little further in turn, and so learns
// from the positions that its own searches meet.
#pragma once

#include <limits>
#include <vector>

#include "train/lookahead.hpp"

namespace train {

class Course {
 public:
  Course(Layout layout, std::size_t games, Random& random)
      : layout_(layout), neighbours_(layout.shape) {
    while (games_.size() < games) games_.push_back(new_game(random));
  }

  Lesson next_lesson(const Weights<std::int16_t>& weights, Random& random) {
    constexpr std::size_t kSamples = 256;
    const Guide guide(weights, layout_);
    Lookahead lookahead(guide, neighbours_);
    Lesson lesson = {layout_, {}, {}};
    while (lesson.samples.size() < kSamples) {
      if (chance(25, random)) {  // Boards near the goal anchor the estimates.
        lookahead.search(walked(layout_, neighbours_, random), kWidth, 6);
        lookahead.teach(lesson);
      } else {
        play(games_[turn_++ % games_.size()], lookahead, lesson, random);
      }
    }
    return lesson;
  }

 private:
  static constexpr std::size_t kWidth = 2;

  struct Game {
    Tiles board;
    int estimate = std::numeric_limits<int>::max();
  };

  Game new_game(Random& random) const {
    const auto [rows, cols] = layout_.shape;
    if (chance(60, random)) return {shuffled(layout_, rows, cols, random)};
    if (chance(50, random)) return {walked(layout_, neighbours_, random)};
    const int some_rows = between(1, rows, random);
    return {shuffled(layout_, some_rows, between(1, cols, random), random)};
  }

  // A game that is stuck gets one try with a wider search.
  void play(Game& game, Lookahead& lookahead, Lesson& lesson, Random& random) const {
    const auto is_stuck = [&] { return lookahead.last_estimate() > game.estimate - kOneMove; };
    bool solved = lookahead.search(game.board, kWidth, 16);
    lookahead.teach(lesson);
    if (!solved && is_stuck()) solved = lookahead.search(game.board, 12, 20);
    game = solved || is_stuck() ? new_game(random)
                                : Game{lookahead.last_board(), lookahead.last_estimate()};
  }

  Layout layout_;
  npuzzle::detail::Neighbours neighbours_;
  std::vector<Game> games_;
  std::size_t turn_ = 0;
};

}  // namespace train
