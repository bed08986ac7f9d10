#include <deque>
#include <set>
#include <utility>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/json.hpp"
#include "cli/monitor.hpp"
#include "compare/page.hpp"
#include "compare/rows.hpp"
#include "filled.hpp"
#include "os/os.hpp"

namespace cli {
namespace {

using compare::Method;

// One board gets a row for each run, and a survey of many gets their means.
class Comparison {
 public:
  Comparison(const Arguments& arguments, Console& console, bool is_survey)
      : arguments_(arguments),
        console_(console),
        is_survey_(is_survey),
        plotted_(compare::measure_named(arguments.plot.value_or("generated"))),
        monitor_(console),
        methods_(compare::methods_for(arguments, is_survey)),
        solver_(resources_of(arguments.solver)) {}

  // After Ctrl-C, the boards that all methods have finished still make a table or a page.
  void run(std::span<const Puzzle> puzzles) {
    if (is_survey_) monitor_.expect_boards(puzzles.size());
    if (arguments_.csv) console_.print(compare::csv_header());
    for (const Puzzle& puzzle : puzzles) {
      try {
        puzzle.start ? add(puzzle) : add_error(puzzle, puzzle.fault);
      } catch (const std::invalid_argument& refusal) {
        add_error(puzzle, refusal.what());
      }
      monitor_.finish_board();
    }
    const compare::Group first =
        survey_.shapes.empty() ? compare::Group() : survey_.shapes.begin()->second;
    if (arguments_.svg) {
      console_.print(plot(first, plotted_));
      for (const auto& [why, count] : survey_.left_out) console_.note(filled("{}: {}", why, count));
    } else if (is_survey_ && !arguments_.csv && !arguments_.json) {
      console_.print(arguments_.html ? page(survey_, plotted_) : table(survey_));
    }
    if (survey_.shapes.size() == 1 && !first.tables.empty() && !arguments_.json) {
      console_.note("pdb is the " + first.tables + " set of tables");
    }
  }

 private:
  // The methods bring the rest.
  static npuzzle::Options resources_of(npuzzle::Options options) {
    options.threads = std::max(options.threads, 1);
    options.weight = 1;
    options.width.reset();
    return options;
  }

  void add_error(const Puzzle& puzzle, const std::string& why) {
    ++survey_.left_out["boards left out as malformed or refused"];
    if (arguments_.json) print_json_error(puzzle.located(why), console_, puzzle.line);
    for (const Method& method : methods_) {
      if (arguments_.csv) console_.print(csv_row({}, method, {}, npuzzle::kUnlimited));
    }
    console_.fail(Exit::BadInput, puzzle.located(why));
  }

  void print_run(const Puzzle& puzzle, const Method& method, const Answer& answer, bool is_first) {
    const double weight = method.options().weight;
    if (arguments_.json) {
      print_json(puzzle, answer, Notation::Blank, console_, weight);
    } else if (!is_survey_ && answer.result.status == Status::Unsolvable) {
      console_.print("unsolvable: parity shows it, so no method has to search\n");
    } else if (!is_survey_) {
      if (is_first) console_.print(compare::table_header());
      console_.print(compare::table_row(answer, weight));
      console_.flush();
    }
  }

  // Throws std::invalid_argument if the board can't be compared on.
  void add(const Puzzle& puzzle) {
    const Shape shape = puzzle.start->shape();
    if (arguments_.svg && !survey_.shapes.empty() &&
        !survey_.shapes.contains({shape.rows, shape.cols})) {
      throw std::invalid_argument("--svg plots boards of one shape; --html takes several");
    }
    std::vector<compare::Run> runs;
    Result proof;
    const npuzzle::Problem problem = {*puzzle.start, *puzzle.goal, arguments_.metric};
    std::string refusal;
    for (const Method& method : methods_) {
      if (console_.must_stop()) break;
      Monitor::Work work;
      const Answer answer = method.run(solver_, problem, monitor_.observer(work));
      if (!answer.refusal.empty()) {
        refusal = answer.refusal;
        continue;
      }
      if (!console_.must_stop()) print_run(puzzle, method, answer, runs.empty());
      runs.emplace_back(&method, answer);
      const Status status = answer.result.status;
      if (status == Status::Unsolvable && !is_survey_) return;
      if (status == Status::Optimal || status == Status::Unsolvable) proof = answer.result;
    }
    if (proof.status == Status::Limit && is_survey_ && !arguments_.json && !runs.empty()) {
      Monitor::Work work;
      npuzzle::Options usual;
      usual.time_limit = methods_[0].options().time_limit;
      proof = solver_.solve(problem, usual, monitor_.observer(work));
    }
    if (console_.must_stop()) {
      ++survey_.left_out["boards left out since the run was interrupted"];
      return;
    }
    if (runs.empty()) throw std::invalid_argument(refusal);
    const std::uint64_t shortest = proof.solved() ? proof.length : npuzzle::kUnlimited;
    for (const auto& [method, answer] : runs) {
      if (arguments_.csv) console_.print(csv_row(puzzle, *method, answer, shortest));
    }
    if (proof.status == Status::Unsolvable) {
      ++survey_.left_out["unsolvable boards, left out since parity needs no search"];
    } else {
      compare::Group& group = survey_.shapes[{shape.rows, shape.cols}];
      group.metric = arguments_.metric;
      group.add(describe_goal(*puzzle.goal), shortest, runs);
    }
  }

  const Arguments& arguments_;
  Console& console_;
  bool is_survey_;
  compare::Measure plotted_;
  Monitor monitor_;
  std::vector<Method> methods_;
  npuzzle::Solver solver_;
  compare::Survey survey_;
};

void run_comparison(const Arguments& arguments, Console& console) {
  if (int{arguments.csv} + int{arguments.json} + int{arguments.html} + int{arguments.svg} > 1) {
    throw std::invalid_argument(
        "--csv, --json, --html and --svg are forms of the output; choose one");
  }
  compare::methods_for(arguments, true);  // So that a bad choice is refused before any input.
  const bool wants_survey = arguments.csv || arguments.html || arguments.svg;
  const bool is_typed = !wants_survey && arguments.operands.empty() && os::is_terminal(stdin);
  GoalHint hint(arguments, console);
  std::vector<Puzzle> puzzles;
  std::deque<npuzzle::Goal>
      goals;  // What the puzzles point to lasts only while they are handed over.
  std::set<std::string> sources;
  const auto keep = [&](std::span<const Puzzle> read) {
    for (Puzzle puzzle : read) {
      if (puzzle.start) hint.consider(puzzle, puzzle.is_solvable());
      if (is_typed) {
        Comparison(arguments, console, false).run({&puzzle, 1});
        continue;
      }
      if (puzzle.start &&
          (goals.empty() || arguments.pairs || goals.back().shape() != puzzle.goal->shape())) {
        goals.push_back(*puzzle.goal);
      }
      puzzle.goal = puzzle.start ? &goals.back() : nullptr;
      puzzle.source = &*sources.insert(*puzzle.source).first;
      puzzles.push_back(std::move(puzzle));
    }
  };
  read_puzzles(arguments, console, keep, {.any_goal = true, .plays_moves = false});
  if (puzzles.empty()) return;
  Comparison(arguments, console, wants_survey || puzzles.size() > 1).run(puzzles);
}

}  // namespace

constexpr Command kCompare = {"compare", "algorithms and heuristics side by side",
                              R"(npuzzle compare [OPTION...] [BOARD... | FILE...]

Solves each board by each method. For one board it prints a table of the runs; for many, the means
for each method and shortest length, with the effective branching factor. A run gets one thread and
2 seconds, and a weighted one a weight of 2, unless options say otherwise. One that meets a limit
shows unknown, and makes its means lower bounds, marked >.)",
                              R"(  npuzzle compare 567408321
  npuzzle generate --size 4 --distance 40 | npuzzle compare --time-limit 5 --json
  npuzzle generate --count 100 | npuzzle compare --html > report.html
  npuzzle compare boards.txt --algorithm bfs,astar --heuristic misplaced,manhattan --svg > plot.svg
  npuzzle generate --all --distance 12 | npuzzle compare --algorithm astar --csv > runs.csv
)",
                              run_comparison};

}  // namespace cli
