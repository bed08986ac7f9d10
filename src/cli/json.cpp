#include "cli/json.hpp"

#include <array>

#include "cli/escape.hpp"
#include "cli/moves.hpp"
#include "cli/values.hpp"

namespace cli {

std::string json_rows(const npuzzle::Goal& goal, const npuzzle::Labels& labels) {
  const Shape shape = goal.shape();
  std::string text = "[[";
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell > 0) text += shape.col(cell) == 0 ? "],[" : ",";
    const std::string label =
        goal[cell] == npuzzle::kAnyTile ? "" : labels.name(goal.example()[cell]);
    const bool is_number = !label.empty() && label.back() >= '0' && label.back() <= '9';
    text += is_number ? label : label.empty() ? "null" : json_string(label);
  }
  return text + "]]";
}

std::string json_puzzle(const Puzzle& puzzle) {
  return R"("board":)" + json_rows(*puzzle.start, puzzle.labels) + R"(,"goal":)" +
         json_rows(*puzzle.goal, puzzle.labels);
}

std::string json_stop(npuzzle::Stop stop) {
  return stop == npuzzle::Stop::None ? "null" : json_string(stop_name(stop));
}

void print_json(const Puzzle& puzzle, const Answer& answer, const npuzzle::MoveStyle& style,
                Console& console, std::string_view more) {
  constexpr std::array kStatusNames = {"optimal", "solved", "unsolvable", "limit"};
  const Result& result = answer.result;
  const auto member = [&](const char* name, std::string_view value) {
    for (const std::string_view part : {{",\""}, {name}, {"\":"}, value}) console.print(part);
  };
  const auto number = [&](const char* name, std::uint64_t value, bool exists = true) {
    member(name, exists ? std::to_string(value) : "null");
  };
  console.print("{" + json_puzzle(puzzle));
  member("status", json_string(kStatusNames[static_cast<int>(result.status)]));
  number("length", result.length, result.solved());
  number("lower_bound", result.lower_bound, result.status != Status::Unsolvable);
  member("moves", result.solved() ? "\"" : "null");
  if (result.solved()) {
    if (!print_moves(puzzle, result, style, console)) return;
    console.print("\"");
  }
  member("algorithm", json_string(result.algorithm));
  member("heuristic", json_string(result.heuristic));
  number("expanded", result.counters.expanded);
  number("generated", result.counters.generated);
  number("peak_states", result.counters.peak_states);
  member("seconds", fixed(answer.seconds, 6));
  member("tables", result.tables.empty() ? "null" : json_string(result.tables));
  member("stop", json_stop(result.stop));
  number("upper_bound", result.solved() ? result.length : result.upper_bound,
         result.solved() || result.upper_bound != npuzzle::kUnlimited);
  std::string iterations;
  for (const auto& [bound, generated] : result.iterations) {
    iterations +=
        (iterations.empty() ? "{" : ",{") + (R"("bound":)" + std::to_string(bound) +
                                             R"(,"generated":)" + std::to_string(generated) + "}");
  }
  member("iterations", "[" + iterations + "]");
  const bool has_best = !result.solved() && result.upper_bound != npuzzle::kUnlimited;
  member("best_moves",
         has_best ? json_string(to_text(*puzzle.start, result.best_path, style)) : "null");
  console.print(more);
  number("line", puzzle.line);
  console.print("}\n");
}

void print_json_error(const std::string& message, Console& console, std::uint64_t line) {
  console.print(
      R"({"board":null,"goal":null,"status":"error","length":null,"lower_bound":null,"moves":null,)"
      R"("algorithm":null,"heuristic":null,"expanded":0,"generated":0,"peak_states":0,"seconds":0,)"
      R"("tables":null,"stop":null,"upper_bound":null,"iterations":null,"message":)" +
      json_string(message) + R"(,"best_moves":null,"line":)" +
      (line > 0 ? std::to_string(line) : "null") + "}\n");
}

}  // namespace cli
