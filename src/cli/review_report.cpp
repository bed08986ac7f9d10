#include "cli/review_report.hpp"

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
  const bool has_lessons = review_.length > kTooFewForStages && review_.stages.size() > 1 &&
                           review_.shortest < review_.length;
  for (const npuzzle::Stage& stage : review_.stages) {
    if (!has_lessons) break;
    const bool is_exact = stage.first > review_.unjudged;
    say(filled("{} was done at move {}: {} spent", stage_name(stage), stage.last,
               stage.last + 1 - stage.first) +
        (is_exact || stage.lost > 0 ? filled(", {}{} lost", is_exact ? "" : "at least ", stage.lost)
                                    : ""));
  }
  if (review_.shortest < review_.length) {
    say((review_.lower_bound == review_.shortest ? "shortest: " : "shorter: ") +
        (review_.path.empty() ? "no moves" : solution()));
  }
}

std::string ReviewReport::json() const {
  Speller spell_mistake(*puzzle_.start, played_, style_);
  Speller spell_shortcut = spell_mistake;
  Json json;
  json.puzzle(puzzle_).number("length", review_.length).number("shortest", review_.shortest);
  json.truth("proven", review_.proven());
  json.list("mistakes", review_.mistakes, [](const Mistake& one) { return to_string(one.number); });
  json.text("moves", solution());
  json.list("better", review_.mistakes, [&](const Mistake& one) {
    return json_string(spell_mistake.at(one.step, one.better));
  });
  json.number("lower_bound", review_.lower_bound).number("unjudged", review_.unjudged);
  json.list("shortcuts", review_.shortcuts, [&](const Shortcut& one) {
    const std::string moves = spell_shortcut.at(one.first - 1, one.better);
    return Json().number("first", one.first).number("last", one.last).text("moves", moves).object();
  });
  json.list("stages", review_.stages, [](const npuzzle::Stage& one) {
    Json stage;
    stage.text("name", stage_name(one)).number("first", one.first).number("last", one.last);
    return stage.number("spent", one.last + 1 - one.first).number("lost", one.lost).object();
  });
  return json.number("line", puzzle_.line).object();
}

std::string ReviewReport::json_error(const std::string& message, std::uint64_t line) {
  Json json;
  json.nulls({"board", "goal", "length", "shortest"}).truth("proven", false);
  json.nulls({"mistakes", "moves", "better", "lower_bound", "unjudged", "shortcuts", "stages"});
  return json.text("message", message).number("line", line).object();
}

}  // namespace cli
