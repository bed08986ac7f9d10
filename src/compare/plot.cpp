// The axes start at y = 0. Above them are the lanes of the methods that gave up, and below the key.
#include "compare/survey.hpp"

namespace compare {
namespace {

constexpr int kWidth = 520;  // Narrow, so that the text is still legible on a phone.
constexpr int kLeft = 64;
constexpr int kBottom = 300;
constexpr int kLineHeight = 20;
constexpr int kLaneHeight = 13;

// Methods go round these lists. Shape and dashes tell 28 of them apart, without the colour.
constexpr std::array kColours = {"black", "chocolate", "royalblue", "seagreen", "purple"};
constexpr std::array kDashes = {"none", "7 3", "2 3", "9 3 2 3"};
// A circle, a square, a triangle, a diamond, a triangle on its tip, a cross and an hourglass.
constexpr std::array kShapes = {"m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0z",
                                "m-3.5-3.5h7v7h-7z",
                                "m0-5 4.5 8h-9z",
                                "m0-5.5 4 5.5-4 5.5-4-5.5z",
                                "m0 5 4.5-8h-9z",
                                "m-1-5h2v4h4v2h-4v4h-2v-4h-4v-2h4z",
                                "m-4-4.5h8l-8 9h8z"};

// A line takes no pointer, so that it hides no mark's tooltip.
constexpr const char* kCurve = R"(<g class="method" stroke="{}" stroke-width="{}"><path d="{}"
 fill="none" stroke-dasharray="{}" pointer-events="none"/>{}</g>)";
constexpr const char* kMark = R"(<path d="M{} {}{}" fill="{}"><title>{}</title></path>)";
constexpr const char* kDocument =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 {} {} {}" font-family="Arial, sans-serif"
 font-size="14" role="img" aria-label="{}"><rect x="-4" y="{}" width="9999" height="9999" fill="white"/>
{}</svg>
)";

std::string label(double x, double y, const char* anchor, const std::string& text) {
  return filled(R"(<text x="{}" y="{}" text-anchor="{}" stroke="none">{}</text>)", x, y + 5, anchor,
                text);
}

// Work goes on a logarithmic scale. A coarse clock can measure no time at all.
double level_of(const Tally& tally, const Measure& measure) {
  return measure.is_work ? std::log10(std::max(measure.mean(tally), 1e-7)) : measure.mean(tally);
}

struct Axes {
  std::vector<std::uint64_t> lengths;
  double low = 0;
  double high = 1;
  double step = 1;

  double x(std::uint64_t length) const {
    const auto span = static_cast<double>(lengths.back() - lengths.front());
    const double share = span == 0 ? 0.5 : static_cast<double>(length - lengths.front()) / span;
    return kLeft + 14 + share * (kWidth - kLeft - 28);
  }
  double y(double level) const { return kBottom * (high - level) / (high - low); }
};

Axes axes_for(const Group& group, const Measure& measure) {
  Axes axes;
  std::vector<double> levels;
  for (const auto& [shortest, tallies] : group.by_length) {
    if (shortest == 0 || shortest == npuzzle::kUnlimited) continue;
    axes.lengths.push_back(shortest);
    for (const Tally& tally : tallies) {
      if (tally.limited == 0) levels.push_back(level_of(tally, measure));
    }
  }
  if (levels.empty()) return axes;
  std::sort(levels.begin(), levels.end());
  if (!measure.is_work) axes.step = levels.back() < 5 ? 0.5 : 5 * std::ceil(levels.back() / 50);
  axes.low = std::floor(levels.front() / axes.step) * axes.step;
  axes.high = std::floor(levels.back() / axes.step + 1) * axes.step;
  return axes;
}

std::string grid_of(const Axes& axes, const char* across, const Measure& measure) {
  const char* number = measure.is_work ? R"(10<tspan dy="-6" font-size="11">{}</tspan>)" : "{}";
  std::string svg;
  std::string path;
  for (double level = axes.low; level <= axes.high; level += axes.step) {
    path += filled("M{} {}H{}", kLeft, axes.y(level), kWidth);
    svg += label(kLeft - 6, axes.y(level), "end", filled(number, level));
  }
  double free_from = 0;
  for (const std::uint64_t length : axes.lengths) {
    if (axes.x(length) < free_from) continue;
    path += filled("M{} 0V{}", axes.x(length), kBottom + 5);
    svg += label(axes.x(length), kBottom + 16, "middle", std::to_string(length));
    free_from = axes.x(length) + 28;
  }
  const char* upward = measure.is_work ? "{} (logarithmic scale)" : "{}";
  return svg + label((kLeft + kWidth) / 2.0, kBottom + 36, "middle", across) +
         filled(R"svg(<path d="{}" stroke="gainsboro"/><g transform="rotate(-90)">{}</g>)svg", path,
                label(-kBottom / 2.0, 10, "middle", filled(upward, measure.title)));
}

int y_of_key(std::size_t row) { return kBottom + 64 + kLineHeight * static_cast<int>(row); }

// A mean that a limit has cut short would pass for a good one, so its mark goes on a lane above the
// axes. A method that needs one takes it from `top`.
std::string curve_of(const Group& group, std::size_t index, const Measure& measure,
                     const Axes& axes, int& top) {
  const char* colour = kColours[index % kColours.size()];
  const std::string name = title(*group.methods[index]);
  const auto mark = [&](double x, double y, bool is_hollow, const std::string& tooltip) {
    return filled(kMark, x, y, kShapes[index % kShapes.size()], is_hollow ? "white" : colour,
                  tooltip);
  };
  const int lane = top - kLaneHeight;
  std::string svg;
  std::string path;
  bool is_joined = false;
  bool has_longer = false;
  for (const std::uint64_t length : axes.lengths) {
    const Tally& tally = group.by_length.at(length)[index];
    const double y = tally.limited > 0 ? lane : axes.y(level_of(tally, measure));
    svg += mark(axes.x(length), y, tally.has_longer,
                filled("{}, length {}: {}", name, length, measure.text(tally)));
    path += filled(is_joined && tally.limited == 0 ? "L{} {}" : "M{} {}", axes.x(length), y);
    is_joined = tally.limited == 0;
    has_longer |= tally.has_longer;
    if (tally.limited > 0) top = lane;
  }
  const int x = index % 2 == 0 ? 0 : kWidth / 2;
  const int y = y_of_key(index / 2);
  path += filled("M{} {}h44", x, y);
  svg += mark(x + 22, y, has_longer, name) +
         label(x + 49, y, "start", name + (has_longer ? " †" : ""));
  return filled(kCurve, colour, has_longer ? 0.8 : 1.6, path, kDashes[index % kDashes.size()], svg);
}

}  // namespace

std::string plot(const Group& group, const Measure& measure) {
  const Axes axes = axes_for(group, measure);
  std::string svg = grid_of(axes, group.length_title(), measure);
  int top = -kLaneHeight;
  for (std::size_t i = 0; i < group.methods.size(); ++i) {
    svg += curve_of(group, i, measure, axes, top);
  }
  if (top < -kLaneHeight) svg += label(kLeft - 4, top, "end", "gave up");
  top -= kLaneHeight;

  std::size_t rows = (group.methods.size() + 1) / 2;
  const auto note = [&](const std::string& text) {
    svg += label(0, y_of_key(rows++), "start", text);
  };
  if (svg.find("†") != std::string::npos) note("† Hollow: some solutions are not the shortest.");
  for (const auto& [shortest, tallies] : group.by_length) {
    const std::string start = "Not shown: " + counted(tallies[0].boards, "board");
    if (shortest == 0) note(start + " already at the goal.");
    if (shortest == npuzzle::kUnlimited) note(start + " with no length proven within the limits.");
  }
  return filled(kDocument, top, kWidth + 8, y_of_key(rows) - top, measure.title, top, svg);
}

}  // namespace compare
