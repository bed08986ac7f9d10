// A picture in memory, and where one comes from.
#pragma once

#include <algorithm>
#include <cmath>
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
inline Rgb blend(Rgb from, Rgb to, double share) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * std::clamp(share, 0.0, 1.0)));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

class Picture {
 public:
  Picture(int width, int height, Rgb fill = {})
      : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Rgb& at(int x, int y) { return pixels_[y * width_ + x]; }
  Rgb at(int x, int y) const { return pixels_[y * width_ + x]; }

  // The largest middle part that has these proportions, at this size.
  Picture fitted(int width, int height) const {
    const double scale = std::min(1.0 * width_ / width, 1.0 * height_ / height);
    Picture result(width, height);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        result.at(x, y) = mean(behind(x, width, scale, width_), behind(y, height, scale, height_));
      }
    }
    return result;
  }

 private:
  struct Span {
    int first;
    int end;
  };

  // Our pixels, at least one of `size`, that pixel `index` of `count` stands for.
  static Span behind(int index, int count, double scale, int size) {
    const double margin = (size - count * scale) / 2;
    const int first = std::clamp(static_cast<int>(margin + index * scale), 0, size - 1);
    return {first, std::clamp(static_cast<int>(margin + (index + 1) * scale), first + 1, size)};
  }

  Rgb mean(Span cols, Span rows) const {
    const auto of = [&](std::uint8_t Rgb::*channel) {
      std::int64_t sum = 0;
      for (int y = rows.first; y < rows.end; ++y) {
        for (int x = cols.first; x < cols.end; ++x) sum += at(x, y).*channel;
      }
      return static_cast<std::uint8_t>(sum / (rows.end - rows.first) / (cols.end - cols.first));
    };
    return {of(&Rgb::red), of(&Rgb::green), of(&Rgb::blue)};
  }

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
