#include "watch/page.hpp"

#include <stdexcept>
#include <string_view>

#include "embedded.hpp"
#include "npuzzle/text/write.hpp"

namespace watch {

void check_size(npuzzle::Shape shape) {
  constexpr int kMaxSide = 32;
  if (shape.rows > kMaxSide || shape.cols > kMaxSide) {
    throw std::invalid_argument("--html shows boards of up to 32x32, and this one is " +
                                to_text(shape));
  }
}

// Only numbers and the four letters go into the page, so there is nothing to escape.
std::string page(const npuzzle::Board& start, const npuzzle::Board& goal,
                 const npuzzle::Result& result) {
  const auto list = [](const npuzzle::Board& board) {
    return "[" + to_text(board, ",", ",") + "]";
  };
  const std::string data =
      R"({"cols":)" + std::to_string(start.shape().cols) + R"(,"start":)" + list(start) +
      R"(,"goal":)" + list(goal) + R"(,"lower_bound":)" + std::to_string(result.lower_bound) +
      R"(,"optimal":)" + (result.status == npuzzle::Status::Optimal ? "true" : "false") +
      R"(,"moves":)" + (result.solved() ? '"' + npuzzle::letters(result.path) + '"' : "null") + "}";
  constexpr std::string_view kPlaceholder = "SOLUTION_GOES_HERE";
  std::string text = embedded_file("watch/page.html");
  return text.replace(text.find(kPlaceholder), kPlaceholder.size(), data);
}

}  // namespace watch
