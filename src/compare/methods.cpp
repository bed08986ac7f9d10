#include "compare/methods.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <sstream>
#include <stdexcept>

#include "cli/values.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/platform/stopwatch.hpp"

namespace compare {
namespace {

using npuzzle::Algorithm;
using npuzzle::HeuristicKind;
using npuzzle::Options;

enum class Shown : std::uint8_t { Always, InSurveys, IfNamed };

struct Entry {
  Algorithm algorithm;
  HeuristicKind heuristic;
  Shown shown = Shown::Always;
  bool weighted = false;
};

constexpr auto kEntries = std::to_array<Entry>({
    {Algorithm::Bfs, HeuristicKind::None},
    {Algorithm::AStar, HeuristicKind::None, Shown::IfNamed},
    {Algorithm::AStar, HeuristicKind::Misplaced},
    {Algorithm::AStar, HeuristicKind::Manhattan},
    {Algorithm::AStar, HeuristicKind::LinearConflict},
    {Algorithm::AStar, HeuristicKind::Pdb},
    {Algorithm::IdaStar, HeuristicKind::None, Shown::InSurveys},
    {Algorithm::IdaStar, HeuristicKind::Misplaced, Shown::IfNamed},
    {Algorithm::IdaStar, HeuristicKind::Manhattan},
    {Algorithm::IdaStar, HeuristicKind::LinearConflict},
    {Algorithm::IdaStar, HeuristicKind::Pdb},
    {Algorithm::AStar, HeuristicKind::ManhattanPenalty},
    {Algorithm::AStar, HeuristicKind::MisplacedWithBlank, Shown::IfNamed},
    {Algorithm::AStar, HeuristicKind::ManhattanWithBlank, Shown::IfNamed},
    {Algorithm::AStar, HeuristicKind::Manhattan, Shown::Always, true},
    {Algorithm::IdaStar, HeuristicKind::Manhattan, Shown::Always, true},
    {Algorithm::Greedy, HeuristicKind::Manhattan},
});

bool is_blind(Algorithm algorithm) { return algorithm == Algorithm::Bfs; }

std::vector<std::string> items_of(const std::optional<std::string>& list) {
  std::vector<std::string> items;
  std::istringstream stream(list && list != "auto" ? *list + "," : "");
  for (std::string item; std::getline(stream, item, ',');) items.push_back(item);
  return items;
}

// The first of the names is "auto", which is no method.
template <class Kind>
Kind named(const std::string& name, std::span<const char* const> names) {
  return static_cast<Kind>(1 + cli::parse_choice(name, names.subspan(1)));
}

std::vector<Entry> entries_for(const std::vector<std::string>& algorithms,
                               const std::vector<HeuristicKind>& heuristics, bool has_weight,
                               bool survey) {
  std::vector<Entry> entries;
  for (const std::string& item : algorithms) {
    const std::size_t colon = item.find(':');
    const auto algorithm = named<Algorithm>(item.substr(0, colon), npuzzle::kAlgorithmNames);
    const bool takes_weight = algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar;
    auto own = is_blind(algorithm) ? std::vector{HeuristicKind::None} : heuristics;
    if (colon != std::string::npos) {
      own = {named<HeuristicKind>(item.substr(colon + 1), npuzzle::kHeuristicNames)};
    }
    for (const HeuristicKind heuristic : own) {
      entries.push_back({algorithm, heuristic, Shown::IfNamed, has_weight && takes_weight});
    }
    for (const Entry& entry : kEntries) {
      if (own.empty() && entry.algorithm == algorithm) entries.push_back(entry);
    }
  }
  if (!algorithms.empty()) return entries;
  for (const Entry& entry : kEntries) {
    const bool is_usual = entry.shown <= (survey ? Shown::InSurveys : Shown::Always);
    const bool is_named = std::count(heuristics.begin(), heuristics.end(), entry.heuristic) > 0;
    if (heuristics.empty() ? is_usual : is_named) entries.push_back(entry);
  }
  return entries;
}

Options options_for(const Entry& entry, bool has_weight, Options options) {
  constexpr double kUsualWeight = 2;
  constexpr double kUsualSeconds = 2;
  options.algorithm = entry.algorithm;
  options.heuristic = entry.heuristic;
  if (entry.heuristic != HeuristicKind::Pdb) {
    options.tables = npuzzle::Tables::Auto;
  } else if (options.tables == npuzzle::Tables::Auto) {
    options.tables = npuzzle::Tables::Smallest;  // The same in every row, whatever the cache holds.
  }
  if (!has_weight) options.weight = kUsualWeight;
  if (!entry.weighted) options.weight = 1;
  options.time_limit = options.time_limit.value_or(kUsualSeconds);
  if (options.threads == 0) options.threads = 1;
  return options;
}

}  // namespace

std::string Method::title() const {
  std::string text = options_.algorithm == Algorithm::Bfs ? "BFS" : algorithm();
  if (text.ends_with("star")) text = options_.algorithm == Algorithm::AStar ? "A*" : "IDA*";
  return text + (is_blind(options_.algorithm) ? "" : std::string(", ") + heuristic()) +
         (options_.weight == 1 ? "" : " × " + cli::fixed(options_.weight, 2));
}

bool Method::takes(npuzzle::Shape shape) const {
  return options_.heuristic != HeuristicKind::Pdb || shape.cells() <= npuzzle::kMaxPatternCells;
}

cli::Answer Method::run(const npuzzle::Board& start, const npuzzle::Board& goal,
                        const npuzzle::Observer& observer) {
  Options untimed = options_;
  untimed.time_limit.reset();  // It would cut the tables short, so an observer keeps the time.
  if (!solver_) solver_ = std::make_unique<npuzzle::Solver>(untimed);
  // This gets just the method's own tables, where build_tables() would get every set.
  if (is_solvable(start, goal)) solver_->solve(goal, goal, observer);
  const npuzzle::Stopwatch watch;
  cli::Answer answer;
  answer.result = solver_->solve(start, goal, [&](const npuzzle::Progress& progress) {
    return watch.seconds() < *options_.time_limit && observer(progress);
  });
  answer.seconds = watch.seconds();
  if (answer.result.stop == npuzzle::Stop::Caller) answer.result.stop = npuzzle::Stop::TimeLimit;
  // Each method holds a copy of its tables, so only small ones stay for the next board.
  if (options_.memory_limit_mb || options_.tables == npuzzle::Tables::Best) solver_.reset();
  return answer;
}

std::vector<Method> methods_for(const cli::Arguments& arguments, bool survey) {
  const Options& given = arguments.solver;
  bool has_weight = false;  // A weight of 1 is not the same as none.
  for (const auto& [option, value] : arguments.given) has_weight |= option == "--weight";
  std::vector<HeuristicKind> heuristics;
  for (const std::string& item : items_of(arguments.heuristics)) {
    heuristics.push_back(named<HeuristicKind>(item, npuzzle::kHeuristicNames));
  }
  const auto entries = entries_for(items_of(arguments.algorithms), heuristics, has_weight, survey);

  std::vector<Method> methods;
  std::set<std::string> titles;
  bool uses_weight = given.weight == 1;
  bool uses_tables = given.tables == npuzzle::Tables::Auto;
  for (const Entry& entry : entries) {
    Method method(options_for(entry, has_weight, given));
    const npuzzle::Solver refuses_nonsense(method.options());
    if (titles.insert(method.title()).second) methods.push_back(std::move(method));
    uses_weight |= entry.weighted;
    uses_tables |= entry.heuristic == HeuristicKind::Pdb;
    std::erase(heuristics, entry.heuristic);
  }
  if (!heuristics.empty()) {
    throw std::invalid_argument(std::string("none of these methods uses ") + name(heuristics[0]) +
                                "; bfs takes no heuristic, and a pair has its own");
  }
  if (!uses_weight) {
    throw std::invalid_argument(
        "none of these methods is weighted; for --weight, name astar or idastar and a heuristic");
  }
  if (!uses_tables) throw std::invalid_argument("none of these methods uses --tables");
  return methods;
}

}  // namespace compare
