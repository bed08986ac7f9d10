# run.sh builds this with Clang and libFuzzer.
if(UNIX)
  add_executable(npuzzle_fuzz EXCLUDE_FROM_ALL targets.cpp)
  target_link_libraries(npuzzle_fuzz PRIVATE test_support)
  target_link_options(npuzzle_fuzz PRIVATE -fsanitize=fuzzer)
endif()
