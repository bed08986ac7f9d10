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

// One bit of those, with its name in a refusal.
struct Need {
  constexpr operator Needs() const { return Needs{1} << bit; }
  int bit;
  const char* name;
};

// The lowest bits stand for the algorithms, and the next for the heuristics.
constexpr int kFirstHeuristic = kAlgorithmNames.size();
constexpr int kOther = kFirstHeuristic + kHeuristicNames.size();
constexpr Need need(Algorithm which) { return {int(which), kAlgorithmNames[int(which)]}; }
constexpr Need need(HeuristicKind which) {
  return {kFirstHeuristic + int(which), kHeuristicNames[int(which)]};
}

constexpr Need kWeight = {kOther, "a weight"};
constexpr Need kWidth = {kOther + 1, "a beam's width"};
constexpr Need kOrder = {kOther + 2, "an order of moves"};
constexpr Need kTables = {kOther + 3, "a choice of tables"};
constexpr Need kPatterns = {kOther + 4, "your own patterns"};
constexpr Need kRecord = {kOther + 5, "a record of the search"};
constexpr Need kCheckpoint = {kOther + 6, "a checkpoint"};
constexpr Need kFast = {kOther + 7, "a fast search"};
constexpr Need kNotFast = {kOther + 8, "a search for a shortest solution"};
constexpr Need kEvery = {kOther + 9, "a list of every shortest solution"};
constexpr Need kBuild = {kOther + 10, "building tables"};
constexpr Need kMulti = {kOther + 11, "the multi-tile metric"};
constexpr Need kCost = {kOther + 12, "the cost metric"};
constexpr Need kFewOpen = {kOther + 13, "a partial goal"};  // Each way to fill it can be searched.
constexpr Need kManyOpen = {kOther + 14, "a partial goal"};
constexpr Need kEqualTiles = {kOther + 15, "equal tiles"};
constexpr Need kOver10 = {kOther + 16, "a board of over 10 cells"};
constexpr Need kOver16 = {kOther + 17, "a board of over 16 cells"};
constexpr Need kOver25 = {kOther + 18, "a board of over 25 cells"};
constexpr Need kOver256 = {kOther + 19, "a board of over 256 cells"};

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
constexpr Needs kAnyGoal = kOpen | kEqualTiles;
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
};

constexpr auto kAbilities = std::to_array<Ability>({
    {search_small, kNotFast},
    {search_textbook, kNotFast | kAStar | kIdaStar},
    {search_textbook, kNotFast | kAStar | kAnyPdb},
    {search_patterns, kNotFast | kIdaStar | kAnyPdb | kEvery | kUpTo25},
    {search_patterns, kNotFast | kIdaStar | kEvery | kUpTo256},
    {search_patterns, kNotFast | kCheckpoint | kTables | kPatterns | kUpTo25},
    {search_patterns, kNotFast | kCheckpoint | kUpTo256},
    {search_multi, kNotFast | kIdaStar | kPdb | kMulti | kUpTo16},
    {search_near, kNotFast | kMulti | kAnySize},
    {search_textbook, kTextbook | kLearned | kMulti | kUpTo256},
    {search_textbook, kTextbook | kAnyPdb | kMulti | kUpTo25},
    {search_completions, kNotFast | kIdaStar | kFewOpen | kUpTo256},
    {search_completions, kNotFast | kIdaStar | kFewOpen | kMulti | kUpTo16},
    {search_partial, kNotFast | kAStar | kIdaStar | kPdb | kOpen | kMulti | kUpTo25},
    {search_partial, kNotFast | kAStar | kIdaStar | kOpen | kMulti | kUpTo256},
    {search_textbook, kTextbook | kNone | kSums | kPenalty | kAnyGoal | kMulti | kCost | kUpTo256},
    {search_textbook, kTextbook | kConflict | kWithBlank | kAnyGoal | kMulti | kUpTo256},
    {search_near, kNotFast | kAnyGoal | kMulti | kCost | kAnySize},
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

Engine engine_for(Needs needs) {
  for (const Ability& ability : kAbilities) {
    if ((needs & ~ability.meets) == 0) return ability.engine;
  }
  return nullptr;
}

class Request {
 public:
  Request(const Options& options, Metric metric, Wanted wanted) {
    add(kPatterns, options.patterns != nullptr);
    add(kMulti, metric == Metric::Multi);
    add(kCost, metric == Metric::Cost);
    add(kEvery, wanted == Wanted::EveryShortest);
    add(kBuild, wanted == Wanted::Tables);
    if (wanted == Wanted::Tables) return;  // They are the same for every method.
    add(need(options.algorithm), options.algorithm != Algorithm::Auto);
    add(need(options.heuristic), options.heuristic != HeuristicKind::Auto);
    add(kWeight, options.weight != 1);
    add(kWidth, options.width.has_value());
    add(kOrder, options.order.has_value());
    add(kTables, options.tables != Tables::Auto);
    add(kRecord, options.on_tree != nullptr);
    add(kCheckpoint, options.checkpoint != nullptr);
    add(options.fast ? kFast : kNotFast);
  }

  Request& toward(const Goal& goal) {
    const int cells = goal.shape().cells();
    add(cells > kMaxSearchCells    ? kOver256
        : cells > kMaxPatternCells ? kOver25
        : cells > 16               ? kOver16
                                   : kOver10,
        !is_small(goal.shape()));
    if (goal.is_whole()) return *this;
    int open = 0;
    for (int cell = 0; cell < cells; ++cell) open += goal[cell] == kAnyTile ? 1 : 0;
    // With more open cells there are too many ways to fill them, and with fewer tiles no need.
    add(open == 0 ? kEqualTiles : open <= 5 && cells - open > 8 ? kFewOpen : kManyOpen);
    return *this;
  }

  Engine engine_or_refusal() const {
    for (const auto& [one, other, reason] : kClashes) {
      if ((needs_ & one) == 0 || (needs_ & other) == 0) continue;
      throw std::invalid_argument(name(needs_ & one) + " does not go with " + name(needs_ & other) +
                                  ": " + reason);
    }
    if (const Engine engine = engine_for(needs_)) return engine;
    // Leaves out each need that is not part of the trouble. Any one of them alone can be met.
    Needs trouble = needs_;
    for (Needs one = kOver256; one != 0; one >>= 1) {
      if (engine_for(trouble & ~one) == nullptr) trouble &= ~one;
    }
    std::string message = name(trouble) + " does not go with ";
    for (Needs rest = trouble & (trouble - 1); rest != 0; rest &= rest - 1) {
      message += name(rest) + (std::has_single_bit(rest) ? "" : " and ");
    }
    if ((trouble & (kOver256 | kBuild)) == kOver256) throw TooLargeToSearch(message);
    throw std::invalid_argument(message);
  }

 private:
  void add(Need one, bool is_given = true) {
    needs_ |= is_given ? Needs{one} : 0;
    names_[one.bit] = one.name;
  }

  // Of the first of them.
  std::string name(Needs needs) const {
    const int bit = std::countr_zero(needs);
    return std::string(bit >= kFirstHeuristic && bit < kOther ? "the heuristic " : "") +
           names_[bit];
  }

  Needs needs_ = 0;
  std::array<const char*, kOver256.bit + 1> names_ = {};
};

void check_ranges(const Options& options) {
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
}

}  // namespace

Engine plan(const Problem& problem, const Options& options, Wanted wanted) {
  check_ranges(options);
  return Request(options, problem.metric, wanted).toward(problem.goal).engine_or_refusal();
}

bool leaves_method_open(const Options& options) {
  return options.algorithm == Algorithm::Auto && options.heuristic == HeuristicKind::Auto &&
         options.weight == 1 && !options.width && !options.order && !names_tables(options) &&
         !options.on_tree && !options.checkpoint;
}

}  // namespace npuzzle::detail

void npuzzle::validate(const Options& options, Metric metric) {
  detail::check_ranges(options);
  detail::Request(options, metric, detail::Wanted::OneSolution).engine_or_refusal();
}
