// A function for each format of problem. `judge` calls it, and in a bundle it is the main. So all
// that a bundle takes is C++98, and a definition has no empty line, which would end it there.
#pragma once

#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include "judges/input.hpp"
#include "npuzzle/contest/astar.hpp"
#include "npuzzle/contest/idastar.hpp"
#include "npuzzle/contest/parity.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::astar;
using npuzzle::contest::IdaStar;
using npuzzle::contest::parity;
using npuzzle::contest::WholeSpaceTable;

// Nine digits in; the fewest moves to 123804765 out.
inline void luogu_p1379() {
  const std::string start = read_digits(9);
  expect_end_of_line();
  std::string path;
  std::printf("%d\n", astar(start, "123804765", path));
}

// A 3x3 board in; the fewest moves out, or -1.
inline void acwing845() {
  const std::string start = read_digits(9);
  expect_end_of_line();
  std::string path;
  std::printf("%d\n", parity(start, 3) == 0 ? astar(start, "123456780", path) : -1);
}

// A 3x3 board in; a shortest path out.
inline void poj1077() {
  const std::string start = read_digits(9);
  expect_end_of_line();
  std::string path = "unsolvable";
  if (parity(start, 3) == 0) astar(start, "123456780", path);
  std::puts(path.c_str());
}

// A 3x3 start and goal in; the fewest moves out, or -1.
inline void lanqiao() {
  const std::string start = read_digits(9);
  const std::string goal = read_digits(9);
  expect_end_of_line();
  std::string path;
  std::printf("%d\n", parity(start, 3) == parity(goal, 3) ? astar(start, goal, path) : -1);
}

// 3x3 boards to the end of the input; a shortest path for each.
inline void hdu1043() {
  const WholeSpaceTable table("123456780", 3);
  do {
    const std::string board = read_digits(9);
    std::puts(table.distance(board) < 0 ? "unsolvable" : table.path(board).c_str());
  } while (!at_end());
}

// A count and that many 3x3 boards; a shortest path for each, with an empty line between two.
inline void uva652() {
  const WholeSpaceTable table("123456780", 3);
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const std::string board = read_digits(9);
    if (number > 1) std::puts("");
    std::puts(table.distance(board) < 0 ? "unsolvable" : table.path(board).c_str());
  }
}

// A count and that many 3x3 boards; the fewest moves for each.
inline void lightoj1139() {
  const WholeSpaceTable table("123456780", 3);
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const int moves = table.distance(read_digits(9));
    if (moves < 0) {
      std::printf("Case %d: impossible\n", number);
    } else {
      std::printf("Case %d: %d\n", number, moves);
    }
  }
}

// A count and that many 3x3 starts and goals; the alphabetically first shortest path for each.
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

// A count and that many 3x3 boards; for each, a farthest board and a shortest path to it.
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

// Boards of 2 rows and 4 columns to the end of the input; the fewest moves to 01234567 for each.
inline void aoj0121() {
  const WholeSpaceTable table("01234567", 4);
  do {
    std::printf("%d\n", table.distance(read_digits(8)));
  } while (!at_end());
}

// The class that LeetCode calls: the fewest moves for a board of 2 rows and 3 columns, or -1.
class Solution {
 public:
  int slidingPuzzle(std::vector<std::vector<int> >& board) {  // NOLINT: LeetCode's signature.
    static const WholeSpaceTable table("123450", 3);
    std::string digits;
    for (int cell = 0; cell < 6; ++cell) digits += "012345"[board[cell / 3][cell % 3]];
    return table.distance(digits);
  }
};

// Stands in for LeetCode's driver: a 2x3 board as a nested list in; the fewest moves out, or -1.
inline void leetcode773() {
  auto rows = read_nested_list(2, 3);
  expect_end_of_line();
  std::printf("%d\n", Solution().slidingPuzzle(rows));
}

// A count and that many 4x4 boards; a shortest path of at most 50 moves for each.
inline void uva10181() {
  IdaStar search;
  for (int cases = read_number(); cases > 0; --cases) {
    const std::vector<int> board = read_numbers(16);
    std::string path;
    const bool solved = parity(board, 4) == 0 && search.solve(board, 50, path) >= 0;
    expect(solved || parity(board, 4) != 0, "a board needs over 50 moves");
    std::puts(solved ? path.c_str() : "This puzzle is not solvable.");
  }
}

// A count and that many 4x4 boards; for each, the alphabetically first shortest path within 35.
inline void lightoj1121() {
  IdaStar search;
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const std::vector<int> board = read_numbers(16);
    std::string path;
    const bool solved = parity(board, 4) == 0 && search.solve(board, 35, path) >= 0;
    std::printf("Case %d: %s\n", number, solved ? path.c_str() : "This puzzle is not solvable.");
  }
}

// A 4x4 board within 45 moves of the goal; the fewest moves. It goes on to 50, to be safe.
inline void aoj_alds1_13c() {
  const std::vector<int> board = read_numbers(16);
  expect_end_of_line();
  std::string path;
  const int moves = parity(board, 4) == 0 ? IdaStar().solve(board, 50, path) : -1;
  expect(moves >= 0 || parity(board, 4) != 0, "the board needs over 50 moves");
  std::printf("%d\n", moves);
}

// A 4x4 board in; whether it is solvable out.
inline void sgu139() {
  const std::vector<int> board = read_numbers(16);
  expect_end_of_line();
  std::puts(parity(board, 4) == 0 ? "YES" : "NO");
}

// Boards of any shape, each after its rows and columns, up to "0 0"; whether each is solvable.
inline void poj2893() {
  do {
    const int rows = read_number();
    const int cols = read_number();
    if (rows == 0 && cols == 0) break;
    expect(rows >= 2 && rows <= 1000 && cols >= 2 && cols <= 1000, "sides run from 2 to 1000");
    std::puts(parity(read_numbers(rows * cols), cols) == 0 ? "YES" : "NO");
  } while (!at_end());
}

// To the end of the input: a side, a square start and a goal; whether the one can reach the other.
inline void acwing108() {
  do {
    const int side = read_number();
    expect(side >= 1 && side <= 1000, "a side runs from 1 to 1000");
    const int start = parity(read_numbers(side * side), side);
    const int goal = parity(read_numbers(side * side), side);
    std::puts(start == goal ? "TAK" : "NIE");
  } while (!at_end());
}

}  // namespace judges
