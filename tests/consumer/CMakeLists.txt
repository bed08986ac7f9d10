# A stranger's project. The tests copy it out of the checkout, beside an example from the manual.
cmake_minimum_required(VERSION 3.16)
project(consumer CXX)

if(NPUZZLE_URL)
  include(FetchContent)
  FetchContent_Declare(npuzzle GIT_REPOSITORY "${NPUZZLE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(npuzzle)
else()
  find_package(npuzzle 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE npuzzle::${NPUZZLE_TARGET})
