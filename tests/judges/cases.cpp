#include "judges/cases.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

#include "judges/samples.hpp"
#include "support/files.hpp"

namespace {

using namespace samples;
using Cases = std::vector<JudgeCase>;

// Many problems share a goal, and each search takes half a second.
const oracle::Distances& distances_to(const Tiles& goal, int cols) {
  static std::map<std::pair<Tiles, int>, oracle::Distances> known;
  return known.try_emplace({goal, cols}, goal, cols).first->second;
}

const oracle::Distances& standard_eight() { return distances_to(in_order(9), 3); }

ExpectedLine eight_path(const Tiles& board) {
  if (standard_eight()(board) < 0) return {"unsolvable"};
  return {recased(standard_eight().first_path(board), std::tolower), board};
}

Cases one_count_each(const Tiles& goal, int cols,
                     const std::function<std::string(const Tiles&)>& write) {
  const oracle::Distances& distances = distances_to(goal, cols);
  Cases cases;
  for (const Tiles& board : sample(goal, 12)) {
    cases.push_back({write(board), {{std::to_string(distances(board))}}});
  }
  return cases;
}

Cases grid_counts() {
  return one_count_each(in_order(9), 3, [](const Tiles& board) { return grid(board, 3); });
}

Cases one_path_each() {
  Cases cases;
  for (const Tiles& board : sample(in_order(9), 12)) {
    cases.push_back({symbols(board, 'x', " "), {eight_path(board)}});
  }
  return cases;
}

Cases many_paths(bool counted) {
  JudgeCase all = {counted ? "300\n" : "", {}};
  for (const Tiles& board : sample(in_order(9), 300)) {
    if (counted && !all.lines.empty()) all.lines.push_back({""});
    all.input += (counted ? "\n" : "") + symbols(board, 'x', " ");
    all.lines.push_back(eight_path(board));
  }
  return {all};
}

std::string case_label(std::size_t index) { return "Case " + std::to_string(index + 1) + ": "; }

Cases numbered_counts() {
  JudgeCase all = {"100\n", {}};
  for (const Tiles& board : sample(in_order(9), 100)) {
    const int distance = standard_eight()(board);
    all.input += "\n" + grid(board, 3);
    all.lines.push_back(
        {case_label(all.lines.size()) + (distance < 0 ? "impossible" : std::to_string(distance))});
  }
  return {all};
}

Cases first_paths_between_pairs() {
  std::mt19937 random(22);
  JudgeCase all = {"61\n23415X768\n12345678X\n", {{"Case 1: 19"}, {"dlurullddrurdllurdr"}}};
  for (int moves = 0; moves < 60; ++moves) {
    const Tiles goal = oracle::shuffled(9, random);
    const Tiles start = oracle::walked(goal, 3, moves, random);
    const std::string path = oracle::shortest_paths(start, goal, 3)[0];
    all.input += symbols(start, 'X') + symbols(goal, 'X');
    all.lines.push_back({case_label(moves + 1) + std::to_string(path.size())});
    all.lines.push_back({recased(path, std::tolower)});
  }
  return {all};
}

// Long enough for the search to move on to its pattern databases half-way.
Cases fifteens(bool numbered) {
  std::mt19937 random(23);
  const std::string impossible = "This puzzle is not solvable.";
  JudgeCase all = {"60\n", {}};
  for (int index = 0; index < 60; ++index) {
    const Tiles board = oracle::walked(in_order(16), 4, std::min(index, 40), random);
    const std::string path = oracle::shortest_paths(board, in_order(16), 4)[0];
    const bool solvable = index % 7 != 3;
    all.input += grid(solvable ? board : made_unsolvable(board), 4);
    if (numbered) {
      all.lines.push_back(
          {case_label(index) + (solvable && path.size() <= 35 ? path : impossible)});
    } else {
      all.lines.push_back(solvable ? ExpectedLine{path, board} : ExpectedLine{impossible});
    }
  }
  return {all};
}

Cases fifteen_counts() {
  std::mt19937 random(24);
  Cases cases;
  for (const int moves : {0, 9, 30, 41, 45}) {
    const Tiles board = oracle::walked(in_order(16), 4, moves, random);
    cases.push_back({grid(board, 4),
                     {{std::to_string(oracle::shortest_paths(board, in_order(16), 4)[0].size())}}});
  }
  return cases;
}

Cases sevens() {
  const Tiles goal = {0, 1, 2, 3, 4, 5, 6, 7};
  const oracle::Distances distances(goal, 4);
  JudgeCase all;
  for (const Tiles& board : sample(goal, 500)) {
    all.input += symbols(board, '0', " ");
    all.lines.push_back({std::to_string(distances(board))});
  }
  return {all};
}

Cases any_shapes() {
  std::mt19937 random(25);
  JudgeCase all;
  for (int index = 0; index <= 60; ++index) {
    const int rows = index == 60 ? 999 : 2 + index % 5;
    const int cols = index == 60 ? 998 : 2 + index % 6;
    const Tiles board = oracle::walked(in_order(rows * cols), cols, 1000 + index % 7, random);
    const bool solvable = random() % 2 == 0;
    all.input += std::to_string(rows) + " " + std::to_string(cols) + "\n" +
                 grid(solvable ? board : made_unsolvable(board), cols);
    all.lines.push_back({solvable ? "YES" : "NO"});
  }
  all.input += "0 0\n";
  return {all};
}

Cases square_pairs() {
  std::mt19937 random(26);
  JudgeCase all = {"1\n0\n0\n", {{"TAK"}}};
  for (int index = 0; index <= 40; ++index) {
    const int side = index == 40 ? 499 : 3 + 2 * (index % 4);
    const Tiles goal = oracle::shuffled(side * side, random);
    const Tiles start = oracle::walked(goal, side, 1000 + index % 7, random);
    const bool reachable = random() % 2 == 0;
    all.input += std::to_string(side) + "\n" +
                 grid(reachable ? start : made_unsolvable(start), side) + grid(goal, side);
    all.lines.push_back({reachable ? "TAK" : "NIE"});
  }
  return {all};
}

Cases fifteen_verdicts() {
  std::mt19937 random(27);
  Cases cases;
  for (const int moves : {0, 1, 2, 101, 200, 301}) {
    const Tiles board = oracle::walked(in_order(16), 4, moves, random);
    cases.push_back({grid(board, 4), {{"YES"}}});
    cases.push_back({grid(made_unsolvable(board), 4), {{"NO"}}});
  }
  return cases;
}

// Any farthest board will do. It is 30 moves from a blank in the middle, and 31 from the others.
Cases farthest_boards() {
  const std::vector<Tiles> starts = sample(in_order(9), 20);
  JudgeCase all = {"20\n", {}};
  for (const Tiles& start : starts) all.input += "\n" + grid(start, 3);
  all.verdict = [starts](const std::string& output) {
    const std::vector<std::string> lines = lines_of(output);
    if (lines.size() != 6 * starts.size()) return false;
    std::string expected;
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const Tiles& start = starts[index];
      const std::string& path = lines[6 * index + 4];
      const std::optional<Tiles> end = oracle::replay(start, 3, path);
      if (!end || path.size() != (start[4] == 0 ? 30U : 31U) ||
          oracle::shortest_paths(start, *end, 3)[0].size() != path.size()) {
        return false;
      }
      expected += "Puzzle #" + std::to_string(index + 1) + "\n" + grid(*end, 3) + path + "\n\n";
    }
    return output == expected;
  };
  return {all};
}

}  // namespace

bool JudgeCase::accepts(const std::string& output) const {
  if (verdict) return verdict(output);
  const std::vector<std::string> given = lines_of(output);
  const auto fits = [](const ExpectedLine& line, const std::string& text) {
    if (!line.path_from || line.text.empty()) return text == line.text;
    const int cells = static_cast<int>(line.path_from->size());
    return text.size() == line.text.size() &&
           text == recased(text, cells == 9 ? ::tolower : ::toupper) &&
           oracle::replay(*line.path_from, cells == 9 ? 3 : 4, recased(text, std::toupper)) ==
               in_order(cells);
  };
  return output.ends_with('\n') &&
         std::equal(lines.begin(), lines.end(), given.begin(), given.end(), fits);
}

std::vector<JudgeCase> cases_for(const std::string& problem) {
  const Tiles snail = {1, 2, 3, 8, 0, 4, 7, 6, 5};
  const Tiles other = {4, 6, 7, 5, 8, 0, 1, 2, 3};
  const std::map<std::string, std::function<Cases()>> makers = {
      {"luogu-p1379",
       [&] {
         return one_count_each(snail, 3, [](const Tiles& board) { return symbols(board, '0'); });
       }},
      {"acwing845",
       [] {
         return one_count_each(in_order(9), 3,
                               [](const Tiles& board) { return symbols(board, 'x', " "); });
       }},
      {"lanqiao",
       [&] {
         return one_count_each(other, 3, [&](const Tiles& board) {
           return symbols(board, '.') + symbols(other, '.');
         });
       }},
      {"leetcode773", [] { return one_count_each(in_order(6), 3, nested_list); }},
      {"boj1525", grid_counts},
      {"aoj-alds1-13b", grid_counts},
      {"poj1077", one_path_each},
      {"acwing179", one_path_each},
      {"hdu1043", [] { return many_paths(false); }},
      {"uva652", [] { return many_paths(true); }},
      {"lightoj1139", numbered_counts},
      {"hdu3567", first_paths_between_pairs},
      {"uva10181", [] { return fifteens(false); }},
      {"lightoj1121", [] { return fifteens(true); }},
      {"aoj-alds1-13c", fifteen_counts},
      {"aoj0121", sevens},
      {"poj2893", any_shapes},
      {"acwing108", square_pairs},
      {"luogu-p10454", square_pairs},
      {"sgu139", fifteen_verdicts},
      {"uva10085", farthest_boards},
      {"tioj1198", [&] {
         return one_count_each(other, 3, [&](const Tiles& board) {
           return symbols(board, '0', " ") + symbols(other, '0', " ");
         });
       }}};
  return makers.at(problem)();
}
