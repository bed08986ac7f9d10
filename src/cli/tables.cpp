#include "cli/commands.hpp"
#include "cli/session.hpp"
#include "cli/values.hpp"
#include "npuzzle/cache/table_cache.hpp"

namespace cli {
namespace {

using npuzzle::TableCache;

void build(Arguments arguments, const std::string& folder, Console& console) {
  refuse_if(arguments.operands.size() != 2, "tables build needs one size, such as 4x4");
  arguments.size = parse_shape(arguments.operands[1]);
  const Board goal = goal_without_board(arguments);
  Session session(arguments, console, arguments.solver);
  const npuzzle::Stopwatch watch;
  if (session.solver.build_tables(goal, arguments.metric, session.observer())) {
    console.print_line(filled("the tables for {} toward {} are in {}", to_text(goal.shape()),
                              describe_goal(goal), folder));
  } else if (!console.must_stop()) {
    const bool is_late =
        arguments.solver.time_limit && watch.seconds() >= arguments.solver.time_limit;
    console.fail(Exit::Limit, describe(is_late ? Stop::TimeLimit : Stop::MemoryLimit) +
                                  "; the tables that were finished are kept");
  }
}

std::string megabytes(std::uintmax_t bytes) {
  return fixed(static_cast<double>(bytes) / 1e6, 1) + " MB";
}

void list(const TableCache& cache, Console& console) {
  std::uintmax_t total = 0;
  for (const std::string& name : cache.names()) {
    const std::uintmax_t bytes = std::filesystem::file_size(cache.path(name));
    total += bytes;
    console.print_line(left_aligned(name + " ", 20) + megabytes(bytes));
  }
  console.note(megabytes(total) + " in " + cache.folder().string());
}

void verify(const TableCache& cache, int threads, Console& console) {
  bool sound = true;
  for (const std::string& name : cache.names()) {
    const std::string fault = cache.fault(name, threads);
    console.print_line(left_aligned(name + " ", 20) + (fault.empty() ? "ok" : "damaged: " + fault));
    sound &= fault.empty();
  }
  if (sound) return;
  console.fail(Exit::InputOutput,
               "a damaged table is rebuilt when next needed, or by tables build");
}

void tables(const Arguments& arguments, Console& console) {
  constexpr std::array kActions = {"build", "list", "verify", "clear"};
  refuse_if(arguments.operands.empty(), "tables needs an action: " + listed(kActions));
  const std::string action = kActions[parse_choice(arguments.operands[0], kActions)];
  const TableCache cache(arguments.solver.cache_dir);
  const std::string folder = cache.folder().string();
  if (folder.empty()) throw Failure(Exit::InputOutput, "no cache folder; set NPUZZLE_CACHE_DIR");
  if (action == "build") return build(arguments, folder, console);
  refuse_if(arguments.operands.size() > 1 || arguments.goal,
            "tables " + action + " is for the whole cache, and takes no size or --goal");
  const std::size_t count = cache.names().size();
  if (action == "clear") {
    cache.clear();
    return console.print_line(filled("tables removed from {}: {}", folder, count));
  }
  if (count == 0) return console.note("no tables in " + folder);
  action == "list" ? list(cache, console) : verify(cache, arguments.solver.threads, console);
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
