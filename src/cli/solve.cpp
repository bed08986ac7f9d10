#include <charconv>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "npuzzle/cache/checkpoint.hpp"
#include "watch/page.hpp"

namespace cli {
namespace {

// Without copies of the boards, the observer or the result, which tell in a long batch.
Answer answer_for(const Puzzle& puzzle, Session& session) try {
  if (!puzzle.start) return {{}, 0, puzzle.fault};
  const Arguments& arguments = session.arguments;
  const Board& start = *puzzle.start;
  const npuzzle::Goal& goal = *puzzle.goal;
  if (arguments.html) watch::check_size(start.shape());
  if (arguments.all) refuse_if(!goal.is_whole(), "--all is for a goal that one board matches");
  std::optional<npuzzle::Stopwatch> watch;
  if (arguments.json || arguments.stats) watch.emplace();
  auto observe = session.observer(is_optimal(arguments.solver) ? &goal : nullptr);
  const npuzzle::Observer observer = std::ref(observe);
  const bool is_plain = goal.is_whole() && arguments.metric == Metric::Single;
  std::vector<npuzzle::Path> paths;
  return {arguments.all ? session.solver.solve_all(start, goal.example(), paths, observer)
          : is_plain    ? session.solver.solve(start, goal.example(), observer)
                        : session.solver.solve({start, goal, arguments.metric}, observer),
          watch ? watch->seconds() : 0, std::string(), std::move(paths)};
} catch (const npuzzle::TooLargeToSearch& error) {
  return {{}, 0, filled("{}; --fast gives a short solution at any size", error.what())};
} catch (const std::invalid_argument& error) {
  return {{}, 0, error.what()};
}

void print_answer(const Puzzle& puzzle, const Answer& answer, const Arguments& arguments,
                  Console& console) {
  const Result& result = answer.result;
  if (arguments.json) return print_json(puzzle, answer, move_style(arguments, puzzle), console);
  if (result.status == Status::Limit) return console.print("unknown\n");
  if (arguments.html) return console.print(watch::page(*puzzle.start, *puzzle.goal, result));
  if (result.status == Status::Unsolvable) return console.print("-1\n");

  const bool has_moves =
      (arguments.moves || arguments.counts || arguments.all) && result.length > 0;
  std::array<char, 24> count{};  // A string would slow a long batch by a tenth.
  char* end = std::to_chars(count.data(), &count.back(), result.length).ptr;
  *end++ = has_moves ? ' ' : '\n';
  console.print({count.data(), end});
  if (has_moves) {
    if (!print_moves(puzzle, result, move_style(arguments, puzzle, result.length), console)) return;
    console.print("\n");
  }
  const auto print_line = [&](const std::string& text) {
    constexpr std::uint64_t kAlwaysFinished = 1000;  // Ctrl-C keeps a shorter answer whole.
    console.print(text + "\n");
    return result.length <= kAlwaysFinished || !console.must_stop();
  };
  const auto print_step = [&](const std::string& step, const Board&) { return print_line(step); };
  const auto print_board = [&](const std::string&, const Board& board) {
    return print_line(to_grid(board, puzzle.labels));
  };
  if (arguments.steps) for_each_step(puzzle, result, arguments.metric, print_step);
  if (arguments.boards && print_board("", *puzzle.start)) {
    for_each_step(puzzle, result, arguments.metric, print_board);
  }
}

// The order is that of the printed text, which depends on the notation.
void print_all(const Puzzle& puzzle, const Answer& answer, const Arguments& arguments,
               Console& console) {
  std::map<std::string, const npuzzle::Path*> sorted;
  for (const npuzzle::Path& path : answer.all_paths) {
    sorted[to_text(*puzzle.start, path, move_style(arguments, puzzle))] = &path;
  }
  Answer one = {answer.result, answer.seconds};
  for (const auto& [text, path] : sorted) {
    one.result.path = *path;
    print_answer(puzzle, one, arguments, console);
  }
}

// Prints each answer, and on standard error what there is to say about it.
struct Report {
  Session& session;
  const Arguments& arguments = session.arguments;
  Console& console = session.console;
  bool has_begun = false;
  bool is_conversation = false;  // One board, at a terminal.

  // Before their searches, which for a wrong goal may never end.
  void introduce(std::span<const Puzzle> puzzles) {
    is_conversation = !std::exchange(has_begun, true) && puzzles.size() == 1 && !arguments.json &&
                      !arguments.stats && os::is_terminal(stdout) && os::is_terminal(stderr);
    for (const Puzzle& puzzle : puzzles) {
      if (puzzle.start && session.hint.is_due(puzzle)) session.hint.consider(puzzle);
    }
  }

  void print(const Puzzle& puzzle, const Answer& answer) {
    const Result& result = answer.result;
    if (!answer.refusal.empty()) {
      const std::string message = puzzle.located(answer.refusal);
      arguments.json ? print_json_error(puzzle, message, console) : console.print("error\n");
      return console.fail(Exit::BadInput, message);
    }
    session.hint.consider(puzzle, result.status != Status::Unsolvable);
    (answer.all_paths.empty() ? print_answer : print_all)(puzzle, answer, arguments, console);
    if (result.status == Status::Limit) explain_limit(puzzle, result);
    if (result.status == Status::Solved && !arguments.json && os::is_terminal(stderr)) {
      console.note(puzzle.located("not proven shortest; the lower bound is " +
                                  measured(result.lower_bound, arguments.metric)));
    }
    if (arguments.stats) console.note(puzzle.located(statistics(answer)));
    if (is_conversation && result.status == Status::Unsolvable) {
      console.note("no moves solve this board; are two tiles typed in each other's place?");
    } else if (is_conversation && result.length > 0 && !arguments.prints_moves()) {
      console.note("--steps lists the moves, one by one");
    }
  }

  void explain_limit(const Puzzle& puzzle, const Result& result) {
    const bool has_no_reader = result.stop == Stop::Caller && os::interruption() == 0;
    if (has_no_reader) return;
    const bool gives_moves = !result.best_path.empty() && arguments.prints_moves();
    const bool is_too_hard = result.stop != Stop::MoveLimit && result.stop != Stop::DeadEnd &&
                             (result.stop != Stop::Caller || !gives_moves);
    session.fail_at_limit(puzzle.located(""), result, *puzzle.goal,
                          is_too_hard && !arguments.solver.fast && !arguments.solver.shard);
    if (!gives_moves || arguments.json) return;

    Result best;
    best.path = result.best_path;
    const bool has_only_steps = arguments.steps && !arguments.moves && !arguments.counts;
    const npuzzle::MoveStyle style = move_style(arguments, puzzle, result.upper_bound);
    const std::string moves = has_only_steps ? "" : " " + to_text(*puzzle.start, best.path, style);
    console.note(puzzle.located(filled("not proven shortest: {}{}", result.upper_bound, moves)));
    if (!arguments.steps) return;
    for_each_step(puzzle, best, arguments.metric, [&](const std::string& step, const Board&) {
      console.note(step);
      return true;
    });
  }

  static std::string statistics(const Answer& answer) {
    const Result& result = answer.result;
    return filled(
               "algorithm={} heuristic={} lower_bound={} expanded={} generated={} peak_states={}",
               result.algorithm, result.heuristic, result.lower_bound, result.counters.expanded,
               result.counters.generated, result.counters.peak_states) +
           " seconds=" + fixed(answer.seconds, 6) +
           (result.tables.empty() ? "" : " tables=" + result.tables);
  }
};

void solve_input(Session& session) {
  const Arguments& arguments = session.arguments;
  Report report{session};
  const auto take = [&](std::span<const Puzzle> puzzles) {
    report.introduce(puzzles);
    session.answer_each(
        puzzles, [&](const Puzzle& puzzle) { return answer_for(puzzle, session); },
        [&](const Puzzle& puzzle, const Answer& answer) { report.print(puzzle, answer); });
  };
  const auto take_one = [&](const Puzzle& puzzle) {
    if (!arguments.trace && !arguments.tree) return take({&puzzle, 1});
    if (const std::optional<Answer> answer = trace(puzzle, session)) report.print(puzzle, *answer);
  };
  for (const char* for_one : {"--all", "--html", "--shard", "--trace", "--tree"}) {
    if (!arguments.given.contains(for_one)) continue;
    return read_one_puzzle(arguments, session.console, for_one, take_one, {true});
  }
  read_puzzles(arguments, session.console, take, {true});
}

// Conflicts between methods are the library's to refuse, but it would do so for --all only at a
// board, and for --checkpoint only once the file is made.
void refuse_other_methods(const Arguments& arguments) {
  const npuzzle::Options& options = arguments.solver;
  refuse_if(arguments.all && (!is_optimal(options) || arguments.metric != Metric::Single),
            "--all needs an optimal method in single moves: no --fast, --weight, --metric, dfs, "
            "greedy, beam or heuristic that overestimates");
  if (!arguments.checkpoint) return;
  refuse_if(arguments.all || options.fast || options.weight != 1 || options.order ||
                options.width || options.algorithm != npuzzle::Algorithm::Auto ||
                arguments.metric != Metric::Single ||
                options.heuristic != npuzzle::HeuristicKind::Auto,
            "--checkpoint is for the default search: no --all, --fast, --metric, --algorithm, "
            "--heuristic, --order, --width or --weight");
}

void solve(const Arguments& arguments, Console& console) {
  refuse_other_methods(arguments);
  const auto note_ignored = [&](std::uint64_t records, const char* kind) {
    if (records == 0) return;
    console.note(*arguments.checkpoint + ": ignored " + counted(records, "record") + kind);
  };
  npuzzle::Options options = arguments.solver;
  options.want_path = arguments.prints_moves();
  if (arguments.checkpoint) {
    options.checkpoint = std::make_shared<npuzzle::Checkpoint>(*arguments.checkpoint);
    note_ignored(options.checkpoint->damaged_records(), " as torn, damaged or of another version");
  }
  validate(options, arguments.metric);
  Session session(arguments, console, options);
  solve_input(session);
  if (!options.checkpoint) return;
  if (!console.must_stop()) {
    note_ignored(options.checkpoint->foreign_records(), " for other boards or goals");
  }
  if (const std::error_code error = options.checkpoint->write_error()) {
    throw std::system_error(error, "cannot write " + *arguments.checkpoint);
  }
}

}  // namespace

constexpr Command kSolve = {"solve", "the fewest moves for each board (the default)",
                            R"(npuzzle [solve] [OPTION...] [BOARD | FILE...]

Prints the fewest moves that take each sliding-tile board to its goal, a line each: a number,
-1 (unsolvable), unknown (a limit was reached) or error. Reads standard input if given no board.
The blank is 0, or any sign in place of a tile; rows end at /, ; or a new line. Shortest solutions
are practical up to 5x5, and near the goal at any size; --fast gives short ones up to 1000x1000.

Exit status: 0 answered, 1 a read or write failed, 2 bad input or usage, 3 a limit was reached.)",
                            R"(  echo 283104765 | npuzzle
  npuzzle --steps '1 2 3/0 4 5'
  npuzzle --goal blank-first --json boards.txt
  npuzzle --fields 2-17 table.csv
  npuzzle --metric multi --notation tile --counts board.txt
  npuzzle --goal '1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?' --moves board.txt
  npuzzle --pairs 283104765 123804765
  npuzzle generate --size 10 | npuzzle --fast
)",
                            solve};

}  // namespace cli
