// What messages, refusals, reports and pages are put together from.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

inline std::string printed(const char* format, int precision, double number) {
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(), format, precision, number);
  return text.data();
}

inline std::string fixed(double number, int decimals) { return printed("%.*f", decimals, number); }

// The pattern with a text or a number in place of each {}. Nothing is escaped.
template <class... Values>
std::string filled(std::string_view pattern, const Values&... values) {
  std::string text;
  const auto put = [&]<class Value>(const Value& value) {
    const std::size_t hole = pattern.find("{}");
    text += pattern.substr(0, hole);
    if constexpr (std::is_integral_v<Value>) {
      text += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
      text += printed("%.*g", 6, value);
    } else {
      text += std::string_view(value);
    }
    pattern.remove_prefix(hole + 2);
  };
  (put(values), ...);
  return text.append(pattern);
}

// As in "a, b or c".
template <class Names>
std::string listed(const Names& names, const char* last_word = "or") {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) text += i + 1 < names.size() ? ", " : filled(" {} ", last_word);
    text += names[i];
  }
  return text;
}

// Cut short if it is long.
inline std::string in_quotes(const std::string& text) {
  constexpr std::size_t kLongest = 60;
  return "'" + text.substr(0, kLongest) + (text.size() > kLongest ? "...'" : "'");
}

// As in "1 move" and "2 moves".
inline std::string counted(std::uint64_t count, const char* thing) {
  return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

inline std::string left_aligned(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, text.size()), ' ');
}

inline std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

inline void refuse_if(bool is_wrong, const std::string& why) {
  if (is_wrong) throw std::invalid_argument(why);
}

inline std::invalid_argument unexpected(const std::string& text, const std::string& expected) {
  return std::invalid_argument("expected " + expected + ", not " + in_quotes(text));
}

// The place of the text among the names, which are in the order of an enum if `Index` is one.
template <class Index = std::size_t>
Index parse_choice(const std::string& text, std::span<const char* const> names) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) throw unexpected(text, listed(names));
  return static_cast<Index>(found - names.begin());
}
