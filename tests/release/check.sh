#!/bin/sh
# Holds a build to release 1.0.0: each NAME.expected is what that release printed.
# Usage: check.sh commands|counts FOLDER_OF_NPUZZLE
#        check.sh programs FOLDER_OF_NPUZZLE COMPILER
set -eu
here=$(cd "$(dirname "$0")" && pwd)
built=$(cd "$2" && pwd)
PATH=$built:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

if [ "$1" != programs ]; then
  sh "$here/commands.sh" "$1" | diff "$here/$1.expected" -
  exit
fi

{ npuzzle bundle core; grep -v '^#include' "$here/bundle_main.cpp"; } > bundle_main.cpp
"$3" -std=c++11 -o bundle_main bundle_main.cpp
"$3" -std=c++11 -I"$here/../../include" -o core "$here/core.cpp"
# The test "fetched" compiles Solver from its headers; once is enough.
"$3" -std=c++20 -I"$here/../../include" -pthread -DNPUZZLE_COMPILED -o solver "$here/solver.cpp" "$built/libnpuzzle.a"
for program in bundle_main core solver; do NPUZZLE_CACHE_DIR=cache "./$program"; done |
  diff "$here/programs.expected" -
