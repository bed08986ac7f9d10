// Each layer takes a point, with x and y from 0 to 1, and paints over the colour behind it. The
// shapes are spread out so that no two tiles look alike.
#include <array>
#include <cmath>

#include "play/picture.hpp"

namespace play {
namespace {

constexpr double kShore = 0.66;
constexpr Rgb kSunlight = {255, 238, 170};
constexpr Rgb kShadow = {24, 22, 52};

Rgb sky(double x, double y) {
  constexpr std::array<Rgb, 5> kStops = {
      {{26, 32, 96}, {88, 58, 148}, {214, 92, 134}, {255, 154, 86}, {255, 206, 110}}};
  const double height = std::fmin(std::fmax(y / kShore + (x - 0.6) * 0.16, 0), 0.999) * 4;
  const auto stop = static_cast<std::size_t>(height);
  Rgb colour = blend(kStops[stop], kStops[stop + 1], height - std::floor(height));
  const double from_sun = std::hypot(x - 0.66, y - 0.47);
  colour = blend(colour, kSunlight, from_sun < 0.115 ? 1 : 0.6 - 2.6 * from_sun);
  const bool moon =
      std::hypot(x - 0.86, y - 0.13) < 0.07 && std::hypot(x - 0.825, y - 0.11) > 0.066;
  if (moon) return {240, 240, 255};
  for (const auto& [left, top, length] :
       {std::array{0.44, 0.16, 0.2}, {0.52, 0.2, 0.19}, {0.74, 0.34, 0.24}}) {
    const double along = x - std::fmin(std::fmax(x, left), left + length);
    if (std::hypot(along, y - top) < 0.018) colour = blend(colour, {255, 200, 200}, 0.55);
  }
  return colour;
}

Rgb mountains(double x, double y, Rgb colour) {
  struct Peak {
    double x;
    double y;
    double slope;
    Rgb rock;
  };
  for (const Peak& peak :
       {Peak{0.98, 0.43, 0.9, {126, 66, 132}}, Peak{0.36, 0.41, 0.95, {104, 58, 130}},
        Peak{0.06, 0.47, 0.6, {62, 44, 104}}}) {
    if (y < peak.y + std::abs(x - peak.x) * peak.slope) continue;
    const bool snow = peak.slope > 0.8 && y < peak.y + 0.065 + 0.015 * std::sin(x * 80);
    colour = snow ? Rgb{255, 228, 232} : peak.rock;
    if ((x < peak.x) == (peak.x < 0.66)) colour = blend(colour, kShadow, 0.28);
  }
  return colour;
}

Rgb lake(double x, double y) {
  const double depth = (y - kShore) / (1 - kShore);
  const double mirror_x = x + 0.03 * depth * std::sin(y * 130);
  const double mirror_y = kShore - (y - kShore) * 1.05;
  const Rgb mirrored = mountains(mirror_x, mirror_y, sky(mirror_x, mirror_y));
  return blend(mirrored, {14, 96, 140}, 0.22 + 0.62 * depth);
}

Rgb balloon(double x, double y, Rgb colour) {
  constexpr std::array<Rgb, 5> kStripes = {
      {{226, 52, 66}, {255, 240, 214}, {20, 170, 170}, {255, 196, 50}, {226, 52, 66}}};
  const double across = x - 0.2;
  const double down = y - 0.165;
  const double half_width =
      down < 0.065 ? std::sqrt(std::fmax(0.0144 - down * down, 0)) : 0.101 - (down - 0.065) * 0.8;
  if (down < 0.16 && std::abs(across) < half_width) {
    const double turn = (across / half_width + 1) / 2;
    return blend(kStripes[static_cast<std::size_t>(turn * 5)], kShadow, 0.3 - 0.45 * turn);
  }
  return down > 0.18 && down < 0.22 && std::abs(across) < 0.024 ? Rgb{70, 38, 30} : colour;
}

Rgb boat(double x, double y, Rgb colour) {
  const double across = x - 0.46;
  if (y > 0.875 && y < 0.92 && std::abs(across) < 0.1 - (y - 0.875)) return {170, 40, 44};
  if (y < 0.86 && across < -0.004 && -across < (y - 0.69) * 0.52) return {255, 250, 240};
  if (y < 0.86 && across > 0.01 && across < (y - 0.72) * 0.56) return {255, 214, 120};
  return colour;
}

Rgb pines(double x, double y, Rgb colour) {
  for (const auto& [trunk, top] : {std::array{0.06, 0.62}, {0.18, 0.75}, {0.93, 0.76}}) {
    const double down = y - top;
    if (down > 0 && std::abs(x - trunk) < 0.17 * down + 0.4 * std::fmod(down, 0.07)) {
      colour = x > trunk ? Rgb{26, 92, 72} : Rgb{12, 50, 52};
    }
  }
  return y > 0.92 + x * x ? Rgb{12, 44, 44} : colour;
}

}  // namespace

Picture landscape() {
  constexpr int kSide = 384;
  Picture picture(kSide, kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int col = 0; col < kSide; ++col) {
      const double x = (col + 0.5) / kSide;
      const double y = (row + 0.5) / kSide;
      picture.at(col, row) = pines(
          x, y, y < kShore ? balloon(x, y, mountains(x, y, sky(x, y))) : boat(x, y, lake(x, y)));
    }
  }
  return picture;
}

}  // namespace play
