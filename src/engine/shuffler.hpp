#pragma once

#include "npuzzle/game/shuffler.hpp"

namespace engine {
using npuzzle::Shuffler;
}  // namespace engine
