#include "cli/review_report.hpp"

#include "cli/escape.hpp"
#include "cli/json.hpp"
#include "cli/values.hpp"

namespace cli {

using npuzzle::Mistake;
using npuzzle::Shortcut;
using std::to_string;

ReviewReport::ReviewReport(const Puzzle& puzzle, const npuzzle::Path& played,
                           const npuzzle::Review& review, npuzzle::MoveStyle style)
    : puzzle_(puzzle), review_(review), solution_(to_text(*puzzle.start, review.path, style)) {
  Board board = *puzzle.start;
  std::size_t step = 0;
  const auto spell = [&](std::size_t at, const npuzzle::Path& moves) {
    while (step < at) board.move(played[step++]);
    return to_text(board, moves, style);
  };
  for (const Shortcut& shortcut : review.shortcuts) {
    shortcuts_.push_back({"", spell(shortcut.first - 1, shortcut.better)});
  }
  for (const Mistake& mistake : review.mistakes) {
    mistakes_.push_back({spell(mistake.step, mistake.played), spell(mistake.step, mistake.better)});
  }
}

std::string ReviewReport::verdict() const {
  const std::string played = counted(review_.length, "move");
  if (review_.lower_bound == review_.length) return played + ", and no solution is shorter";
  if (review_.lower_bound == review_.shortest) {
    return played + ", and the shortest solution has " + to_string(review_.shortest);
  }
  return played + ", and the best solution found has " + to_string(review_.shortest) +
         ": not proven shortest, but at least " + to_string(review_.lower_bound) + " are needed";
}

std::vector<std::string> ReviewReport::sentences() const {
  std::vector<std::string> all = {verdict()};
  if (!review_.proven()) {
    all.push_back("up to move " + to_string(review_.unjudged) +
                  ", it is not proven which moves led away from the goal");
  }
  for (std::size_t i = 0; i < shortcuts_.size(); ++i) {
    const Shortcut& shortcut = review_.shortcuts[i];
    const std::uint64_t saved = shortcut.last + 1 - shortcut.first - shortcut.better.size();
    all.push_back("moves " + to_string(shortcut.first) + " to " + to_string(shortcut.last) +
                  (shortcut.better.empty() ? " change nothing"
                                           : ": " + shortcuts_[i].better + " does the same in " +
                                                 to_string(saved) + " fewer"));
  }
  for (std::size_t i = 0; i < mistakes_.size(); ++i) {
    const Mistake& mistake = review_.mistakes[i];
    const std::string number = to_string(mistake.number);
    if (mistake.better.empty()) {
      all.push_back((mistake.number == review_.length ? "move " : "moves " + number + " to ") +
                    to_string(review_.length) + ": the goal was already reached");
      break;
    }
    all.push_back("move " + number + ": " + mistakes_[i].played +
                  (mistake.cost == 2 ? " led away from the goal" : " led no nearer to the goal") +
                  ", and " + mistakes_[i].better + " was better");
  }
  if (review_.shortest < review_.length) {
    all.push_back((review_.lower_bound == review_.shortest ? "shortest: " : "shorter: ") +
                  (solution_.empty() ? "no moves" : solution_));
  }
  return all;
}

std::string ReviewReport::json() const {
  std::string numbers;
  std::string better;
  std::string shortcuts;
  const auto append = [](std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ",") + item;
  };
  for (std::size_t i = 0; i < mistakes_.size(); ++i) {
    append(numbers, to_string(review_.mistakes[i].number));
    append(better, json_string(mistakes_[i].better));
  }
  for (std::size_t i = 0; i < shortcuts_.size(); ++i) {
    append(shortcuts, R"({"first":)" + to_string(review_.shortcuts[i].first) + R"(,"last":)" +
                          to_string(review_.shortcuts[i].last) + R"(,"moves":)" +
                          json_string(shortcuts_[i].better) + "}");
  }
  return "{" + json_puzzle(puzzle_) + R"(,"length":)" + to_string(review_.length) +
         R"(,"shortest":)" + to_string(review_.shortest) + R"(,"proven":)" +
         (review_.proven() ? "true" : "false") + R"(,"mistakes":[)" + numbers + R"(],"moves":)" +
         json_string(solution_) + R"(,"better":[)" + better + R"(],"lower_bound":)" +
         to_string(review_.lower_bound) + R"(,"unjudged":)" + to_string(review_.unjudged) +
         R"(,"shortcuts":[)" + shortcuts + "]}";
}

std::string ReviewReport::json_error(const std::string& message) {
  return R"({"board":null,"goal":null,"length":null,"shortest":null,"proven":false,)"
         R"("mistakes":null,"moves":null,"better":null,"lower_bound":null,"unjudged":null,)"
         R"("shortcuts":null,"message":)" +
         json_string(message) + "}";
}

}  // namespace cli
