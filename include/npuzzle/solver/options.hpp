// What a Solver can be asked for. Most fields are the command-line option of the same name.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "npuzzle/core/result.hpp"
#include "npuzzle/pdb/cell_set.hpp"
#include "npuzzle/search/ranks.hpp"

namespace npuzzle {

enum class Algorithm : std::uint8_t { Auto, AStar, IdaStar, Bfs, Greedy };
enum class HeuristicKind : std::uint8_t {
  Auto,
  Misplaced,
  Manhattan,
  LinearConflict,
  Pdb,
  ManhattanPenalty,
  None,
  MisplacedWithBlank,
  ManhattanWithBlank
};

// Which of a shape's sets of pattern databases to use. Auto starts with none, or with the smallest
// for HeuristicKind::Pdb, and moves up as they pay.
enum class Tables : std::uint8_t { Auto, Smallest, Best };

// Share `index`, from 1, of `count` shares of one board's search.
struct Shard {
  int index;
  int count;
};

constexpr int kMaxShards = 4096;

class Checkpoint;
class Patterns;
struct SearchTree;

struct Options {
  Algorithm algorithm = Algorithm::Auto;
  HeuristicKind heuristic = HeuristicKind::Auto;
  double weight = 1;
  bool fast = false;
  bool want_path = true;  // Long batches of small boards go faster without.

  std::optional<double> time_limit;              // Seconds for each board.
  std::optional<std::uint64_t> memory_limit_mb;  // For all searches and tables together.
  std::uint64_t max_moves = kUnlimited;
  int threads = 0;  // 0 for every core that the process may use.

  std::filesystem::path cache_dir;  // Empty for no table files; see default_cache_dir().
  // Is told when a large table is written, and when a file is damaged or cannot be written.
  std::function<void(const std::string&)> on_notice;

  Tables tables = Tables::Auto;
  std::shared_ptr<Checkpoint> checkpoint;    // Finished work goes there, and is not done again.
  std::optional<Shard> shard;                // Needs a checkpoint. Its results are never Optimal.
  std::shared_ptr<const Patterns> patterns;  // In place of the library's own partitions.

  // Is given the record of each search as it ends. That takes memory for every node generated, and
  // makes the method a plain one: no whole-space table, and no tables unless they are named.
  std::function<void(const SearchTree&)> on_tree;
};

// In the order of the enums.
constexpr std::array kAlgorithmNames = {"auto", "astar", "idastar", "bfs", "greedy"};
constexpr std::array kHeuristicNames = {"auto",
                                        "misplaced",
                                        "manhattan",
                                        "linear-conflict",
                                        "pdb",
                                        "manhattan-penalty",
                                        "none",
                                        "misplaced-with-blank",
                                        "manhattan-with-blank"};

inline const char* name(Algorithm which) { return kAlgorithmNames[static_cast<int>(which)]; }
inline const char* name(HeuristicKind which) { return kHeuristicNames[static_cast<int>(which)]; }

// Whether it never overestimates.
inline bool is_admissible(HeuristicKind kind) {
  return kind != HeuristicKind::ManhattanPenalty && kind != HeuristicKind::MisplacedWithBlank &&
         kind != HeuristicKind::ManhattanWithBlank;
}

// Whether a solution found with these options is always a shortest one.
inline bool is_optimal(const Options& options) {
  return !options.fast && !options.shard && options.weight == 1 &&
         options.algorithm != Algorithm::Greedy && is_admissible(options.heuristic);
}

namespace detail {

inline bool names_no_method(const Options& options) {
  return options.algorithm == Algorithm::Auto && options.heuristic == HeuristicKind::Auto &&
         options.weight == 1 && options.tables == Tables::Auto && !options.on_tree;
}

inline void validate(const Options& options) {
  const auto require = [](bool holds, const char* otherwise) {
    if (!holds) throw std::invalid_argument(otherwise);
  };
  checked_weight(options.weight);
  require(options.time_limit.value_or(0) >= 0, "a time limit cannot be negative");
  require(options.threads >= 0, "a number of threads cannot be negative");
  require(!options.on_tree || (!options.fast && !options.checkpoint),
          "only a plain search can be recorded, not a fast one or one with a checkpoint");
  require(!options.fast || names_no_method(options),
          "a fast search chooses its own method, so it takes no algorithm, heuristic, weight or "
          "tables");
  require(options.algorithm != Algorithm::Bfs || ((options.heuristic == HeuristicKind::Auto ||
                                                   options.heuristic == HeuristicKind::None) &&
                                                  options.tables == Tables::Auto),
          "bfs uses no heuristic and no tables");
  require(options.algorithm != Algorithm::Greedy || options.heuristic != HeuristicKind::None,
          "greedy follows the estimate alone, so it needs a heuristic");
  require(options.tables == Tables::Auto || options.heuristic == HeuristicKind::Auto ||
              options.heuristic == HeuristicKind::Pdb,
          "a choice of tables is for the pdb heuristic");
  require(!options.checkpoint ||
              (!options.fast && options.weight == 1 && options.algorithm == Algorithm::Auto &&
               options.heuristic == HeuristicKind::Auto),
          "a checkpoint is for the default optimal search, with no algorithm, heuristic or weight "
          "named");
  require(!options.shard || options.checkpoint, "a shard needs a checkpoint, to leave its work in");
  const Shard shard = options.shard.value_or(Shard{1, 1});
  require(shard.index >= 1 && shard.index <= shard.count && shard.count <= kMaxShards,
          "shards are numbered from 1 to their count, which is at most 4096");
  if (options.weight == 1) return;
  require(options.algorithm != Algorithm::Bfs && options.algorithm != Algorithm::Greedy,
          "a weight balances moves made against moves estimated, so it needs astar or idastar");
  require(options.heuristic != HeuristicKind::None,
          "a weight multiplies the estimate, so it needs a heuristic");
  if (!is_admissible(options.heuristic)) {
    throw std::invalid_argument(std::string("a weight cannot keep its bound with ") +
                                name(options.heuristic) + ", which overestimates");
  }
}

}  // namespace detail
}  // namespace npuzzle
