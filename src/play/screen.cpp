#include "play/screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "play/panel.hpp"

namespace play {
namespace {

constexpr int kMargin = 1;
constexpr Rgb kAlarm = {255, 84, 73};

std::optional<Rgb> frame_colour(const Scene& scene, npuzzle::Tile tile) {
  if (tile == scene.marked) return kGold;
  return tile == scene.wrong ? std::optional(kAlarm) : std::nullopt;
}

// For each cell, the one that its tile is sliding from; itself for a tile at rest.
std::vector<int> origins(const Scene& scene) {
  const npuzzle::Shape shape = scene.board.shape();
  std::vector<int> from(shape.cells());
  for (int cell = 0; cell < shape.cells(); ++cell) from[cell] = cell;
  for (int tile = 0, left = scene.board.blank(); scene.turn && tile < scene.turn->tiles; ++tile) {
    const int cell = neighbour(shape, left, opposite(scene.turn->move));
    from[cell] = std::exchange(left, cell);
  }
  return from;
}

// Its edges are shaded, so that tiles stand apart even where the picture is even.
void paint_tile(const Picture& whole, int from_x, int from_y, int width, int height,
                std::optional<Rgb> frame, Picture& board, int to_x, int to_y) {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      Rgb colour = whole.at(from_x + x, from_y + y);
      const bool far_edge = x == width - 1 || y == height - 1;
      if (far_edge) colour = blend(colour, kTray, height > 4 ? 0.7 : 0.3);
      board.at(to_x + x, to_y + y) = far_edge || x == 0 || y == 0 ? frame.value_or(colour) : colour;
    }
  }
}

}  // namespace

std::optional<Screen::TileSize> Screen::tile_size(npuzzle::Shape shape, int rows, int cols) const {
  const int least_cols = static_cast<int>(std::to_string(shape.cells() - 1).size()) + 2;
  const int room_cols = (cols - kPanelCols - 3 * kMargin) / shape.cols;
  // A character is about twice as tall as it is wide.
  int tile_rows = std::min((rows - 1) / shape.rows, std::max(1, room_cols / 2));
  if (picture_ == nullptr) tile_rows = std::min(tile_rows, 3);
  if (tile_rows < 1 || room_cols < least_cols) return {};
  return TileSize{tile_rows,
                  std::clamp(2 * tile_rows + (picture_ == nullptr ? 1 : 0), least_cols, room_cols)};
}

std::optional<int> Screen::cell_at(Spot spot, npuzzle::Shape shape, int rows, int cols) const {
  const std::optional<TileSize> size = tile_size(shape, rows, cols);
  if (!size || spot.row < 0 || spot.col < kMargin) return {};
  const int row = spot.row / size->rows;
  const int col = (spot.col - kMargin) / size->cols;
  if (row >= shape.rows || col >= shape.cols) return {};
  return row * shape.cols + col;
}

Canvas Screen::draw(const Scene& scene, int rows, int cols) {
  const npuzzle::Shape shape = scene.board.shape();
  const std::optional<TileSize> size = tile_size(shape, rows, cols);
  Canvas canvas(rows, cols);
  if (size) {
    std::optional<Picture> pieces;
    if (picture_ != nullptr) {
      draw_picture_tiles(scene, *size, canvas);
      pieces = fitted_->fitted(shape.cols, shape.rows);
    } else {
      draw_plain_tiles(scene, *size, canvas);
    }
    draw_panel(scene, pieces ? &*pieces : nullptr, shape.cols * size->cols + 3 * kMargin, canvas);
  }
  draw_message(scene, kMargin, canvas);
  if (!size) {
    canvas.write(0, 0, "Window too small. ");
    canvas.write(1, 0, "Enlarge it,       ");
    canvas.write(2, 0, "or press - or q.  ");
  }
  return canvas;
}

void Screen::draw_picture_tiles(const Scene& scene, TileSize size, Canvas& canvas) {
  const Board& board = scene.board;
  const npuzzle::Shape shape = board.shape();
  const int width = size.cols;
  const int height = 2 * size.rows;
  if (!fitted_ || fitted_->width() != shape.cols * width ||
      fitted_->height() != shape.rows * height) {
    fitted_ = picture_->fitted(shape.cols * width, shape.rows * height);
  }
  const std::vector<int> from = origins(scene);
  const auto corner = [&](int cell) {
    const auto between = [&](int start, int end) {
      return static_cast<int>(std::lround(start + (end - start) * scene.turn_done));
    };
    return std::pair(between(shape.col(from[cell]) * width, shape.col(cell) * width),
                     between(shape.row(from[cell]) * height, shape.row(cell) * height));
  };

  const bool won = scene.shows == Scene::Shows::Game && scene.game.won() && !scene.turn;
  const bool whole = won || scene.shows == Scene::Shows::Goal;
  Picture pixels = whole ? *fitted_ : Picture(fitted_->width(), fitted_->height(), kTray);
  const std::vector<int> homes = scene.game.goal().cells();
  for (int cell = 0; cell < shape.cells() && !whole; ++cell) {
    if (cell == board.blank()) continue;
    const int home = homes[board[cell]];
    paint_tile(*fitted_, shape.col(home) * width, shape.row(home) * height, width, height,
               frame_colour(scene, board[cell]), pixels, corner(cell).first, corner(cell).second);
  }
  canvas.paint(0, kMargin, pixels);
  for (int cell = 0; cell < shape.cells() && scene.numbers && !won; ++cell) {
    if (cell == board.blank()) continue;
    const auto [x, y] = corner(cell);
    const std::optional<Rgb> frame = frame_colour(scene, board[cell]);
    const Style style =
        frame ? Style{kTray, frame, true} : Style{kWhite, blend(pixels.at(x, y), kTray, 0.6), true};
    canvas.write(y / 2, kMargin + x, std::to_string(board[cell]), style);
  }
}

void Screen::draw_plain_tiles(const Scene& scene, TileSize size, Canvas& canvas) {
  const Board& board = scene.board;
  const std::size_t inner = size.cols - 2;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (cell == board.blank()) continue;
    const int row = board.shape().row(cell) * size.rows;
    const int col = kMargin + board.shape().col(cell) * size.cols;
    std::string number = std::to_string(board[cell]);
    number.insert(0, (inner - number.size() + 1) / 2, ' ').resize(inner, ' ');
    const char rim = board[cell] == scene.marked ? '*' : board[cell] == scene.wrong ? 'x' : '-';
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

}  // namespace play
