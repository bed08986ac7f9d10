#include "play/panel.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "npuzzle/text/write.hpp"

namespace play {
namespace {

constexpr int kLabelCols = 8;
const Style kHeading = {kGold, {}, true};
const Style kBold = {{}, {}, true};

using KeyUse = std::pair<const char*, const char*>;
constexpr auto kGameKeys = std::to_array<KeyUse>({{"arrows", "slide (or WASD)"},
                                                  {"u  h", "undo, hint"},
                                                  {"space", "solve it for me"},
                                                  {"v", "view the goal"},
                                                  {"t", "numbers on, off"},
                                                  {"n", "new game"},
                                                  {"1 - 4", "easy to hardest"},
                                                  {"+ -", "larger, smaller"},
                                                  {"p", "your own picture"},
                                                  {"q", "quit"}});
constexpr auto kReviewKeys = std::to_array<KeyUse>(
    {{"right", "next mistake"}, {"left", "the one before"}, {"Esc", "back"}, {"q", "quit"}});

std::string clock_text(int seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

// Returns the number of rows that it took.
int draw_goal(const Board& goal, const Picture* pieces, int row, int col, Canvas& canvas) {
  constexpr int kCellCols = 3;
  constexpr int kMostRows = 5;
  const npuzzle::Shape shape = goal.shape();
  if (shape.rows > kMostRows || shape.cols * kCellCols > kPanelCols - kLabelCols) {
    canvas.write(row, col, "press v");
    return 1;
  }
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const bool is_gap = cell == goal.blank();
    std::string text = is_gap ? "" : std::to_string(goal[cell]);
    text.insert(0, 2 - text.size(), ' ');
    Style style = kBold;
    if (pieces != nullptr) {
      style.ink = kWhite;
      style.paper = blend(pieces->at(shape.col(cell), shape.row(cell)), kTray, is_gap ? 1 : 0.6);
    }
    canvas.write(row + shape.row(cell), col + kCellCols * shape.col(cell), text + " ", style);
  }
  return shape.rows;
}

// Breaks at a space where it can, and never inside a character.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = text.size() <= width ? text.size() : text.rfind(' ', width - 1) + 1;
    if (length == 0) length = width;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return lines;
}

}  // namespace

void draw_panel(const Scene& scene, const Picture* pieces, int col, Canvas& canvas) {
  using Entry = std::pair<const char*, std::string>;
  const bool reviews = scene.shows == Scene::Shows::Review;
  const char* title = reviews ? "Review" : scene.game.won() ? "* * *  SOLVED!  * * *" : "npuzzle";
  canvas.write(0, col, title, kHeading);
  canvas.write(1, col, to_text(scene.board.shape()) + ", " + scene.difficulty);
  int row = 3;
  for (const auto& [name, value] :
       {Entry{"Moves", std::to_string(scene.game.moves().size())}, Entry{"Par", scene.par},
        Entry{"Time", clock_text(scene.seconds)}}) {
    canvas.write(row, col, name);
    canvas.write(row++, col + kLabelCols, value, kBold);
  }
  canvas.write(++row, col, "Goal");
  row += draw_goal(scene.game.goal(), pieces, row, col + kLabelCols, canvas);
  using Keys = std::span<const KeyUse>;
  for (const auto& [key, use] : reviews ? Keys(kReviewKeys) : Keys(kGameKeys)) {
    if (++row >= canvas.rows() - 1) break;
    canvas.write(row, col, key, kBold);
    canvas.write(row, col + kLabelCols, use);
  }
}

void draw_message(const Scene& scene, int col, Canvas& canvas) {
  const auto lines = wrapped(scene.message, std::max(1, canvas.cols() - col));
  int row = canvas.rows() - static_cast<int>(lines.size());
  for (const std::string_view line : lines) {
    canvas.write(row, 0, std::string(canvas.cols(), ' '));
    canvas.write(row++, col, line, scene.game.won() ? kHeading : Style());
  }
}

}  // namespace play
