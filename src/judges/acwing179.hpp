// The same input and output as POJ 1077.
#pragma once

#include "judges/poj1077.hpp"

namespace judges {

inline void acwing179() { poj1077(); }

}  // namespace judges
