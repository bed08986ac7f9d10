// Lays a scene out: the board on the left, the score and the keys beside it, the message below.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/canvas.hpp"
#include "play/play.hpp"

namespace play {

class Screen {
 public:
  // Colours::None gives plain numbered tiles.
  explicit Screen(Colours colours) : colours_(colours) {}

  // The lines, with their escape codes.
  std::vector<std::string> draw(const Scene& scene, int rows, int cols);

  // The cell of the board that was last drawn at this character, if any.
  std::optional<Spot> cell_at(Spot spot) const;

 private:
  Colours colours_;
  Shape shape_ = {};
  std::optional<Shape> tile_;  // In characters. Nothing if the window is too small.
  std::shared_ptr<const Picture> source_;
  Picture fitted_{0, 0};  // That picture, at the size of the board.
};

}  // namespace play
