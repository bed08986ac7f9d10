#include "cli/input.hpp"

#include <deque>
#include <filesystem>
#include <forward_list>

#include "cli/goals.hpp"
#include "npuzzle/text/read.hpp"
#include "os/os.hpp"
#include "wording.hpp"

namespace cli {
namespace {

using npuzzle::BoardOrigin;
using Take = std::function<void(std::span<const Puzzle>)>;

constexpr std::size_t kMostQueued = 2048;  // Puzzles, so that short lines take little memory.

bool is_board_text(const std::string& word) { return word != "-" && !names_file(word); }

// In `npuzzle 2 8 3 1 0 4 7 6 5` no word can be a board, so together they are one. A pair may be
// two words, and so may a board and its moves.
std::vector<std::string> inputs_of(const Arguments& arguments, const Reading& reading) {
  std::vector<std::string> inputs;
  const std::string* last = nullptr;
  for (const std::string& word : arguments.operands) {
    const bool follows_text = last != nullptr && is_board_text(*last) && is_board_text(word);
    const auto is_cell = [](const std::string& text) { return text.size() <= 3; };
    const auto ends_row = [](const std::string& text) {
      return text.size() <= 5 && text.find('/') != text.npos;
    };
    const bool is_same_line =
        follows_text &&
        (reading.with_moves || (is_cell(*last) && (is_cell(word) || ends_row(word))) ||
         (ends_row(*last) && is_cell(word)));
    if (is_same_line || (follows_text && arguments.pairs)) {
      inputs.back() += (is_same_line ? " " : "\n") + word;
    } else {
      inputs.push_back(word);
    }
    last = &word;
  }
  return inputs.empty() ? std::vector<std::string>{"-"} : inputs;
}

// Turns the records of the inputs into puzzles, each with its goal, and keeps them until due.
class Input {
 public:
  Input(const Arguments& arguments, const Reading& reading, Console& console, const Take& take)
      : arguments_(arguments), reading_(reading), console_(console), take_(take) {}

  void read_all() {
    const std::vector<std::string> inputs = inputs_of(arguments_, reading_);
    listener_.on_board = std::bind_front(&Input::add_board, this);
    listener_.on_pair = [this](Board&& start, Board&& goal, const BoardOrigin& origin) {
      pair_up(add(std::move(start), origin), std::move(goal), origin);
    };
    listener_.on_fault = std::bind_front(&Input::add_fault, this);
    listener_.on_titles = [this](std::uint64_t line) {
      console_.note(sources_.back() + ":" + std::to_string(line) +
                    ": skipped the title or column names up to here");
    };
    if (arguments_.pairs) {
      listener_.on_open_cells = [this](const std::vector<int>& cells) { open_ = cells; };
    }
    if (inputs.size() == 2) listener_.on_lone_board = std::bind_front(&Input::add_lone_board, this);
    for (const std::string& input : inputs) {
      if (!console_.must_stop()) read(input);
    }
    has_lone_board_ = false;
    hand_over();
  }

 private:
  void read(const std::string& input) try {
    const bool is_text = is_board_text(input);
    const std::string& name =
        sources_.emplace_back(is_text        ? "argument " + std::to_string(sources_.size() + 1)
                              : input == "-" ? "stdin"
                                             : input);
    // Say that a name is no file, rather than only that it is no board.
    const bool may_be_name = is_text && input.find_first_of(" ,\n") == std::string::npos &&
                             input.find_first_of("abcdefghijklmnopqrstuvwyz") != std::string::npos;
    fault_prefix_ =
        may_be_name ? "there is no file " + in_quotes(input) + ", and as a board: " : "";
    const FieldRange fields = arguments_.fields.value_or(FieldRange{0, SIZE_MAX});
    npuzzle::BoardFormat format = {arguments_.size.value_or(npuzzle::kAnyShape),
                                   fields.first,
                                   fields.last,
                                   arguments_.pairs,
                                   false,
                                   arguments_.blank};
    if (goals_.labels() != nullptr) format.numbers = goals_.labels()->numbers;
    std::error_code unknown;
    format.live =
        !is_text && !std::filesystem::is_regular_file(input == "-" ? "/dev/stdin" : input, unknown);
    using Moves = npuzzle::BoardFormat::Moves;
    if (reading_.with_moves) {
      format.moves = arguments_.notation == Notation::Numbers ? Moves::Tiles : Moves::Directions;
    }
    if (format.live) hand_over();
    if (input == "-" && os::is_terminal(stdin) && os::is_terminal(stderr)) {
      console_.note("type a board such as 283104765, or see npuzzle --help");
    }
    const npuzzle::TextSource bytes = is_text ? npuzzle::source_of(input) : open_input(input);
    const auto source = [&](std::string& text) {
      if (format.live || queued_bytes_ >= kChunkBytes) hand_over();
      const std::size_t before = text.size();
      const bool goes_on = !console_.must_stop() && bytes(text);
      queued_bytes_ += text.size() - before;
      return goes_on;
    };
    found_any_ = false;
    if (!npuzzle::read_boards(source, format, listener_)) {
      throw Failure(Exit::BadInput, name + ": gave up on a line that does not end");
    }
    if (!found_any_ && !reading_.may_be_empty && !console_.must_stop()) {
      throw Failure(Exit::BadInput, name + ": no board; see npuzzle --help");
    }
  } catch (const Failure& failure) {
    if (failure.status > Exit::BadInput) throw;
    hand_over();
    console_.fail(failure.status, failure.what());
  }

  void hand_over() {
    if (has_lone_board_) return;
    if (!puzzles_.empty() && !console_.must_stop()) take_(puzzles_);
    console_.flush();
    puzzles_.clear();
    paired_goals_.clear();
    goals_.forget_old();
    queued_bytes_ = 0;
  }

  Puzzle& add(std::optional<Board>&& start, const BoardOrigin& origin) {
    found_any_ = true;
    has_lone_board_ = false;
    if (puzzles_.size() == kMostQueued) hand_over();
    Puzzle& puzzle = puzzles_.emplace_back(origin);
    puzzle.start = std::move(start);
    puzzle.source = &sources_.back();
    return puzzle;
  }

  void add_board(Board&& board, const BoardOrigin& origin) {
    Puzzle& puzzle = add(std::move(board), origin);
    puzzle.goal = &goals_.for_shape(puzzle.start->shape());
    if (const npuzzle::Labels* given = goals_.labels()) {
      refuse(puzzle, misfit(puzzle.start->shape(), puzzle.labels, puzzle.goal->shape(), *given));
    }
  }

  void add_fault(const npuzzle::BoardFault& fault) {
    constexpr std::array kWaysOut = {"", "; --size RxC gives the shape",
                                     "; --fields A-B picks the board's columns",
                                     "; --pairs reads a board and its goal, and --fields picks one",
                                     "; --blank X names the blank among other labels"};
    add({}, {fault.line, false, {}, ""}).fault =
        fault_prefix_ + fault.cause + kWaysOut[static_cast<int>(fault.remedy)];
  }

  // Two inputs of one board each are a pair. With more, a missing one would shift the others.
  void add_lone_board(Board&& board, const BoardOrigin& origin) {
    if (std::exchange(has_lone_board_, false)) {
      found_any_ = true;
      Puzzle& puzzle = puzzles_.back();
      puzzle.start = std::move(lone_board_);
      if (puzzle.start) puzzle.fault.clear();
      if (puzzle.start) pair_up(puzzle, std::move(board), origin);
    } else {
      const bool is_open = !std::exchange(open_, {}).empty();
      add({}, origin).fault = is_open ? npuzzle::kOpenCellInStart : "no goal follows this board";
      if (!is_open) lone_board_ = std::move(board);
      has_lone_board_ = true;
    }
  }

  void pair_up(Puzzle& puzzle, Board&& whole, const BoardOrigin& origin) {
    const std::vector<int> open = std::exchange(open_, {});
    puzzle.goal = &(open.empty() ? paired_goals_.emplace_front(std::move(whole))
                                 : paired_goals_.emplace_front(with_open_cells(whole, open)));
    refuse(puzzle,
           misfit(puzzle.start->shape(), puzzle.labels, puzzle.goal->shape(), origin.labels));
    if (!puzzle.goal->is_whole() && !reading_.any_goal) refuse(puzzle, kWholeGoalsOnly);
  }

  static void refuse(Puzzle& puzzle, const std::string& cause) {
    if (cause.empty()) return;
    puzzle.start.reset();
    puzzle.fault = cause;
  }

  const Arguments& arguments_;
  const Reading& reading_;
  Console& console_;
  const Take& take_;
  Goals goals_{arguments_, reading_};
  npuzzle::BoardListener listener_;
  std::deque<std::string> sources_;
  std::string fault_prefix_;
  bool found_any_ = false;  // In this input.
  std::size_t queued_bytes_ = 0;
  std::vector<Puzzle> puzzles_;
  std::forward_list<npuzzle::Goal> paired_goals_;
  std::vector<int> open_;        // The cells of the goal that is about to come.
  bool has_lone_board_ = false;  // The last puzzle may yet get its goal from the next input.
  std::optional<Board> lone_board_;
};

}  // namespace

void read_puzzles(const Arguments& arguments, Console& console, const Take& take,
                  const Reading& reading) {
  if (arguments.pairs && arguments.goal) {
    throw std::invalid_argument("--pairs reads a goal with each board, so it takes no --goal");
  }
  Input(arguments, reading, console, take).read_all();
}

void read_one_puzzle(const Arguments& arguments, Console& console, const std::string& what,
                     const std::function<void(const Puzzle&)>& take, const Reading& reading) {
  bool taken = false;
  const auto take_one = [&](std::span<const Puzzle> puzzles) {
    if (taken || puzzles.size() > 1) {
      const Puzzle& cause = puzzles[taken || !puzzles[0].start ? 0 : 1];
      throw std::invalid_argument(
          cause.located(cause.start ? "a second board; " + what + " takes one" : cause.fault));
    }
    taken = true;
    take(puzzles[0]);
  };
  read_puzzles(arguments, console, take_one, reading);
}

}  // namespace cli
