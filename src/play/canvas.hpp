// A screenful of coloured characters, and the escape codes that put it on a terminal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/picture.hpp"

namespace play {

enum class Colours : std::uint8_t { None, Palette, Full };

// What the environment says about the terminal.
Colours terminal_colours();

constexpr Rgb kTray = {16, 16, 22};
constexpr Rgb kGold = {255, 200, 60};
constexpr Rgb kWhite = {255, 255, 255};

struct Style {
  std::optional<Rgb> ink;  // Nothing for the terminal's own colours.
  std::optional<Rgb> paper;
  bool bold = false;
  bool operator==(const Style&) const = default;
};

class Canvas {
 public:
  Canvas(int rows, int cols) : cols_(cols), cells_(static_cast<std::size_t>(rows) * cols) {}

  int rows() const { return static_cast<int>(cells_.size()) / cols_; }
  int cols() const { return cols_; }

  // What falls outside is left out.
  void write(int row, int col, std::string_view text, Style style = {});
  // Two pixels to a character, one above the other.
  void paint(int row, int col, const Picture& picture);

  std::string line(int row, Colours colours) const;

 private:
  struct Cell {
    std::string character = " ";
    Style style;
  };

  int cols_;
  std::vector<Cell> cells_;
};

}  // namespace play
