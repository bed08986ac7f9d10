// What a problem reads standard input with. Under `judge`, these throw std::invalid_argument at
// what they cannot take. A bundle gets each reader's namesake from trusting.hpp instead, and loses
// every line that begins with `expect`.
#pragma once

#include <string>
#include <vector>

namespace judges {

int read_number();
bool at_end();

// Boards. One of up to ten cells has a symbol for each, with or without spaces, and 0, x, X or .
// for the blank.
std::string read_digits(int cells);
std::vector<int> read_numbers(int cells);
std::vector<std::vector<int>> read_nested_list(int rows, int cols);

void expect(bool holds, const char* otherwise);

// For the end of a problem with a single case. A further digit on its line would make it another
// board; looking beyond that would keep a person at a terminal waiting.
void expect_end_of_line();

// Drops what has been read ahead, for when standard input is reopened.
void forget_input();

}  // namespace judges
