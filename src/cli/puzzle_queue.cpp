#include "cli/puzzle_queue.hpp"

#include <utility>

#include "cli/grid_joiner.hpp"
#include "npuzzle/text/read.hpp"

namespace cli {
namespace {

std::string misfit(const Board& board, const Board& goal) {
  return "the board is " + to_text(board.shape()) + ", but the goal is " + to_text(goal.shape());
}

const char* way_out(npuzzle::BoardFault::Remedy remedy, const Arguments& arguments) {
  using Remedy = npuzzle::BoardFault::Remedy;
  if (remedy == Remedy::Shape) return arguments.size ? "" : "; --size RxC gives the shape";
  if (remedy == Remedy::Fields) return "; --fields A-B picks the board's columns";
  return remedy == Remedy::Pairs ? "; --pairs reads a board and its goal, and --fields picks one"
                                 : "";
}

}  // namespace

PuzzleQueue::PuzzleQueue(const Arguments& arguments, const Reading& reading, std::size_t inputs,
                         Console& console)
    : arguments_(arguments),
      reading_(reading),
      console_(console),
      goals_(arguments, reading),
      two_inputs_(inputs == 2 && !reading.with_moves) {}

void PuzzleQueue::begin(std::string name, std::string fault_prefix) {
  sources_.push_back(std::move(name));
  fault_prefix_ = std::move(fault_prefix);
  found_any_ = false;
  last_title_ = 0;
}

bool PuzzleQueue::read(const npuzzle::TextSource& source, bool live) {
  const FieldRange fields = arguments_.fields.value_or(FieldRange{0, SIZE_MAX});
  const npuzzle::BoardFormat format = {arguments_.size.value_or(npuzzle::kAnyShape), fields.first,
                                       fields.last, arguments_.pairs, live};
  if (!reading_.with_moves) return npuzzle::read_boards(source, format, listener());
  const Notation notation = arguments_.notation.value_or(Notation::Blank);
  GridJoiner joiner(format, notation, [&](const MoveLine& line) { read_line(line, format); });
  const bool ended =
      read_move_lines(source, format, notation, [&](const MoveLine& line) { joiner.add(line); });
  joiner.finish();
  lines_before_ = 0;
  if (last_title_ > 0) {
    add(last_title_).fault = fault_prefix_ + "the input holds text, but no board";
  }
  return ended;
}

void PuzzleQueue::give_up_on_goal() {
  if (!lone_) return;
  puzzles_.push_back({{}, nullptr, "no goal follows this board", lone_->source, lone_->line});
  lone_.reset();
}

void PuzzleQueue::clear() {
  puzzles_.clear();
  paired_goals_.clear();
  partial_goals_.clear();
  goals_.forget_old();
}

// One line is one puzzle, however many faults it has. Of joined lines, the last gets the moves.
void PuzzleQueue::read_line(const MoveLine& line, const npuzzle::BoardFormat& format) {
  const std::size_t first = puzzles_.size();
  lines_before_ = line.number - 1;
  const bool had_any = found_any_;
  npuzzle::read_boards(npuzzle::source_of(line.board), format, listener());
  if (puzzles_.size() == first) return;
  if (!had_any && !puzzles_[first].start && line.is_title) {
    puzzles_.resize(first);
    found_any_ = false;
    last_title_ = line.number;
    return;
  }
  if (line.board.find('\n') == std::string::npos) puzzles_.resize(first + 1);
  for (Puzzle& puzzle : std::span(puzzles_).subspan(first)) puzzle.moves = "";
  Puzzle& puzzle = puzzles_.back();
  puzzle.moves = line.moves;
  if (!puzzle.start && line.board.find_first_of("0123456789#") == std::string::npos) {
    puzzle.fault = fault_prefix_ + "the line does not start with a board";
  }
  lines_before_ = 0;
  if (last_title_ > 0) listener().on_titles(std::exchange(last_title_, 0));
}

npuzzle::BoardListener PuzzleQueue::listener() {
  npuzzle::BoardListener listener;
  listener.on_board = [this](Board&& board, npuzzle::BoardOrigin origin) {
    add_board(std::move(board), origin);
  };
  listener.on_pair = [this](Board&& start, Board&& goal, npuzzle::BoardOrigin origin) {
    pair_up(add(origin.line), std::move(start), std::move(goal));
  };
  listener.on_fault = [this](const npuzzle::BoardFault& fault) {
    add(fault.line).fault = fault_prefix_ + fault.cause + way_out(fault.remedy, arguments_);
  };
  listener.on_titles = [this](std::uint64_t line) {
    console_.note(sources_.back() + ":" + std::to_string(lines_before_ + line) +
                  ": skipped the title or column names up to here");
  };
  if (arguments_.pairs) {
    listener.on_open_cells = [this](const std::vector<int>& cells) { open_cells_ = cells; };
  }
  if (two_inputs_) {
    listener.on_lone_board = [this](Board&& board, npuzzle::BoardOrigin origin) {
      add_lone_board(std::move(board), origin.line);
    };
  }
  return listener;
}

Puzzle& PuzzleQueue::add(std::uint64_t line) {
  give_up_on_goal();
  found_any_ = true;
  Puzzle& puzzle = puzzles_.emplace_back();
  puzzle.source = &sources_.back();
  puzzle.line = lines_before_ + line;
  return puzzle;
}

void PuzzleQueue::add_board(Board&& board, npuzzle::BoardOrigin origin) {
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

// Two inputs of one board each are a pair. With more, a missing one would shift the others.
void PuzzleQueue::add_lone_board(Board&& board, std::uint64_t line) {
  found_any_ = true;
  if (!lone_) {
    const char* fault = std::exchange(open_cells_, {}).empty() ? "" : npuzzle::kOpenCellInStart;
    lone_ = Puzzle{std::move(board), nullptr, fault, &sources_.back(), line};
    return;
  }
  Puzzle& puzzle =
      puzzles_.emplace_back(Puzzle{{}, nullptr, lone_->fault, lone_->source, lone_->line});
  pair_up(puzzle, std::move(*lone_->start), std::move(board));
  lone_.reset();
}

void PuzzleQueue::pair_up(Puzzle& puzzle, Board&& start, Board&& goal) {
  const std::vector<int> open = std::exchange(open_cells_, {});
  const bool is_partial = open.size() > 1;
  if (puzzle.fault.empty() && is_partial) puzzle.fault = reading_.no_partial_goal;
  if (start.shape() != goal.shape()) puzzle.fault = misfit(start, goal);
  if (!puzzle.fault.empty()) return;
  if (is_partial) puzzle.partial = &partial_goals_.emplace_front(with_open_cells(goal, open));
  puzzle.start = std::move(start);
  puzzle.goal = &paired_goals_.emplace_front(std::move(goal));
}

}  // namespace cli
