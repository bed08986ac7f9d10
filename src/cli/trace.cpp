#include "cli/trace.hpp"

#include <array>
#include <optional>
#include <utility>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/monitor.hpp"
#include "cli/report.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {
namespace {

using npuzzle::Fate;

constexpr std::size_t kMaxTraceSteps = 100000;
constexpr std::size_t kMaxTreeSteps = 1000;  // Graphviz takes seconds for that many.

void refuse_untraceable(const Arguments& arguments, const std::string& option) {
  const auto refuse = [&](bool given, const char* other, const char* since) {
    if (given) throw std::invalid_argument(option + " takes no " + other + ": " + since);
  };
  refuse(arguments.trace && arguments.tree, "--trace", "they are two views of one search");
  refuse(arguments.html || arguments.all, "--html or --all",
         "it prints the search for one solution");
  refuse(arguments.tree && (arguments.json || arguments.boards || arguments.steps),
         "--json, --boards or --steps", "it prints Graphviz DOT");
  refuse(arguments.solver.fast || arguments.checkpoint, "--fast or --checkpoint",
         "it shows the plain searches that --algorithm names");
}

// The node whose expansion tells the rest of this one's story; its step is 0 if there is none.
const Recording::Node& sequel(const Recording& recording, const Recording::Node& node) {
  return node.fate == Fate::Duplicate ? recording.tree.nodes[node.twin] : node;
}

std::string fate_in_words(const Recording& recording, const Recording::Node& node,
                          std::optional<std::uint64_t> bound) {
  const std::size_t step = sequel(recording, node).step;
  switch (node.fate) {
    case Fate::Expanded: return "expanded at step " + std::to_string(step);
    case Fate::Goal: return "the goal";
    case Fate::Open: return "left open";
    case Fate::Duplicate:
      return "dropped, a duplicate" + (step == 0 ? "" : " of step " + std::to_string(step));
    default: break;
  }
  if (std::string_view(recording.result.algorithm) == "beam") return "cut off, outside the beam";
  return bound && std::cmp_greater(node.f, *bound) ? "cut off, over the bound"
                                                   : "cut off by --max-moves";
}

std::string step_as_text(const Recording& recording, std::size_t number,
                         std::optional<std::uint64_t> bound) {
  const auto position = [&](const Board& board, const Recording::Node& node) {
    return to_text(board, recording.puzzle.labels) + "  g=" + std::to_string(node.g) +
           " h=" + std::to_string(node.h) + " f=" + std::to_string(node.f);
  };
  const Recording::Node& node = recording.tree.nodes[number];
  const Board board = recording.board_at(number);
  const std::string label = "step " + std::to_string(node.step) + ": ";
  std::string text =
      bound && recording.is_root(number) ? "bound " + std::to_string(*bound) + "\n" : "";
  text += label + position(board, node) + "\n";
  for (const std::size_t index : node.children) {
    const Recording::Node& child = recording.tree.nodes[index];
    const std::string move = recording.move_name(board, child) + " ";
    text += std::string(label.size() - std::min(label.size(), move.size()), ' ') + move +
            position(after_moves(board, Recording::steps_of(child)), child) + "  " +
            fate_in_words(recording, child, bound) + "\n";
  }
  return text;
}

std::string step_as_json(const Recording& recording, std::size_t number,
                         std::optional<std::uint64_t> bound) {
  constexpr std::array kFates = {"expanded", "goal", "open", "duplicate", "cut-off"};
  const auto position = [&](const Board& board, const Recording::Node& node) {
    const std::size_t step = sequel(recording, node).step;
    Json json;
    json.number("step", step, step != 0).rows("board", board, recording.puzzle.labels);
    return json.number("g", node.g).number("h", node.h).number("f", node.f);
  };
  const Recording::Node& node = recording.tree.nodes[number];
  const Board board = recording.board_at(number);
  const auto successor = [&](std::size_t index) {
    const Recording::Node& child = recording.tree.nodes[index];
    Json json = position(after_moves(board, Recording::steps_of(child)), child);
    json.text("move", recording.move_name(board, child));
    return json.text("fate", kFates[static_cast<int>(child.fate)]).object();
  };
  Json json = position(board, node).number("bound", bound.value_or(0), bound.has_value());
  return json.list("successors", node.children, successor).line();
}

void print_expansions(const Recording& recording, bool as_json, Console& console) {
  if (!as_json && recording.steps > 0) {
    console.print(recording.method() + ", toward " +
                  to_text(*recording.puzzle.goal, recording.puzzle.labels) + "\n");
  }
  auto iteration = recording.result.iterations.begin();
  std::optional<std::uint64_t> bound;
  for (std::size_t step = 0; step < recording.steps && !console.must_stop(); ++step) {
    const std::size_t node = recording.tree.expansions[step];
    if (recording.is_root(node) && iteration != recording.result.iterations.end()) {
      bound = iteration++->bound;
    }
    console.print((as_json ? step_as_json : step_as_text)(recording, node, bound));
  }
}

void trace_one(const Puzzle& puzzle, const Arguments& arguments, const std::string& option,
               Console& console) {
  Report report(arguments, console);
  Answer answer;
  if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
  const std::size_t most = arguments.tree ? kMaxTreeSteps : kMaxTraceSteps;
  const Shape shape = puzzle.start->shape();
  const std::size_t most_successors =
      arguments.metric == Metric::Multi ? shape.rows + shape.cols : 4;
  npuzzle::SearchTree tree;
  npuzzle::Options options = arguments.solver;
  options.on_tree = [&](const npuzzle::SearchTree& recorded) { tree = recorded; };
  Monitor monitor(console);
  Monitor::Work work;
  const npuzzle::Observer observer = monitor.observer(work);
  const npuzzle::Stopwatch watch;
  answer.result = npuzzle::Solver(options).solve(
      {*puzzle.start, *puzzle.goal, arguments.metric}, [&](const npuzzle::Progress& progress) {
        return observer(progress) && progress.generated <= most_successors * most;
      });
  answer.seconds = watch.seconds();

  const Recording recording = {puzzle, answer.result, tree, std::min(tree.expansions.size(), most),
                               arguments.notation.value_or(Notation::Blank)};
  arguments.tree ? print_tree(recording, console)
                 : print_expansions(recording, arguments.json, console);
  if (console.must_stop()) return;
  if (tree.expansions.size() > most) {
    throw Failure(Exit::Limit, option + " stops at " + std::to_string(most) +
                                   " expansions, and this search needs more; a nearer board or a "
                                   "stronger --heuristic needs fewer");
  }
  if (arguments.tree) console.print("// ");
  report.print(puzzle, answer);
}

}  // namespace

void trace(const Arguments& arguments, Console& console) {
  const std::string option = arguments.tree ? "--tree" : "--trace";
  refuse_untraceable(arguments, option);
  read_one_puzzle(arguments, console, option,
                  [&](const Puzzle& puzzle) { trace_one(puzzle, arguments, option, console); },
                  {true});
}

}  // namespace cli
