// Only numbers, letters and the methods' names go into the graph, so nothing is escaped.
#include <set>
#include <string>

#include "cli/trace.hpp"

namespace cli {
namespace {

using npuzzle::Fate;

constexpr const char* kGraphStyle =
    R"(  graph [fontname=Helvetica fontsize=12 nodesep=0.15 ranksep=0.25 ordering=out color="#bbbbbb"]
  node [shape=box style="rounded,filled" fillcolor=white color="#555555" fontname=Courier fontsize=11 margin="0.07,0.05"]
  edge [fontname=Helvetica fontsize=10 color="#888888" arrowsize=0.6]
)";
constexpr const char* kSolutionStyle = R"( class=solution color="#b35900" penwidth=2.5)";

std::string grid_label(const Board& board, npuzzle::Labels labels) {
  labels.blank = ".";
  return to_text(board, " ", "\\n", labels.name(board.shape().cells() - 1).size(), labels);
}

std::string node_statement(const Recording& recording, std::size_t number, const Board& board,
                           bool is_on_solution) {
  const Recording::Node& node = recording.tree.nodes[number];
  const bool is_shown_expanded = node.step > 0 && node.step <= recording.steps;
  const bool is_dropped = node.fate == Fate::Duplicate || node.fate == Fate::CutOff;
  const std::string title = is_shown_expanded              ? "step " + std::to_string(node.step)
                            : node.fate == Fate::Goal      ? "goal"
                            : node.fate == Fate::Duplicate ? "duplicate"
                            : node.fate == Fate::CutOff    ? "cut off"
                                                           : "open";
  std::string text = "  n" + std::to_string(number) + " [label=\"" + title + "\\n" +
                     grid_label(board, recording.puzzle.labels) + "\\ng=" + std::to_string(node.g) +
                     " h=" + std::to_string(node.h) + "\\nf=" + std::to_string(node.f) + "\"";
  if (is_on_solution) {
    text += kSolutionStyle + std::string(R"( fillcolor="#ffe2a8")");
  } else if (is_shown_expanded) {
    text += R"( fillcolor="#dce8f7")";
  } else if (is_dropped) {
    text += R"( style="rounded,dashed" fontcolor="#666666")";
  }
  return text + "]\n";
}

std::string caption(const Recording& recording) {
  const Result& result = recording.result;
  if (result.status == Status::Unsolvable) return "unsolvable: parity shows it, with no search";
  const std::string text = recording.method() + ": ";
  if (recording.steps < recording.tree.expansions.size()) {
    return text + "the first " + std::to_string(recording.steps) + " expansions";
  }
  return text + std::to_string(recording.steps) + " expanded, " +
         std::to_string(result.counters.generated) + " generated, " +
         (result.solved() ? "length " + std::to_string(result.length) : "stopped at a limit");
}

}  // namespace

void print_tree(const Recording& recording, Console& console) {
  const npuzzle::SearchTree& tree = recording.tree;
  std::set<std::size_t> solution;
  for (std::size_t last = 0; last < tree.nodes.size(); ++last) {
    if (tree.nodes[last].fate != Fate::Goal) continue;
    for (std::size_t node = last; solution.insert(node).second;) node = tree.nodes[node].parent;
  }
  console.print("digraph search {\n  label=\"" + caption(recording) + "\"\n" + kGraphStyle);
  if (recording.steps == 0 && !tree.nodes.empty()) {
    console.print(node_statement(recording, 0, *recording.puzzle.start, !solution.empty()));
  }

  std::size_t iterations = 0;  // Each of IDA*'s gets a frame.
  for (std::size_t step = 0; step < recording.steps; ++step) {
    const std::size_t node = tree.expansions[step];
    const Board board = recording.board_at(node);
    if (recording.is_root(node) && iterations < recording.result.iterations.size()) {
      const std::string bound = std::to_string(recording.result.iterations[iterations].bound);
      if (iterations++ > 0) console.print("  }\n");
      console.print("  subgraph cluster_" + bound + " {\n  label=\"bound " + bound + "\"\n");
    }
    if (recording.is_root(node)) {
      console.print(node_statement(recording, node, board, solution.contains(node)));
    }
    for (const std::size_t child : tree.nodes[node].children) {
      const Recording::Node& made = tree.nodes[child];
      const bool is_marked = solution.contains(child);
      console.print(node_statement(recording, child, after_moves(board, Recording::steps_of(made)),
                                   is_marked));
      console.print("  n" + std::to_string(node) + " -> n" + std::to_string(child) + " [label=\" " +
                    recording.move_name(board, made) + "\"" + (is_marked ? kSolutionStyle : "") +
                    "]\n");
    }
  }
  console.print(iterations > 0 ? "  }\n}\n" : "}\n");
}

}  // namespace cli
