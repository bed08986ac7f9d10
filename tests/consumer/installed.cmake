# The archive that cpack makes works wherever it is unpacked.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

run("${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${scratch}/installed")
expect("^4\n$" installed/bin/npuzzle 283104765)

get_filename_component(tools "${CMAKE_COMMAND}" DIRECTORY)
run("${tools}/cpack" --config "${BUILD}/CPackConfig.cmake" -B "${scratch}/package")
file(GLOB archive "${scratch}/package/*.tar.gz")
run("${CMAKE_COMMAND}" -E tar xf "${archive}")
file(GLOB prefix "${scratch}/npuzzle-*")

expect("^4 ULDR\n$" "${prefix}/bin/npuzzle" --moves 283104765)
expect("std::priority_queue" "${prefix}/bin/npuzzle" bundle luogu-p1379)
expect("Solved in 4 moves" sh -c "echo solve | '${prefix}/bin/npuzzle' play 283104765")
expect("^.TH NPUZZLE" head -1 "${prefix}/share/man/man1/npuzzle.1")
foreach(target npuzzle compiled)
  try_example(solver.hpp "52 moves, proven shortest\n" -DNPUZZLE_TARGET=${target} "-DCMAKE_PREFIX_PATH=${prefix}")
endforeach()
try_example(core/astar.hpp "ULDR\n" -DNPUZZLE_TARGET=headers)
file(REMOVE_RECURSE "${scratch}")
