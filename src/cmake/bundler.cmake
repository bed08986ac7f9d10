# Writes OUTPUT, the source file behind judges/catalogue.hpp, with a bundle for each problem.
# Run as: cmake -DROOT=<checkout> -DOUTPUT=<file> -P bundler.cmake
cmake_minimum_required(VERSION 3.16)

# Appends a header to `body`, after those that it includes. Standard headers go to `standard`.
function(append_header header)
  if(header IN_LIST seen)
    return()
  endif()
  list(APPEND seen "${header}")
  if(header MATCHES "^npuzzle/")
    file(READ "${ROOT}/include/${header}" text)
  else()
    file(READ "${ROOT}/src/${header}" text)
  endif()
  string(REPLACE "\r" "" text "${text}")
  string(REGEX MATCHALL "#include [^\n]+" includes "${text}")
  foreach(line IN LISTS includes)
    if(line MATCHES "\"(.+)\"")
      append_header("${CMAKE_MATCH_1}")
    else()
      list(APPEND standard "${line}")
    endif()
  endforeach()
  string(REGEX REPLACE "#(include|pragma) [^\n]+\n+" "" text "${text}")
  string(REGEX REPLACE "  // NOLINT[^\n]*" "" text "${text}")
  set(body "${body}\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
  set(standard "${standard}" PARENT_SCOPE)
endfunction()

function(bundle result title)
  set(body "")
  set(seen "")
  set(standard "")
  foreach(header IN LISTS ARGN)
    append_header("${header}")
  endforeach()
  list(REMOVE_DUPLICATES standard)
  list(SORT standard)
  list(JOIN standard "\n" includes)
  # A namespace that ends only to start again, after a header's comment, stays open.
  foreach(name npuzzle detail judges)
    string(REGEX REPLACE "}  // namespace ${name}\n\n((//[^\n]*\n)+)namespace ${name} {\n" "\\1" body "${body}")
  endforeach()
  string(REGEX REPLACE "(}  // namespace [a-z]+\n)//" "\\1\n//" body "${body}")
  set(${result} "// ${title}\n// Made by npuzzle, under the MIT licence. C++11 or later.\n${includes}\n${body}" PARENT_SCOPE)
endfunction()

macro(problem name title goal)
  string(REPLACE "-" "_" adapter "${name}")
  if(EXISTS "${ROOT}/src/judges/${adapter}_solution.hpp")
    bundle(text "${title}" judges/${adapter}_solution.hpp)
  else()
    bundle(text "${title}" judges/${adapter}.hpp judges/support/run.hpp)
    string(APPEND text "\nint main() { return judges::run(judges::${adapter}); }\n")
  endif()
  string(APPEND adapters "#include \"judges/${adapter}.hpp\"\n")
  string(APPEND rows "{\"${name}\", \"${title}\", \"${goal}\", ${adapter}, R\"bundle(${text})bundle\"},\n")
endmacro()

include("${ROOT}/src/judges/problems.cmake")

# The core's usage comment would come last, so it is moved to the top.
bundle(core "The core of npuzzle, a solver of sliding-tile puzzles." judges/core.hpp)
string(FIND "${core}" "\n// Usage:" usage_at)
string(SUBSTRING "${core}" ${usage_at} -1 usage)
string(SUBSTRING "${core}" 0 ${usage_at} core)
string(REPLACE "or later.\n" "or later.\n//${usage}" core "${core}")

file(WRITE "${OUTPUT}" "#include \"judges/catalogue.hpp\"
${adapters}
namespace judges {
constexpr Problem kProblems[] = {
${rows}};
std::span<const Problem> problems() { return kProblems; }
const char* core_bundle() { return R\"bundle(${core})bundle\"; }
}
")
