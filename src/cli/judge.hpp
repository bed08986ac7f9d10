// What `judge`, `bundle` and `stress` share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "judges/catalogue.hpp"

namespace cli {

void list_problem(const judges::Problem& problem, Console& console);

// The one problem whose name and title have every run of letters or digits that the words have, in
// any case. If there is none, std::invalid_argument lists these `names` and those of all problems.
judges::Problem find_problem(std::span<const std::string> words,
                             std::vector<const char*> names = {});

}  // namespace cli
