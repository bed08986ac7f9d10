// The game as keys and time drive it. It knows no terminal: it takes keys and gives scenes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/keys.hpp"
#include "play/picture.hpp"
#include "play/scene.hpp"
#include "play/setup.hpp"

namespace play {

class Session {
 public:
  Session(Setup setup, Picture picture);

  // Moves the clock, the searches and the animations on to `now`, in seconds.
  void advance(double now);
  void press(Key key);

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
    Solving,
    AskingForPicture
  };
  static constexpr double kSlideSeconds = 0.09;

  void begin_game(const std::string& difficulty);
  void deal();
  void command(char key);
  void slide(Move way);
  void show(std::optional<npuzzle::Slide> slide);
  void think(Mode purpose);
  void use_plan();
  void edit_file_name(char key);
  void load();

  Setup setup_;
  Picture picture_;
  int pictures_loaded_ = 0;
  Mode mode_ = Mode::Playing;
  std::optional<Thought> par_thought_;
  std::optional<Thought> plan_thought_;
  std::optional<Plan> par_;
  std::string difficulty_;
  std::string message_;
  std::string file_name_;
  npuzzle::Tile marked_ = npuzzle::kBlank;
  std::optional<npuzzle::Slide> slide_;
  double slid_at_ = -1;
  double now_ = 0;
  double seconds_played_ = 0;
  bool clock_started_ = false;
  bool numbers_ = true;
  bool shows_goal_ = false;
  bool over_ = false;
};

}  // namespace play
