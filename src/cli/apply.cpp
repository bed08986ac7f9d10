#include "cli/commands.hpp"

namespace cli {

constexpr Command kApply = {"apply", "", "", "", [](const Arguments&, Console&) {
                              throw std::invalid_argument("apply is not built yet");
                            }};

}  // namespace cli
