# What the consumer tests share: a scratch folder outside the checkout, and the manual's programs.
cmake_minimum_required(VERSION 3.16)

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE)

# Sets `output`, and fails the test if the command fails.
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${scratch}"
    RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE errors)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN}\n${text}${errors}")
  endif()
  set(output "${text}" PARENT_SCOPE)
endfunction()

function(expect pattern)
  run(${ARGN})
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN} printed, instead of ${pattern}:\n${output}")
  endif()
endfunction()

# Builds the first program of docs/library.md that includes this header, as a project of its own with
# these -D options, and runs it.
function(try_example header expected_output)
  file(READ "${SOURCE}/docs/library.md" text)
  string(REGEX MATCH "```cpp\n([^`]*npuzzle/${header}[^`]*)```" block "${text}")
  file(WRITE "${scratch}/project/main.cpp" "${CMAKE_MATCH_1}")
  file(COPY "${SOURCE}/tests/consumer/CMakeLists.txt" DESTINATION "${scratch}/project")
  run("${CMAKE_COMMAND}" -S project -B project/build "-DCMAKE_CXX_COMPILER=${COMPILER}" ${ARGN})
  run("${CMAKE_COMMAND}" --build project/build)
  expect("^${expected_output}$" "${CMAKE_COMMAND}" -E env "NPUZZLE_CACHE_DIR=${scratch}/cache" project/build/consumer)
endfunction()
