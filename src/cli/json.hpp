// JSON Lines.
#pragma once

#include "cli/escape.hpp"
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
  Json& raw(const char* name, std::string_view value, bool known = true) {
    (text_ += text_.size() > 1 ? ",\"" : "\"").append(name).append("\":") += known ? value : "null";
    return *this;
  }
  Json& number(const char* name, std::uint64_t value, bool known = true) {
    return raw(name, std::to_string(value), known);
  }
  Json& truth(const char* name, bool value) { return raw(name, value ? "true" : "false"); }
  Json& text(const char* name, std::string_view value, bool known = true) {
    return raw(name, json_string(value), known);
  }
  Json& nulls(std::initializer_list<const char*> names) {
    for (const char* name : names) raw(name, "null");
    return *this;
  }
  template <class Range, class ToJson>
  Json& list(const char* name, const Range& items, ToJson to_json, bool known = true) {
    std::string all;
    for (const auto& item : items) (all += all.empty() ? "" : ",") += to_json(item);
    return raw(name, "[" + all + "]", known);
  }
  // A list of rows. A label that is no number is a string, and an open cell is null.
  Json& rows(const char* name, const npuzzle::Goal& tiles, const npuzzle::Labels& labels);
  Json& puzzle(const Puzzle& puzzle);  // Its `board` and `goal`.

  std::string object() const { return text_ + "}"; }
  // Each of a puzzle's records ends with where the puzzle starts in its input.
  std::string record(const Puzzle& of) { return number("line", of.line).object() + "\n"; }

 private:
  std::string text_ = "{";
};

// With a `weight`, for compare.
void print_json(const Puzzle& puzzle, const Answer& answer, const npuzzle::MoveStyle& style,
                Console& console, std::optional<double> weight = {});

// In place of that.
void print_json_error(const Puzzle& puzzle, const std::string& message, Console& console);

}  // namespace cli
