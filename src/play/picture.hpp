// A picture in memory, and where one comes from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace play {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Rgb&) const = default;
};

// `share`, from 0 to 1, of the way from one colour to the other.
Rgb blend(Rgb from, Rgb to, double share);

class Picture {
 public:
  Picture(int width, int height, Rgb fill = {})
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Rgb& at(int x, int y) { return pixels_[y * width_ + x]; }
  Rgb at(int x, int y) const { return pixels_[y * width_ + x]; }

  // The largest middle part that has these proportions, at this size.
  Picture fitted(int width, int height) const;

 private:
  int width_;
  int height_;
  std::vector<Rgb> pixels_;
};

// The built-in one: a balloon over a lake at sunset.
Picture landscape();

// The player's own: binary PPM, or whatever ImageMagick can turn into that. Both throw
// std::invalid_argument with the cause.
Picture load_picture(const std::string& path);
Picture parse_ppm(std::string_view bytes);

}  // namespace play
