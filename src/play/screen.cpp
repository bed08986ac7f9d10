#include "play/screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include "npuzzle/text/write.hpp"

namespace play {
namespace {

constexpr int kMargin = 1;
constexpr int kPanelCols = 25;
constexpr int kLabelCols = 8;
constexpr double kSlideSeconds = 0.09;

constexpr Rgb kTray = {16, 16, 22};
constexpr Rgb kGold = {255, 200, 60};
constexpr Rgb kWhite = {255, 255, 255};
constexpr Rgb kAlarm = {255, 84, 73};
constexpr Style kHeading = {kGold, {}, true};
constexpr Style kBold = {{}, {}, true};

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
  return filled("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10);
}

// `pieces` has a pixel for each cell, where there are colours. Returns the rows that it took.
int draw_goal(const Board& goal, const std::optional<Picture>& pieces, int row, int col,
              Canvas& canvas) {
  constexpr int kCellCols = 3;
  constexpr int kMostRows = 5;
  const Shape shape = goal.shape();
  if (shape.rows > kMostRows || shape.cols * kCellCols > kPanelCols - kLabelCols) {
    canvas.write(row, col, "press v");
    return 1;
  }
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const bool is_gap = cell == goal.blank();
    std::string text = is_gap ? "" : std::to_string(goal[cell]);
    text.insert(0, 2 - text.size(), ' ');
    Style style = kBold;
    if (pieces) {
      style.ink = kWhite;
      style.paper = blend(pieces->at(shape.col(cell), shape.row(cell)), kTray, is_gap ? 1 : 0.6);
    }
    canvas.write(row + shape.row(cell), col + kCellCols * shape.col(cell), text + " ", style);
  }
  return shape.rows;
}

void draw_panel(const Scene& scene, const std::optional<Picture>& pieces, int col, Canvas& canvas) {
  using Entry = std::pair<const char*, std::string>;
  const Game& game = scene.game;
  const bool reviews = scene.shows == Scene::Shows::Review;
  const char* title = reviews ? "Review" : game.won() ? "* * *  SOLVED!  * * *" : "npuzzle";
  canvas.write(0, col, title, kHeading);
  canvas.write(1, col, to_text(game.board().shape()) + ", " + game.origin());
  std::string par = game.par ? std::to_string(game.par->length) : "...";
  if (game.par && game.par->status != npuzzle::Status::Optimal) par += " (--fast)";
  int row = 3;
  for (const auto& [name, value] : {Entry{"Moves", std::to_string(game.moves().size())},
                                    Entry{"Par", par}, Entry{"Time", clock_text(scene.seconds)}}) {
    canvas.write(row, col, name);
    canvas.write(row++, col + kLabelCols, value, kBold);
  }
  canvas.write(++row, col, "Goal");
  row += draw_goal(game.goal(), pieces, row, col + kLabelCols, canvas);
  using Keys = std::span<const KeyUse>;
  for (const auto& [key, use] : reviews ? Keys(kReviewKeys) : Keys(kGameKeys)) {
    if (++row >= canvas.rows() - 1) break;
    canvas.write(row, col, key, kBold);
    canvas.write(row, col + kLabelCols, use);
  }
}

// Breaks at a space where it can, and never inside a character.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = text.size() <= width ? text.size() : text.rfind(' ', width - 1) + 1;
    if (length == 0) length = width;
    while (length < text.size() && continues_character(text[length])) ++length;
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return lines;
}

// At the bottom. A long one takes the rows that it needs from the board.
void draw_message(const Scene& scene, Canvas& canvas) {
  const auto lines = wrapped(scene.remark.text, std::max(1, canvas.cols() - kMargin));
  int row = canvas.rows() - static_cast<int>(lines.size());
  for (const std::string_view line : lines) {
    canvas.write(row, 0, std::string(canvas.cols(), ' '));
    canvas.write(row++, kMargin, line, scene.game.won() ? kHeading : Style());
  }
}

std::optional<Shape> tile_size(Shape shape, bool plain, const Canvas& canvas) {
  const int least_cols = static_cast<int>(std::to_string(shape.cells() - 1).size()) + 2;
  const int room_cols = (canvas.cols() - kPanelCols - 3 * kMargin) / shape.cols;
  // A character is about twice as tall as it is wide.
  int rows = std::min((canvas.rows() - 1) / shape.rows, std::max(1, room_cols / 2));
  if (plain) rows = std::min(rows, 3);
  if (rows < 1 || room_cols < least_cols) return {};
  return Shape{rows, std::clamp(2 * rows + (plain ? 1 : 0), least_cols, room_cols)};
}

void draw_plain_tiles(const Remark& remark, Shape size, Canvas& canvas) {
  const Board& board = remark.board;
  const std::size_t inner = size.cols - 2;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (cell == board.blank()) continue;
    const int row = board.shape().row(cell) * size.rows;
    const int col = kMargin + board.shape().col(cell) * size.cols;
    std::string number = std::to_string(board[cell]);
    number.insert(0, (inner - number.size() + 1) / 2, ' ').resize(inner, ' ');
    const char rim = board[cell] == remark.better ? '*' : board[cell] == remark.wrong ? 'x' : '-';
    if (size.rows < 3) {
      canvas.write(row, col, rim == '-' ? "[" + number + "]" : rim + number + rim);
      continue;
    }
    const std::string edge = "+" + std::string(inner, rim) + "+";
    canvas.write(row, col, edge);
    canvas.write(row + 1, col, "|" + number + "|");
    canvas.write(row + 2, col, edge);
  }
}

std::optional<Rgb> frame_colour(const Remark& remark, npuzzle::Tile tile) {
  if (tile == remark.better) return kGold;
  return tile == remark.wrong ? std::optional(kAlarm) : std::nullopt;
}

// Its edges are shaded, so that tiles stand apart even where the picture is even.
void paint_tile(const Picture& whole, Spot from, Shape size, std::optional<Rgb> frame,
                Picture& board, Spot to) {
  for (int y = 0; y < size.rows; ++y) {
    for (int x = 0; x < size.cols; ++x) {
      Rgb colour = whole.at(from.col + x, from.row + y);
      const bool far_edge = x == size.cols - 1 || y == size.rows - 1;
      if (far_edge) colour = blend(colour, kTray, size.rows > 4 ? 0.7 : 0.3);
      if (frame && (far_edge || x == 0 || y == 0)) colour = *frame;
      board.at(to.col + x, to.row + y) = colour;
    }
  }
}

// `size` is a tile's, in pixels, of which a character has two: one above the other.
void draw_picture_tiles(const Scene& scene, const Picture& whole, Shape size, Canvas& canvas) {
  const Shape shape = scene.remark.board.shape();
  const double share = std::min(1.0, scene.sliding_for / kSlideSeconds);
  // A tile's top left pixel, on its way from one cell to another.
  const auto corner = [&](int from, int to) {
    const auto between = [&](int start, int end) {
      return static_cast<int>(std::lround(start + (end - start) * share));
    };
    return Spot{between(shape.row(from) * size.rows, shape.row(to) * size.rows),
                between(shape.col(from) * size.cols, shape.col(to) * size.cols)};
  };
  const std::vector<int> homes = scene.game.goal().cells();
  const std::vector<int> before = scene.before.cells();
  const std::vector<int> after = scene.remark.board.cells();

  const bool won = scene.shows == Scene::Shows::Game && scene.game.won() && share == 1;
  const bool is_cut = !won && scene.shows != Scene::Shows::Goal;
  Picture pixels = is_cut ? Picture(whole.width(), whole.height(), kTray) : whole;
  for (npuzzle::Tile tile = 1; tile < homes.size() && is_cut; ++tile) {
    paint_tile(whole, corner(homes[tile], homes[tile]), size, frame_colour(scene.remark, tile),
               pixels, corner(before[tile], after[tile]));
  }
  for (int y = 0; y < pixels.height(); y += 2) {
    for (int x = 0; x < pixels.width(); ++x) {
      canvas.write(y / 2, kMargin + x, "▀", {pixels.at(x, y), pixels.at(x, y + 1)});
    }
  }
  for (npuzzle::Tile tile = 1; tile < homes.size() && scene.numbers && !won; ++tile) {
    const auto [y, x] = corner(before[tile], after[tile]);
    const std::optional<Rgb> frame = frame_colour(scene.remark, tile);
    const Style style =
        frame ? Style{kTray, frame, true} : Style{kWhite, blend(pixels.at(x, y), kTray, 0.6), true};
    canvas.write(y / 2, kMargin + x, std::to_string(tile), style);
  }
}

}  // namespace

std::vector<std::string> Screen::draw(const Scene& scene, int rows, int cols) {
  Canvas canvas(rows, cols);
  shape_ = scene.remark.board.shape();
  tile_ = tile_size(shape_, colours_ == Colours::None, canvas);
  if (tile_) {
    const int width = shape_.cols * tile_->cols;
    const int height = 2 * shape_.rows * tile_->rows;
    std::optional<Picture> pieces;
    if (colours_ == Colours::None) {
      draw_plain_tiles(scene.remark, *tile_, canvas);
    } else {
      if (source_ != scene.picture || fitted_.width() != width || fitted_.height() != height) {
        source_ = scene.picture;
        fitted_ = source_->fitted(width, height);
      }
      draw_picture_tiles(scene, fitted_, {2 * tile_->rows, tile_->cols}, canvas);
      pieces = fitted_.fitted(shape_.cols, shape_.rows);
    }
    draw_panel(scene, pieces, width + 3 * kMargin, canvas);
  }
  draw_message(scene, canvas);
  if (!tile_) {
    canvas.write(0, 0, "Window too small. ");
    canvas.write(1, 0, "Enlarge it,       ");
    canvas.write(2, 0, "or press - or q.  ");
  }
  return canvas.lines(colours_);
}

std::optional<Spot> Screen::cell_at(Spot spot) const {
  if (!tile_ || spot.row < 0 || spot.col < kMargin) return {};
  const Spot cell = {spot.row / tile_->rows, (spot.col - kMargin) / tile_->cols};
  return cell.row < shape_.rows && cell.col < shape_.cols ? std::optional(cell) : std::nullopt;
}

}  // namespace play
