// A review as text and as JSON.
#pragma once

#include <string>
#include <vector>

#include "cli/input.hpp"
#include "npuzzle/review/findings.hpp"

namespace cli {

class ReviewReport {
 public:
  ReviewReport(const Puzzle& puzzle, const npuzzle::Path& played, const npuzzle::Review& review,
               npuzzle::MoveStyle style);

  // The verdict, each finding, and a better solution if there is one.
  std::vector<std::string> sentences() const;
  std::string json() const;
  static std::string json_error(const std::string& message);

 private:
  struct Spelled {
    std::string played;
    std::string better;
  };

  std::string verdict() const;

  const Puzzle& puzzle_;
  const npuzzle::Review& review_;
  std::string solution_;
  std::vector<Spelled> shortcuts_;
  std::vector<Spelled> mistakes_;
};

}  // namespace cli
