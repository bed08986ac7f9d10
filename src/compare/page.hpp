// A survey as one self-contained page. Only numbers and our own words go into it.
#pragma once

#include <string>

#include "compare/survey.hpp"

namespace compare {

// An SVG document of the measure against the shortest length, with a line for each method.
std::string plot(const Group& group, const Measure& measure);

std::string page(const Survey& survey, const Measure& plotted);

}  // namespace compare
