// The command line, parsed.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "npuzzle/solver/options.hpp"
#include "npuzzle/text/write.hpp"

namespace cli {

using npuzzle::Board;
using npuzzle::Metric;
using npuzzle::Notation;
using npuzzle::Result;
using npuzzle::Shape;
using npuzzle::Status;

struct FieldRange {
  std::size_t first;
  std::size_t last;
};

struct Distances {
  std::uint64_t first;
  std::uint64_t last;
  std::uint64_t step;
};

struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::string> given;  // Each option's last value, by its name.
  std::vector<std::string> overridden;       // A note for each value before that.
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

  bool has_moves() const { return move_text || moves_file; }
  bool prints_moves() const { return moves || counts || steps || boards || all || html || json; }
};

// Throws std::invalid_argument.
Arguments parse_arguments(std::string_view command, std::span<const std::string> words);

// Throws std::invalid_argument at options that contradict each other. Returns a note for each one
// that has no effect.
std::vector<std::string> apply_rules(const std::string& command, const Arguments& arguments);

// Whether a row of options or rules is for the command. One that names none is for all.
inline bool is_among(std::string_view command, std::string_view commands) {
  return commands.empty() || commands.find(command) != std::string_view::npos;
}

// Each option of the command, with its help.
std::string describe_options(std::string_view command);

}  // namespace cli
