#!/bin/sh
# Fuzzes each parser with libFuzzer. Needs Clang and its runtime (Debian: clang libclang-rt-dev).
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]     Findings land in build-fuzz/.
set -eu
seconds=${1:-300}
[ $# -gt 0 ] && shift
[ $# -gt 0 ] || set -- boards moves goal lines options judge ppm table

cd "$(dirname "$0")/../.."
cmake -B build-fuzz -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
cmake --build build-fuzz --parallel 2 --target npuzzle npuzzle_fuzz
cd build-fuzz

mkdir -p boards moves goal lines options judge ppm table
printf '0283104765\n3\n2 8 3 # top\n1 x 4\n7 6 5\n\n[[1,2,3],\n[4,0,5]]\n1 2/3 0\n003\n283\n104\n765' > boards/seed
printf 'Xid,a,b\n1,"2,8,3,1,,4,7,6,5",283194765\n2,#N/A,123456789abcde0f\n' > boards/table
printf '04 ULDR\n' > moves/letters
printf '24 8 2 1 8\n' > moves/numbers
printf '0D1U2, left down right' > moves/words
printf '03\n1 2 3\n? ? ?\n? ? _\n' > goal/seed
printf '0"2,8,3,1,0,4,7,6,5","u, l"\r\n283104765 4 ULDR\n' > lines/seed
for command in solve check review generate play tables; do
  { echo; ./npuzzle $command --help | sed -n 's/^  \(--[a-z-]*\).*/\1\n2/p'; } > options/$command
done
printf '\0022 3 4 1 5 x 7 6 8\n' > judge/eight
printf '\0051\n2 3 4 0 1 5 7 8 9 6 10 12 13 14 11 15\n' > judge/fifteen
printf '\0172 2\n1 2\n3 0\n0 0\n' > judge/any
printf '\0211\n0\n0\n3\n123046758\n123456780\n' > judge/pairs
printf '\020[[1,2,3],[4,0,5]]\n' > judge/list
printf '0P6 # note\n2 1\n255\nabcdef' > ppm/seed
NPUZZLE_CACHE_DIR=cache ./npuzzle tables build 2x2
{ printf 0; cat cache/2x2-filter-2.nptable; } > table/seed

for target in "$@"; do
  FUZZ_TARGET=$target tests/fuzz/npuzzle_fuzz -max_total_time="$seconds" -max_len=1024 -close_fd_mask=1 \
    -verbosity=0 -print_final_stats=1 -artifact_prefix="$target-" "$target"
done
