// A survey as one self-contained page. Only numbers and our own words go into it.
#pragma once

#include <string>

#include "compare/survey.hpp"

namespace compare {

// An SVG of the nodes generated against the shortest length, with a line for each method.
std::string plot(const Survey& survey, const Tallies& tallies);

std::string page(const Survey& survey);

}  // namespace compare
