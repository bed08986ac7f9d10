#include "cli/values.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace cli {
namespace {

[[noreturn]] void refuse(const std::string& text, const std::string& expected) {
  throw std::invalid_argument("expected " + expected + ", not " + quoted(text));
}

std::optional<std::uint64_t> whole_in_range(std::string_view text, std::uint64_t least,
                                            std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
    return {};
  }
  return number;
}

}  // namespace

std::uint64_t parse_whole(const std::string& text, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> number = whole_in_range(text, least, most);
  if (!number) {
    refuse(text, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return *number;
}

double parse_decimal(const std::string& text, double least, double most) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !(number >= least && number <= most)) {
    refuse(text, "a number from " + fixed(least, least < 1 ? 6 : 0) + " to " + fixed(most, 0));
  }
  return number;
}

npuzzle::Shape parse_shape(const std::string& text) {
  std::string rows = text;
  std::string cols = text;
  for (const std::string_view times : {"x", "X", "×"}) {
    if (const std::size_t at = text.find(times); at != std::string::npos) {
      rows = text.substr(0, at);
      cols = text.substr(at + times.size());
    }
  }
  const auto side = [&](const std::string& digits) {
    const auto number = whole_in_range(digits, npuzzle::kMinSide, npuzzle::kMaxSide);
    if (!number) {
      refuse(text, "rows x columns such as 3x4, or one number, with sides from 2 to 1000");
    }
    return static_cast<int>(*number);
  };
  return {side(rows), side(cols)};
}

FieldRange parse_fields(const std::string& text) {
  const std::size_t dash = text.find('-');
  const std::string from = text.substr(0, dash);
  const std::string to = dash == std::string::npos ? from : text.substr(dash + 1);
  const auto first = from.empty() ? 1 : whole_in_range(from, 1, SIZE_MAX);
  const auto last = to.empty() ? SIZE_MAX : whole_in_range(to, first.value_or(1), SIZE_MAX);
  if (!first || !last || (from.empty() && to.empty())) {
    refuse(text, "one range of fields, counted from 1, such as 2, 2-17 or 2-");
  }
  return {static_cast<std::size_t>(*first), static_cast<std::size_t>(*last)};
}

Distances parse_distances(const std::string& text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::size_t dash = std::min(text.find('-'), colon);
  const auto first = whole_in_range(text.substr(0, dash), 0, UINT32_MAX);
  const auto last = dash == colon ? first
                                  : whole_in_range(text.substr(dash + 1, colon - dash - 1),
                                                   first.value_or(0), UINT32_MAX);
  const auto step =
      colon == text.size() ? 1 : whole_in_range(text.substr(colon + 1), 1, UINT32_MAX);
  if (!first || !last || !step) {
    refuse(text, "a number of moves, a range such as 2-24, or every second one as 2-24:2");
  }
  return {*first, *last - (*last - *first) % *step, *step};
}

npuzzle::HeuristicKind parse_heuristic(const std::string& text) {
  if (text == "hamming") return npuzzle::HeuristicKind::Misplaced;
  return static_cast<npuzzle::HeuristicKind>(parse_choice(text, npuzzle::kHeuristicNames));
}

// Speed solvers say stm and mtm.
npuzzle::Metric parse_metric(const std::string& text) {
  if (text == "stm" || text == "STM") return npuzzle::Metric::Single;
  if (text == "mtm" || text == "MTM") return npuzzle::Metric::Multi;
  return static_cast<npuzzle::Metric>(parse_choice(text, std::array{"single", "multi", "cost"}));
}

npuzzle::MoveOrder parse_order(const std::string& text) {
  std::string letters;
  for (const unsigned char c : text) {
    if (c != ',' && c != ' ') letters += static_cast<char>(std::toupper(c));
  }
  if (letters.size() != 4 || !std::is_permutation(letters.begin(), letters.end(), "DLRU")) {
    refuse(text, "each of U, D, L and R once, such as UDLR");
  }
  npuzzle::MoveOrder order;
  for (const npuzzle::Move move : npuzzle::kMoves) order[letters.find(letter(move))] = move;
  return order;
}

std::size_t parse_choice(const std::string& text, std::span<const char* const> names) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) refuse(text, listed(names));
  return found - names.begin();
}

std::string listed(std::span<const char* const> names, const char* last_word) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) text += i + 1 < names.size() ? ", " : std::string(" ") + last_word + " ";
    text += names[i];
  }
  return text;
}

std::string quoted(const std::string& text) {
  constexpr std::size_t kLongest = 60;
  return "'" + text.substr(0, kLongest) + (text.size() > kLongest ? "...'" : "'");
}

std::string counted(std::uint64_t count, const char* thing) {
  return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

std::string fixed(double number, int decimals) {
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, number);
  return text.data();
}

}  // namespace cli
