#include <array>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/monitor.hpp"
#include "cli/values.hpp"
#include "npuzzle/cache/table_cache.hpp"
#include "npuzzle/platform/cpu.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {
namespace {

using npuzzle::detail::TableCache;

std::string padded(std::string name) {
  name.resize(std::max<std::size_t>(name.size() + 1, 20), ' ');
  return name;
}

std::string megabytes(std::uintmax_t bytes) {
  return fixed(static_cast<double>(bytes) / 1e6, 1) + " MB";
}

void build(Arguments arguments, const TableCache& store, Console& console) {
  if (arguments.operands.size() != 2) {
    throw std::invalid_argument("tables build needs one size, such as 4x4");
  }
  arguments.size = parse_shape(arguments.operands[1]);
  const Board goal = goal_without_board(arguments, *arguments.size);
  Monitor monitor(console);
  Monitor::Work work;
  if (npuzzle::Solver(arguments.solver)
          .build_tables(goal, arguments.large, monitor.observer(work))) {
    console.print("the tables for " + to_text(goal.shape()) + " toward " + describe_goal(goal) +
                  " are in " + store.folder().string() + "\n");
  } else if (!console.must_stop()) {
    console.fail(Exit::Limit, "the time or memory limit stopped the build");
  }
}

void list(const TableCache& store, Console& console) {
  const std::vector<std::string> names = store.names();
  std::uintmax_t total = 0;
  for (const std::string& name : names) {
    const std::uintmax_t bytes = std::filesystem::file_size(store.path(name));
    total += bytes;
    console.print(padded(name) + megabytes(bytes) + "\n");
  }
  console.note((names.empty() ? "no tables" : megabytes(total)) + " in " + store.folder().string());
}

void verify(const TableCache& store, int threads, Console& console) {
  const std::vector<std::string> names = store.names();
  bool sound = true;
  for (const std::string& name : names) {
    const std::string fault = store.read(name, threads, [](double) { return true; }).fault;
    console.print(padded(name) + (fault.empty() ? "ok" : "damaged: " + fault) + "\n");
    sound = sound && fault.empty();
  }
  if (names.empty()) console.note("no tables in " + store.folder().string());
  if (!sound) {
    console.fail(Exit::InputOutput,
                 "a damaged table is rebuilt when it is next needed, or by tables build");
  }
}

void clear(const TableCache& store, Console& console) {
  const std::size_t count = store.names().size();
  store.clear();
  console.print("tables removed from " + store.folder().string() + ": " + std::to_string(count) +
                "\n");
}

void tables(const Arguments& arguments, Console& console) {
  constexpr std::array kActions = {"build", "list", "verify", "clear"};
  if (arguments.operands.empty()) {
    throw std::invalid_argument("tables needs an action: " + listed(kActions));
  }
  const std::string_view action = kActions[parse_choice(arguments.operands[0], kActions)];
  const TableCache store(arguments.solver.cache_dir);
  if (store.folder().empty()) {
    throw Failure(Exit::InputOutput, "there is no cache folder; set NPUZZLE_CACHE_DIR");
  }
  if (action == "build") return build(arguments, store, console);
  if (arguments.operands.size() > 1 || arguments.goal || arguments.large) {
    throw std::invalid_argument("tables " + std::string(action) +
                                " is for the whole cache, and takes no size, --goal or --large");
  }
  if (action == "list") return list(store, console);
  if (action == "verify") {
    return verify(store, npuzzle::detail::threads_for(arguments.solver.threads), console);
  }
  clear(store, console);
}

}  // namespace

constexpr Command kTables = {"tables", "build, list, verify or clear the table cache",
                             R"(npuzzle tables build RxC [OPTION...]
       npuzzle tables list | verify | clear

Pattern databases speed up boards of 11 to 25 cells. solve builds them by itself when they pay back;
this builds them ahead. They live in $NPUZZLE_CACHE_DIR, or else in the usual cache folder.)",
                             R"(  npuzzle tables build 4x4
  npuzzle tables build 5x5 --goal blank-first --large
  npuzzle tables verify
)",
                             tables};

}  // namespace cli
