#include "bench/sections.hpp"

void bench_fast(const Timer& timer, const Settings& settings) {
  const std::string& goal = settings.at("--goal");
  timer.prepare("npuzzle tables build 5x5 --goal '" + goal + "'");
  make_boards(timer, settings,
              "npuzzle generate --size 5 --count 50 --seed 1 --goal '" + goal + "'");
  timer.measure({"The 5x5 boards, --fast --time-limit 1",
                 {"npuzzle", "--goal", goal, "--fast", "--time-limit", "1"},
                 {"boards"},
                 1});
  print_mean_length(timer);
  for (const auto& [side, count] : {std::pair{"10", "10"}, {"100", "5"}, {"1000", "1"}}) {
    const std::vector<std::string> boards = lines_of(timer.prepare(
        std::string("for seed in $(seq ") + count + "); do npuzzle generate --seed $seed --size " +
        side + " > $seed; echo $seed; done"));
    timer.measure(
        {std::string("One random board, --fast, side ") + side, {"npuzzle", "--fast"}, boards, 1});
    print_mean_length(timer);
  }
}
