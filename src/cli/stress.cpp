#include "cli/commands.hpp"

namespace cli {

constexpr Command kStress = {"stress", "", "", "", [](const Arguments&, Console&) {
                               throw std::invalid_argument("stress is not built yet");
                             }};

}  // namespace cli
