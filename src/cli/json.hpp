// JSON Lines.
#pragma once

#include "cli/escape.hpp"
#include "cli/moves.hpp"
#include "cli/session.hpp"

namespace cli {

inline std::string json_string(std::string_view text) {
  return '"' + escaped(text, Escape::ForJson) + '"';
}

inline const char* status_name(Status status) {
  return std::array{"optimal", "solved", "unsolvable", "limit"}[static_cast<int>(status)];
}

inline const char* stop_name(Stop stop) {
  constexpr std::array kStops = {"",          "max-moves",    "memory-limit", "time-limit",
                                 "interrupt", "out-of-reach", "dead-end"};
  return kStops[static_cast<int>(stop)];
}

// An object, member by member. One that is not `known` is null.
class Json {
 public:
  Json() { text_.reserve(400); }  // Enough for most records.

  Json& raw(std::string_view name, std::string_view value, bool known = true) {
    (text_ += text_.size() > 1 ? ",\"" : "\"").append(name).append("\":") += known ? value : "null";
    return *this;
  }
  Json& number(std::string_view name, std::uint64_t value, bool known = true) {
    return raw(name, std::to_string(value), known);
  }
  Json& truth(std::string_view name, bool value) { return raw(name, value ? "true" : "false"); }
  Json& text(std::string_view name, std::string_view value, bool known = true) {
    return raw(name, json_string(value), known);
  }
  Json& nulls(std::initializer_list<const char*> names) {
    for (const char* name : names) raw(name, "null");
    return *this;
  }
  template <class Range, class ToJson>
  Json& list(std::string_view name, const Range& items, ToJson to_json, bool known = true) {
    std::string all;
    for (const auto& item : items) (all += all.empty() ? "" : ",") += to_json(item);
    return raw(name, "[" + all + "]", known);
  }
  // A list of rows. A label that is no number is a string, and an open cell is null.
  Json& rows(std::string_view name, const npuzzle::Goal& tiles, const npuzzle::Labels& labels) {
    std::string all = "[[";
    for (int cell = 0; cell < tiles.shape().cells(); ++cell) {
      if (cell > 0) all += tiles.shape().col(cell) == 0 ? "],[" : ",";
      const std::string label = labels.name(tiles.example()[cell]);
      const bool is_number = label.back() >= '0' && label.back() <= '9';
      all += tiles[cell] == npuzzle::kAnyTile ? "null" : is_number ? label : json_string(label);
    }
    return raw(name, all + "]]");
  }
  Json& puzzle(const Puzzle& puzzle) {
    return rows("board", *puzzle.start, puzzle.labels).rows("goal", *puzzle.goal, puzzle.labels);
  }

  std::string object() const { return text_ + "}"; }
  // Each of a puzzle's records ends with where the puzzle starts in its input.
  std::string record(const Puzzle& of) { return number("line", of.line).object() + "\n"; }

 private:
  std::string text_ = "{";
};

// In two halves, since the moves between them may be billions. The `weight` is for compare.
inline void print_json(const Puzzle& puzzle, const Answer& answer, const npuzzle::MoveStyle& style,
                       Console& console, std::optional<double> weight = {}) {
  const Result& result = answer.result;
  Json json;
  json.puzzle(puzzle).text("status", status_name(result.status));
  json.number("length", result.length, result.solved());
  json.number("lower_bound", result.lower_bound, result.status != Status::Unsolvable);
  const std::string head = json.raw("moves", "\"", result.solved()).object();
  console.print({head.data(), head.size() - 1});
  if (result.solved() && !print_moves(puzzle, result, style, console)) return;

  const bool has_best = !result.solved() && result.upper_bound != npuzzle::kUnlimited;
  json = {};
  json.text("algorithm", result.algorithm).text("heuristic", result.heuristic);
  json.number("expanded", result.counters.expanded).number("generated", result.counters.generated);
  json.number("peak_states", result.counters.peak_states).raw("seconds", fixed(answer.seconds, 6));
  json.text("tables", result.tables, !result.tables.empty());
  json.text("stop", stop_name(result.stop), result.stop != Stop::None);
  json.number("upper_bound", has_best ? result.upper_bound : result.length,
              has_best || result.solved());
  json.list("iterations", result.iterations, [](npuzzle::IterationCount one) {
    return Json().number("bound", one.bound).number("generated", one.generated).object();
  });
  json.text("best_moves", to_text(*puzzle.start, result.best_path, style), has_best);
  if (weight) json.raw("weight", fixed(*weight, 3));
  console.print((result.solved() ? "\"," : ",") + json.record(puzzle).substr(1));
}

inline void print_json_error(const Puzzle& puzzle, const std::string& message, Console& console) {
  Json json;
  json.nulls({"board", "goal"}).text("status", "error");
  json.nulls({"length", "lower_bound", "moves", "algorithm", "heuristic"});
  for (const char* count : {"expanded", "generated", "peak_states", "seconds"}) {
    json.number(count, 0);
  }
  json.nulls({"tables", "stop", "upper_bound", "iterations", "best_moves"});
  console.print(json.text("message", message).record(puzzle));
}

}  // namespace cli
