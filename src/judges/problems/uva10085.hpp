// A count and that many 3x3 boards; for each, a farthest board and a shortest path to it.
#pragma once

#include <cstdio>
#include <map>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

inline void uva10085() {
  std::map<std::string, WholeSpaceTable> tables;
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const std::string start = read_digits(9);  // Tiles are renamed, so that nine tables serve all.
    const std::string plain = std::string("12345678").insert(start.find('0'), "0");
    if (tables.count(plain) == 0) tables.insert(std::make_pair(plain, WholeSpaceTable(plain, 3)));
    const WholeSpaceTable& table = tables.find(plain)->second;
    std::printf("Puzzle #%d\n", number);
    for (int cell = 0; cell < 9; ++cell) {
      std::printf("%c%c", start[plain.find(table.farthest()[cell])], cell % 3 < 2 ? ' ' : '\n');
    }
    const std::string back = table.path(table.farthest(), "URLD");  // Each move's opposite.
    std::printf("%s\n\n", std::string(back.rbegin(), back.rend()).c_str());
  }
}

}  // namespace judges
