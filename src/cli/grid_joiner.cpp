#include "cli/grid_joiner.hpp"

#include <algorithm>
#include <cctype>
#include <string>

#include "npuzzle/text/read.hpp"

namespace cli {
namespace {

// Whether the reader would wait for the next line before it says anything of this one. It waits
// after a title or a comment too.
bool awaits_more(const std::string& line, npuzzle::BoardFormat format) {
  const std::string cells = line.substr(0, line.find('#'));
  const auto is_word = [](unsigned char a, unsigned char b) {
    return std::isalpha(a) != 0 && std::isalpha(b) != 0;
  };
  if (cells.find_first_of("0123456789[") == std::string::npos ||
      std::adjacent_find(cells.begin(), cells.end(), is_word) != cells.end()) {
    return false;
  }
  bool told = false;
  bool given = false;
  bool waited = false;
  npuzzle::BoardListener listener;
  listener.on_fault = [&](const npuzzle::BoardFault&) { told = true; };
  listener.on_board = [&](npuzzle::Board&&, npuzzle::BoardOrigin) { told = true; };
  listener.on_pair = [&](npuzzle::Board&&, npuzzle::Board&&, npuzzle::BoardOrigin) { told = true; };
  const auto source = [&](std::string& text) {
    waited = given && !told;
    if (!given) text += line + "\n";
    return !std::exchange(given, true);
  };
  format.live = true;
  npuzzle::read_boards(source, format, listener);
  return waited;
}

}  // namespace

void GridJoiner::add(const MoveLine& line) {
  if (!grid_) {
    if (line.has_board || !line.moves.empty() || !awaits_more(line.text, format_)) {
      return take_(line);
    }
    grid_ = MoveLine{line.number, line.text, ""};
    return;
  }
  const std::size_t first = line.text.find_first_not_of(" \t");
  const bool is_skipped = first == std::string::npos || line.text[first] == '#';
  if (!is_skipped && is_only_moves(line)) {
    grid_->moves = line.text;
    return finish();
  }
  const bool is_last = !is_skipped && (line.has_board || !line.moves.empty());
  grid_->board += "\n" + (is_last ? line.board : line.text);
  if (is_last) grid_->moves = line.moves;
  if (is_last || grid_->board.size() > kMaxMoveLineBytes) finish();
}

void GridJoiner::finish() {
  if (grid_) take_(*std::exchange(grid_, std::nullopt));
}

// Tiles' numbers look like one more row, so the board is read again at each. That must stay cheap.
bool GridJoiner::is_only_moves(const MoveLine& line) const {
  constexpr std::size_t kMostBytes = 1 << 13;
  if (line.has_board) return false;
  if (notation_ != npuzzle::Notation::Numbers) {
    return starts_with_move(line.text) || reads_as_moves(line.text);
  }
  return grid_->board.size() < kMostBytes && holds_one_puzzle(grid_->board, format_);
}

}  // namespace cli
