// Lays a scene out on a canvas: the board on the left, the score and the keys beside it.
#pragma once

#include <optional>

#include "play/canvas.hpp"
#include "play/keys.hpp"
#include "play/scene.hpp"

namespace play {

class Screen {
 public:
  // A null picture gives plain numbered tiles.
  explicit Screen(const Picture* picture) : picture_(picture) {}

  Canvas draw(const Scene& scene, int rows, int cols);
  void forget_picture() { fitted_.reset(); }

  // The board's cell that draw() puts at this spot, if any.
  std::optional<int> cell_at(Spot spot, npuzzle::Shape shape, int rows, int cols) const;

 private:
  struct TileSize {
    int rows;
    int cols;
  };

  // Nothing if the window is too small.
  std::optional<TileSize> tile_size(npuzzle::Shape shape, int rows, int cols) const;
  void draw_picture_tiles(const Scene& scene, TileSize size, Canvas& canvas);
  static void draw_plain_tiles(const Scene& scene, TileSize size, Canvas& canvas);

  const Picture* picture_;
  std::optional<Picture> fitted_;  // At the size of the board.
};

}  // namespace play
