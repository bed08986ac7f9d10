// A count and that many 3x3 starts and goals; the alphabetically first shortest path for each.
#pragma once

#include <cstdio>
#include <map>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

inline void hdu3567() {
  std::map<std::string, WholeSpaceTable> tables;
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    std::string start = read_digits(9);
    const std::string goal = read_digits(9);
    // Renaming the tiles changes no path, so one goal for each cell of the blank serves all.
    const std::string plain = std::string("12345678").insert(goal.find('0'), "0");
    for (int cell = 0; cell < 9; ++cell) start[cell] = plain[goal.find(start[cell])];
    if (tables.count(plain) == 0) tables.insert(std::make_pair(plain, WholeSpaceTable(plain, 3)));
    const WholeSpaceTable& table = tables.find(plain)->second;
    expect(table.distance(start) >= 0, "a start cannot reach its goal");
    std::printf("Case %d: %d\n%s\n", number, table.distance(start), table.path(start).c_str());
  }
}

}  // namespace judges
