// The text around the board: the score, a small picture of the goal, the keys and the message.
#pragma once

#include "play/canvas.hpp"
#include "play/scene.hpp"

namespace play {

constexpr int kPanelCols = 25;

// `pieces` has a pixel for each cell of the goal, or is null where there are no colours.
void draw_panel(const Scene& scene, const Picture* pieces, int col, Canvas& canvas);

// At the bottom. A long one takes the rows that it needs from the board.
void draw_message(const Scene& scene, int col, Canvas& canvas);

}  // namespace play
