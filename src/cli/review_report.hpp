// A review as text and as JSON.
#pragma once

#include <functional>
#include <string>

#include "cli/input.hpp"
#include "npuzzle/review/findings.hpp"

namespace cli {

class ReviewReport {
 public:
  ReviewReport(const Puzzle& puzzle, const npuzzle::Path& played, const npuzzle::Review& review,
               npuzzle::MoveStyle style)
      : puzzle_(puzzle), played_(played), review_(review), style_(std::move(style)) {}

  // The verdict, each finding, and a better solution if there is one. They can be millions, so none
  // is kept.
  void tell(const std::function<void(const std::string&)>& say) const;
  std::string json() const;
  static std::string json_error(const std::string& message, std::uint64_t line);

 private:
  std::string verdict() const;
  std::string solution() const { return to_text(*puzzle_.start, review_.path, style_); }

  const Puzzle& puzzle_;
  const npuzzle::Path& played_;
  const npuzzle::Review& review_;
  npuzzle::MoveStyle style_;
};

}  // namespace cli
