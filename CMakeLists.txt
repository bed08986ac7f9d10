cmake_minimum_required(VERSION 3.16)
project(npuzzle VERSION 1.1.0 DESCRIPTION "An optimal sliding-tile puzzle solver" LANGUAGES CXX)

include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_library(npuzzle_headers INTERFACE)
add_library(npuzzle::npuzzle ALIAS npuzzle_headers)
set_target_properties(npuzzle_headers PROPERTIES EXPORT_NAME npuzzle)
target_include_directories(npuzzle_headers INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_features(npuzzle_headers INTERFACE cxx_std_20)
target_link_libraries(npuzzle_headers INTERFACE Threads::Threads)

# Built only if something links it.
add_library(npuzzle_compiled STATIC EXCLUDE_FROM_ALL src/compiled.cpp)
add_library(npuzzle::compiled ALIAS npuzzle_compiled)
set_target_properties(npuzzle_compiled PROPERTIES EXPORT_NAME compiled OUTPUT_NAME npuzzle CXX_EXTENSIONS OFF)
target_compile_definitions(npuzzle_compiled PUBLIC NPUZZLE_COMPILED)
target_link_libraries(npuzzle_compiled PUBLIC npuzzle::npuzzle)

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
