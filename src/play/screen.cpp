#include "play/screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "npuzzle/text/write.hpp"

namespace play {
namespace {

constexpr int kPanelCols = 25;
constexpr int kMargin = 1;
constexpr Rgb kTray = {16, 16, 22};
constexpr Rgb kGold = {255, 200, 60};
constexpr Rgb kWhite = {255, 255, 255};
const Style kHeading = {kGold, {}, true};
const Style kBold = {{}, {}, true};

std::string clock_text(int seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

void draw_panel(const Scene& scene, int col, Canvas& canvas) {
  using Entry = std::pair<const char*, std::string>;
  int row = 0;
  canvas.write(row++, col, scene.game.won() ? "* * *  SOLVED!  * * *" : "npuzzle", kHeading);
  canvas.write(row++, col, to_text(scene.game.board().shape()) + ", " + scene.difficulty);
  for (const auto& [name, value] :
       {Entry{"Moves", std::to_string(scene.game.moves_made())}, Entry{"Par", scene.par},
        Entry{"Time", clock_text(scene.seconds)}}) {
    canvas.write(++row, col, name);
    canvas.write(row, col + 8, value, kBold);
  }
  ++row;
  for (const auto& [key, use] :
       {Entry{"arrows", "slide (or WASD)"}, Entry{"u", "undo"}, Entry{"h", "hint"},
        Entry{"space", "solve it for me"}, Entry{"v", "view the goal"},
        Entry{"t", "numbers on, off"}, Entry{"n", "new game"}, Entry{"1 - 4", "easy to hardest"},
        Entry{"+ -", "larger, smaller"}, Entry{"p", "your own picture"}, Entry{"q", "quit"}}) {
    if (++row >= canvas.rows() - 1) break;
    canvas.write(row, col, key, kBold);
    canvas.write(row, col + 8, use);
  }
}

// A long message takes the rows that it needs from the board.
void draw_message(const Scene& scene, Canvas& canvas) {
  const std::size_t width = std::max(1, canvas.cols() - kMargin);
  int row = canvas.rows() - static_cast<int>((scene.message.size() + width - 1) / width);
  for (std::size_t at = 0; at < scene.message.size(); at += width, ++row) {
    canvas.write(row, 0, std::string(canvas.cols(), ' '));
    canvas.write(row, kMargin, scene.message.substr(at, width),
                 scene.game.won() ? kHeading : Style());
  }
}

// Its edges are shaded, so that tiles stand apart even where the picture is even.
void paint_tile(const Picture& whole, int from_x, int from_y, int width, int height, bool marked,
                Picture& board, int to_x, int to_y) {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      Rgb colour = whole.at(from_x + x, from_y + y);
      const bool far_edge = x == width - 1 || y == height - 1;
      if (far_edge) colour = blend(colour, kTray, height > 4 ? 0.7 : 0.3);
      board.at(to_x + x, to_y + y) = marked && (far_edge || x == 0 || y == 0) ? kGold : colour;
    }
  }
}

}  // namespace

Canvas Screen::draw(const Scene& scene, int rows, int cols) {
  const npuzzle::Shape shape = scene.game.board().shape();
  const int least_cols = static_cast<int>(std::to_string(shape.cells() - 1).size()) + 2;
  const int room_cols = (cols - kPanelCols - 3 * kMargin) / shape.cols;
  // A character is about twice as tall as it is wide.
  int tile_rows = std::min((rows - 1) / shape.rows, std::max(1, room_cols / 2));
  if (picture_ == nullptr) tile_rows = std::min(tile_rows, 3);
  const TileSize size = {
      tile_rows,
      std::min(room_cols, std::max(least_cols, 2 * tile_rows + (picture_ == nullptr ? 1 : 0)))};

  Canvas canvas(rows, cols);
  if (size.rows < 1 || size.cols < least_cols) {
    canvas.write(0, 0, "Window too small.");
    canvas.write(1, 0, "Enlarge it,");
    canvas.write(2, 0, "or press - or q.");
    return canvas;
  }
  if (picture_ != nullptr) {
    draw_picture_tiles(scene, size, canvas);
  } else {
    draw_plain_tiles(scene, size, canvas);
  }
  draw_panel(scene, shape.cols * size.cols + 3 * kMargin, canvas);
  draw_message(scene, canvas);
  return canvas;
}

void Screen::draw_picture_tiles(const Scene& scene, TileSize size, Canvas& canvas) {
  const Board& board = scene.shows_goal ? scene.game.goal() : scene.game.board();
  const npuzzle::Shape shape = board.shape();
  const int width = size.cols;
  const int height = 2 * size.rows;
  if (!fitted_ || fitted_->width() != shape.cols * width ||
      fitted_->height() != shape.rows * height) {
    fitted_ = picture_->fitted(shape.cols * width, shape.rows * height);
  }
  const auto corner = [&](int cell) {
    const bool slides = scene.slide && !scene.shows_goal && scene.slide->to == cell;
    const auto between = [&](int from, int to) {
      return static_cast<int>(std::lround(from + (to - from) * scene.slide_done));
    };
    const int from = slides ? scene.slide->from : cell;
    return std::pair(between(shape.col(from) * width, shape.col(cell) * width),
                     between(shape.row(from) * height, shape.row(cell) * height));
  };

  const bool won = scene.game.won() && !scene.slide;
  Picture pixels =
      won || scene.shows_goal ? *fitted_ : Picture(fitted_->width(), fitted_->height(), kTray);
  const std::vector<int> homes = scene.game.goal().cells();
  for (int cell = 0; cell < shape.cells() && !won && !scene.shows_goal; ++cell) {
    if (cell == board.blank()) continue;
    const int home = homes[board[cell]];
    paint_tile(*fitted_, shape.col(home) * width, shape.row(home) * height, width, height,
               board[cell] == scene.marked, pixels, corner(cell).first, corner(cell).second);
  }
  canvas.paint(0, kMargin, pixels);
  for (int cell = 0; cell < shape.cells() && scene.numbers && !won; ++cell) {
    if (cell == board.blank()) continue;
    const auto [x, y] = corner(cell);
    const Style style = board[cell] == scene.marked
                            ? Style{kTray, kGold, true}
                            : Style{kWhite, blend(pixels.at(x, y), kTray, 0.6), true};
    canvas.write(y / 2, kMargin + x, std::to_string(board[cell]), style);
  }
}

void Screen::draw_plain_tiles(const Scene& scene, TileSize size, Canvas& canvas) {
  const Board& board = scene.shows_goal ? scene.game.goal() : scene.game.board();
  const std::size_t inner = size.cols - 2;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (cell == board.blank()) continue;
    const int row = board.shape().row(cell) * size.rows;
    const int col = kMargin + board.shape().col(cell) * size.cols;
    std::string number = std::to_string(board[cell]);
    number.insert(0, (inner - number.size() + 1) / 2, ' ').resize(inner, ' ');
    const bool marked = board[cell] == scene.marked;
    if (size.rows < 3) {
      canvas.write(row, col, marked ? "*" + number + "*" : "[" + number + "]");
      continue;
    }
    const std::string edge = "+" + std::string(inner, marked ? '*' : '-') + "+";
    canvas.write(row, col, edge);
    canvas.write(row + 1, col, "|" + number + "|");
    canvas.write(row + 2, col, edge);
  }
}

}  // namespace play
