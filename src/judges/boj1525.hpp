// AcWing 845 with the board as a grid, which reads the same.
#pragma once

#include "judges/acwing845.hpp"

namespace judges {

inline void boj1525() { acwing845(); }

}  // namespace judges
