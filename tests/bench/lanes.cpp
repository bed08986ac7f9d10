#include <cstdio>

#include "bench/sections.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/solver/optimal.hpp"

// Korf and Felner's first board to bound 91, on one thread, with each kind of vector code that runs
// here.
void bench_lanes(const Timer& timer, const Settings& /*settings*/) {
  namespace detail = npuzzle::detail;
  timer.prepare("npuzzle tables build 5x5");
  const npuzzle::Board goal = npuzzle::blank_first_goal({5, 5});
  const npuzzle::Board board({5, 5}, {14, 5, 9, 2,  18, 8, 23, 19, 12, 17, 15, 0, 10,
                                      20, 4, 6, 11, 21, 1, 7,  24, 3,  16, 22, 13});
  npuzzle::Options options;
  options.cache_dir = timer / "cache";
  options.threads = 1;
  for (const auto& [extensions, label] : {std::pair{detail::Extensions::None, "portable"},
                                          {detail::Extensions::Avx2, "AVX2"},
                                          {detail::Extensions::Avx512, "AVX-512"}}) {
    if (extensions > detail::available_extensions()) continue;
    detail::SolverContext context(options, extensions);
    const detail::CoreInUse core(context.cores);
    detail::TablePolicy policy(goal, detail::layouts_for(goal.shape()), context);
    const npuzzle::Observer nobody;
    detail::Budget budget({}, nobody);
    const auto set = policy.smallest(budget);
    const npuzzle::Stopwatch watch;
    const auto nodes = static_cast<double>(
        shortest_with(*set, {board, goal, policy, context, budget}, 91).counters.generated);
    std::printf("%-56s %10.1f M nodes/s (%.0f nodes)\n", label, nodes / watch.seconds() / 1e6,
                nodes);
  }
}
