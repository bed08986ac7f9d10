#include "cli/move_lines.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/text/move_checker.hpp"
#include "npuzzle/text/read.hpp"

namespace cli {
namespace {

constexpr const char* kBetweenWords = " \t,;:|\"'[](){}";

bool may_be_title(const std::string& line) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_letter = [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; };
  const std::size_t first = line.find_first_not_of(" \t\"\xEF\xBB\xBF");
  return first != std::string::npos && is_letter(line[first]) &&
         std::count_if(line.begin(), line.end(), is_digit) <= 4;
}

// Where the moves may start, the likeliest first: at a word that starts as one does, or else at a
// number before it, which is their count or a tile.
std::vector<std::size_t> likely_cuts(const std::string& line, npuzzle::Notation notation) {
  constexpr std::size_t kFewTries = 3;
  constexpr std::size_t kMostCells = 1024;  // Of a board that is followed by tiles' numbers.
  const std::size_t end = std::min(line.find('#', 1), line.size());
  std::vector<std::size_t> cuts;
  std::vector<std::size_t> before;
  for (std::size_t at = line.find_first_not_of(kBetweenWords);
       at < end && cuts.size() < kFewTries;) {
    const std::size_t stop = line.find_first_of(kBetweenWords, at);
    if (!before.empty() && starts_with_move(std::string_view(line).substr(at))) {
      cuts.push_back(at);
    } else if (cuts.empty()) {
      before.push_back(at);
    }
    at = line.find_first_not_of(kBetweenWords, stop);
  }
  if (cuts.empty()) cuts.push_back(line.size());
  const bool numbers = notation == npuzzle::Notation::Numbers;
  if (numbers) before.resize(std::min(before.size(), kMostCells + 1));
  const std::size_t tries = std::min(before.size(), numbers ? kMostCells : 1);
  cuts.insert(cuts.end(), before.rbegin(), before.rbegin() + tries);
  return cuts;
}

// The separators between the two go with neither, but a board keeps its closing marks.
MoveLine cut_at(const std::string& line, std::size_t at) {
  const std::size_t last =
      at == 0 ? std::string::npos : line.find_last_not_of(" \t,;:|[({", at - 1);
  std::string board = line.substr(0, last + 1);
  if (board.ends_with('"') && std::count(board.begin(), board.end(), '"') % 2 != 0) {
    return {0, cut_at(line, last).board, line.substr(at)};
  }
  return {0, board, line.substr(at)};
}

MoveLine cut_line(const std::string& line, const npuzzle::BoardFormat& format,
                  npuzzle::Notation notation) {
  const std::vector<std::size_t> cuts = likely_cuts(line, notation);
  for (const std::size_t at : cuts) {
    MoveLine cut = cut_at(line, at);
    cut.has_board = holds_one_puzzle(cut.board, format);
    if (cut.has_board) return cut;
  }
  return cut_at(line, cuts[0]);
}

}  // namespace

// A board in hexadecimal may start with a d.
bool starts_with_move(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBetweenWords), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kBetweenWords));
  const bool is_board = word.size() == 16 && word.find_first_of("aA") != std::string_view::npos;
  return word.find_first_of("udlrUDLR") == 0 && !is_board;
}

bool reads_as_moves(const std::string& text) try {
  npuzzle::MoveChecker checker(npuzzle::standard_goal({2, 2}), npuzzle::Notation::Blank);
  checker.feed(text.data(), text.size());
  checker.verdict();
  return checker.moves() > 0;
} catch (const std::invalid_argument&) {
  return false;
}

bool holds_one_puzzle(const std::string& text, npuzzle::BoardFormat format) {
  int puzzles = 0;
  bool sound = true;
  npuzzle::BoardListener listener;
  listener.on_board = [&](npuzzle::Board&&, npuzzle::BoardOrigin) { ++puzzles; };
  listener.on_pair = [&](npuzzle::Board&&, npuzzle::Board&&, npuzzle::BoardOrigin) { ++puzzles; };
  listener.on_fault = [&](const npuzzle::BoardFault&) { sound = false; };
  if (format.pairs) listener.on_open_cells = [](const std::vector<int>&) {};
  format.live = false;
  npuzzle::read_boards(npuzzle::source_of(text), format, listener);
  return sound && puzzles == 1;
}

bool read_move_lines(const npuzzle::TextSource& source, const npuzzle::BoardFormat& format,
                     npuzzle::Notation notation, const std::function<void(MoveLine)>& take) {
  std::string line;
  std::uint64_t number = 0;
  const auto end_line = [&] {
    MoveLine cut = cut_line(line, format, notation);
    cut.number = ++number;
    cut.is_title = may_be_title(line) && !reads_as_moves(cut.moves);
    cut.text = std::exchange(line, "");
    take(std::move(cut));
  };
  char last = 0;
  for (bool more = true; more;) {
    std::string piece;
    more = source(piece);
    for (const char c : piece) {
      if (c != '\n' && c != '\r') {
        line += c;
        if (line.ends_with("\xC2\xA0")) line.replace(line.size() - 2, 2, " ");  // No-break space.
      } else if (c == '\r' || last != '\r') {
        end_line();
      }
      last = c;
    }
    if (line.size() > kMaxMoveLineBytes) return false;
  }
  if (!line.empty()) end_line();
  return true;
}

}  // namespace cli
