// Among lines with moves, joins those of a board that takes several. Its moves come after it.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "cli/move_lines.hpp"

namespace cli {

class GridJoiner {
 public:
  // Calls take() with each line that is no part of such a board, and with each of those as one
  // line.
  GridJoiner(const npuzzle::BoardFormat& format, npuzzle::Notation notation,
             std::function<void(const MoveLine&)> take)
      : format_(format), notation_(notation), take_(std::move(take)) {}

  void add(const MoveLine& line);
  void finish();

 private:
  bool is_only_moves(const MoveLine& line) const;

  npuzzle::BoardFormat format_;
  npuzzle::Notation notation_;
  std::function<void(const MoveLine&)> take_;
  std::optional<MoveLine> grid_;
};

}  // namespace cli
