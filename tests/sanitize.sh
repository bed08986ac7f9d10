#!/bin/sh
# The tests themselves under Clang's sanitizers, which takes a while. The executable is built
# without unity here.
# Run 'cmake -P tests/run.cmake' first, to have Catch2.
set -eu
cd "$(dirname "$0")/.."
cores=$(nproc)

# build FOLDER FLAGS TARGET
build() {
  cmake -B "$1" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=OFF -DCMAKE_CXX_FLAGS="-O1 $2" \
    -DNPUZZLE_CATCH2_DIR="$PWD/build/catch2" > /dev/null
  cmake --build "$1" --parallel "$cores" --target "$3"
}

build build-thread -fsanitize=thread npuzzle_slow_tests
build-thread/tests/npuzzle_slow_tests '[threads]'

build build-address '-stdlib=libc++ -fsanitize=address,undefined -fno-sanitize-recover=all' npuzzle_tests
# Left out: what only runs the compiler, and the longest repetitions of code that the rest covers.
ctest --test-dir build-address --parallel "$cores" --output-on-failure \
  -E 'everywhere|exhaustive|embedded'
