// No option is silently ignored. One that does no harm, but nothing else either, gets a note.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace cli {

// A note for each option that has no effect on this command line.
std::vector<std::string> idle_options(std::string_view command, const Arguments& arguments);

}  // namespace cli
