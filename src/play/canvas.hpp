// A screenful of coloured characters, and the escape codes that put it on a terminal.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/keys.hpp"
#include "play/picture.hpp"

namespace play {

enum class Colours : std::uint8_t { None, Palette, Full };

struct Style {
  std::optional<Rgb> ink;  // Nothing for the terminal's own colours.
  std::optional<Rgb> paper;
  bool bold = false;
  bool operator==(const Style&) const = default;
};

// The nearest in the 256-colour palette's cube, whose levels are 0, 95, 135, 175, 215 and 255, or
// in its ramp of greys.
inline int palette_index(Rgb colour) {
  const auto [darkest, brightest] = std::minmax({colour.red, colour.green, colour.blue});
  if (brightest - darkest < 16 && brightest < 240) {
    return 232 + std::max(0, (darkest + brightest) / 2 - 3) / 10;
  }
  const auto level = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  return 16 + 36 * level(colour.red) + 6 * level(colour.green) + level(colour.blue);
}

inline std::string colour_code(const char* layer, std::optional<Rgb> colour, Colours colours) {
  if (!colour) return "";
  if (colours == Colours::Palette) return layer + (";5;" + std::to_string(palette_index(*colour)));
  return layer + (";2;" + std::to_string(colour->red) + ";" + std::to_string(colour->green) + ";" +
                  std::to_string(colour->blue));
}

class Canvas {
 public:
  Canvas(int rows, int cols) : cells_(rows, std::vector<Cell>(cols)) {}

  int rows() const { return static_cast<int>(cells_.size()); }
  int cols() const { return static_cast<int>(cells_[0].size()); }

  // What falls outside is left out.
  void write(int row, int col, std::string_view text, Style style = {}) {
    for (std::size_t length = 1; !text.empty(); text.remove_prefix(length), ++col) {
      for (length = 1; length < text.size() && continues_character(text[length]);) ++length;
      if (row >= 0 && row < rows() && col >= 0 && col < cols()) {
        cells_[row][col] = {std::string(text.substr(0, length)), style};
      }
    }
  }

  std::vector<std::string> lines(Colours colours) const {
    std::vector<std::string> all;
    for (const std::vector<Cell>& row : cells_) {
      std::string& line = all.emplace_back();
      Style current;
      for (const Cell& cell : row) {
        if (colours != Colours::None && cell.style != current) {
          current = cell.style;
          line += std::string("\x1b[0") + (current.bold ? ";1" : "") +
                  colour_code(";38", current.ink, colours) +
                  colour_code(";48", current.paper, colours) + "m";
        }
        line += cell.character;
      }
      if (current != Style()) line += "\x1b[0m";
    }
    return all;
  }

 private:
  struct Cell {
    std::string character = " ";
    Style style;
  };

  std::vector<std::vector<Cell>> cells_;
};

}  // namespace play
