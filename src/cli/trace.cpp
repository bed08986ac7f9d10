#include "cli/commands.hpp"

namespace cli {

void trace(const Arguments&, Console&) { throw std::invalid_argument("tracing is not built yet"); }

}  // namespace cli
