#include <algorithm>
#include <fstream>

#include "bench/sections.hpp"

void bench_eight_puzzle(const Timer& timer, const Settings& settings) {
  std::string digits = "012345678";
  std::ofstream all("all");
  do {
    all << digits << '\n';
  } while (std::next_permutation(digits.begin(), digits.end()));
  all.close();
  const std::vector<std::string> hardest =
      lines_of(timer.prepare(R"(npuzzle all | paste all - > answers
      awk '$2 >= 0 { print $1 }' answers > solvable
      awk '$2 == 30 { print $1 > "hard-" NR; close("hard-" NR); print "hard-" NR }' answers
      echo 'int main(void) { return 0; }' | cc -O2 -x c - -o empty)"));
  timer.measure(
      {"One 30-move 3x3 board, mean of " + std::to_string(hardest.size()), {"npuzzle"}, hardest});
  timer.measure({"  an empty C program", {"./empty"}, hardest});
  measure_peer(timer, settings, hardest, 3);
  timer.measure({"All 362,880 permutations", {"npuzzle"}, {"all"}, 11});
  timer.measure({"The 181,440 solvable boards, A*, one thread",
                 {"npuzzle", "--algorithm", "astar", "--threads", "1"},
                 {"solvable"},
                 1});
}

void bench_fifteen_puzzle(const Timer& timer, const Settings& settings) {
  const std::string& goal = settings.at("--goal");
  make_boards(timer, settings,
              "npuzzle generate --size 4 --count 100 --seed 1 --goal '" + goal + "' | tr / ' '");
  timer.prepare("npuzzle generate --size 4 --distance 20 --seed 1 > easy");
  timer.measure(
      {"One 4x4 board of 20 moves, empty cache", {"npuzzle"}, {"easy"}, 11, "rm -rf cache"});
  timer.measure(
      {"The 4x4 boards, empty cache", {"npuzzle", "--goal", goal}, {"boards"}, 3, "rm -rf cache"});
  timer.measure({"tables build 4x4",
                 {"npuzzle", "tables", "build", "4x4", "--goal", goal},
                 {},
                 1,
                 "rm -rf cache"});
  timer.measure({"The 4x4 boards, with tables", {"npuzzle", "--goal", goal}, {"boards"}});
  print_mean_length(timer);
  measure_peer(timer, settings, {"boards"}, 3);
  timer.prepare(
      "echo 15 14 13 12 10 11 8 9 2 6 5 1 3 7 4 0 > hard; npuzzle tables build 4x4 --goal "
      "blank-first");
  for (const std::string megabytes : {"1000", "100"}) {  // The large tables, and the small ones.
    for (const char* threads : {"1", "2"}) {
      timer.measure(
          {"One 80-move board, in " + megabytes + " MB, threads: " + threads,
           {"npuzzle", "--goal", "blank-first", "--memory-limit", megabytes, "--threads", threads},
           {"hard"},
           3});
    }
  }
}

void bench_twenty_four_puzzle(const Timer& timer, const Settings& settings) {
  const std::string& goal = settings.at("--goal");
  timer.measure({"tables build 5x5",
                 {"npuzzle", "tables", "build", "5x5", "--goal", goal},
                 {},
                 1,
                 "rm -rf cache"});
  make_boards(timer, settings,
              "for distance in $(seq 60 2 90); do npuzzle generate --size 5 --seed $distance "
              "--distance $distance --goal '" +
                  goal + "'; done | tr / ' '");
  timer.measure({"The 5x5 boards, with tables", {"npuzzle", "--goal", goal}, {"boards"}, 1});
  print_mean_length(timer);
  measure_peer(timer, settings, {"boards"}, 1);
  const std::vector<std::string> firsts = lines_of(timer.prepare(R"(for moves in $(seq 60 85); do
      npuzzle generate --size 5 --seed $moves --distance $moves > first-$moves; echo first-$moves
      done)"));
  timer.measure(
      {"One 5x5 board of 60 to 85 moves, empty cache, mean of 26",
       {"sh", "-c", R"(NPUZZLE_CACHE_DIR=empty-$$ exec "$0")", NPUZZLE_BINARY_DIR "/npuzzle"},
       firsts,
       1});
}
