# FetchContent gets the library from a git URL. The repository is made here, of the files as they are.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

file(COPY "${SOURCE}/CMakeLists.txt" "${SOURCE}/include" "${SOURCE}/src" DESTINATION "${scratch}/repository")
set(git git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
run(${git} init)
run(${git} checkout -B main)
run(${git} add .)
run(${git} commit -m "The library")
try_example(docs/library.md "52 moves, proven shortest\n" -DNPUZZLE_TARGET=npuzzle "-DNPUZZLE_URL=file://${scratch}/repository")
file(REMOVE_RECURSE "${scratch}")
