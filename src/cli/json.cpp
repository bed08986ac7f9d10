#include "cli/json.hpp"

#include <array>

#include "cli/escape.hpp"
#include "cli/moves.hpp"
#include "cli/values.hpp"

namespace cli {

std::string json_puzzle(const Puzzle& puzzle) {
  return R"("board":[[)" + to_text(*puzzle.start, ",", "],[") + R"(]],"goal":[[)" +
         (puzzle.partial != nullptr ? to_text(*puzzle.partial, ",", "],[", "null")
                                    : to_text(*puzzle.goal, ",", "],[")) +
         "]]";
}

void print_json(const Puzzle& puzzle, const Answer& answer, npuzzle::MoveStyle style,
                Console& console, std::string_view more) {
  constexpr std::array kStatusNames = {"optimal", "solved", "unsolvable", "limit"};
  constexpr std::array kStopNames = {"", "max-moves", "memory-limit", "time-limit", "interrupt"};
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
  member("stop", result.stop == npuzzle::Stop::None
                     ? "null"
                     : json_string(kStopNames[static_cast<int>(result.stop)]));
  number("upper_bound", result.solved() ? result.length : result.upper_bound,
         result.solved() || result.upper_bound != npuzzle::kUnlimited);
  std::string iterations;
  for (const auto& [bound, generated] : result.iterations) {
    iterations +=
        (iterations.empty() ? "{" : ",{") + (R"("bound":)" + std::to_string(bound) +
                                             R"(,"generated":)" + std::to_string(generated) + "}");
  }
  member("iterations", "[" + iterations + "]");
  console.print(more);
  console.print("}\n");
}

void print_json_error(const std::string& message, Console& console) {
  console.print(
      R"({"board":null,"goal":null,"status":"error","length":null,"lower_bound":null,"moves":null,)"
      R"("algorithm":null,"heuristic":null,"expanded":0,"generated":0,"peak_states":0,"seconds":0,)"
      R"("tables":null,"stop":null,"upper_bound":null,"iterations":null,"message":)" +
      json_string(message) + "}\n");
}

}  // namespace cli
