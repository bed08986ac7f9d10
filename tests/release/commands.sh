#!/bin/sh
# The documented command lines of release 1.0.0. The .expected files are what that release printed,
# so no line may be lost. Runs the `npuzzle` on PATH, in an empty folder.
# Usage: commands.sh commands | counts
here=$(dirname "$0")
export NPUZZLE_CACHE_DIR="$PWD/cache"
unset NPUZZLE_GOAL

try() {
  printf '$ %s\n' "$1"
  sh -c "$1" 2> /dev/null < /dev/null
  echo "exit $?"
}
# Later releases may add fields at the end, and times differ.
json() { try "$1 | sed 's/,\"seconds\".*//'"; }
fifty_two='15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2'

# A*'s counts follow the order in which std::priority_queue serves equals. These are libstdc++'s.
if [ "$1" = counts ]; then
  json 'npuzzle compare --json --time-limit 600 567408321'
  try 'npuzzle compare --time-limit 600 --weight 1.5 123485067 | cut -c 1-87'
  json "npuzzle --json --algorithm astar --heuristic linear-conflict --weight 2 '$fifty_two'"
  exit
fi

try 'echo 283104765 | npuzzle'
try 'npuzzle compare --time-limit 600 123485067 | head -9 | cut -c 1-49'
try 'npuzzle solve --moves 283104765 123804765'
try 'npuzzle 087654321; npuzzle --goal standard 087654321; npuzzle --goal blank-first 102345678'
try 'echo 283104765 > goal; npuzzle --goal goal 123804765; npuzzle --goal 283104765 123804765'
try "npuzzle 283/104/765 '2 8 3;1 _ 4;7 6 5' 2,8,3,1,x,4,7,6,5 '[[2,8,3],[1,0,4],[7,6,5]]' 2831.4765"
try "printf '2 3  # rows, columns\\n1 2 3\\n4 0 5\\n3\\n02 08 03\\n01 00 04\\n07 06 05\\n' | npuzzle"
try "printf '\\357\\273\\277\"2\"\\t8\\t3,\\r\\n1 X 4\\r\\n7 6 5\\r\\n283\\n104\\n765' | npuzzle"
try 'npuzzle --size 2x3 123405; npuzzle --size 2 1203; npuzzle 2 8 3 1 0 4 7 6 5'
try 'npuzzle 283104765 283104766 123804765'
try 'npuzzle'
try 'npuzzle --bogus'
try 'npuzzle --moves --notation tile 283104765; npuzzle --moves --notation=numbers 283104765'
try 'npuzzle --boards --size 2 1203'
try "npuzzle '$fifty_two' --threads 2 --no-cache --time-limit 600 --memory-limit 500"
try "npuzzle --all '$fifty_two'"
try 'npuzzle --all --goal standard 23415x768'
try 'npuzzle --max-moves 3 283104765'
try 'npuzzle generate --size 8 --seed 1 | npuzzle --time-limit 0.05'
try 'npuzzle --html 283104765 | head -1'
try "npuzzle --stats 283104765 2>&1 > /dev/null | sed 's/ seconds=.*//'"
json 'npuzzle --json 283104765 123456780 283104766'
json 'npuzzle --json --max-moves 3 283104765'
json "npuzzle --json --algorithm idastar --heuristic pdb --threads 1 '$fifty_two'"
try "npuzzle generate --size 20 --seed 1 > big; npuzzle big"
try "npuzzle --fast --moves big | npuzzle check big --moves-file - | cut -d' ' -f1-4"

try 'npuzzle --moves 283104765 | npuzzle check 283104765 --moves-file -'
try "npuzzle check 283104765 --notation numbers --moves '4 8 2 1 8'"
try 'npuzzle check 283104765 --moves UUL'
try 'npuzzle check 283104765 123456780'

try 'npuzzle generate --count 3 --seed 1'
try 'npuzzle generate --size 4x4 --count 2 --seed 18446744073709551615'
try 'npuzzle generate --size 2x5 --goal snail --unsolvable --count 2 --seed 7'
try 'npuzzle generate --distance 30 --count 2 --seed 3'
try 'npuzzle generate --size 4 --distance 25 --count 2 --seed 4'
try 'npuzzle generate --size 100 --seed 5 | cksum'

try "printf 'hint\\ndown\\nundo\\n8\\nsolve\\nquit\\n' | npuzzle play 283104765 | grep -E '^(Par|Hint|Moves|Solved|slide)'"
try "npuzzle play --size 4 --scramble 12 --seed 1 | grep '^[ 0-9]'"

try 'echo 283104765 | npuzzle judge luogu-p1379'
try 'echo 1 23415X768 12345678X | npuzzle judge hdu3567'
try 'echo hello | npuzzle judge poj1077'
try "npuzzle judge --list | cut -d' ' -f1 | grep -cxE 'luogu-p1379|poj(1077|2893)|hdu(1043|3567)|uva(652|10181)|lightoj11(21|39)|aoj(-alds1-13[bc]|0121)|acwing(845|179)|boj1525|lanqiao|leetcode773'"

# Table files of version 1 are read as they are: a rebuilt file would be newer than the mark.
try "npuzzle tables clear > /dev/null; cp '$here'/tables_v1/* cache; touch -t 200001010000 cache/*; touch -t 200101010000 mark" | tail -1
try 'npuzzle tables verify; npuzzle tables list'
json 'npuzzle --json --algorithm idastar --heuristic pdb --threads 1 567408321'
try 'find cache -type f -newer mark'
try 'npuzzle tables build 3x4 --goal snail > /dev/null && npuzzle tables verify > /dev/null'
try 'npuzzle tables clear > /dev/null; ls cache'
