// Fills in the patterns that pages are made from.
#pragma once

#include <sstream>
#include <string>
#include <string_view>

// The pattern with a value in place of each {}. Nothing is escaped.
template <class... Values>
std::string filled(std::string_view pattern, const Values&... values) {
  std::ostringstream text;
  const auto put = [&](const auto& value) {
    const std::size_t hole = pattern.find("{}");
    text << pattern.substr(0, hole) << value;
    pattern.remove_prefix(hole + 2);
  };
  (put(values), ...);
  return text.str() + std::string(pattern);
}
