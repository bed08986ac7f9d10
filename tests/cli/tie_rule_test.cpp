// The rules for ties that docs/study.md gives, as a student would code them from that page alone.
#include <cstdlib>
#include <set>
#include <sstream>
#include <tuple>
#include <utility>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

constexpr const char* tie_rule_goal = "123804765";

int tie_rule_manhattan(const std::string& board) {
  int sum = 0;
  for (int home = 0; home < 9; ++home) {
    if (tie_rule_goal[home] == '0') continue;
    const int cell = static_cast<int>(board.find(tie_rule_goal[home]));
    sum += std::abs(cell / 3 - home / 3) + std::abs(cell % 3 - home % 3);
  }
  return sum;
}

// The boards that A* expands, a line each. It must share nothing with the project's searches.
std::string tie_rule_expansions(const std::string& start, const std::string& order) {
  // By f, -g and the time of generation; then the board, and the cell that the blank came from.
  std::set<std::tuple<int, int, int, std::string, int>> open;
  std::set<std::string> closed;
  std::string expanded;
  int generated = 0;
  open.emplace(tie_rule_manhattan(start), 0, generated, start, -1);
  while (!open.empty()) {
    const auto [f, minus_g, born, board, came_from] = *open.begin();
    open.erase(open.begin());
    if (board == tie_rule_goal) break;
    if (!closed.insert(board).second) continue;
    expanded += board + "\n";
    const int blank = static_cast<int>(board.find('0'));
    const int g = 1 - minus_g;
    for (const char move : order) {
      const int row = blank / 3 + (move == 'D') - (move == 'U');
      const int col = blank % 3 + (move == 'R') - (move == 'L');
      if (row < 0 || row > 2 || col < 0 || col > 2 || row * 3 + col == came_from) continue;
      std::string child = board;
      std::swap(child[blank], child[row * 3 + col]);
      open.emplace(g + tie_rule_manhattan(child), -g, ++generated, child, blank);
    }
  }
  return expanded;
}

// The same from the next trace in JSON Lines, whose last line is the result and no step.
std::string tie_rule_read_trace(std::istream& traces) {
  std::string expanded;
  for (std::string line; std::getline(traces, line) && line.starts_with(R"({"step":)");) {
    const std::size_t first = line.find("[[");
    for (const char c : line.substr(first, line.find("]]") - first)) {
      if (c >= '0' && c <= '9') expanded += c;
    }
    expanded += '\n';
  }
  return expanded;
}

}  // namespace

TEST_CASE("An A* written from the manual expands the states of --trace, in order", "[study]") {
  const Shell shell;
  const std::string boards =
      shell.run("npuzzle generate --distance 10-19 --count 100 --unique --seed 1").out;
  const std::string cases[][2] = {{"DLRU", ""}, {"UDLR", "--order UDLR"}};
  for (const auto& order_and_option : cases) {
    const std::string& order = order_and_option[0];
    const Outcome traced = shell.run("while read -r board; do npuzzle --trace --json " +
                                         order_and_option[1] + " $board || exit; done",
                                     boards);
    CAPTURE(order, traced.err);
    REQUIRE(traced.status == 0);
    std::istringstream starts(boards);
    std::istringstream traces(traced.out);
    int compared = 0;
    for (std::string board; starts >> board; ++compared) {
      CAPTURE(board);
      REQUIRE(tie_rule_read_trace(traces) == tie_rule_expansions(board, order));
    }
    CHECK(compared == 1000);
  }
}
