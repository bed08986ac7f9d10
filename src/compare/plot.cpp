// Colour tells the heuristic, and dashes the algorithm. Each line is named at its right end.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "cli/values.hpp"
#include "compare/page.hpp"

namespace compare {
namespace {

constexpr double kLeft = 100;
constexpr double kRight = 670;
constexpr double kTop = 16;
constexpr double kBottom = 440;

// In the order of the enums.
constexpr std::array<const char*, npuzzle::kHeuristicNames.size()> kColours = {
    "#000", "#c25400", "#0067b0", "#00805e", "#9b3fa8", "#8a6d00", "#444", "#c2185b", "#00838f"};
constexpr std::array<const char*, npuzzle::kAlgorithmNames.size()> kDashes = {"none", "none", "8 4",
                                                                              "12 3 2 3", "2 3"};

std::string px(double coordinate) { return cli::fixed(coordinate, 1); }
std::string point(double x, double y) { return px(x) + "," + px(y) + " "; }

std::string label(double x, double y, const char* anchor, const std::string& text) {
  return "<text x=\"" + px(x) + "\" y=\"" + px(y + 4) + "\" text-anchor=\"" + anchor +
         R"(" stroke="none">)" + text + "</text>\n";
}

std::string polyline(const std::string& points, const std::string& attributes) {
  return "<polyline points=\"" + points + R"(" fill="none" )" + attributes + "/>\n";
}

// Lengths across, and nodes upward on a logarithmic scale.
struct Axes {
  std::uint64_t first = npuzzle::kUnlimited;
  std::uint64_t last = 0;
  int decades = 1;

  double x(std::uint64_t length) const {
    const double share =
        first == last ? 0.5
                      : static_cast<double>(length - first) / static_cast<double>(last - first);
    return kLeft + 12 + share * (kRight - kLeft - 24);
  }
  double y(double nodes) const {
    return kBottom - std::log10(std::max(nodes, 1.0)) / decades * (kBottom - kTop);
  }
};

std::string grid_of(const Axes& axes) {
  std::string svg;
  std::string power = "1";
  for (int decade = 0; decade <= axes.decades; ++decade) {
    const double y = axes.y(std::pow(10, decade));
    svg += polyline(point(kLeft, y) + point(kRight, y), R"(stroke="#ddd")") +
           label(kLeft - 6, y, "end", power);
    power += "0";
  }
  const std::uint64_t stride = (axes.last - axes.first) / 20 + 1;
  for (std::uint64_t length = axes.first; length <= axes.last; length += stride) {
    svg += label(axes.x(length), kBottom + 16, "middle", std::to_string(length));
  }
  return svg +
         label((kLeft + kRight) / 2, kBottom + 40, "middle", "length of the shortest solution") +
         "<g transform=\"rotate(-90)\">" +
         label(-(kTop + kBottom) / 2, 8, "middle", "nodes generated, mean") + "</g>\n";
}

std::string marker(double x, double y, bool is_limited, const std::string& title) {
  const std::string shape = is_limited ? "polygon" : "circle";
  return "<" + shape +
         (is_limited ? " points=\"" + point(x, y - 6) + point(x + 5, y + 4) + point(x - 5, y + 4) +
                           R"(" fill="#fff")"
                     : " cx=\"" + px(x) + "\" cy=\"" + px(y) + R"(" r="2")") +
         "><title>" + title + "</title></" + shape + ">\n";
}

struct Curve {
  std::string name;
  std::string colour;
  std::string stroke;
  std::string svg = {};
  double end_x = 0;
  double end_y = 0;
};

// A mean that a limit has cut short is no point of the line, which stops before it.
Curve curve_of(const Method& method, std::size_t index, const Tallies& tallies, const Axes& axes) {
  const npuzzle::Options& options = method.options();
  const bool is_weighted = options.weight != 1;
  Curve curve = {method.algorithm() + (", " + std::string(method.heuristic())) +
                     (is_weighted ? " &times; " + cli::fixed(options.weight, 2) : ""),
                 is_weighted ? "#5b9bd5" : kColours[static_cast<int>(options.heuristic)],
                 R"(stroke-width="1.8" stroke-dasharray=")" +
                     std::string(kDashes[static_cast<int>(options.algorithm)]) + "\""};
  std::string points;
  for (const auto& [shortest, by_method] : tallies) {
    const Tally& tally = by_method[index];
    if (shortest == npuzzle::kUnlimited || tally.boards == 0) continue;
    curve.end_x = axes.x(shortest);
    curve.end_y = axes.y(tally.mean(tally.generated));
    const bool is_limited = tally.limited > 0;
    curve.svg += marker(curve.end_x, curve.end_y, is_limited,
                        curve.name + ", length " + std::to_string(shortest) +
                            (is_limited ? ": over " : ": ") +
                            cli::fixed(tally.mean(tally.generated), 1) + " nodes");
    if (!is_limited) {
      points += point(curve.end_x, curve.end_y);
    } else if (!points.empty()) {
      curve.svg += polyline(std::exchange(points, ""), curve.stroke);
    }
  }
  if (!points.empty()) curve.svg += polyline(points, curve.stroke);
  return curve;
}

// The names keep the order of the lines' ends, and are as near to them as they can be.
std::string named(std::vector<Curve> curves) {
  constexpr double kLineHeight = 17;
  std::stable_sort(curves.begin(), curves.end(),
                   [](const Curve& a, const Curve& b) { return a.end_y < b.end_y; });
  std::string svg;
  double y = kTop - kLineHeight;
  double room_needed = kLineHeight * static_cast<double>(curves.size());
  for (const Curve& curve : curves) {
    room_needed -= kLineHeight;
    y = std::min(std::max(y + kLineHeight, curve.end_y), kBottom - room_needed);
    svg += R"(<g class="method" stroke=")" + curve.colour + "\" fill=\"" + curve.colour + "\">\n" +
           curve.svg +
           polyline(point(curve.end_x + 7, curve.end_y) + point(kRight + 22, y),
                    R"(stroke-width="0.5" opacity="0.4")") +
           polyline(point(kRight + 26, y) + point(kRight + 54, y), curve.stroke) +
           label(kRight + 60, y, "start", curve.name) + "</g>\n";
  }
  return svg;
}

}  // namespace

std::string plot(const Survey& survey, const Tallies& tallies) {
  Axes axes;
  bool has_limits = false;
  for (const auto& [shortest, by_method] : tallies) {
    if (shortest == npuzzle::kUnlimited) continue;
    axes.first = std::min(axes.first, shortest);
    axes.last = shortest;
    for (const Tally& tally : by_method) {
      while (tally.boards > 0 && std::pow(10, axes.decades) < tally.mean(tally.generated)) {
        ++axes.decades;
      }
      has_limits |= tally.limited > 0;
    }
  }
  if (axes.first > axes.last) return "<p>No shortest length was proven, so there is no plot.</p>\n";

  std::vector<Curve> curves;
  for (std::size_t index = 0; index < survey.methods.size(); ++index) {
    Curve curve = curve_of(survey.methods[index], index, tallies, axes);
    if (!curve.svg.empty()) curves.push_back(std::move(curve));
  }
  const std::string key =
      R"(<g stroke="#444">)" + marker(kRight + 40, kBottom + 40, true, "limit") + "</g>" +
      label(kRight + 60, kBottom + 40, "start", "met a limit: the mean is higher");
  return R"(<div class="wide"><svg viewBox="0 0 960 496" font-size="13" role="img" )"
         "aria-label=\"Nodes generated against solution length\">\n" +
         grid_of(axes) + named(std::move(curves)) + (has_limits ? key : "") + "</svg></div>\n";
}

}  // namespace compare
