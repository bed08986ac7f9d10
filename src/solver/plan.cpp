// A request is a set of needs. It goes to the first engine that meets them all.
#include "solver/plan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {
namespace {

using Needs = std::uint64_t;

// The lowest bits stand for the algorithms, and the next for the heuristics.
constexpr int kFirstHeuristic = kAlgorithmNames.size();
constexpr int kFirstOther = kFirstHeuristic + kHeuristicNames.size();
constexpr Needs need(Algorithm which) { return Needs{1} << static_cast<int>(which); }
constexpr Needs need(HeuristicKind which) {
  return Needs{1} << (kFirstHeuristic + static_cast<int>(which));
}

constexpr auto kOtherNames = std::to_array<const char*>({"a weight",
                                                         "a beam's width",
                                                         "an order of moves",
                                                         "a choice of tables",
                                                         "your own patterns",
                                                         "a record of the search",
                                                         "a checkpoint",
                                                         "a fast search",
                                                         "a search for a shortest solution",
                                                         "a list of every shortest solution",
                                                         "building tables",
                                                         "the multi-tile metric",
                                                         "the cost metric",
                                                         "a partial goal",
                                                         "a partial goal",
                                                         "a goal of so many tiles",
                                                         "equal tiles",
                                                         "a board of over 10 cells",
                                                         "a board of over 16 cells",
                                                         "a board of over 25 cells",
                                                         "a board of over 256 cells"});
enum Other : Needs {
  kWeight = Needs{1} << kFirstOther,
  kWidth = kWeight << 1,
  kOrder = kWidth << 1,
  kTables = kOrder << 1,
  kPatterns = kTables << 1,
  kRecord = kPatterns << 1,
  kCheckpoint = kRecord << 1,
  kFast = kCheckpoint << 1,
  kNotFast = kFast << 1,
  kEvery = kNotFast << 1,
  kBuild = kEvery << 1,
  kMulti = kBuild << 1,
  kCost = kMulti << 1,
  kFewOpen = kCost << 1,  // So few open cells that each way to fill them can be searched.
  kManyOpen = kFewOpen << 1,
  kNoKey = kManyOpen << 1,  // The cells of its tiles do not fit in 64 bits.
  kEqualTiles = kNoKey << 1,
  kOver10 = kEqualTiles << 1,
  kOver16 = kOver10 << 1,
  kOver25 = kOver16 << 1,
  kOver256 = kOver25 << 1,
};

constexpr Needs kAStar = need(Algorithm::AStar);
constexpr Needs kIdaStar = need(Algorithm::IdaStar);
constexpr Needs kBlind = need(Algorithm::Bfs) | need(Algorithm::Dfs);
constexpr Needs kByEstimate = need(Algorithm::Greedy) | need(Algorithm::Beam) | kWidth;

constexpr Needs kNone = need(HeuristicKind::None);
constexpr Needs kPdb = need(HeuristicKind::Pdb);
constexpr Needs kAnyPdb = kPdb | kTables | kPatterns;
constexpr Needs kLearned = need(HeuristicKind::Learned);
constexpr Needs kConflict = need(HeuristicKind::LinearConflict);
constexpr Needs kPenalty = need(HeuristicKind::ManhattanPenalty);
constexpr Needs kSums = need(HeuristicKind::Misplaced) | need(HeuristicKind::Manhattan) |
                        need(HeuristicKind::Euclidean);
constexpr Needs kWithBlank =
    need(HeuristicKind::MisplacedWithBlank) | need(HeuristicKind::ManhattanWithBlank);
constexpr Needs kTooHigh = kPenalty | kWithBlank | kLearned;

constexpr Needs kUpTo16 = kOver10;
constexpr Needs kUpTo25 = kUpTo16 | kOver16;
constexpr Needs kUpTo256 = kUpTo25 | kOver25;
constexpr Needs kAnySize = kUpTo256 | kOver256;
constexpr Needs kOpen = kFewOpen | kManyOpen;
constexpr Needs kAnyGoal = kOpen | kNoKey | kEqualTiles;
constexpr Needs kTextbook =
    kNotFast | kAStar | kIdaStar | kBlind | kByEstimate | kWeight | kOrder | kRecord;

Result build_for(const Job& job) {
  Result result;
  const bool is_multi = job.problem.metric == Metric::Multi;
  if ((is_multi ? build_multi_tables : build_pattern_tables)(job)) result.status = Status::Optimal;
  return result;
}

struct Ability {
  Engine engine;
  Needs meets;
  Needs only_with = ~Needs{0};  // One of these must be among the needs.
};

constexpr auto kAbilities = std::to_array<Ability>({
    {search_small, kNotFast},
    {search_textbook, kNotFast | kAStar | kIdaStar},
    {search_textbook, kNotFast | kAStar | kAnyPdb},
    {search_patterns, kNotFast | kIdaStar | kAnyPdb | kEvery | kUpTo25},
    {search_patterns, kNotFast | kIdaStar | kEvery | kUpTo256},
    {search_patterns, kNotFast | kCheckpoint | kTables | kPatterns | kUpTo25},
    {search_patterns, kNotFast | kCheckpoint | kUpTo256},
    {search_multi, kNotFast | kIdaStar | kPdb | kMulti | kUpTo16, kMulti},
    {search_completions, kNotFast | kIdaStar | kFewOpen | kNoKey | kUpTo256, kOpen},
    {search_completions, kNotFast | kIdaStar | kFewOpen | kNoKey | kMulti | kUpTo16, kOpen},
    {search_partial, kNotFast | kAStar | kIdaStar | kPdb | kOpen | kMulti | kUpTo25, kOpen},
    {search_partial, kNotFast | kAStar | kOpen | kMulti | kUpTo256, kOpen},
    {search_partial, kNotFast | kIdaStar | kPdb | kOpen | kNoKey | kMulti | kUpTo25, kOpen},
    {search_partial, kNotFast | kIdaStar | kOpen | kNoKey | kMulti | kUpTo256, kOpen},
    {search_near, kNotFast | kOpen | kNoKey | kMulti | kAnySize},
    {search_textbook, kTextbook | kNone | kSums | kPenalty | kAnyGoal | kMulti | kCost | kUpTo256},
    {search_near, kNotFast | kOpen | kNoKey | kCost | kAnySize},
    {search_textbook, kTextbook | kConflict | kWithBlank | kAnyGoal | kMulti | kUpTo256},
    {search_textbook, kTextbook | kLearned | kMulti | kUpTo256},
    {search_textbook, kTextbook | kAnyPdb | kMulti | kUpTo25},
    {search_textbook, kNotFast | kEvery | kAStar | kAnyPdb | kUpTo25},
    {search_textbook, kNotFast | kEvery | kAStar | kIdaStar | need(Algorithm::Bfs) | kNone | kSums |
                          kConflict | kUpTo256},
    {search_fast, kFast | kAnyGoal | kMulti | kCost | kAnySize},
    {build_for, kNotFast | kBuild | kPatterns | kUpTo25},
    {build_for, kNotFast | kBuild | kMulti | kUpTo16},
});

// What makes no sense, whatever the engine.
struct Clash {
  Needs one;
  Needs other;
  const char* reason;
};

constexpr auto kClashes = std::to_array<Clash>({
    {kBlind, kSums | kConflict | kTooHigh | kAnyPdb | kWeight, "it uses no estimate"},
    {kByEstimate, kWeight, "it follows the estimate alone"},
    {kByEstimate | kWeight, kNone, "it needs an estimate"},
    {kWeight, kTooHigh, "it cannot keep its bound with one that overestimates"},
    {kWidth, kAStar | kIdaStar | kBlind | need(Algorithm::Greedy), "only beam has one"},
    {kTables | kPatterns, kNone | kSums | kConflict | kTooHigh, "that is for the pdb heuristic"},
    {kTables, kPatterns, "those are the tables"},
    {kCost, need(Algorithm::Bfs), "that finds the fewest moves, whatever they cost"},
});

// Of the first of them.
std::string need_name(Needs needs) {
  const int bit = std::countr_zero(needs);
  if (bit < kFirstHeuristic) return kAlgorithmNames[bit];
  if (bit >= kFirstOther) return kOtherNames[bit - kFirstOther];
  return std::string("the heuristic ") + kHeuristicNames[bit - kFirstHeuristic];
}

Engine engine_for(Needs needs) {
  for (const Ability& ability : kAbilities) {
    if ((needs & ~ability.meets) == 0 && (needs & ability.only_with) != 0) return ability.engine;
  }
  return nullptr;
}

bool can_be_met(Needs needs) {
  return std::any_of(kAbilities.begin(), kAbilities.end(),
                     [&](const Ability& row) { return (needs & ~row.meets) == 0; });
}

Engine engine_or_refusal(Needs needs) {
  for (const auto& [one, other, reason] : kClashes) {
    if ((needs & one) == 0 || (needs & other) == 0) continue;
    throw std::invalid_argument(need_name(needs & one) + " does not go with " +
                                need_name(needs & other) + ": " + reason);
  }
  if (const Engine engine = engine_for(needs)) return engine;
  // Leaves out each need that is not part of the trouble. Any one of them alone can be met.
  for (Needs one = kOver256; one != 0; one >>= 1) {
    if (!can_be_met(needs & ~one)) needs &= ~one;
  }
  std::string message = need_name(needs) + " does not go with ";
  for (Needs rest = needs & (needs - 1); rest != 0; rest &= rest - 1) {
    message += need_name(rest) + (std::has_single_bit(rest) ? "" : " and ");
  }
  if ((needs & kOver256) != 0 && (needs & kBuild) == 0) throw TooLargeToSearch(message);
  throw std::invalid_argument(message);
}

Needs given(bool is_given, Needs needs) { return is_given ? needs : 0; }

Needs needs_of(const Options& options) {
  const auto require = [](bool holds, const char* otherwise) {
    if (!holds) throw std::invalid_argument(otherwise);
  };
  checked_weight(options.weight);
  require(options.time_limit.value_or(0) >= 0, "a time limit cannot be negative");
  require(options.threads >= 0, "a number of threads cannot be negative");
  require(options.width != 0U, "a beam's width is at least 1");
  require(!options.order ||
              std::is_permutation(kUsualOrder.begin(), kUsualOrder.end(), options.order->begin()),
          "an order has each of the four moves once");
  require(!options.shard || options.checkpoint, "a shard needs a checkpoint, to leave its work in");
  const Shard shard = options.shard.value_or(Shard{1, 1});
  require(shard.index >= 1 && shard.index <= shard.count && shard.count <= kMaxShards,
          "shards are numbered from 1 to their count, which is at most 4096");
  return given(options.algorithm != Algorithm::Auto, need(options.algorithm)) |
         given(options.heuristic != HeuristicKind::Auto, need(options.heuristic)) |
         given(options.weight != 1, kWeight) | given(options.width.has_value(), kWidth) |
         given(options.order.has_value(), kOrder) | given(options.tables != Tables::Auto, kTables) |
         given(options.patterns != nullptr, kPatterns) |
         given(options.on_tree != nullptr, kRecord) |
         given(options.checkpoint != nullptr, kCheckpoint) | (options.fast ? kFast : kNotFast);
}

Needs needs_of(Metric metric) {
  return given(metric == Metric::Multi, kMulti) | given(metric == Metric::Cost, kCost);
}

Needs needs_of(const Goal& goal) {
  const int cells = goal.shape().cells();
  const Needs size = cells > kMaxSearchCells    ? Needs{kOver256}
                     : cells > kMaxPatternCells ? Needs{kOver25}
                     : cells > 16               ? Needs{kOver16}
                                                : given(!is_small(goal.shape()), kOver10);
  if (goal.is_whole()) return size;
  int open = 0;
  for (int cell = 0; cell < cells; ++cell) open += goal[cell] == kAnyTile ? 1 : 0;
  if (open == 0) return size | kEqualTiles;
  const int kept = cells - open + (goal.kind(kBlank) == kAnyTile ? 1 : 0);  // With the blank.
  // With more open cells there are too many ways to fill them, and with fewer tiles no need.
  return size | (open <= 5 && cells - open > 8 ? kFewOpen : kManyOpen) |
         given(kept * std::bit_width(cells - 1U) > 64, kNoKey);
}

}  // namespace

Engine plan(const Problem& problem, const Options& options, Wanted wanted) {
  // Tables are the same for every method.
  const Needs method =
      wanted == Wanted::Tables ? kBuild | (needs_of(options) & kPatterns) : needs_of(options);
  return engine_or_refusal(method | needs_of(problem.metric) | needs_of(problem.goal) |
                           given(wanted == Wanted::EveryShortest, kEvery));
}

bool leaves_method_open(const Options& options) {
  return options.algorithm == Algorithm::Auto && options.heuristic == HeuristicKind::Auto &&
         options.weight == 1 && !options.width && !options.order && !names_tables(options) &&
         !options.on_tree && !options.checkpoint;
}

}  // namespace npuzzle::detail

void npuzzle::validate(const Options& options, Metric metric) {
  detail::engine_or_refusal(detail::needs_of(options) | detail::needs_of(metric));
}
