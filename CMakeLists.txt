cmake_minimum_required(VERSION 3.16)
project(npuzzle VERSION 2.0.0 DESCRIPTION "An optimal sliding-tile puzzle solver" LANGUAGES CXX)

include(GNUInstallDirs)
find_package(Threads REQUIRED)

# The contest headers, the core and the text, which need nothing compiled.
add_library(npuzzle_headers INTERFACE)
target_include_directories(npuzzle_headers INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_features(npuzzle_headers INTERFACE cxx_std_11)

# Solver and its engines. It is built only if something links it, and optimised unless a build
# type says otherwise.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/engines/*.cpp src/solver/*.cpp src/tables/*.cpp)
add_library(npuzzle_compiled STATIC EXCLUDE_FROM_ALL ${library_sources})
set_target_properties(npuzzle_compiled PROPERTIES
  OUTPUT_NAME npuzzle CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(npuzzle_compiled PRIVATE src)
target_compile_features(npuzzle_compiled PUBLIC cxx_std_20)
target_compile_options(npuzzle_compiled PRIVATE
  $<$<AND:$<CONFIG:>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>)
target_link_libraries(npuzzle_compiled PUBLIC npuzzle_headers Threads::Threads)
# Reading the standard headers once for many files halves the time of a first build.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(npuzzle_compiled PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
endif()

add_library(npuzzle_npuzzle INTERFACE)
target_link_libraries(npuzzle_npuzzle INTERFACE npuzzle_headers npuzzle_compiled)

foreach(name headers compiled npuzzle)
  add_library(npuzzle::${name} ALIAS npuzzle_${name})
  set_target_properties(npuzzle_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()

# A project that includes this one gets the library and no more.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

option(NPUZZLE_STATIC "Link the executable statically where that works" ON)
option(NPUZZLE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # A static library need not wait for those that it links.

add_compile_options($<$<CXX_COMPILER_ID:MSVC>:/utf-8>)

add_library(npuzzle_warnings INTERFACE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(npuzzle_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    $<$<BOOL:${NPUZZLE_WERROR}>:-Werror>)
endif()
# GCC 12 sees overlapping copies in "literal" + std::string, where there are none.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(npuzzle_warnings INTERFACE -Wno-restrict)
endif()

target_link_libraries(npuzzle_compiled PRIVATE $<BUILD_INTERFACE:npuzzle_warnings>)
set_target_properties(npuzzle_compiled PROPERTIES EXCLUDE_FROM_ALL OFF)

enable_testing()
add_subdirectory(tests)  # First, since it has the file that takes longest to compile.
add_subdirectory(src)
include(src/cmake/install.cmake)
