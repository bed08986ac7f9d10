# Writes each bundle into the folder `bundles`, and OUTPUT, the source file behind
# judges/catalogue.hpp, which embeds them.
# Run as: cmake -DROOT=<checkout> -DOUTPUT=<file> -P bundler.cmake
cmake_minimum_required(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")

# Appends a header to `body`, after those that it includes. Standard headers go to `standard`.
function(append_header path)
  if(path IN_LIST seen)
    return()
  endif()
  list(APPEND seen "${path}")
  file(READ "${ROOT}/${path}" text)
  string(REGEX MATCHALL "#include [<\"][^>\"]+." includes "${text}")
  foreach(line IN LISTS includes)
    if(line MATCHES "\"(.+)\"")
      append_header("include/${CMAKE_MATCH_1}")
    else()
      list(APPEND standard "${line}")
    endif()
  endforeach()
  string(REGEX REPLACE "#ifndef [A-Z_]+_HPP\n#define [^\n]+\n+(.*)\n#endif\n$" "\\1" text "${text}")
  string(REGEX REPLACE "#(include|pragma) [^\n]+\n+" "" text "${text}")
  set(body "${body}\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
  set(standard "${standard}" PARENT_SCOPE)
endfunction()

# Sets `result` to a function or class of a file in src/judges, with the comment above it.
function(definition result file name)
  file(READ "${ROOT}/src/judges/${file}" text)
  string(REGEX MATCH "\n(//[^\n]*\n)*(inline [^ ]+ ${name}\\(|class ${name} )([^\n]+\n)+" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Writes `heading`, `standard` and `body` as a bundle, and appends its definition to `arrays`.
function(write_bundle name array heading)
  list(REMOVE_DUPLICATES standard)
  list(SORT standard)
  list(JOIN standard "\n" includes)
  string(REGEX REPLACE "  // NOLINT[^\n]*" "" body "${body}")
  file(WRITE "bundles/${name}.cpp" "${heading}${includes}\n${body}")
  embed_file(bytes "bundles/${name}.cpp")
  set(arrays "${arrays}constexpr char ${array}[] = ${bytes};\n" PARENT_SCOPE)
endfunction()

# A problem's bundle is its format, after the contest headers and the readers that it names. It is a
# plain program: no namespaces, no checks of its input, and a main.
function(problem name format title goal)
  definition(program formats.hpp ${format})
  if(program MATCHES "Solution")  # The judge brings its own main, which calls this class.
    definition(program formats.hpp Solution)
  endif()
  string(TOLOWER "${program}" lower_case)
  foreach(header astar idastar parity whole_space_table)
    string(REPLACE _ "" search ${header})
    if(lower_case MATCHES "[^a-z]${search}")
      append_header(include/npuzzle/contest/${header}.hpp)
    endif()
  endforeach()
  foreach(reader read_numbers read_number read_digits at_end)  # Callers first.
    if(program MATCHES "${reader}\\(")
      definition(text trusting.hpp ${reader})
      string(PREPEND program "${text}")
    endif()
  endforeach()
  string(REGEX MATCHALL "std::(getchar|map|string|vector)" used "${program}")
  list(TRANSFORM used REPLACE getchar cstdio)
  list(TRANSFORM used REPLACE "std::(.+)" "#include <\\1>")
  list(APPEND standard ${used})

  string(REGEX REPLACE "namespace [a-z]+ {\n+|\n+}  // namespace [a-z]+" "" body "${body}${program}")
  string(REGEX REPLACE " +expect[a-z_]*\\([^\n]*;\n" "" body "${body}")
  string(REPLACE "\ninline void ${format}()" "\nint main()" body "${body}")
  string(REPLACE "\ninline " "\n" body "${body}")
  string(MAKE_C_IDENTIFIER "bundle_${name}" array)
  write_bundle(${name} ${array} "// ${title}. C++98 or later. Made by npuzzle (MIT licence).\n")
  set(arrays "${arrays}" PARENT_SCOPE)
  set(rows "${rows}{\"${name}\", \"${title}\", \"${goal}\", ${format}, ${array}},\n" PARENT_SCOPE)
endfunction()

include("${ROOT}/src/judges/problems.cmake")

append_header(src/judges/core.hpp)
# The usage comment goes to the top. To leave a main room in UVa's 40 KB, the other comments go, and
# tabs indent.
string(REGEX MATCH "\n// Usage:.*" usage "${body}")
string(REGEX REPLACE "\n *//[^\n]*" "" body "${body}")
foreach(name npuzzle detail)  # A namespace that ends only to start again stays open.
  string(REGEX REPLACE "}  // namespace ${name}\n+namespace ${name} {\n+" "" body "${body}")
endforeach()
string(REGEX REPLACE "  +//[^\n]*" "" body "${body}")
string(REPLACE "  " "\t" body "${body}")
write_bundle(core bundle_core "// The core of npuzzle, a solver of sliding-tile puzzles.
// Made by npuzzle, under the MIT licence. C++11 or later.
//${usage}")

file(WRITE "${OUTPUT}" "#include \"judges/catalogue.hpp\"
#include \"judges/formats.hpp\"
namespace judges {
${arrays}
constexpr Problem kProblems[] = {
${rows}};
std::span<const Problem> problems() { return kProblems; }
const char* core_bundle() { return bundle_core; }
}
")
