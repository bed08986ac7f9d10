#include "cli/input.hpp"

#include <deque>
#include <filesystem>
#include <forward_list>
#include <utility>
#include <vector>

#include "cli/goals.hpp"
#include "cli/move_lines.hpp"
#include "cli/values.hpp"
#include "npuzzle/text/read.hpp"
#include "os/os.hpp"

namespace cli {
namespace {

bool is_board_text(const std::string& word) { return word != "-" && !names_file(word); }

// Joins the neighbours that both pass `belongs`.
std::vector<std::string> join_operands(const std::vector<std::string>& operands, char glue,
                                       bool (*belongs)(const std::string&)) {
  std::vector<std::string> joined;
  bool open = false;
  for (const std::string& word : operands) {
    if (const bool was_open = std::exchange(open, belongs(word)); was_open && open) {
      joined.back() += glue + word;
    } else {
      joined.push_back(word);
    }
  }
  return joined;
}

// In `npuzzle 2 8 3 1 0 4 7 6 5` no word can be a board, so together they are one. A pair may be
// two words, and so may a board and its moves.
std::vector<std::string> inputs_of(const Arguments& arguments, const Reading& reading) {
  if (arguments.operands.empty()) return {"-"};
  if (reading.with_moves) return join_operands(arguments.operands, ' ', is_board_text);
  std::vector<std::string> inputs = join_operands(
      arguments.operands, ' ',
      [](const std::string& word) { return word.size() <= 3 && is_board_text(word); });
  return arguments.pairs ? join_operands(inputs, '\n', is_board_text) : inputs;
}

std::string misfit(const Board& board, const Board& goal) {
  return "the board is " + to_text(board.shape()) + ", but the goal is " + to_text(goal.shape());
}

class PuzzleStream {
 public:
  PuzzleStream(const Arguments& arguments, const Reading& reading, std::size_t inputs,
               Console& console, const std::function<void(std::span<const Puzzle>)>& take)
      : arguments_(arguments),
        goals_(arguments, reading),
        console_(console),
        take_(take),
        with_moves_(reading.with_moves),
        two_inputs_(inputs == 2 && !with_moves_) {}

  void read(const std::string& operand, int position) {
    const bool is_text = is_board_text(operand);
    sources_.push_back(is_text          ? "argument " + std::to_string(position)
                       : operand == "-" ? "stdin"
                                        : operand);
    // Say that a name is no file, rather than only that it is no board.
    const bool may_be_name =
        is_text && operand.find_first_of(" ,\n") == std::string::npos &&
        operand.find_first_of("abcdefghijklmnopqrstuvwyz") != std::string::npos;
    fault_prefix_ = may_be_name ? "there is no file " + quoted(operand) + ", and as a board: " : "";
    found_any_ = false;
    last_title_ = 0;
    if (is_text) {
      read_text(npuzzle::source_of(operand), false);
    } else if (!read_named(operand)) {
      return;
    }
    if (!found_any_) fail(Exit::BadInput, sources_.back() + ": no board; see npuzzle --help");
  }

  void give_up_on_goal() {
    if (!lone_) return;
    pending_.push_back({{}, nullptr, "no goal follows this board", lone_->source, lone_->line});
    lone_.reset();
  }

  void hand_over() {
    if (!pending_.empty() && !console_.must_stop()) take_(pending_);
    console_.flush();
    pending_.clear();
    paired_goals_.clear();
    pending_bytes_ = 0;
    goals_.forget_old();
  }

 private:
  // False if it did not reach the end.
  bool read_named(const std::string& name) {
    std::error_code error;
    const bool may_block = name == "-" || !std::filesystem::is_regular_file(name, error);
    if (may_block) hand_over();
    if (name == "-" && os::is_terminal(stdin) && os::is_terminal(stderr)) {
      console_.note("type a board such as 283104765, or see npuzzle --help");
    }
    try {
      InputFile file(name);
      const auto source = [&](std::string& text) {
        if (may_block || pending_bytes_ >= InputFile::kChunkBytes) hand_over();
        const std::string_view bytes = console_.must_stop() ? "" : file.read();
        text += bytes;
        pending_bytes_ += bytes.size();
        return !bytes.empty();
      };
      if (read_text(source, may_block)) return !console_.must_stop();
      fail(Exit::BadInput, sources_.back() + ": gave up on a line that does not end");
    } catch (const Failure& failure) {
      if (failure.status != Exit::InputOutput) throw;
      fail(failure.status, failure.what());
    }
    return false;
  }

  bool read_text(npuzzle::TextSource source, bool live) {
    const FieldRange fields = arguments_.fields.value_or(FieldRange{0, SIZE_MAX});
    const npuzzle::BoardFormat format = {arguments_.size.value_or(npuzzle::kAnyShape), fields.first,
                                         fields.last, arguments_.pairs, live};
    if (!with_moves_) return npuzzle::read_boards(std::move(source), format, listener());
    return read_move_lines(source, format, arguments_.notation.value_or(Notation::Blank),
                           [&](const MoveLine& line) { read_line(line, format); });
  }

  // However many faults it has, it is one puzzle.
  void read_line(const MoveLine& line, const npuzzle::BoardFormat& format) {
    const std::size_t first = pending_.size();
    line_with_moves_ = line.number;
    const bool had_any = found_any_;
    npuzzle::read_boards(npuzzle::source_of(line.board), format, listener());
    if (pending_.size() == first) return;
    if (!had_any && !pending_[first].start && line.is_title) {
      pending_.resize(first);
      found_any_ = false;
      last_title_ = line.number;
      return;
    }
    pending_.resize(first + 1);
    Puzzle& puzzle = pending_.back();
    puzzle.moves = line.moves;
    if (!puzzle.start && line.board.find_first_of("0123456789#") == std::string::npos) {
      puzzle.fault = fault_prefix_ + "the line does not start with a board";
    }
    if (last_title_ > 0) listener().on_titles(std::exchange(last_title_, 0));
  }

  npuzzle::BoardListener listener() {
    npuzzle::BoardListener listener;
    listener.on_board = [this](Board&& board, npuzzle::BoardOrigin origin) {
      add_board(std::move(board), origin);
    };
    listener.on_pair = [this](Board&& start, Board&& goal, npuzzle::BoardOrigin origin) {
      pair_up(add(origin.line), std::move(start), std::move(goal));
    };
    listener.on_fault = [this](const npuzzle::BoardFault& fault) {
      add(fault.line).fault = fault_prefix_ + fault.cause + way_out(fault.remedy);
    };
    listener.on_titles = [this](std::uint64_t line) {
      console_.note(sources_.back() + ":" + std::to_string(line) +
                    ": skipped the title or column names up to here");
    };
    if (two_inputs_) {
      listener.on_lone_board = [this](Board&& board, npuzzle::BoardOrigin origin) {
        add_lone_board(std::move(board), origin.line);
      };
    }
    return listener;
  }

  const char* way_out(npuzzle::BoardFault::Remedy remedy) const {
    using Remedy = npuzzle::BoardFault::Remedy;
    if (remedy == Remedy::Shape) return arguments_.size ? "" : "; --size RxC gives the shape";
    if (remedy == Remedy::Fields) return "; --fields A-B picks the board's columns";
    return remedy == Remedy::Pairs ? "; --pairs reads a board and its goal, and --fields picks one"
                                   : "";
  }

  void fail(Exit status, const std::string& message) {
    hand_over();
    console_.fail(status, message);
  }

  Puzzle& add(std::uint64_t line) {
    give_up_on_goal();
    found_any_ = true;
    Puzzle& puzzle = pending_.emplace_back();
    puzzle.source = &sources_.back();
    puzzle.line = with_moves_ ? line_with_moves_ : line;
    return puzzle;
  }

  void pair_up(Puzzle& puzzle, Board&& start, Board&& goal) {
    if (start.shape() != goal.shape()) {
      puzzle.fault = misfit(start, goal);
      return;
    }
    puzzle.start = std::move(start);
    puzzle.goal = &paired_goals_.emplace_front(std::move(goal));
  }

  // Two inputs of one board each are a pair. With more, a missing one would shift the others.
  void add_lone_board(Board&& board, std::uint64_t line) {
    found_any_ = true;
    if (!lone_) {
      lone_ = Puzzle{std::move(board), nullptr, "", &sources_.back(), line};
      return;
    }
    Puzzle& puzzle = pending_.emplace_back(Puzzle{{}, nullptr, "", lone_->source, lone_->line});
    pair_up(puzzle, std::move(*lone_->start), std::move(board));
    lone_.reset();
  }

  void add_board(Board&& board, npuzzle::BoardOrigin origin) {
    Puzzle& puzzle = add(origin.line);
    const Board& goal = goals_.for_shape(board.shape());
    if (goal.shape() != board.shape()) {
      puzzle.fault = misfit(board, goal);
      return;
    }
    puzzle.start = std::move(board);
    puzzle.goal = &goal;
    puzzle.partial = goals_.partial();
    puzzle.nine_digits = origin.nine_digits;
    // Now, as the search for a wrong goal may never end. In a long batch, chance would set it off.
    constexpr std::uint64_t kTellingBoards = 100;
    if (goal_in_doubt_ && ++boards_ <= kTellingBoards) {
      goal_in_doubt_ = !note_far_nearer_goal(puzzle, console_);
    }
    puzzle.goal_in_doubt = goal_in_doubt_;
  }

  const Arguments& arguments_;
  Goals goals_;
  Console& console_;
  const std::function<void(std::span<const Puzzle>)>& take_;
  bool with_moves_;
  std::uint64_t line_with_moves_ = 0;
  std::uint64_t last_title_ = 0;  // Among such lines, if it has not been noted.
  bool two_inputs_;
  std::optional<Puzzle> lone_;
  std::deque<std::string> sources_;
  std::string fault_prefix_;
  bool found_any_ = false;
  bool goal_in_doubt_ = !arguments_.goal;
  std::uint64_t boards_ = 0;
  std::vector<Puzzle> pending_;
  std::forward_list<Board> paired_goals_;
  std::size_t pending_bytes_ = 0;
};

}  // namespace

void read_puzzles(const Arguments& arguments, Console& console,
                  const std::function<void(std::span<const Puzzle>)>& take,
                  const Reading& reading) {
  if (arguments.pairs && arguments.goal) {
    throw std::invalid_argument("--pairs reads a goal with each board, so it takes no --goal");
  }
  const std::vector<std::string> inputs = inputs_of(arguments, reading);
  PuzzleStream stream(arguments, reading, inputs.size(), console, take);
  int position = 0;
  for (const std::string& operand : inputs) {
    if (!console.must_stop()) stream.read(operand, ++position);
  }
  stream.give_up_on_goal();
  stream.hand_over();
}

void read_one_puzzle(const Arguments& arguments, Console& console, const std::string& what,
                     const std::function<void(const Puzzle&)>& take, const Reading& reading) {
  bool taken = false;
  const auto take_one = [&](std::span<const Puzzle> puzzles) {
    if (taken || puzzles.size() > 1) {
      const Puzzle& second = puzzles[taken ? 0 : 1];
      const Puzzle& cause = puzzles[0].start ? second : puzzles[0];
      throw std::invalid_argument(
          cause.located(cause.start ? "a second board; " + what + " takes one" : cause.fault));
    }
    taken = true;
    take(puzzles[0]);
  };
  read_puzzles(arguments, console, take_one, reading);
}

}  // namespace cli
