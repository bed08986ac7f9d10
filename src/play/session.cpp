#include "play/session.hpp"

#include <cctype>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "play/phrases.hpp"
#include "play/picture_file.hpp"

namespace play {
namespace {

// A file that is dragged onto a terminal arrives as a shell would want it.
std::string as_path(std::string typed) {
  typed.erase(0, typed.find_first_not_of(' '));
  typed.erase(typed.find_last_not_of(' ') + 1);
  if (typed.size() >= 2 && (typed[0] == '\'' || typed[0] == '"') && typed.back() == typed[0]) {
    return typed.substr(1, typed.size() - 2);
  }
  for (std::size_t at = 0; (at = typed.find("\\ ")) != std::string::npos;) typed.erase(at, 1);
  const char* home = std::getenv("HOME");
  return typed.starts_with("~/") && home != nullptr ? home + typed.substr(1) : typed;
}

}  // namespace

Session::Session(Setup setup, Picture picture)
    : setup_(std::move(setup)), picture_(std::move(picture)) {
  begin_game(setup_.dealt ? setup_.dealer.describe() : "your board");
}

void Session::advance(double now) {
  constexpr int kBriefWait = 2;  // Milliseconds, within which most plans are ready.
  Game& game = setup_.game;
  if (clock_started_ && !game.won()) seconds_played_ += now - now_;
  now_ = now;
  if (!par_) par_ = par_thought_->take(kBriefWait);
  if (plan_thought_) {
    if (std::optional<Plan> plan = plan_thought_->take(kBriefWait)) {
      game.adopt(*plan);
      use_plan();
    }
  }
  if (mode_ != Mode::Solving) return;
  const double seconds_per_move = game.plan()->moves.size() > 80 ? 0.02 : 0.2;
  if (now_ >= slid_at_ + seconds_per_move) show(game.move(game.plan()->moves.front()));
  if (game.won()) mode_ = Mode::Playing;
}

void Session::press(Key key) {
  if (mode_ == Mode::AskingForPicture) return edit_file_name(key.character);
  const char lower = static_cast<char>(std::tolower(static_cast<unsigned char>(key.character)));
  if (mode_ != Mode::Playing && lower != 'q') {
    plan_thought_.reset();
    mode_ = Mode::Playing;
    message_ = "Stopped.";
    return;
  }
  message_.clear();
  marked_ = npuzzle::kBlank;
  shows_goal_ = lower == 'v' && !shows_goal_;
  if (key.arrow) return slide(*key.arrow);
  command(lower);
}

void Session::command(char key) {
  const npuzzle::Shape shape = setup_.game.board().shape();
  switch (key) {
    case 'w': return slide(Move::Up);
    case 'a': return slide(Move::Left);
    case 's': return slide(Move::Down);
    case 'd': return slide(Move::Right);
    case 'u':
    case 'z': return show(setup_.game.undo());
    case 'h': return think(Mode::ThinkingOfHint);
    case ' ': return think(Mode::ThinkingOfSolution);
    case 'n': return deal();
    case '1':
    case '2':
    case '3':
    case '4': setup_.dealer.set_level(static_cast<Dealer::Level>(key - '1')); return deal();
    case '+':
    case '=':
    case '-':
      setup_.dealer.resize(key == '-' ? npuzzle::Shape{shape.rows - 1, shape.cols - 1}
                                      : npuzzle::Shape{shape.rows + 1, shape.cols + 1});
      return deal();
    case 't': numbers_ = !numbers_; break;
    case 'p': mode_ = Mode::AskingForPicture; break;
    case 'q':
    case kControlD: over_ = true; break;
    default: break;
  }
}

void Session::deal() {
  setup_.game = setup_.dealer.deal();
  begin_game(setup_.dealer.describe());
}

void Session::begin_game(const std::string& difficulty) {
  difficulty_ = difficulty;
  par_.reset();
  par_thought_.emplace(setup_.coach, setup_.game);
  slide_.reset();
  seconds_played_ = 0;
  clock_started_ = false;
  message_ = setup_.arrows_move_blank ? "The arrows move the gap."
                                      : "The arrows slide a tile into the gap.";
}

void Session::slide(Move way) {
  show(setup_.game.move(setup_.arrows_move_blank ? way : opposite(way)));
}

void Session::show(std::optional<npuzzle::Slide> slide) {
  if (!slide) return;
  slide_ = slide;
  slid_at_ = now_;
  clock_started_ = true;
}

void Session::think(Mode purpose) {
  if (setup_.game.won()) return;
  mode_ = purpose;
  if (setup_.game.plan()) return use_plan();
  plan_thought_.emplace(setup_.coach, setup_.game);
  message_ = "Thinking... any key stops.";
}

void Session::use_plan() {
  const Game& game = setup_.game;
  plan_thought_.reset();
  if (mode_ == Mode::ThinkingOfSolution) {
    mode_ = Mode::Solving;
    message_ = "Solving in " + describe_plan(*game.plan()) + "; any key stops.";
    return;
  }
  mode_ = Mode::Playing;
  message_ = hint(game);
  marked_ = game.board()[neighbour(game.board().shape(), game.board().blank(),
                                   game.plan()->moves.front())];
}

void Session::edit_file_name(char key) {
  constexpr std::size_t kLongestName = 4096;
  if (key == '\n' || key == '\r' || key == kEscape) {
    if (key != kEscape && !file_name_.empty()) load();
    mode_ = Mode::Playing;
    file_name_.clear();
  } else if (key == '\b' || key == 127) {
    while (!file_name_.empty() && (file_name_.back() & 0xC0) == 0x80) file_name_.pop_back();
    if (!file_name_.empty()) file_name_.pop_back();
  } else if (static_cast<unsigned char>(key) >= ' ' && file_name_.size() < kLongestName) {
    file_name_ += key;
  }
}

void Session::load() {
  try {
    picture_ = load_picture(as_path(file_name_));
    ++pictures_loaded_;
  } catch (const std::invalid_argument& error) {
    message_ = std::string("No picture: ") + error.what();
  }
}

Scene Session::scene() const {
  const Game& game = setup_.game;
  const double slide_done = (now_ - slid_at_) / kSlideSeconds;
  std::string message = message_;
  if (shows_goal_) message = "The finished picture; any key goes back.";
  if (game.won()) message = congratulation(game, par_) + " n starts a new game.";
  if (mode_ == Mode::AskingForPicture) message = "Picture file (Esc cancels): " + file_name_ + "_";
  return {game,
          difficulty_,
          !par_ ? "..." : std::to_string(par_->moves.size()) + (par_->shortest ? "" : " (--fast)"),
          static_cast<int>(seconds_played_),
          message,
          numbers_,
          shows_goal_,
          marked_,
          slide_done < 1 ? slide_ : std::nullopt,
          slide_done};
}

}  // namespace play
