#include "cli/input.hpp"

#include <filesystem>
#include <utility>
#include <vector>

#include "cli/puzzle_queue.hpp"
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

class InputReader {
 public:
  InputReader(PuzzleQueue& queue, Console& console,
              const std::function<void(std::span<const Puzzle>)>& take)
      : queue_(queue), console_(console), take_(take) {}

  void read(const std::string& operand, int position) {
    const bool is_text = is_board_text(operand);
    const std::string name = is_text          ? "argument " + std::to_string(position)
                             : operand == "-" ? "stdin"
                                              : operand;
    // Say that a name is no file, rather than only that it is no board.
    const bool may_be_name =
        is_text && operand.find_first_of(" ,\n") == std::string::npos &&
        operand.find_first_of("abcdefghijklmnopqrstuvwyz") != std::string::npos;
    queue_.begin(name,
                 may_be_name ? "there is no file " + quoted(operand) + ", and as a board: " : "");
    if (is_text) {
      queue_.read(npuzzle::source_of(operand), false);
    } else if (!read_file_or_stdin(operand, name)) {
      return;
    }
    if (!queue_.found_any()) fail(Exit::BadInput, name + ": no board; see npuzzle --help");
  }

  void hand_over() {
    if (!queue_.puzzles().empty() && !console_.must_stop()) take_(queue_.puzzles());
    console_.flush();
    queue_.clear();
    queued_bytes_ = 0;
  }

 private:
  // False if it did not reach the end.
  bool read_file_or_stdin(const std::string& operand, const std::string& name) {
    std::error_code error;
    const bool may_block = operand == "-" || !std::filesystem::is_regular_file(operand, error);
    if (may_block) hand_over();
    if (operand == "-" && os::is_terminal(stdin) && os::is_terminal(stderr)) {
      console_.note("type a board such as 283104765, or see npuzzle --help");
    }
    try {
      InputFile file(operand);
      const auto source = [&](std::string& text) {
        if (may_block || queued_bytes_ >= InputFile::kChunkBytes) hand_over();
        const std::string_view bytes = console_.must_stop() ? "" : file.read();
        text += bytes;
        queued_bytes_ += bytes.size();
        return !bytes.empty();
      };
      if (queue_.read(source, may_block)) return !console_.must_stop();
      fail(Exit::BadInput, name + ": gave up on a line that does not end");
    } catch (const Failure& failure) {
      if (failure.status != Exit::InputOutput) throw;
      fail(failure.status, failure.what());
    }
    return false;
  }

  void fail(Exit status, const std::string& message) {
    hand_over();
    console_.fail(status, message);
  }

  PuzzleQueue& queue_;
  Console& console_;
  const std::function<void(std::span<const Puzzle>)>& take_;
  std::size_t queued_bytes_ = 0;
};

}  // namespace

void read_puzzles(const Arguments& arguments, Console& console,
                  const std::function<void(std::span<const Puzzle>)>& take,
                  const Reading& reading) {
  if (arguments.pairs && arguments.goal) {
    throw std::invalid_argument("--pairs reads a goal with each board, so it takes no --goal");
  }
  const std::vector<std::string> operands = inputs_of(arguments, reading);
  PuzzleQueue queue(arguments, reading, operands.size(), console);
  InputReader inputs(queue, console, take);
  int position = 0;
  for (const std::string& operand : operands) {
    if (!console.must_stop()) inputs.read(operand, ++position);
  }
  queue.give_up_on_goal();
  inputs.hand_over();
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
