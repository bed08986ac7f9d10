// The game as keys and time drive it. It knows no terminal: it takes keys and gives scenes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/keys.hpp"
#include "play/picture.hpp"
#include "play/scene.hpp"
#include "play/setup.hpp"
#include "play/thought.hpp"

namespace play {

class Session {
 public:
  Session(Setup setup, Picture picture);

  // Moves the clock, the searches and the animations on to `now`, in seconds.
  void advance(double now);
  void press(Key key);
  void click(int cell);

  Scene scene() const;
  const Picture& picture() const { return picture_; }
  int pictures_loaded() const { return pictures_loaded_; }
  bool is_animating() const { return mode_ == Mode::Solving || now_ < slid_at_ + kSlideSeconds; }
  bool over() const { return over_; }

 private:
  enum class Mode : std::uint8_t {
    Playing,
    ThinkingOfHint,
    ThinkingOfSolution,
    ThinkingOfReview,
    Solving,
    Reviewing,
    AskingToGiveUp,
    AskingForPicture
  };
  static constexpr double kSlideSeconds = 0.09;

  void command(char key);
  void deal(char key);
  void begin_game(const std::string& difficulty);
  void slide(Move way);
  void show(std::optional<Turn> turn);
  void start_planning(std::optional<Thought<npuzzle::Result>>& thought);
  void think(Mode purpose);
  void use_plan(const npuzzle::Result& plan);
  void play_solution();
  void start_review();
  void turn_page(Move arrow);
  void answer_for_picture(char key);
  std::string message() const;

  Setup setup_;
  Picture picture_;
  int pictures_loaded_ = 0;
  Mode mode_ = Mode::Playing;
  std::optional<Thought<npuzzle::Result>> par_thought_;
  std::optional<Thought<npuzzle::Result>> plan_thought_;
  std::optional<Thought<std::vector<Remark>>> review_thought_;
  std::optional<npuzzle::Result> par_;
  npuzzle::Path moves_to_play_;  // The next one last.
  std::vector<Remark> review_;
  std::size_t page_ = 0;  // Of the review.
  char dealing_key_ = 0;  // The one that waits for a yes.
  std::string difficulty_;
  std::string message_;
  std::string file_name_;
  npuzzle::Tile marked_ = npuzzle::kBlank;
  std::optional<Turn> turn_;
  double slid_at_ = -1;
  double now_ = 0;
  double seconds_played_ = 0;
  bool clock_started_ = false;
  bool numbers_ = true;
  bool shows_goal_ = false;
  bool over_ = false;
};

}  // namespace play
