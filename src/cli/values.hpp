// The values that options take. Each parser throws std::invalid_argument with what it expects.
#pragma once

#include <cctype>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/input_file.hpp"
#include "wording.hpp"

namespace cli {

// What comes before the first separator, and what comes after it if there is one.
inline std::pair<std::string, std::optional<std::string>> cut(const std::string& text,
                                                              std::string_view separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string::npos) return {text, std::nullopt};
  return {text.substr(0, at), text.substr(at + separator.size())};
}

// Those of a list such as "a, b,c".
inline std::vector<std::string> items_of(const std::string& list) {
  std::vector<std::string> items(1);
  for (const char c : list) {
    if (c == ',') {
      items.emplace_back();
    } else if (c != ' ' || !items.back().empty()) {
      items.back() += c;
    }
  }
  return items;
}

inline std::string whole_file(const std::string& name, std::size_t most_kilobytes) {
  const std::size_t most = most_kilobytes << 10;
  std::string text;
  read_file(name, [&](std::string_view bytes) { return text.append(bytes).size() <= most; });
  refuse_if(text.size() > most, filled("the file has over {} KB", most_kilobytes));
  return text;
}

inline std::uint64_t parse_whole(const std::string& text, std::uint64_t least,
                                 std::uint64_t most = UINT64_MAX) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && *end == '\0' && number >= least && number <= most) return number;
  throw unexpected(text, filled("a whole number from {} to {}", least, most));
}

inline double parse_decimal(const std::string& text, double least, double most) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (*end == '\0' && number >= least && number <= most) return number;
  throw unexpected(text,
                   "a number from " + fixed(least, least < 1 ? 6 : 0) + " to " + fixed(most, 0));
}

inline Shape parse_shape(const std::string& text) try {
  const char* times = "x";
  for (const char* other : {"X", "×"}) {
    if (cut(text, other).second) times = other;
  }
  const auto [rows, cols] = cut(text, times);
  return {static_cast<int>(parse_whole(rows, npuzzle::kMinSide, npuzzle::kMaxSide)),
          static_cast<int>(parse_whole(cols.value_or(rows), npuzzle::kMinSide, npuzzle::kMaxSide))};
} catch (const std::invalid_argument&) {
  throw unexpected(text, "rows x columns such as 3x4, or one number, with sides from 2 to 1000");
}

inline FieldRange parse_fields(const std::string& text) try {
  const auto [from, to] = cut(text, "-");
  const std::size_t first = from.empty() && to != "" ? 1 : parse_whole(from, 1);
  return {first, to == "" ? SIZE_MAX : parse_whole(to.value_or(from), first)};
} catch (const std::invalid_argument&) {
  throw unexpected(text, "one range of fields, counted from 1, such as 2, 2-17 or 2-");
}

inline Distances parse_distances(const std::string& text) try {
  const auto [range, every] = cut(text, ":");
  const auto [from, to] = cut(range, "-");
  const std::uint64_t first = parse_whole(from, 0, UINT32_MAX);
  const std::uint64_t last = parse_whole(to.value_or(from), first, UINT32_MAX);
  const std::uint64_t step = parse_whole(every.value_or("1"), 1, UINT32_MAX);
  return {first, last - (last - first) % step, step};
} catch (const std::invalid_argument&) {
  throw unexpected(text, "a number of moves, a range such as 2-24, or every second one as 2-24:2");
}

inline npuzzle::Shard parse_shard(const std::string& text) {
  const auto [index, of] = cut(text, "/");
  if (!of) throw unexpected(text, "a share such as 3/64");
  const std::uint64_t count = parse_whole(*of, 1, npuzzle::kMaxShards);
  return {static_cast<int>(parse_whole(index, 1, count)), static_cast<int>(count)};
}

inline std::string parse_blank(const std::string& text) {
  if (text.empty() || text.find_first_of(" \t,;|/#\"'()[]{}\\") != std::string::npos) {
    throw unexpected(text, "a number, letter, sign or word");
  }
  const bool has_digit = text.find_first_of("0123456789") != std::string::npos;
  return has_digit && text != "-1" ? std::to_string(parse_whole(text, 0, 1000000)) : text;
}

inline npuzzle::HeuristicKind parse_heuristic(const std::string& text) {
  if (text == "hamming") return npuzzle::HeuristicKind::Misplaced;
  return parse_choice<npuzzle::HeuristicKind>(text, npuzzle::kHeuristicNames);
}

// Speed solvers say stm and mtm.
inline Metric parse_metric(const std::string& text) {
  if (text == "stm" || text == "STM") return Metric::Single;
  if (text == "mtm" || text == "MTM") return Metric::Multi;
  return parse_choice<Metric>(text, std::array{"single", "multi", "cost"});
}

inline npuzzle::MoveOrder parse_order(const std::string& text) {
  std::string letters;
  for (const unsigned char c : text) {
    if (c != ',' && c != ' ') letters += static_cast<char>(std::toupper(c));
  }
  if (letters.size() != 4 || !std::is_permutation(letters.begin(), letters.end(), "DLRU")) {
    throw unexpected(text, "each of U, D, L and R once, such as UDLR");
  }
  npuzzle::MoveOrder order;
  for (const npuzzle::Move move : npuzzle::kMoves) order[letters.find(letter(move))] = move;
  return order;
}

}  // namespace cli
