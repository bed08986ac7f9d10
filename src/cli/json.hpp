// JSON Lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/answer.hpp"
#include "cli/escape.hpp"
#include "cli/input.hpp"

namespace cli {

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
  std::string line() const { return text_ + "}\n"; }

 private:
  std::string text_ = "{";
};

// With a `weight`, for compare.
void print_json(const Puzzle& puzzle, const Answer& answer, const npuzzle::MoveStyle& style,
                Console& console, std::optional<double> weight = {});

void print_json_error(const std::string& message, Console& console, std::uint64_t line);

}  // namespace cli
