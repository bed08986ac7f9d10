#include "play/session.hpp"

#include <cctype>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "play/file_prompt.hpp"
#include "play/phrases.hpp"
#include "play/picture_file.hpp"

namespace play {
namespace {

std::optional<Move> way_of(char wasd) {
  const std::size_t at = std::string_view("sadw").find(wasd);
  return at == std::string_view::npos ? std::nullopt : std::optional(npuzzle::kMoves[at]);
}

bool asks_for_new_game(char key) {
  return std::string_view("n1234+=-").find(key) != std::string_view::npos;
}

}  // namespace

Session::Session(Setup setup, Picture picture)
    : setup_(std::move(setup)), picture_(std::move(picture)) {
  begin_game(setup_.dealt ? setup_.dealer.describe() : "your board");
}

void Session::advance(double now) {
  if (clock_started_ && !setup_.game.won()) seconds_played_ += now - now_;
  now_ = now;
  if (!par_) par_ = par_thought_->take();
  if (mode_ == Mode::ThinkingOfHint || mode_ == Mode::ThinkingOfSolution) {
    if (const auto plan = plan_thought_->take()) use_plan(*plan);
  } else if (mode_ == Mode::ThinkingOfReview) {
    if (auto remarks = review_thought_->take()) {
      review_ = std::move(*remarks);
      page_ = 0;
      mode_ = Mode::Reviewing;
    }
  }
  if (mode_ == Mode::Solving) play_solution();
}

void Session::press(Key key) {
  if (mode_ == Mode::AskingForPicture) return answer_for_picture(key.character);
  const char lower = static_cast<char>(std::tolower(static_cast<unsigned char>(key.character)));
  const std::optional<Move> way = key.arrow ? key.arrow : way_of(lower);
  if (mode_ == Mode::Reviewing && way) return turn_page(*way);

  // Any other key ends whatever is going on, and does no more than that.
  const Mode ended = std::exchange(mode_, Mode::Playing);
  plan_thought_.reset();
  review_thought_.reset();
  message_.clear();
  marked_ = npuzzle::kBlank;
  shows_goal_ = ended == Mode::Playing && lower == 'v' && !shows_goal_;
  if (lower == 'q' || lower == kControlD) {
    over_ = true;
  } else if (ended == Mode::Playing) {
    way ? slide(*way) : command(lower);
  } else if (ended == Mode::AskingToGiveUp) {
    if (lower == 'y') deal(dealing_key_);
  } else if (ended != Mode::Reviewing) {
    message_ = "Stopped.";
  }
}

void Session::click(int cell) {
  const bool is_in_play = mode_ == Mode::Playing && !shows_goal_;
  press({});
  if (is_in_play) show(setup_.game.push(setup_.game.board()[cell]));
}

void Session::command(char key) {
  if (asks_for_new_game(key)) {
    if (!clock_started_ || setup_.game.won()) return deal(key);
    dealing_key_ = key;
    mode_ = Mode::AskingToGiveUp;
  }
  switch (key) {
    case 'u':
    case 'z': return show(setup_.game.undo());
    case 'h': return think(Mode::ThinkingOfHint);
    case ' ': return think(Mode::ThinkingOfSolution);
    case 'r': return start_review();
    case 't': numbers_ = !numbers_; break;
    case 'p': mode_ = Mode::AskingForPicture; break;
    default: break;
  }
}

void Session::deal(char key) {
  const npuzzle::Shape shape = setup_.game.board().shape();
  if (key >= '1' && key <= '4') {
    setup_.dealer.set_level(static_cast<Dealer::Level>(key - '1'));
  } else if (key != 'n') {
    const int growth = key == '-' ? -1 : 1;
    setup_.dealer.resize({shape.rows + growth, shape.cols + growth});
  }
  setup_.game = setup_.dealer.deal();
  begin_game(setup_.dealer.describe());
}

void Session::begin_game(const std::string& difficulty) {
  difficulty_ = difficulty;
  par_.reset();
  start_planning(par_thought_);
  turn_.reset();
  seconds_played_ = 0;
  clock_started_ = false;
  if (setup_.game.won()) return;
  message_ = setup_.arrows_move_blank ? "The arrows move the gap; a click slides a tile."
                                      : "The arrows, or a click, slide a tile into the gap.";
}

void Session::slide(Move way) {
  show(setup_.game.move(setup_.arrows_move_blank ? way : opposite(way)));
}

void Session::show(std::optional<Turn> turn) {
  if (!turn) return;
  turn_ = turn;
  slid_at_ = now_;
  clock_started_ = true;
}

void Session::answer_for_picture(char key) {
  if (key != '\n' && key != '\r' && key != kEscape) return edit_name(file_name_, key);
  mode_ = Mode::Playing;
  const std::string typed = std::exchange(file_name_, "");
  if (key == kEscape || typed.empty()) return;
  try {
    picture_ = load_picture(as_path(typed));
    ++pictures_loaded_;
  } catch (const std::invalid_argument& error) {
    message_ = std::string("No picture: ") + error.what();
  }
}

std::string Session::message() const {
  switch (mode_) {
    case Mode::ThinkingOfHint:
    case Mode::ThinkingOfSolution:
    case Mode::ThinkingOfReview: return "Thinking... any key stops.";
    case Mode::Reviewing: return review_[page_].text;
    case Mode::AskingToGiveUp:
      return "Give up this game for a new one? y does; any other key plays on.";
    case Mode::AskingForPicture: return "Picture file (Esc cancels): " + file_name_ + "_";
    default: break;
  }
  if (shows_goal_) return "The finished picture; any key goes back.";
  if (!setup_.game.won() || !message_.empty()) return message_;
  return congratulation(setup_.game, par_) +
         (is_worth_reviewing(setup_.game, par_) ? " r reviews it," : "") + " n starts a new game.";
}

Scene Session::scene() const {
  const Game& game = setup_.game;
  const Remark* remark = mode_ == Mode::Reviewing ? &review_[page_] : nullptr;
  const Scene::Shows shows = remark != nullptr ? Scene::Shows::Review
                             : shows_goal_     ? Scene::Shows::Goal
                                               : Scene::Shows::Game;
  const double turn_done = (now_ - slid_at_) / kSlideSeconds;
  const char* doubt = par_ && par_->status != npuzzle::Status::Optimal ? " (--fast)" : "";
  return {.game = game,
          .shows = shows,
          .board = remark != nullptr ? remark->board
                   : shows_goal_     ? game.goal()
                                     : game.board(),
          .difficulty = difficulty_,
          .par = par_ ? std::to_string(par_->length) + doubt : "...",
          .seconds = static_cast<int>(seconds_played_),
          .message = message(),
          .numbers = numbers_,
          .marked = remark != nullptr ? remark->better : marked_,
          .wrong = remark != nullptr ? remark->wrong : npuzzle::kBlank,
          .turn = shows == Scene::Shows::Game && turn_done < 1 ? turn_ : std::nullopt,
          .turn_done = turn_done};
}

}  // namespace play
