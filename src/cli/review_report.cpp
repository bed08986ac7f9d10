#include "cli/review_report.hpp"

#include "cli/escape.hpp"
#include "cli/json.hpp"
#include "cli/values.hpp"
#include "filled.hpp"

namespace cli {

using npuzzle::Mistake;
using npuzzle::Shortcut;
using std::to_string;

namespace {

// Spells moves where they would be made. The steps must come in order.
class Speller {
 public:
  Speller(Board start, const npuzzle::Path& played, const npuzzle::MoveStyle& style)
      : board_(std::move(start)), played_(played), style_(style) {}

  std::string at(std::size_t step, const npuzzle::Path& moves) {
    while (step_ < step) board_.move(played_[step_++]);
    return to_text(board_, moves, style_);
  }

 private:
  Board board_;
  const npuzzle::Path& played_;
  const npuzzle::MoveStyle& style_;
  std::size_t step_ = 0;
};

std::string stage_name(const npuzzle::Stage& stage) {
  if (stage.line == npuzzle::Stage::Line::Rest) return "the rest";
  return (stage.line == npuzzle::Stage::Line::Row ? "row " : "column ") + to_string(stage.number);
}

}  // namespace

std::string ReviewReport::verdict() const {
  const std::string played = counted(review_.length, "move");
  if (review_.lower_bound == review_.length) return played + ", and no solution is shorter";
  if (review_.lower_bound == review_.shortest) {
    return played + ", and the shortest solution has " + to_string(review_.shortest);
  }
  return played + ", and the best solution found has " + to_string(review_.shortest) +
         ": not proven shortest, but at least " + to_string(review_.lower_bound) + " are needed";
}

void ReviewReport::tell(const std::function<void(const std::string&)>& say) const {
  constexpr std::uint64_t kTooFewForStages = 10;
  Speller spell(*puzzle_.start, played_, style_);
  say(verdict());
  if (!review_.proven()) {
    say("up to move " + to_string(review_.unjudged) +
        ", it is not proven which moves led away from the goal");
  }
  for (const Shortcut& shortcut : review_.shortcuts) {
    const std::uint64_t saved = shortcut.last + 1 - shortcut.first - shortcut.better.size();
    say("moves " + to_string(shortcut.first) + " to " + to_string(shortcut.last) +
        (shortcut.better.empty() ? " change nothing"
                                 : ": " + spell.at(shortcut.first - 1, shortcut.better) +
                                       " does the same in " + to_string(saved) + " fewer"));
  }
  for (const Mistake& mistake : review_.mistakes) {
    const std::string number = to_string(mistake.number);
    if (mistake.better.empty()) {
      say((mistake.number == review_.length ? "move " : "moves " + number + " to ") +
          to_string(review_.length) + ": the goal was already reached");
      break;
    }
    say("move " + number + ": " + spell.at(mistake.step, mistake.played) +
        (mistake.cost == 2 ? " led away from the goal" : " led no nearer to the goal") + ", and " +
        spell.at(mistake.step, mistake.better) + " was better");
  }
  for (const npuzzle::Stage& stage : review_.stages) {
    if (review_.length <= kTooFewForStages || review_.stages.size() == 1 ||
        review_.shortest == review_.length)
      break;
    say(filled("{} was done at move {}: {} spent, {}{} lost", stage_name(stage), stage.last,
               stage.last + 1 - stage.first, stage.first <= review_.unjudged ? "at least " : "",
               stage.lost));
  }
  if (review_.shortest < review_.length) {
    say((review_.lower_bound == review_.shortest ? "shortest: " : "shorter: ") +
        (review_.path.empty() ? "no moves" : solution()));
  }
}

std::string ReviewReport::json() const {
  Speller spell(*puzzle_.start, played_, style_);
  std::string numbers;
  std::string better;
  std::string shortcuts;
  const auto append = [](std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ",") + item;
  };
  for (const Shortcut& shortcut : review_.shortcuts) {
    append(shortcuts, R"({"first":)" + to_string(shortcut.first) + R"(,"last":)" +
                          to_string(shortcut.last) + R"(,"moves":)" +
                          json_string(spell.at(shortcut.first - 1, shortcut.better)) + "}");
  }
  for (const Mistake& mistake : review_.mistakes) {
    append(numbers, to_string(mistake.number));
    append(better, json_string(spell.at(mistake.step, mistake.better)));
  }
  std::string stages;
  for (const npuzzle::Stage& stage : review_.stages) {
    append(stages,
           filled(R"({"name":"{}","first":{},"last":{},"spent":{},"lost":{}})", stage_name(stage),
                  stage.first, stage.last, stage.last + 1 - stage.first, stage.lost));
  }
  return "{" + json_puzzle(puzzle_) + R"(,"length":)" + to_string(review_.length) +
         R"(,"shortest":)" + to_string(review_.shortest) + R"(,"proven":)" +
         (review_.proven() ? "true" : "false") + R"(,"mistakes":[)" + numbers + R"(],"moves":)" +
         json_string(solution()) + R"(,"better":[)" + better + R"(],"lower_bound":)" +
         to_string(review_.lower_bound) + R"(,"unjudged":)" + to_string(review_.unjudged) +
         R"(,"shortcuts":[)" + shortcuts + R"(],"line":)" + to_string(puzzle_.line) +
         R"(,"stages":[)" + stages + "]}";
}

std::string ReviewReport::json_error(const std::string& message, std::uint64_t line) {
  return R"({"board":null,"goal":null,"length":null,"shortest":null,"proven":false,)"
         R"("mistakes":null,"moves":null,"better":null,"lower_bound":null,"unjudged":null,)"
         R"("shortcuts":null,"message":)" +
         json_string(message) + R"(,"line":)" + to_string(line) + R"(,"stages":null})";
}

}  // namespace cli
