#include "play/canvas.hpp"

#include <algorithm>
#include <cstdlib>

namespace play {
namespace {

// The nearest in the 256-colour palette's cube, whose levels are 0, 95, 135, 175, 215 and 255, or
// in its ramp of greys.
int palette_index(Rgb colour) {
  const auto [darkest, brightest] = std::minmax({colour.red, colour.green, colour.blue});
  if (brightest - darkest < 16 && brightest < 240) {
    return 232 + std::max(0, (darkest + brightest) / 2 - 3) / 10;
  }
  const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  return 16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue);
}

std::string colour_code(const char* layer, std::optional<Rgb> colour, Colours colours) {
  if (!colour) return "";
  if (colours == Colours::Palette) return layer + (";5;" + std::to_string(palette_index(*colour)));
  return layer + (";2;" + std::to_string(colour->red) + ";" + std::to_string(colour->green) + ";" +
                  std::to_string(colour->blue));
}

}  // namespace

Colours terminal_colours() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  if (!variable("NO_COLOR").empty()) return Colours::None;
  const bool full = variable("COLORTERM") == "truecolor" || variable("COLORTERM") == "24bit" ||
                    !variable("WT_SESSION").empty();
  return full ? Colours::Full : Colours::Palette;
}

void Canvas::write(int row, int col, std::string_view text, Style style) {
  for (std::size_t length = 1; !text.empty(); text.remove_prefix(length), ++col) {
    for (length = 1; length < text.size() && (text[length] & 0xC0) == 0x80;) ++length;
    if (row >= 0 && row < rows() && col >= 0 && col < cols_) {
      cells_[row * cols_ + col] = {std::string(text.substr(0, length)), style};
    }
  }
}

void Canvas::paint(int row, int col, const Picture& picture) {
  for (int y = 0; y + 1 < picture.height(); y += 2) {
    for (int x = 0; x < picture.width(); ++x) {
      write(row + y / 2, col + x, "▀", {picture.at(x, y), picture.at(x, y + 1)});
    }
  }
}

std::string Canvas::line(int row, Colours colours) const {
  std::string text;
  Style current;
  for (int col = 0; col < cols_; ++col) {
    const Cell& cell = cells_[row * cols_ + col];
    if (colours != Colours::None && cell.style != current) {
      current = cell.style;
      text += std::string("\x1b[0") + (current.bold ? ";1" : "") +
              colour_code(";38", current.ink, colours) +
              colour_code(";48", current.paper, colours) + "m";
    }
    text += cell.character;
  }
  return current == Style() ? text : text + "\x1b[0m";
}

}  // namespace play
