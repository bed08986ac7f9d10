// The built-in picture: a balloon over a lake at sunset.
#pragma once

#include "play/picture.hpp"

namespace play {

Picture landscape();

}  // namespace play
