# The executable. All of it but main.cpp is a library, so that tests can reach its parts.

file(GLOB_RECURSE bundled_files CONFIGURE_DEPENDS judges/* "${PROJECT_SOURCE_DIR}/include/*.hpp")
add_custom_command(OUTPUT catalogue.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DOUTPUT=catalogue.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/bundler.cmake"
  DEPENDS cmake/bundler.cmake cmake/embed.cmake ${bundled_files}
  COMMENT "Bundling the judges' files"
  VERBATIM)

include(cmake/embed.cmake)
file(GLOB_RECURSE web_files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.html *.css *.js)
set(cases "")
foreach(web_file IN LISTS web_files)
  embed_file(bytes "${CMAKE_CURRENT_SOURCE_DIR}/${web_file}")
  string(APPEND cases "  if (path == \"${web_file}\") {\n"
    "    static constexpr char kText[] = ${bytes};\n    return kText;\n  }\n")
endforeach()
configure_file(cmake/embedded.cpp.in embedded.cpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${web_files})

set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp compare/*.cpp judges/*.cpp play/*.cpp stress/*.cpp
  os/${system}*.cpp)
add_library(npuzzle_parts STATIC
  ${sources} "${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp" "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
# Reading the standard headers once for many files halves the time of a first build.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(npuzzle_parts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
endif()
target_include_directories(npuzzle_parts PUBLIC .)
target_link_libraries(npuzzle_parts PUBLIC npuzzle::npuzzle npuzzle_warnings)

add_executable(npuzzle main.cpp)
target_compile_definitions(npuzzle PRIVATE NPUZZLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(npuzzle PRIVATE npuzzle_parts)
set_target_properties(npuzzle PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Loading shared libraries takes longer than solving a 3x3 board. Sanitizers need them, and some
# toolchains link a static program whose threads then fail, which only running one can show.
if(NPUZZLE_STATIC AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  include(CheckCXXSourceCompiles)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
  set(probe [[
    #include <future>
    #if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
    #error
    #endif
    int main() { return std::async(std::launch::async, [] { return 0; }).get(); }]])
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    check_cxx_source_compiles("${probe}" NPUZZLE_WORKS_STATICALLY)
  else()
    check_cxx_source_runs("${probe}" NPUZZLE_WORKS_STATICALLY)
  endif()
  if(NPUZZLE_WORKS_STATICALLY)
    target_link_options(npuzzle PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
endif()
