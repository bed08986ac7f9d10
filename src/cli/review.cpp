#include "cli/commands.hpp"

namespace cli {

constexpr Command kReview = {"review", "", "", "", [](const Arguments&, Console&) {
                               throw std::invalid_argument("review is not built yet");
                             }};

}  // namespace cli
