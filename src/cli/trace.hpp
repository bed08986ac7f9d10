// --trace and --tree: a search is recorded, and then printed as text, as JSON or for Graphviz.
#pragma once

#include "cli/session.hpp"

namespace cli {

// Returns the answer that is to follow, or none after Ctrl-C. Throws Failure at too many steps.
std::optional<Answer> trace(const Puzzle& puzzle, Session& session);

}  // namespace cli
