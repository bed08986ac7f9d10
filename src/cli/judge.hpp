// What `judge`, `bundle` and `stress` share.
#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "judges/catalogue.hpp"

namespace cli {

void list_problem(const judges::Problem& problem, Console& console);

// Throws std::invalid_argument, which lists `other_names` too, unless `words` is a problem's name.
judges::Problem find_problem(const std::vector<std::string>& words,
                             std::vector<const char*> other_names = {});

}  // namespace cli
