// What a Solver can be asked for. Most fields are the command-line option of the same name.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/search/ranks.hpp"

namespace npuzzle {

enum class Algorithm : std::uint8_t { Auto, AStar, IdaStar, Bfs, Greedy, Dfs, Beam };
enum class HeuristicKind : std::uint8_t {
  Auto,
  Misplaced,
  Manhattan,
  LinearConflict,
  Pdb,
  ManhattanPenalty,
  None,
  MisplacedWithBlank,
  ManhattanWithBlank,
  Euclidean,
  Learned
};

// Which of a shape's sets of pattern databases to use. Auto starts with none, or with the smallest
// for HeuristicKind::Pdb, and moves up as they pay.
enum class Tables : std::uint8_t { Auto, Smallest, Best };

// Share `index`, from 1, of `count` shares of one board's search.
struct Shard {
  int index;
  int count;
};

// A user's own partitions of the tiles, read from pictures as docs/tables.md describes them.
class Patterns {
 public:
  explicit Patterns(std::string_view text);  // Throws std::invalid_argument.

  Shape shape() const { return shape_; }
  const std::string& pictures() const { return pictures_; }  // For the library.

 private:
  Shape shape_{};
  std::string pictures_;
};

constexpr int kMaxShards = 4096;
constexpr int kMaxPatternCells = 25;  // The largest board that has pattern databases.
constexpr std::size_t kUsualBeamWidth = 100;

class Checkpoint;
struct SearchTree;

// `memory_limit_mb`, `threads`, `cache_dir` and `on_notice` are fixed when a Solver is made. The
// others can differ from call to call.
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

  std::optional<MoveOrder> order;    // Of the successors. It makes the method a plain one too.
  std::optional<std::size_t> width;  // Of Algorithm::Beam.
};

// In the order of the enums.
constexpr std::array kAlgorithmNames = {"auto", "astar", "idastar", "bfs", "greedy", "dfs", "beam"};
constexpr std::array kHeuristicNames = {"auto",
                                        "misplaced",
                                        "manhattan",
                                        "linear-conflict",
                                        "pdb",
                                        "manhattan-penalty",
                                        "none",
                                        "misplaced-with-blank",
                                        "manhattan-with-blank",
                                        "euclidean",
                                        "learned"};

inline const char* name(Algorithm which) { return kAlgorithmNames[static_cast<int>(which)]; }
inline const char* name(HeuristicKind which) { return kHeuristicNames[static_cast<int>(which)]; }

// Whether it never overestimates.
inline bool is_admissible(HeuristicKind kind) {
  return kind != HeuristicKind::ManhattanPenalty && kind != HeuristicKind::MisplacedWithBlank &&
         kind != HeuristicKind::ManhattanWithBlank && kind != HeuristicKind::Learned;
}

// Whether a solution found with these options is always a shortest one.
inline bool is_optimal(const Options& options) {
  return !options.fast && !options.shard && options.weight == 1 &&
         options.algorithm <= Algorithm::Bfs && !options.width && is_admissible(options.heuristic);
}

// Throws std::invalid_argument, with the cause, if no board can be solved in this way.
void validate(const Options& options, Metric metric = Metric::Single);

// $NPUZZLE_CACHE_DIR, otherwise the platform's usual cache folder; empty if there is neither.
std::filesystem::path default_cache_dir();

}  // namespace npuzzle
