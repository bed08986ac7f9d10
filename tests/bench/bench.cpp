// The benchmark behind docs/performance.md. It makes its own boards, or takes a file.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <fstream>
#include <map>

#include "bench/closed_list.hpp"
#include "bench/timer.hpp"

namespace {

constexpr const char* kUsage = R"(Usage: npuzzle_bench [OPTION VALUE]... SECTION...
Sections: 3x3, judges, 4x4, 5x5, fast, closed-list
  --boards FILE   use these boards, a line each, in the 4x4, 5x5 or fast section
  --goal GOAL     their goal (default: standard)
  --peer PROGRAM  time this too: a program that reads the same standard input
  --y SECONDS     the yardstick's time, to print multiples of it
)";

using Settings = std::map<std::string, std::string>;

void measure_peer(const Timer& timer, const Settings& settings,
                  const std::vector<std::string>& inputs, int runs) {
  if (settings.count("--peer") != 0) {
    timer.measure({"  the peer", {settings.at("--peer")}, inputs, runs});
  }
}

void make_boards(const Timer& timer, const Settings& settings, const std::string& otherwise) {
  timer.prepare(
      "(" +
      (settings.count("--boards") != 0 ? "cat '" + settings.at("--boards") + "'" : otherwise) +
      ") > boards");
}

void print_mean_length(const Timer& timer) {
  std::fputs(
      timer
          .prepare(
              R"(awk '{ sum += $1 } END { printf "  %d boards, %.2f moves on average\n", NR, sum / NR }' out)")
          .c_str(),
      stdout);
}

void eight_puzzle(const Timer& timer, const Settings& settings) {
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

// Each problem gets as many of the hardest boards as its statement allows.
void judges(const Timer& timer, const Settings& /*settings*/) {
  timer.prepare(R"(
      far() { npuzzle generate --seed 1 --goal "$1" --distance "$2" --count "$3"; }
      spaced() { sed 's/./& /g'; }
      fifteens() { for distance in $2; do npuzzle generate --size 4 --seed $distance --distance $distance --count $1; done | tr / ' '; }
      far snail 30 1 > luogu-p1379.in
      far standard 31 1 | spaced | tee aoj-alds1-13b.in boj1525.in | tr 0 x | tee poj1077.in acwing179.in > acwing845.in
      (far standard 31 1; echo 123456780) | tr 0 . > lanqiao.in
      far standard 28 20000 | spaced | tr 0 x > hdu1043.in
      (echo 20000; cat hdu1043.in) > uva652.in
      (echo 100; far standard 30 100 | spaced) > lightoj1139.in
      (echo 200; for goal in $(npuzzle generate --seed 1 --count 200); do far $goal 30 1; echo $goal; done | tr 0 X) > hdu3567.in
      npuzzle generate --size 2x4 --goal blank-first --count 1000 | tr / ' ' > aoj0121.in
      (echo 100; fifteens 10 '36 37 38 39 40 41 42 43 44 45') > uva10181.in
      (echo 1; fifteens 1 20) > easy.in
      (echo 100; fifteens 25 '34 35 36 37') > lightoj1121.in
      fifteens 1 45 > aoj-alds1-13c.in
      (echo 999 999; npuzzle generate --size 999 | tr / '\n'; echo 0 0) > poj2893.in)");
  for (const std::string& name :
       lines_of(timer.prepare("npuzzle judge --list | cut -d' ' -f1 | grep -v leetcode"))) {
    timer.prepare("npuzzle bundle " + name +
                  " > main.cpp; '" NPUZZLE_COMPILER "' -std=c++11 -O2 main.cpp");
    timer.measure({name, {"./a.out"}, {name + ".in"}});
    if (name == "uva10181") timer.measure({"  one 20-move board", {"./a.out"}, {"easy.in"}});
  }
  timer.prepare("echo '[[4,5,0],[1,2,3]]' > leetcode.in");
  timer.measure(
      {"leetcode773, through judge", {"npuzzle", "judge", "leetcode773"}, {"leetcode.in"}});
}

void fifteen_puzzle(const Timer& timer, const Settings& settings) {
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

void twenty_four_puzzle(const Timer& timer, const Settings& settings) {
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
}

void fast(const Timer& timer, const Settings& settings) {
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

}  // namespace

int main(int argc, char** argv) try {
  const std::map<std::string, void (*)(const Timer&, const Settings&)> known = {
      {"3x3", eight_puzzle},
      {"judges", judges},
      {"4x4", fifteen_puzzle},
      {"5x5", twenty_four_puzzle},
      {"fast", fast},
      {"closed-list", [](const Timer&, const Settings&) { compare_closed_lists(); }}};
  Settings settings = {{"--goal", "standard"}, {"--y", "0"}};
  std::vector<std::string> sections;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    const bool takes_path = word == "--boards" || word == "--peer";
    if (known.count(word) != 0) {
      sections.push_back(word);
    } else if (++i < argc && (takes_path || settings.count(word) != 0)) {
      settings[word] = takes_path ? std::filesystem::absolute(argv[i]).string() : argv[i];
    } else {
      throw std::invalid_argument(kUsage);
    }
  }
  if (sections.empty()) throw std::invalid_argument(kUsage);
  const Timer timer(std::stod(settings["--y"]));
  for (const std::string& section : sections) known.at(section)(timer, settings);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
