// A path in the letters d, l, r and u.
#pragma once

#include <string>

#include "npuzzle/core/moves.hpp"

namespace judges {

inline std::string lower_case(const npuzzle::Path& path) {
  std::string text = npuzzle::letters(path);
  for (char& letter : text) letter = static_cast<char>(letter - 'A' + 'a');
  return text;
}

}  // namespace judges
