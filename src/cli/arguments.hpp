// The command line, parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/values.hpp"
#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/shape.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/text/write.hpp"

namespace cli {

using npuzzle::Board;
using npuzzle::Metric;
using npuzzle::Notation;
using npuzzle::Result;
using npuzzle::Shape;
using npuzzle::Status;

struct Arguments {
  std::vector<std::string> operands;
  // Each option's name and value, in order.
  std::vector<std::pair<std::string, std::string>> given;
  npuzzle::Options solver;
  std::optional<std::string> goal;
  std::string blank;
  std::optional<Shape> size;
  std::optional<FieldRange> fields;
  std::optional<Notation> notation;
  std::optional<std::string> move_text;
  std::optional<std::string> moves_file;
  std::optional<std::string> picture;
  std::optional<std::string> checkpoint;
  std::optional<std::string> algorithms;
  std::optional<std::string> heuristics;
  std::optional<std::string> plot;
  std::optional<std::uint64_t> seed;
  std::optional<Distances> distances;
  std::optional<std::uint64_t> scramble;
  std::optional<std::uint64_t> count;
  Metric metric = Metric::Single;
  bool pairs = false;
  bool moves = false;
  bool boards = false;
  bool json = false;
  bool stats = false;
  bool all = false;
  bool html = false;
  bool svg = false;
  bool csv = false;
  bool trace = false;
  bool tree = false;
  bool lengths = false;
  bool counts = false;
  bool no_cache = false;
  bool unsolvable = false;
  bool unique = false;
  bool steps = false;
  bool list = false;
  bool help = false;
  bool version = false;

  bool prints_moves() const { return moves || counts || steps || boards || all || html || json; }
};

// Throws std::invalid_argument.
Arguments parse_arguments(std::string_view command, std::span<const std::string> words);

// Each option of the command, with its help.
std::string describe_options(std::string_view command);

}  // namespace cli
