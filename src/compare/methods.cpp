#include "compare/methods.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <sstream>
#include <stdexcept>

#include "cli/values.hpp"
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
    {Algorithm::AStar, HeuristicKind::Euclidean, Shown::IfNamed},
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
    {Algorithm::Beam, HeuristicKind::Manhattan, Shown::IfNamed},
    {Algorithm::Beam, HeuristicKind::Learned, Shown::IfNamed},
});

bool is_blind(Algorithm algorithm) {
  return algorithm == Algorithm::Bfs || algorithm == Algorithm::Dfs;
}

std::vector<std::string> items_of(const std::optional<std::string>& list) {
  std::vector<std::string> items;
  std::istringstream stream(list && list != "auto" ? *list + "," : "");
  for (std::string item; std::getline(stream >> std::ws, item, ',');) items.push_back(item);
  return items;
}

std::vector<Entry> entries_for(const std::vector<std::string>& algorithms,
                               const std::vector<HeuristicKind>& heuristics, bool has_weight,
                               bool survey) {
  std::vector<Entry> entries;
  for (const std::string& item : algorithms) {
    const std::size_t colon = item.find(':');
    const auto algorithm = static_cast<Algorithm>(
        1 +
        cli::parse_choice(item.substr(0, colon), std::span(npuzzle::kAlgorithmNames).subspan(1)));
    const bool takes_weight = algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar;
    auto own = is_blind(algorithm) ? std::vector{HeuristicKind::None} : heuristics;
    if (colon != std::string::npos) {
      own = {cli::parse_heuristic(item.substr(colon + 1))};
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
  if (entry.algorithm != Algorithm::Beam) options.width.reset();
  if (!has_weight) options.weight = kUsualWeight;
  if (!entry.weighted) options.weight = 1;
  options.time_limit = options.time_limit.value_or(kUsualSeconds);
  if (options.threads == 0) options.threads = 1;
  return options;
}

}  // namespace

std::string Method::title() const {
  std::string text = options_.algorithm == Algorithm::Bfs   ? "BFS"
                     : options_.algorithm == Algorithm::Dfs ? "DFS"
                                                            : algorithm();
  if (text.ends_with("star")) text = options_.algorithm == Algorithm::AStar ? "A*" : "IDA*";
  return text + (is_blind(options_.algorithm) ? "" : std::string(", ") + heuristic()) +
         (options_.weight == 1 ? "" : " × " + cli::fixed(options_.weight, 2));
}

cli::Answer Method::run(npuzzle::Solver& solver, const npuzzle::Problem& problem,
                        const npuzzle::Observer& observer) const {
  cli::Answer answer;
  try {
    if (options_.heuristic == HeuristicKind::Pdb && is_solvable(problem.start, problem.goal)) {
      Options untimed = options_;
      untimed.time_limit.reset();
      solver.solve({problem.goal.example(), problem.goal, problem.metric}, untimed, observer);
    }
    const npuzzle::Stopwatch watch;
    answer.result = solver.solve(problem, options_, observer);
    answer.seconds = watch.seconds();
  } catch (const std::invalid_argument& refusal) {
    answer.refusal = refusal.what();
  }
  return answer;
}

std::vector<Method> methods_for(const cli::Arguments& arguments, bool survey) {
  const Options& given = arguments.solver;
  bool has_weight = false;  // A weight of 1 is not the same as none.
  for (const auto& [option, value] : arguments.given) has_weight |= option == "--weight";
  std::vector<HeuristicKind> heuristics;
  for (const std::string& item : items_of(arguments.heuristics)) {
    heuristics.push_back(cli::parse_heuristic(item));
  }
  const auto entries = entries_for(items_of(arguments.algorithms), heuristics, has_weight, survey);

  std::vector<Method> methods;
  std::set<std::string> titles;
  bool uses_weight = given.weight == 1;
  bool uses_width = !given.width;
  bool uses_tables = given.tables == npuzzle::Tables::Auto;
  for (const Entry& entry : entries) {
    Method method(options_for(entry, has_weight, given));
    validate(method.options());
    if (titles.insert(method.title()).second) methods.push_back(std::move(method));
    uses_weight |= entry.weighted;
    uses_width |= entry.algorithm == Algorithm::Beam;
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
  if (!uses_width) throw std::invalid_argument("none of these methods uses --width; name beam");
  if (!uses_tables) throw std::invalid_argument("none of these methods uses --tables");
  return methods;
}

}  // namespace compare
