// The player's own picture. Both functions throw std::invalid_argument with the cause.
#pragma once

#include <string>
#include <string_view>

#include "play/picture.hpp"

namespace play {

Picture parse_ppm(std::string_view bytes);

// Binary PPM, or whatever ImageMagick can turn into that.
Picture load_picture(const std::string& path);

}  // namespace play
