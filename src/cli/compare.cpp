#include <deque>
#include <utility>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/json.hpp"
#include "cli/monitor.hpp"
#include "compare/page.hpp"
#include "compare/rows.hpp"
#include "npuzzle/core/solvability.hpp"
#include "os/os.hpp"

namespace cli {
namespace {

using compare::Method;

void print_run_as_json(const Puzzle& puzzle, const Method& method, const Answer& answer,
                       Console& console) {
  print_json(puzzle, answer, Notation::Blank, console,
             ",\"weight\":" + fixed(method.options().weight, 3));
}

void note_tables(const std::string& tables, const Arguments& arguments, Console& console) {
  if (!tables.empty() && !arguments.json) console.note("pdb is the " + tables + " set of tables");
}

// Why no method can take the board, if none can.
std::string misfit_for(const std::vector<Method>& methods, const Puzzle& puzzle) {
  if (!puzzle.start) return puzzle.fault;
  const Shape shape = puzzle.start->shape();
  const std::string start = "a " + to_text(shape) + " board is too large ";
  if (!shape.searchable() && is_solvable(*puzzle.start, *puzzle.goal) &&
      *puzzle.start != *puzzle.goal) {
    return start + "to search, which stops at 256 cells (16x16)";
  }
  for (const Method& method : methods) {
    if (method.takes(shape)) return "";
  }
  return start + "for pdb, which stops at 25 cells";
}

// Each row comes as soon as its method is done.
void compare_on(const Puzzle& puzzle, const Arguments& arguments, Console& console) {
  std::vector<Method> methods = compare::methods_for(arguments.solver, false);
  const std::string misfit = misfit_for(methods, puzzle);
  if (!misfit.empty()) throw std::invalid_argument(puzzle.located(misfit));
  const bool solvable = is_solvable(*puzzle.start, *puzzle.goal);
  if (!solvable && !arguments.json) {
    return console.print("unsolvable: parity shows it, so no method has to search\n");
  }
  Monitor monitor(console);
  std::string tables;
  if (!arguments.json) console.print(compare::table_header());
  for (Method& method : methods) {
    if (!method.takes(puzzle.goal->shape())) continue;
    Monitor::Work work;
    const Answer answer = method.run(*puzzle.start, *puzzle.goal, monitor.observer(work));
    if (console.must_stop()) return;
    arguments.json ? print_run_as_json(puzzle, method, answer, console)
                   : console.print(compare::table_row(answer, method.options().weight));
    if (!solvable) return;
    console.flush();
    if (!answer.result.tables.empty()) tables = answer.result.tables;
  }
  note_tables(tables, arguments, console);
}

class Surveyor {
 public:
  Surveyor(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        monitor_(console),
        methods_(compare::methods_for(arguments.solver, true)),
        prover_(for_proofs(arguments.solver)) {}

  // After Ctrl-C, the boards that all methods have finished still make a table or a page.
  void run(const std::vector<Puzzle>& puzzles) {
    monitor_.expect_boards(puzzles.size());
    if (arguments_.csv) console_.print(compare::csv_header());
    for (const Puzzle& puzzle : puzzles) {
      const std::string misfit = misfit_for(methods_, puzzle);
      misfit.empty() ? add(puzzle) : add_error(puzzle.located(misfit));
      if (console_.must_stop()) break;
      monitor_.finish_board();
    }
    if (!arguments_.csv && !arguments_.json) {
      console_.print(arguments_.html ? page(survey_) : table(survey_));
    }
    if (survey_.shapes.size() == 1) note_tables(tables_, arguments_, console_);
  }

 private:
  npuzzle::Options for_proofs(npuzzle::Options options) const {
    options.algorithm = npuzzle::Algorithm::Auto;
    options.heuristic = npuzzle::HeuristicKind::Auto;
    options.weight = 1;
    options.tables = npuzzle::Tables::Auto;
    options.time_limit = methods_[0].options().time_limit;
    return options;
  }

  void add_error(const std::string& message) {
    if (arguments_.json) print_json_error(message, console_);
    for (const Method& method : methods_) {
      if (arguments_.csv) console_.print(csv_row({}, method, {}, npuzzle::kUnlimited));
    }
    console_.fail(Exit::BadInput, message);
  }

  void add(const Puzzle& puzzle) {
    const Shape shape = puzzle.start->shape();
    std::vector<std::pair<std::size_t, Answer>> answers;
    Result proof;
    for (std::size_t index = 0; index < methods_.size() && !console_.must_stop(); ++index) {
      if (!methods_[index].takes(shape)) continue;
      Monitor::Work work;
      answers.emplace_back(
          index, methods_[index].run(*puzzle.start, *puzzle.goal, monitor_.observer(work)));
      const Result& result = answers.back().second.result;
      if (result.status == Status::Optimal || result.status == Status::Unsolvable) proof = result;
      if (!result.tables.empty()) tables_ = result.tables;
    }
    if (proof.status == Status::Limit && !arguments_.json) {
      Monitor::Work work;
      proof = prover_.solve(*puzzle.start, *puzzle.goal, monitor_.observer(work));
    }
    if (console_.must_stop()) return;

    const std::uint64_t shortest = proof.solved() ? proof.length : npuzzle::kUnlimited;
    if (proof.status == Status::Unsolvable) ++survey_.unsolvable;
    for (const auto& [index, answer] : answers) {
      if (arguments_.csv) console_.print(csv_row(puzzle, methods_[index], answer, shortest));
      if (arguments_.json) print_run_as_json(puzzle, methods_[index], answer, console_);
      if (proof.status == Status::Unsolvable) continue;
      compare::Tallies& tallies = survey_.shapes[{shape.rows, shape.cols}];
      tallies.try_emplace(shortest, methods_.size()).first->second[index].add(answer);
    }
  }

  const Arguments& arguments_;
  Console& console_;
  Monitor monitor_;
  std::vector<Method> methods_;
  npuzzle::Solver prover_;  // For a board on which none of the methods proves the shortest length.
  compare::Survey survey_ = {methods_};
  std::string tables_;
};

void run_comparison(const Arguments& arguments, Console& console) {
  if (arguments.csv ? arguments.json || arguments.html : arguments.json && arguments.html) {
    throw std::invalid_argument(
        "--csv, --json and --html are three forms of the output; choose one");
  }
  const bool wants_survey = arguments.csv || arguments.html;
  const bool is_typed = !wants_survey && arguments.operands.empty() && os::is_terminal(stdin);
  GoalHint hint(arguments, console);
  std::vector<Puzzle> puzzles;
  std::deque<Board> goals;  // What the puzzles point to lasts only while they are handed over.
  std::deque<std::string> sources;
  read_puzzles(arguments, console, [&](std::span<const Puzzle> read) {
    for (Puzzle puzzle : read) {
      if (puzzle.start) hint.consider(puzzle, is_solvable(*puzzle.start, *puzzle.goal));
      if (is_typed) {
        compare_on(puzzle, arguments, console);
        continue;
      }
      if (puzzle.start && (goals.empty() || goals.back() != *puzzle.goal)) {
        goals.push_back(*puzzle.goal);
      }
      if (sources.empty() || sources.back() != *puzzle.source) sources.push_back(*puzzle.source);
      puzzle.goal = puzzle.start ? &goals.back() : nullptr;
      puzzle.source = &sources.back();
      puzzles.push_back(std::move(puzzle));
    }
  });
  if (puzzles.size() == 1 && !wants_survey) return compare_on(puzzles[0], arguments, console);
  if (!puzzles.empty()) Surveyor(arguments, console).run(puzzles);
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
  npuzzle generate --all --distance 12 | npuzzle compare --algorithm astar --csv > runs.csv
)",
                              run_comparison};

}  // namespace cli
