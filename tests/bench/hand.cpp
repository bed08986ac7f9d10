#include "bench/sections.hpp"

namespace {

// Each line of the file `boards` gets a process of its own, and its moves are replayed.
void measure_fast(const Timer& timer, const std::string& label, const std::string& metric,
                  const std::string& goal = "standard") {
  const std::vector<std::string> files =
      lines_of(timer.prepare("rm -f part-*; split -a 4 -l 1 boards part-; ls part-*"));
  timer.measure(
      {label, {"npuzzle", "--fast", "--moves", "--metric", metric, "--goal", goal}, files, 1});
  timer.prepare(
      "paste -d : boards out | while IFS=: read -r board moves; do npuzzle check --metric " +
      metric + " --goal '" + goal + R"(' "$board" --moves "$moves"; done)");
  print_mean_length(timer);
}

}  // namespace

void bench_slides(const Timer& timer, const Settings& settings) {
  if (settings.count("--boards") != 0) {
    // A number that follows the cells of a square is left out.
    timer.prepare("awk '{ NF = int(sqrt(NF)) ^ 2; print }' '" + settings.at("--boards") +
                  "' > boards");
    return measure_fast(timer, "--fast --metric multi", "multi", settings.at("--goal"));
  }
  for (const auto& [side, count] :
       {std::pair("4", "100"), {"5", "100"}, {"16", "5"}, {"10", "20"}}) {
    timer.prepare(std::string("npuzzle generate --seed 1 --size ") + side + " --count " + count +
                  " > boards");
    measure_fast(timer, std::string("--fast --metric multi, side ") + side, "multi");
    if (std::string(side) != "4") continue;
    timer.measure({"  the fewest slides, all in one process",
                   {"npuzzle", "--metric", "multi"},
                   {"boards"},
                   1});
    print_mean_length(timer);
  }
  std::string first_row = "1 2 3 4 5 6 7 8 9 10";
  for (int row = 1; row < 10; ++row) first_row += "/? ? ? ? ? ? ? ? ? ?";
  measure_fast(timer, "--fast, the first row of side 10", "single", first_row);
  measure_fast(timer, "  with --metric multi", "multi", first_row);
}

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
