// The values that options take. Each parser throws std::invalid_argument with what it expects.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "npuzzle/solver/options.hpp"

namespace cli {

struct FieldRange {
  std::size_t first;
  std::size_t last;
};

struct Distances {
  std::uint64_t first;
  std::uint64_t last;
  std::uint64_t step;
};

std::uint64_t parse_whole(const std::string& text, std::uint64_t least,
                          std::uint64_t most = UINT64_MAX);
double parse_decimal(const std::string& text, double least, double most);
npuzzle::Shape parse_shape(const std::string& text);
FieldRange parse_fields(const std::string& text);
Distances parse_distances(const std::string& text);
npuzzle::HeuristicKind parse_heuristic(const std::string& text);
npuzzle::Metric parse_metric(const std::string& text);
npuzzle::MoveOrder parse_order(const std::string& text);
std::size_t parse_choice(const std::string& text, std::span<const char* const> names);

// As in "a, b or c".
std::string listed(std::span<const char* const> names, const char* last_word = "or");

// In quotes, and cut short if it is long.
std::string quoted(const std::string& text);

// As in "1 move" and "2 moves".
std::string counted(std::uint64_t count, const char* thing);

std::string fixed(double number, int decimals);

}  // namespace cli
