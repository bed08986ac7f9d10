#include "bench/sections.hpp"

void bench_by_hand(const Timer& timer, const Settings& settings) {
  make_boards(timer, settings, "npuzzle generate --size 4 --count 100 --seed 1");
  timer.prepare("head -1 boards > one");
  const std::vector<std::string> multi = {"npuzzle", "--metric", "multi"};
  timer.measure({"One 4x4 board, multi-tile, empty cache", multi, {"one"}, 3, "rm -rf cache"});
  timer.measure({"tables build 4x4 --metric multi",
                 {"npuzzle", "tables", "build", "4x4", "--metric", "multi"},
                 {},
                 1,
                 "rm -rf cache"});
  timer.measure({"The 4x4 boards, multi-tile, with tables", multi, {"boards"}, 3});
  print_mean_length(timer);
  measure_peer(timer, settings, {"boards"}, 1);

  // Greedy search strays much as a person does.
  timer.prepare(
      R"(npuzzle --algorithm greedy --heuristic linear-conflict --moves boards | paste boards - |
      awk -F '\t' '$2 + 0 >= 150 && $2 + 0 <= 170 { print; exit }' > played; test -s played)");
  timer.measure({"review of 150 to 170 moves on a 4x4, empty cache",
                 {"npuzzle", "review"},
                 {"played"},
                 3,
                 "rm -rf cache"});
  timer.prepare("npuzzle tables build 4x4");
  timer.measure({"  with tables", {"npuzzle", "review"}, {"played"}});

  for (const auto& [side, goal] :
       {std::pair("4", "1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?"),
        std::pair("5", "1 2 3 4 5/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?")}) {
    const std::vector<std::string> boards =
        lines_of(timer.prepare(std::string("npuzzle generate --count 20 --seed 1 --size ") + side +
                               " | split -l 1 - row-; ls row-*"));
    timer.measure({std::string("The first row of a board of side ") + side + ", mean of 20",
                   {"npuzzle", "--goal", goal},
                   boards,
                   1});
  }
}
