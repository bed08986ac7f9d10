// --trace and --tree: a search is recorded, and then printed as text, as JSON or for Graphviz.
#include <set>

#include "cli/json.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/search/search_tree.hpp"

namespace cli {
namespace {

using npuzzle::Fate;

struct Position {
  std::size_t number;  // In the tree.
  const npuzzle::SearchTree::Node& node;
  Board board;
  std::string move = {};  // From its parent.
};

struct Expansion {
  Position from;
  std::vector<Position> successors;
  std::optional<std::uint64_t> bound;  // Of IDA*'s iteration,
  bool is_first;                       // and whether this starts it.
};

struct Recording {
  const Puzzle& puzzle;
  const Result& result;
  const npuzzle::SearchTree& tree;
  std::size_t steps;  // How many of its expansions to show.
  npuzzle::MoveStyle style;

  bool is_shown(std::size_t step) const { return step > 0 && step <= steps; }
  std::string method() const {
    return filled("{}, heuristic {}", result.algorithm, result.heuristic);
  }

  // At which the node's board is expanded; 0 if it never is.
  std::size_t step_of(const npuzzle::SearchTree::Node& node) const {
    return (node.fate == Fate::Duplicate ? tree.nodes[node.twin] : node).step;
  }

  // Prints show(expansion) for each, in order.
  template <class Show>
  void print_each(Console& console, Show show) const {
    std::vector<Board> boards(steps + 1, *puzzle.start);  // By step. A root's stays the start.
    auto iteration = result.iterations.begin();
    std::optional<std::uint64_t> bound;
    for (std::size_t step = 1; step <= steps && !console.must_stop(); ++step) {
      const std::size_t number = tree.expansions[step - 1];
      const Position from = {number, tree.nodes[number], boards[step]};
      std::vector<Position> successors;
      for (const std::size_t child : from.node.children) {
        const npuzzle::SearchTree::Node& node = tree.nodes[child];
        const npuzzle::Path move(node.steps, node.move);
        successors.push_back(
            {child, node, after_moves(from.board, move), to_text(from.board, move, style)});
        if (is_shown(node.step)) boards[node.step] = successors.back().board;
      }
      const bool is_first = from.node.parent == number && iteration != result.iterations.end();
      if (is_first) bound = iteration++->bound;
      console.print(show({from, std::move(successors), bound, is_first}));
    }
  }
};

std::string fate_in_words(const Recording& recording, const npuzzle::SearchTree::Node& node,
                          std::optional<std::uint64_t> bound) {
  const std::string step = std::to_string(recording.step_of(node));
  switch (node.fate) {
    case Fate::Expanded: return "expanded at step " + step;
    case Fate::Goal: return "the goal";
    case Fate::Open: return "left open";
    case Fate::Duplicate: return "dropped, a duplicate" + (step == "0" ? "" : " of step " + step);
    default: break;
  }
  if (std::string_view(recording.result.algorithm) == "beam") return "cut off, outside the beam";
  const bool is_over = bound && std::cmp_greater(node.f, *bound);
  return is_over ? "cut off, over the bound" : "cut off by --max-moves";
}

void print_as_text(const Recording& recording, Console& console) {
  const npuzzle::Labels& labels = recording.puzzle.labels;
  const auto show = [&](const Position& at) {
    return filled("{}  g={} h={} f={}", to_text(at.board, labels), at.node.g, at.node.h, at.node.f);
  };
  if (recording.steps == 0) return;
  console.print(recording.method() + ", toward " + to_text(*recording.puzzle.goal, labels) + "\n");
  recording.print_each(console, [&](const Expansion& expansion) {
    const std::string label = filled("step {}: ", expansion.from.node.step);
    std::string text = expansion.is_first ? filled("bound {}\n", *expansion.bound) : "";
    text += label + show(expansion.from) + "\n";
    for (const Position& next : expansion.successors) {
      text += right_aligned(next.move + " ", label.size()) + show(next) + "  " +
              fate_in_words(recording, next.node, expansion.bound) + "\n";
    }
    return text;
  });
}

void print_as_json(const Recording& recording, Console& console) {
  const auto show = [&](const Position& at) {
    const std::size_t step = recording.step_of(at.node);
    Json json;
    json.number("step", step, step != 0).rows("board", at.board, recording.puzzle.labels);
    return json.number("g", at.node.g).number("h", at.node.h).number("f", at.node.f);
  };
  const auto show_successor = [&](const Position& next) {
    constexpr std::array kFates = {"expanded", "goal", "open", "duplicate", "cut-off"};
    const char* fate = kFates[static_cast<int>(next.node.fate)];
    return show(next).text("move", next.move).text("fate", fate).object();
  };
  recording.print_each(console, [&](const Expansion& expansion) {
    Json json = show(expansion.from);
    json.number("bound", expansion.bound.value_or(0), expansion.bound.has_value());
    return json.list("successors", expansion.successors, show_successor).object() + "\n";
  });
}

// Only numbers, letters and the methods' names go into the graph, so nothing is escaped.
constexpr const char* kGraphStart = R"(digraph search {
  label="{}"
  graph [fontname=Helvetica fontsize=12 nodesep=0.15 ranksep=0.25 ordering=out color="#bbbbbb"]
  node [shape=box style="rounded,filled" fillcolor=white color="#555555" fontname=Courier fontsize=11 margin="0.07,0.05"]
  edge [fontname=Helvetica fontsize=10 color="#888888" arrowsize=0.6]
)";
constexpr const char* kSolutionStyle = R"( class=solution color="#b35900" penwidth=2.5)";

std::string node_statement(const Recording& recording, const Position& at, bool is_on_solution) {
  constexpr std::array kTitles = {"open", "goal", "open", "duplicate", "cut off"};  // By fate.
  const bool is_expanded = recording.is_shown(at.node.step);
  const bool is_dropped = at.node.fate == Fate::Duplicate || at.node.fate == Fate::CutOff;
  const std::string title =
      is_expanded ? filled("step {}", at.node.step) : kTitles[static_cast<int>(at.node.fate)];
  const std::string style = is_on_solution ? filled(R"({} fillcolor="#ffe2a8")", kSolutionStyle)
                            : is_expanded  ? R"( fillcolor="#dce8f7")"
                            : is_dropped   ? R"( style="rounded,dashed" fontcolor="#666666")"
                                           : "";
  npuzzle::Labels labels = recording.puzzle.labels;
  labels.blank = ".";
  const std::size_t width = labels.name(at.board.shape().cells() - 1).size();
  return filled("  n{} [label=\"{}\\n{}\\ng={} h={}\\nf={}\"{}]\n", at.number, title,
                to_text(at.board, " ", "\\n", width, labels), at.node.g, at.node.h, at.node.f,
                style);
}

std::string caption(const Recording& recording) {
  const Result& result = recording.result;
  if (result.status == Status::Unsolvable) return "unsolvable: parity shows it, with no search";
  if (recording.steps < recording.tree.expansions.size()) {
    return filled("{}: the first {} expansions", recording.method(), recording.steps);
  }
  return filled("{}: {} expanded, {} generated, {}", recording.method(), recording.steps,
                result.counters.generated,
                result.solved() ? filled("length {}", result.length) : "stopped at a limit");
}

void print_as_graph(const Recording& recording, Console& console) {
  const std::vector<npuzzle::SearchTree::Node>& nodes = recording.tree.nodes;
  std::set<std::size_t> solution;
  for (std::size_t last = 0; last < nodes.size(); ++last) {
    if (nodes[last].fate != Fate::Goal) continue;
    for (std::size_t node = last; solution.insert(node).second;) node = nodes[node].parent;
  }
  const auto show = [&](const Position& at) {
    return node_statement(recording, at, solution.contains(at.number));
  };
  console.print(filled(kGraphStart, caption(recording)));
  if (recording.steps == 0 && !nodes.empty()) {
    console.print(show({0, nodes[0], *recording.puzzle.start}));
  }
  std::string end_of_frame;  // Each of IDA*'s iterations gets one.
  recording.print_each(console, [&](const Expansion& expansion) {
    const auto& [from, successors, bound, is_first] = expansion;
    std::string text = is_first ? std::exchange(end_of_frame, "  }\n") : "";
    if (is_first) text += filled("  subgraph cluster_{} {\n  label=\"bound {}\"\n", *bound, *bound);
    if (from.node.parent == from.number) text += show(from);
    for (const Position& next : successors) {
      text += show(next) + filled("  n{} -> n{} [label=\" {}\"{}]\n", from.number, next.number,
                                  next.move, solution.contains(next.number) ? kSolutionStyle : "");
    }
    return text;
  });
  console.print(end_of_frame + "}\n");
}

}  // namespace

std::optional<Answer> trace(const Puzzle& puzzle, Session& session) {
  constexpr std::size_t kMaxTraceSteps = 100000;
  constexpr std::size_t kMaxTreeSteps = 1000;  // Graphviz takes seconds for that many.
  refuse_if(!puzzle.start, puzzle.located(puzzle.fault));
  const Arguments& arguments = session.arguments;
  const std::size_t most = arguments.tree ? kMaxTreeSteps : kMaxTraceSteps;
  const Shape shape = puzzle.start->shape();
  const std::size_t most_successors =
      arguments.metric == Metric::Multi ? shape.rows + shape.cols : 4;
  npuzzle::SearchTree tree;
  npuzzle::Options options = arguments.solver;
  options.on_tree = [&](const npuzzle::SearchTree& recorded) { tree = recorded; };
  auto show = session.observer();
  const auto observer = [&](const npuzzle::Progress& progress) {
    return show(progress) && progress.generated <= most_successors * most;
  };
  const npuzzle::Stopwatch watch;
  Answer answer = {
      session.solver.solve({*puzzle.start, *puzzle.goal, arguments.metric}, options, observer),
      watch.seconds()};

  Recording recording = {puzzle, answer.result, tree, std::min(tree.expansions.size(), most),
                         move_style(arguments, puzzle)};
  recording.style.counts = true;
  const auto print = arguments.tree   ? print_as_graph
                     : arguments.json ? print_as_json
                                      : print_as_text;
  print(recording, session.console);
  if (session.console.must_stop()) return {};
  if (tree.expansions.size() > most) {
    throw Failure(Exit::Limit,
                  filled("{} stops at {} expansions, and this search needs more; a nearer "
                         "board or a stronger --heuristic needs fewer",
                         arguments.tree ? "--tree" : "--trace", most));
  }
  if (arguments.tree) session.console.print("// ");
  return answer;
}

}  // namespace cli
