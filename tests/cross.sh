#!/bin/sh
# Cross-builds for aarch64 Linux and for Windows, and runs a smoke test on each. Needs Debian's
# g++-aarch64-linux-gnu, qemu-user, g++-mingw-w64-x86-64-posix and wine. With zig on the PATH it
# also builds for macOS on arm64, which nothing here can run.
# CXXFLAGS=-O1 CMAKE_BUILD_TYPE=None makes it quicker.
set -eu
cd "$(dirname "$0")/.."
export CMAKE_BUILD_PARALLEL_LEVEL="${CMAKE_BUILD_PARALLEL_LEVEL:-2}"

# build NAME SYSTEM COMPILER [CMAKE_OPTION...]
build() {
  folder=build-$1 system=$2 compiler=$3
  shift 3
  cmake -B "$folder" -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_CXX_COMPILER="$compiler" \
    -DNPUZZLE_WERROR=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON "$@" > /dev/null
  cmake --build "$folder" --target npuzzle > /dev/null
}

expect() {
  [ "$1" = "$2" ] || { echo "expected '$1', got '$2'" >&2; exit 1; }
}

smoke() {
  rm -rf "$NPUZZLE_CACHE_DIR"
  expect '4 ULDR' "$(echo 283104765 | "$@" --moves)"
  expect '4 3 6 7/2 1 5 0' "$("$@" generate --size 2x4 --seed 7)"
  expect 52 "$("$@" '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2')"
  expect 3 "$("$@" tables verify | grep -v filter | grep -c ok)"
  expect 52 "$("$@" '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2')"
  board=$("$@" generate --size 20 --seed 1)
  "$@" --fast --moves "$board" | "$@" check "$board" --moves-file - > /dev/null
  expect 'Case 1: 19' "$(echo 1 23415X768 12345678X | "$@" judge hdu3567 | sed -n 1p)"
  expect 1 "$(echo solve | "$@" play --seed 1 | grep -c Solved)"
  echo "passed: $*"
}

export NPUZZLE_CACHE_DIR=build-aarch64/cache
build aarch64 Linux aarch64-linux-gnu-g++
smoke qemu-aarch64 build-aarch64/npuzzle

export NPUZZLE_CACHE_DIR=build-windows/cache WINEDEBUG=-all WINEPREFIX="$PWD/build-windows/wine"
build windows Windows x86_64-w64-mingw32-g++-posix
smoke wine build-windows/npuzzle.exe

# The nodes of a pattern search, and the path of a beam.
vector_work() {
  "$@" --goal blank-first --tables smallest --threads 1 --json '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' |
    grep -o '"generated":[0-9]*'
  "$@" --goal standard --fast --moves "$("$@" generate --size 6 --seed 1)"
}
with_neon=$(NPUZZLE_CACHE_DIR=build-aarch64/cache vector_work qemu-aarch64 build-aarch64/npuzzle)
expect "$with_neon" "$(vector_work wine build-windows/npuzzle.exe)"
echo 'passed: the same work with NEON and with SSE2'

wine build-windows/npuzzle.exe bundle luogu-p1379 > build-windows/main.cpp
x86_64-w64-mingw32-g++-posix -std=c++11 -O2 -static -o build-windows/main.exe build-windows/main.cpp
expect 4 "$(echo 283104765 | wine build-windows/main.exe | tr -d '\r')"
echo 'passed: a bundle on Windows'

command -v zig > /dev/null || { echo 'skipped: macOS, for want of zig'; exit; }
mkdir -p build-macos
for tool in ar ranlib; do
  printf '#!/bin/sh\nexec zig %s "$@"\n' $tool > build-macos/$tool
  chmod +x build-macos/$tool
done
build macos Darwin 'zig;c++;-target;aarch64-macos' -DNPUZZLE_STATIC=OFF -DCMAKE_INSTALL_NAME_TOOL=true \
  -DCMAKE_AR="$PWD/build-macos/ar" -DCMAKE_RANLIB="$PWD/build-macos/ranlib"
echo 'built: macOS on arm64'
