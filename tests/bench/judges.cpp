#include "bench/sections.hpp"

// Each problem gets as many of the hardest boards as its statement allows.
void bench_judges(const Timer& timer, const Settings& /*settings*/) {
  timer.prepare(R"(
      far() { npuzzle generate --seed 1 --goal "$1" --distance "$2" --count "$3"; }
      spaced() { sed 's/./& /g'; }
      fifteens() { for distance in $2; do npuzzle generate --size 4 --seed $distance --distance $distance --count $1; done | tr / ' '; }
      far snail 30 1 > luogu-p1379.in
      far standard 31 1 | spaced | tee aoj-alds1-13b.in boj1525.in | tr 0 x | tee poj1077.in acwing179.in > acwing845.in
      (far standard 31 1; echo 123456780) | tr 0 . > lanqiao.in
      spaced < lanqiao.in | tr . 0 > tioj1198.in
      (echo 100; npuzzle generate --seed 1 --count 100 | spaced) > uva10085.in
      far standard 28 20000 | spaced | tr 0 x > hdu1043.in
      (echo 20000; cat hdu1043.in) > uva652.in
      (echo 100; far standard 30 100 | spaced) > lightoj1139.in
      (echo 200; for goal in $(npuzzle generate --seed 1 --count 200); do far $goal 30 1; echo $goal; done | tr 0 X) > hdu3567.in
      npuzzle generate --size 2x4 --goal blank-first --count 1000 | tr / ' ' > aoj0121.in
      (echo 100; fifteens 10 '36 37 38 39 40 41 42 43 44 45') > uva10181.in
      (echo 1; fifteens 1 20) > easy.in
      (echo 100; fifteens 25 '34 35 36 37') > lightoj1121.in
      fifteens 1 45 | tee sgu139.in > aoj-alds1-13c.in
      (echo 499; npuzzle generate --size 499 --seed 1 --count 2 | tr / '\n') | tee luogu-p10454.in > acwing108.in
      (echo 999 999; npuzzle generate --size 999 | tr / '\n'; echo 0 0) > poj2893.in)");
  for (const std::string& name :
       lines_of(timer.prepare("npuzzle judge --list | cut -d' ' -f1 | grep -v leetcode"))) {
    timer.prepare("npuzzle bundle " + name +
                  " > main.cpp; '" NPUZZLE_COMPILER "' -std=c++98 -O2 main.cpp");
    timer.measure({name, {"./a.out"}, {name + ".in"}});
    if (name == "uva10181") timer.measure({"  one 20-move board", {"./a.out"}, {"easy.in"}});
  }
  timer.prepare("echo '[[4,5,0],[1,2,3]]' > leetcode.in");
  timer.measure(
      {"leetcode773, through judge", {"npuzzle", "judge", "leetcode773"}, {"leetcode.in"}});
}
