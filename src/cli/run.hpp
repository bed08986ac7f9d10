#pragma once

#include <string>
#include <vector>

namespace cli {

// The whole program: takes the words after its name, and returns the exit status.
int run(const std::vector<std::string>& words);

}  // namespace cli
