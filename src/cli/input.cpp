#include "cli/input.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <deque>
#include <filesystem>
#include <utility>
#include <vector>

#include "cli/goals.hpp"
#include "cli/values.hpp"
#include "npuzzle/text/read.hpp"
#include "os/os.hpp"

namespace cli {
namespace {

constexpr std::size_t kChunkBytes = 1 << 16;

// In `npuzzle 2 8 3 1 0 4 7 6 5` no word can be a board, so together they are one.
std::vector<std::string> join_loose_cells(const std::vector<std::string>& operands) {
  std::vector<std::string> joined;
  bool after_cell = false;
  for (const std::string& word : operands) {
    const bool is_cell = word.size() <= 3 && word != "-" && !names_file(word);
    if (is_cell && after_cell) {
      joined.back() += " " + word;
    } else {
      joined.push_back(word);
    }
    after_cell = is_cell;
  }
  return joined;
}

class PuzzleStream {
 public:
  PuzzleStream(const Arguments& arguments, Console& console,
               const std::function<void(std::span<const Puzzle>)>& take)
      : shape_(arguments.size.value_or(npuzzle::detail::kAnyShape)),
        goals_(arguments),
        console_(console),
        take_(take) {}

  void read(const std::string& operand, int position) {
    const bool is_text = operand != "-" && !names_file(operand);
    sources_.push_back(is_text          ? "argument " + std::to_string(position)
                       : operand == "-" ? "stdin"
                                        : operand);
    // Say that a name is no file, rather than only that its first letter is no tile.
    const bool may_be_name =
        is_text && operand.find_first_of("abcdefghijklmnopqrstuvwyz") != std::string::npos;
    fault_prefix_ = may_be_name ? "there is no file " + quoted(operand) + ", and as a board: " : "";
    found_any_ = false;
    npuzzle::detail::BoardReader reader(shape_,
                                        {[this](Board&& board, npuzzle::detail::Origin origin) {
                                           add_board(std::move(board), origin);
                                         },
                                         [this](std::uint64_t line, const std::string& cause) {
                                           add(line).fault = fault_prefix_ + cause;
                                         }});
    if (is_text) {
      reader.feed(operand.data(), operand.size());
    } else if (!feed_file(operand, reader)) {
      return;
    }
    reader.finish();
    if (!found_any_) fail(Exit::BadInput, sources_.back() + ": no board; see npuzzle --help");
  }

  void hand_over() {
    if (!pending_.empty() && !console_.must_stop()) take_(pending_);
    console_.flush();
    pending_.clear();
    pending_bytes_ = 0;
    goals_.forget_old();
  }

 private:
  // False if it did not reach the end.
  bool feed_file(const std::string& name, npuzzle::detail::BoardReader& reader) {
    std::error_code error;
    const bool may_block = name == "-" || !std::filesystem::is_regular_file(name, error);
    if (may_block) hand_over();
    if (name == "-" && os::is_terminal(stdin) && os::is_terminal(stderr)) {
      console_.note("type a board such as 283104765, or see npuzzle --help");
    }
    bool ends = true;
    try {
      read_file(name, [&](std::string_view bytes) {
        ends = reader.feed(bytes.data(), bytes.size());
        pending_bytes_ += bytes.size();
        if (may_block || pending_bytes_ >= kChunkBytes) hand_over();
        return ends && !console_.must_stop();
      });
    } catch (const Failure& failure) {
      if (failure.status != Exit::InputOutput) throw;
      fail(failure.status, failure.what());
      return false;
    }
    if (!ends) fail(Exit::BadInput, sources_.back() + ": gave up on a line that does not end");
    return ends && !console_.must_stop();
  }

  void fail(Exit status, const std::string& message) {
    hand_over();
    console_.fail(status, message);
  }

  Puzzle& add(std::uint64_t line) {
    found_any_ = true;
    Puzzle& puzzle = pending_.emplace_back();
    puzzle.source = &sources_.back();
    puzzle.line = line;
    return puzzle;
  }

  void add_board(Board&& board, npuzzle::detail::Origin origin) {
    Puzzle& puzzle = add(origin.line);
    const Board& goal = goals_.for_shape(board.shape());
    if (goal.shape() != board.shape()) {
      puzzle.fault =
          "the board is " + to_text(board.shape()) + ", but the goal is " + to_text(goal.shape());
      return;
    }
    puzzle.start = std::move(board);
    puzzle.goal = &goal;
    puzzle.nine_digits = origin.nine_digits;
  }

  Shape shape_;
  Goals goals_;
  Console& console_;
  const std::function<void(std::span<const Puzzle>)>& take_;
  std::deque<std::string> sources_;
  std::string fault_prefix_;
  bool found_any_ = false;
  std::vector<Puzzle> pending_;
  std::size_t pending_bytes_ = 0;
};

}  // namespace

bool names_file(const std::string& word) {
  std::error_code error;
  return std::filesystem::exists(word, error) || error == std::errc::permission_denied;
}

void read_file(const std::string& name, const std::function<bool(std::string_view)>& take) {
  const os::File file = name == "-" ? os::File(nullptr, nullptr) : os::open_file(name, "rb");
  std::FILE* stream = name == "-" ? stdin : file.get();
  std::array<char, kChunkBytes> buffer;  // Not zeroed: one board would pay for all of its pages.
  std::ptrdiff_t count = -1;
  while (stream != nullptr && (count = os::read_some(stream, buffer.data(), buffer.size())) > 0) {
    if (!take({buffer.data(), static_cast<std::size_t>(count)})) return;
  }
  if (count < 0 && os::interruption() == 0) {
    const std::string cause = std::strerror(errno);
    throw Failure(Exit::InputOutput,
                  "cannot read " + (name == "-" ? "stdin" : name) + ": " + cause);
  }
}

void read_puzzles(const Arguments& arguments, Console& console,
                  const std::function<void(std::span<const Puzzle>)>& take) {
  PuzzleStream stream(arguments, console, take);
  if (arguments.operands.empty()) stream.read("-", 0);
  int position = 0;
  for (const std::string& operand : join_loose_cells(arguments.operands)) {
    if (!console.must_stop()) stream.read(operand, ++position);
  }
  stream.hand_over();
}

void read_one_puzzle(const Arguments& arguments, Console& console, const std::string& what,
                     const std::function<void(const Puzzle&)>& take) {
  bool taken = false;
  read_puzzles(arguments, console, [&](std::span<const Puzzle> puzzles) {
    if (taken || puzzles.size() > 1) {
      const Puzzle& second = puzzles[taken ? 0 : 1];
      const Puzzle& cause = puzzles[0].start ? second : puzzles[0];
      throw std::invalid_argument(
          cause.located(cause.start ? "a second board; " + what + " takes one" : cause.fault));
    }
    taken = true;
    take(puzzles[0]);
  });
}

}  // namespace cli
