add_library(test_support STATIC EXCLUDE_FROM_ALL support/files.cpp support/oracle.cpp support/process.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC npuzzle_parts)
target_compile_definitions(test_support PUBLIC
  NPUZZLE_BINARY_DIR="$<TARGET_FILE_DIR:npuzzle>"
  NPUZZLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  NPUZZLE_COMPILER="${CMAKE_CXX_COMPILER}")

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(train)

find_package(Catch2 CONFIG QUIET)
if(NOT Catch2_FOUND)
  # Where run.cmake puts the header when the system has none.
  find_path(NPUZZLE_CATCH2_DIR catch2/catch.hpp HINTS "${PROJECT_BINARY_DIR}/catch2" NO_DEFAULT_PATH)
endif()
if(NOT UNIX OR NOT (Catch2_FOUND OR NPUZZLE_CATCH2_DIR))
  message(STATUS "No tests without Catch2 and POSIX; 'cmake -P tests/run.cmake' gets Catch2 and runs them")
  set(advice "The tests need Catch2: run 'cmake -P tests/run.cmake' in the source folder, which gets it")
  file(WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake" "message(\"${advice}\")\n")
  add_test(NAME "needs_catch2:_run_cmake_-P_tests/run.cmake" COMMAND "${CMAKE_COMMAND}" -E false)
  return()
endif()
file(REMOVE "${PROJECT_BINARY_DIR}/CTestCustom.cmake")

if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
  target_compile_definitions(test_main INTERFACE NPUZZLE_CATCH2_V3)
else()
  add_library(test_main STATIC support/catch_main.cpp)
  target_compile_options(test_main PRIVATE -O0)
  target_compile_features(test_main PUBLIC cxx_std_20)
  if(Catch2_FOUND)
    target_link_libraries(test_main PUBLIC Catch2::Catch2)
  else()
    target_include_directories(test_main SYSTEM PUBLIC "${NPUZZLE_CATCH2_DIR}")
  endif()
endif()

find_program(NPUZZLE_GCC g++)
find_program(NPUZZLE_CLANG clang++)
find_program(NPUZZLE_PARALLEL parallel)
find_program(NPUZZLE_PYTHON python3)
find_program(NPUZZLE_SSHD sshd PATHS /usr/sbin)
find_program(NPUZZLE_MAGICK NAMES magick convert-im6)
set(bundle_compilers "")
foreach(compiler NPUZZLE_GCC NPUZZLE_CLANG)
  if(${compiler})
    string(APPEND bundle_compilers " '${${compiler}}'")
  endif()
endforeach()
get_filename_component(magick_dir "${NPUZZLE_MAGICK}" DIRECTORY)

file(GLOB library_tests CONFIGURE_DEPENDS unit/*.cpp exhaustive/*.cpp)
file(GLOB program_tests CONFIGURE_DEPENDS cli/*.cpp judges/*.cpp)
# As objects, they can be compiled while the executable is.
add_library(test_cases OBJECT ${library_tests} ${program_tests})
target_link_libraries(test_cases PUBLIC test_support test_main)
add_executable(npuzzle_tests)
add_dependencies(npuzzle_tests npuzzle)
target_link_libraries(npuzzle_tests PRIVATE test_cases)
target_compile_definitions(test_cases PRIVATE
  NPUZZLE_EXPECTED_VERSION="${PROJECT_VERSION}"
  NPUZZLE_BUNDLE_COMPILERS="${bundle_compilers}"
  NPUZZLE_SSHD="${NPUZZLE_SSHD}"
  NPUZZLE_MAGICK_DIR="${magick_dir}")
# Catch2 and the searches take longer to compile than the tests, so the library's tests form one unit.
list(LENGTH library_tests unit_size)
set_target_properties(test_cases PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${unit_size})

# What is slow and rarely breaks runs only with 'ctest -C Full', as .ci/run does. The tests that are
# slow to compile too form a program of their own, which is built only then.
set(slow CONFIGURATIONS Full)
file(GLOB slow_tests CONFIGURE_DEPENDS slow/*.cpp)
add_executable(npuzzle_slow_tests EXCLUDE_FROM_ALL ${slow_tests})
add_dependencies(npuzzle_slow_tests npuzzle)
target_link_libraries(npuzzle_slow_tests PRIVATE test_support test_main)
set_target_properties(npuzzle_slow_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_test(NAME build-slow-tests ${slow}
  COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target npuzzle_slow_tests)
set_tests_properties(build-slow-tests PROPERTIES FIXTURES_SETUP npuzzle_slow_tests COST 200)

# Tests take longer to optimise than they gain by it.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(test_cases PRIVATE -O1)
  target_compile_options(npuzzle_slow_tests PRIVATE -O1)
endif()

# One ctest entry for each tag, the slowest first.
function(add_tags program when)
  foreach(tag IN LISTS ARGN)
    add_test(NAME ${tag} ${when} COMMAND ${program} "[${tag}]")
    set_tests_properties(${tag} PROPERTIES
      FIXTURES_REQUIRED ${program} TIMEOUT 900 FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
endfunction()
add_tags(npuzzle_tests "${slow}" killed every-cost contest-astar-everywhere bundles-1 bundles-2 advice
  examples exhaustive ssh capped parallel)
add_tags(npuzzle_slow_tests "${slow}" fast large rectangles large-tables threads)
add_tags(npuzzle_tests "" astar-everywhere study cli manual judges checkpoint multi patterns tables
  contest-exhaustive contest solver variants limits cache core text play terminal magick stress hand partial)

if(NOT NPUZZLE_PYTHON)
  set_tests_properties(examples PROPERTIES DISABLED ON)
endif()
if(NOT NPUZZLE_PARALLEL)
  set_tests_properties(parallel PROPERTIES DISABLED ON)
endif()
if(NOT NPUZZLE_PARALLEL OR NOT NPUZZLE_SSHD)
  set_tests_properties(ssh PROPERTIES DISABLED ON)
endif()
if(NOT NPUZZLE_MAGICK)
  set_tests_properties(magick PROPERTIES DISABLED ON)
endif()
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR APPLE)
  set_tests_properties(capped PROPERTIES DISABLED ON)
endif()

set(script "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
  "-DCOMPILER=${CMAKE_CXX_COMPILER}" -P)
foreach(check layers embedded)
  add_test(NAME ${check} COMMAND ${script} "${CMAKE_CURRENT_SOURCE_DIR}/consumer/${check}.cmake")
endforeach()
foreach(check installed fetched headers)
  add_test(NAME ${check} ${slow} COMMAND ${script} "${CMAKE_CURRENT_SOURCE_DIR}/consumer/${check}.cmake")
  set_tests_properties(${check} PROPERTIES COST 100)  # So they start first.
endforeach()
find_package(Git QUIET)
if(NOT Git_FOUND)
  set_tests_properties(fetched PROPERTIES DISABLED ON)
endif()
