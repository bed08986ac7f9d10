// AcWing 845 with the board as a grid, which reads the same.
#pragma once

#include "judges/acwing845.hpp"

namespace judges {

inline void aoj_alds1_13b() { acwing845(); }

}  // namespace judges
