#include "play/picture.hpp"

#include <algorithm>
#include <cmath>

namespace play {
namespace {

struct Span {
  int first;
  int end;
};

// The source pixels, at least one, behind pixel `index` of `count`.
Span source_span(int index, int count, double scale, int source_size) {
  const double margin = (source_size - count * scale) / 2;
  const int first = std::clamp(static_cast<int>(margin + index * scale), 0, source_size - 1);
  return {first,
          std::clamp(static_cast<int>(margin + (index + 1) * scale), first + 1, source_size)};
}

}  // namespace

Rgb blend(Rgb from, Rgb to, double share) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * std::clamp(share, 0.0, 1.0)));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Picture Picture::fitted(int width, int height) const {
  const double scale = std::min(1.0 * width_ / width, 1.0 * height_ / height);
  Picture result(width, height);
  for (int y = 0; y < height; ++y) {
    const Span rows = source_span(y, height, scale, height_);
    for (int x = 0; x < width; ++x) {
      const Span cols = source_span(x, width, scale, width_);
      std::int64_t red = 0;
      std::int64_t green = 0;
      std::int64_t blue = 0;
      for (int row = rows.first; row < rows.end; ++row) {
        for (int col = cols.first; col < cols.end; ++col) {
          red += at(col, row).red;
          green += at(col, row).green;
          blue += at(col, row).blue;
        }
      }
      const int area = (rows.end - rows.first) * (cols.end - cols.first);
      result.at(x, y) = {static_cast<std::uint8_t>(red / area),
                         static_cast<std::uint8_t>(green / area),
                         static_cast<std::uint8_t>(blue / area)};
    }
  }
  return result;
}

}  // namespace play
