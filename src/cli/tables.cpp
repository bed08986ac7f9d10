#include <array>

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/monitor.hpp"
#include "cli/values.hpp"
#include "npuzzle/cache/table_cache.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {
namespace {

using npuzzle::TableCache;

std::string padded(std::string name) {
  name.resize(std::max<std::size_t>(name.size() + 1, 20), ' ');
  return name;
}

std::string megabytes(std::uintmax_t bytes) {
  return fixed(static_cast<double>(bytes) / 1e6, 1) + " MB";
}

void build(Arguments arguments, const TableCache& cache, Console& console) {
  if (arguments.operands.size() != 2) {
    throw std::invalid_argument("tables build needs one size, such as 4x4");
  }
  arguments.size = parse_shape(arguments.operands[1]);
  const Board goal = goal_without_board(arguments, *arguments.size);
  Monitor monitor(console);
  Monitor::Work work;
  const npuzzle::Stopwatch watch;
  if (npuzzle::Solver(arguments.solver)
          .build_tables(goal, arguments.metric, monitor.observer(work))) {
    console.print_line("the tables for " + to_text(goal.shape()) + " toward " +
                       describe_goal(goal) + " are in " + cache.folder().string());
  } else if (!console.must_stop()) {
    const bool is_late =
        watch.seconds() >= arguments.solver.time_limit.value_or(watch.seconds() + 1);
    console.fail(Exit::Limit,
                 describe(is_late ? npuzzle::Stop::TimeLimit : npuzzle::Stop::MemoryLimit) +
                     "; the tables that were finished are kept");
  }
}

void list(const TableCache& cache, Console& console) {
  const std::vector<std::string> names = cache.names();
  std::uintmax_t total = 0;
  for (const std::string& name : names) {
    const std::uintmax_t bytes = std::filesystem::file_size(cache.path(name));
    total += bytes;
    console.print_line(padded(name) + megabytes(bytes));
  }
  console.note((names.empty() ? "no tables" : megabytes(total)) + " in " + cache.folder().string());
}

void verify(const TableCache& cache, int threads, Console& console) {
  const std::vector<std::string> names = cache.names();
  bool sound = true;
  for (const std::string& name : names) {
    const std::string fault = cache.fault(name, threads);
    console.print_line(padded(name) + (fault.empty() ? "ok" : "damaged: " + fault));
    sound = sound && fault.empty();
  }
  if (names.empty()) console.note("no tables in " + cache.folder().string());
  if (!sound) {
    console.fail(Exit::InputOutput,
                 "a damaged table is rebuilt when it is next needed, or by tables build");
  }
}

void clear(const TableCache& cache, Console& console) {
  const std::size_t count = cache.names().size();
  cache.clear();
  console.print_line("tables removed from " + cache.folder().string() + ": " +
                     std::to_string(count));
}

void tables(const Arguments& arguments, Console& console) {
  constexpr std::array kActions = {"build", "list", "verify", "clear"};
  if (arguments.operands.empty()) {
    throw std::invalid_argument("tables needs an action: " + listed(kActions));
  }
  const std::string_view action = kActions[parse_choice(arguments.operands[0], kActions)];
  const TableCache cache(arguments.solver.cache_dir);
  if (cache.folder().empty()) {
    throw Failure(Exit::InputOutput, "there is no cache folder; set NPUZZLE_CACHE_DIR");
  }
  if (action == "build") return build(arguments, cache, console);
  if (arguments.operands.size() > 1 || arguments.goal) {
    throw std::invalid_argument("tables " + std::string(action) +
                                " is for the whole cache, and takes no size or --goal");
  }
  if (action == "list") return list(cache, console);
  if (action == "verify") {
    return verify(cache, arguments.solver.threads, console);
  }
  clear(cache, console);
}

}  // namespace

constexpr Command kTables = {"tables", "build, list, verify or clear the table cache",
                             R"(npuzzle tables build RxC [OPTION...]
       npuzzle tables list | verify | clear

Pattern databases speed up boards of 11 to 25 cells. solve builds them by itself when they pay back;
this builds them ahead. They live in $NPUZZLE_CACHE_DIR, or else in the usual cache folder.)",
                             R"(  npuzzle tables build 4x4
  npuzzle tables build 5x5 --goal snail
  npuzzle tables build 4x4 --metric multi
  npuzzle tables verify
)",
                             tables};

}  // namespace cli
