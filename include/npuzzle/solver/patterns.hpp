// A user's own partitions of the tiles, read from pictures.
#pragma once

#include <string>
#include <string_view>

#include "npuzzle/core/shape.hpp"

namespace npuzzle {

// A picture has a letter or digit for each cell of the goal, and the tiles that belong on cells
// with the same one form a group. One of . _ + - * may mark the blank's cell. Rows end at a new
// line, / or ; and pictures at an empty line. # starts a comment. Spaces, commas and quotes mean
// nothing.
class Patterns {
 public:
  explicit Patterns(std::string_view text);  // Throws std::invalid_argument.

  Shape shape() const { return shape_; }
  const std::string& pictures() const { return pictures_; }  // For the library.

 private:
  Shape shape_{};
  std::string pictures_;
};

}  // namespace npuzzle
