// The game as keys and time drive it. Whatever goes on besides play itself is a loop of its own,
// which a key ends without doing more than that.
#include <algorithm>
#include <atomic>
#include <cctype>
#include <chrono>
#include <cmath>
#include <exception>
#include <future>
#include <string_view>
#include <utility>
#include <vector>

#include "os/os.hpp"
#include "play/play.hpp"

namespace play {
namespace {

// A search on another thread, so that the game goes on. Destroying it stops the search.
template <class Answer>
class Thought {
 public:
  explicit Thought(std::function<Answer(const npuzzle::Observer&)> search)
      : answer_(std::async(std::launch::async, std::move(search),
                           [this](const npuzzle::Progress&) { return wanted_.load(); })) {}
  ~Thought() { wanted_ = false; }

  // The answer, if it is ready. It can be taken only once.
  std::optional<Answer> take() {
    constexpr std::chrono::milliseconds kBriefWait(2);  // Most answers are ready within it.
    if (answer_.wait_for(kBriefWait) != std::future_status::ready) return {};
    return answer_.get();
  }

 private:
  std::atomic<bool> wanted_ = true;
  std::future<Answer> answer_;
};

char letter_of(Key key) {
  return static_cast<char>(std::tolower(static_cast<unsigned char>(key.character)));
}

std::optional<Move> way_of(Key key) {
  const std::size_t at = std::string_view("sadw").find(letter_of(key));
  return at == std::string_view::npos ? key.arrow : npuzzle::kMoves[at];
}

// A name that was typed or dragged onto the terminal, without what a shell would want around it.
std::string as_path(std::string typed) {
  typed.erase(0, typed.find_first_not_of(' '));
  typed.erase(typed.find_last_not_of(' ') + 1);
  if (typed.size() >= 2 && (typed[0] == '\'' || typed[0] == '"') && typed.back() == typed[0]) {
    return typed.substr(1, typed.size() - 2);
  }
  for (std::size_t at = 0; (at = typed.find("\\ ")) != std::string::npos;) typed.erase(at, 1);
  const std::string home = os::home_folder();
  return typed.starts_with("~/") && !home.empty() ? home + typed.substr(1) : typed;
}

class KeyGame {
 public:
  KeyGame(Setup& setup, Picture picture, const Terminal& terminal)
      : setup_(setup),
        terminal_(terminal),
        picture_(std::make_shared<Picture>(std::move(picture))) {}

  void run() {
    Remark remark = begin_game();
    while (letter_of(key_) != 'q' && key_.character != kControlD) {
      const bool congratulates = game_.won() && remark.text.empty();
      if (show(congratulates ? congratulate() : remark)) remark = obey();
    }
  }

 private:
  using Shows = Scene::Shows;

  struct Slide {
    Board from;
    double began;
  };

  Remark say(std::string text = "") const { return {std::move(text), game_.board()}; }
  Remark congratulate() const {
    return say(congratulation(game_, " r reviews it,") + " n starts a new game.");
  }

  // For a moment. Returns whether a key has come, which is then in key_.
  bool show(const Remark& remark, Shows shows = Shows::Game) {
    const Board& before = slide_ && shows == Shows::Game ? slide_->from : remark.board;
    const Event event = terminal_({game_, shows, remark, before, since_slide(),
                                   static_cast<int>(seconds_played_), numbers_, picture_});
    if (slide_ && !game_.won()) seconds_played_ += event.now - now_;
    now_ = event.now;
    if (!game_.par) game_.par = par_->take();
    key_ = event.key.value_or(key_);
    return event.key.has_value();
  }

  Key ask(const Remark& remark, Shows shows = Shows::Game) {
    while (!show(remark, shows)) continue;
    return key_;
  }

  // Nothing if a key stops it.
  template <class Answer>
  std::optional<Answer> think(Thought<Answer> thought) {
    do {
      if (std::optional<Answer> answer = thought.take()) return answer;
    } while (!show(say("Thinking... any key stops.")));
    return {};
  }

  // This and the commands return what is to be said until the next key.
  Remark obey() {
    if (const std::optional<Move> way = way_of(key_)) return slide(setup_.turn_for(*way));
    if (key_.click) {
      const int cell = key_.click->row * game_.board().shape().cols + key_.click->col;
      return slide(moves_to_slide(game_.board(), game_.board()[cell]));
    }
    const char letter = letter_of(key_);
    if (std::string_view("n1234+=-").find(letter) != std::string_view::npos) return deal(letter);
    switch (letter) {
      case 'u':
      case 'z': return undo();
      case 'h':
      case ' ': return game_.won() ? say() : advise(letter == ' ');
      case 'r': return game_.won() ? review() : say(kTooEarlyToReview);
      case 'p': return change_picture();
      case 'v': ask({"The finished picture; any key goes back.", game_.goal()}, Shows::Goal); break;
      case 't': numbers_ = !numbers_; break;
      default: break;
    }
    return say();
  }

  Remark slide(const Path& turn) {
    const Slide begun = {game_.board(), now_};
    if (game_.take(turn)) slide_ = begun;
    return say();
  }

  Remark undo() {
    const Slide begun = {game_.board(), now_};
    if (game_.undo()) slide_ = begun;
    return say();
  }

  double since_slide() const { return slide_ ? now_ - slide_->began : HUGE_VAL; }

  Remark deal(char letter) {
    const Remark question = say("Give up this game for a new one? y does; any other key plays on.");
    if (slide_ && !game_.won() && letter_of(ask(question)) != 'y') return say();
    Dealer& dealer = setup_.dealer;
    Board goal = game_.goal();
    if (letter >= '1' && letter <= '4') {
      dealer.level = letter - '1';
      dealer.scramble.reset();
    } else if (letter != 'n') {
      const auto resized = [&](int side) {
        return std::clamp(side + (letter == '-' ? -1 : 1), npuzzle::kMinSide, kMaxPlaySide);
      };
      goal = dealer.goal_for({resized(goal.shape().rows), resized(goal.shape().cols)});
    }
    game_ = dealer.deal(goal);
    return begin_game();
  }

  Remark begin_game() {
    par_.emplace(planner());
    slide_.reset();
    seconds_played_ = 0;
    if (game_.won()) return say();
    return say(setup_.arrows_move_blank ? "The arrows move the gap; a click slides a tile."
                                        : "The arrows, or a click, slide a tile into the gap.");
  }

  // It has a copy of the game, which may go on meanwhile.
  std::function<npuzzle::Result(const npuzzle::Observer&)> planner() const {
    return std::bind_front(plan_for, game_, std::ref(setup_.coach));
  }

  Remark advise(bool play_it_out) {
    const std::optional<npuzzle::Result> plan = think(Thought(planner()));
    if (!plan) return say("Stopped.");
    game_.helped = true;
    if (!play_it_out) return hint(game_.board(), *plan);
    std::size_t left = plan->path.size();
    for (const Move move : plan->path) {
      for (const double pause = left-- > 80 ? 0.02 : 0.2; since_slide() < pause;) {
        if (show(say("Solving in " + describe_plan(*plan) + "; any key stops."))) {
          return say("Stopped.");
        }
      }
      slide({move});
    }
    return say();
  }

  Remark review() {
    const auto pages =
        think(Thought<std::vector<Remark>>(std::bind_front(review_of, game_, setup_.options)));
    if (!pages) return say("Stopped.");
    std::size_t page = 0;
    while (const std::optional<Move> way = way_of(ask((*pages)[page], Shows::Review))) {
      const bool forward = way == Move::Right || way == Move::Down;
      page = (page + (forward ? 1 : pages->size() - 1)) % pages->size();
    }
    return say();
  }

  // Empty if the player cancels.
  std::string ask_for_name() {
    constexpr std::size_t kLongestName = 4096;
    for (std::string typed;;) {
      const char byte = ask(say("Picture file (Esc cancels): " + typed + "_")).character;
      if (byte == '\n' || byte == '\r') return typed;
      if (byte == kEscape || byte == kControlD) return "";
      if (byte == '\b' || byte == 127) {
        while (!typed.empty() && continues_character(typed.back())) typed.pop_back();
        if (!typed.empty()) typed.pop_back();
      } else if (static_cast<unsigned char>(byte) >= ' ' && typed.size() < kLongestName) {
        typed += byte;
      }
    }
  }

  Remark change_picture() {
    const std::string name = ask_for_name();
    if (name.empty()) return say();
    while (!game_.par) game_.par = par_->take();  // No other thread may run while a child starts.
    try {
      picture_ = std::make_shared<Picture>(load_picture(as_path(name)));
    } catch (const std::exception& error) {
      return say(std::string("No picture: ") + error.what());
    }
    return say();
  }

  Setup& setup_;
  Game& game_ = setup_.game;
  const Terminal& terminal_;
  std::shared_ptr<const Picture> picture_;
  std::optional<Thought<npuzzle::Result>> par_;
  std::optional<Slide> slide_;  // The latest. A game and its clock start with the first.
  Key key_;                     // The latest.
  double now_ = 0;
  double seconds_played_ = 0;
  bool numbers_ = true;
};

}  // namespace

void play_by_keys(Setup& setup, Picture picture, const Terminal& terminal) {
  KeyGame(setup, std::move(picture), terminal).run();
}

}  // namespace play
