#include "compare/methods.hpp"

#include <set>

#include "wording.hpp"

namespace compare {
namespace {

using npuzzle::Algorithm;
using npuzzle::HeuristicKind;
using npuzzle::Tables;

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

std::vector<Entry> entries_for(const Choice& choice, bool survey) {
  std::vector<Entry> entries;
  for (const auto& [algorithm, own] : choice.algorithms) {
    const bool takes_weight = algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar;
    auto partners = choice.heuristics;
    if (own || is_blind(algorithm)) partners = {own.value_or(HeuristicKind::None)};
    for (const HeuristicKind heuristic : partners) {
      entries.push_back({algorithm, heuristic, Shown::IfNamed, choice.has_weight && takes_weight});
    }
    for (const Entry& entry : kEntries) {
      if (partners.empty() && entry.algorithm == algorithm) entries.push_back(entry);
    }
  }
  if (!choice.algorithms.empty()) return entries;
  const std::set named(choice.heuristics.begin(), choice.heuristics.end());
  for (const Entry& entry : kEntries) {
    const bool is_usual = entry.shown <= (survey ? Shown::InSurveys : Shown::Always);
    if (named.empty() ? is_usual : named.contains(entry.heuristic)) entries.push_back(entry);
  }
  return entries;
}

Method method_for(const Entry& entry, const Choice& choice) {
  constexpr double kUsualWeight = 2;
  constexpr double kUsualSeconds = 2;
  Method method = choice.options;
  method.algorithm = entry.algorithm;
  method.heuristic = entry.heuristic;
  // Tables::Smallest is the same in every row, whatever the cache holds.
  if (method.tables == Tables::Auto) method.tables = Tables::Smallest;
  if (entry.heuristic != HeuristicKind::Pdb) method.tables = Tables::Auto;
  if (entry.algorithm != Algorithm::Beam) method.width.reset();
  if (!choice.has_weight) method.weight = kUsualWeight;
  if (!entry.weighted) method.weight = 1;
  method.time_limit = method.time_limit.value_or(kUsualSeconds);
  method.threads = std::max(method.threads, 1);
  return method;
}

}  // namespace

std::string title(const Method& method) {
  constexpr std::array kTitles = {"auto", "A*", "IDA*", "BFS", "greedy", "DFS", "beam"};
  return kTitles[static_cast<int>(method.algorithm)] +
         (is_blind(method.algorithm) ? "" : filled(", {}", name(method.heuristic))) +
         (method.weight == 1 ? "" : " × " + fixed(method.weight, 2));
}

std::vector<Method> methods_for(const Choice& choice, bool survey) {
  std::vector<Method> methods;
  std::set<std::string> titles;
  for (const Entry& entry : entries_for(choice, survey)) {
    const Method method = method_for(entry, choice);
    validate(method);
    if (titles.insert(title(method)).second) methods.push_back(method);
  }
  // Refuses a value that the user chose, unless some method has it.
  const auto require = [&](auto member, auto value, const std::string& what) {
    const auto has_it = [&](const Method& method) { return method.*member == value; };
    refuse_if(std::none_of(methods.begin(), methods.end(), has_it),
              "none of these methods " + what);
  };
  for (const HeuristicKind heuristic : choice.heuristics) {
    require(&Method::heuristic, heuristic,
            filled("uses {}; bfs takes no heuristic, and a pair has its own", name(heuristic)));
  }
  const npuzzle::Options& given = choice.options;
  if (given.weight != 1) {
    require(&Method::weight, given.weight,
            "is weighted; for --weight, name astar or idastar and a heuristic");
  }
  if (given.width) require(&Method::width, given.width, "uses --width; name beam");
  if (given.tables != Tables::Auto) require(&Method::tables, given.tables, "uses --tables");
  return methods;
}

}  // namespace compare
