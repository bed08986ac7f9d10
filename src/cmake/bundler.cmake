# Writes a bundle for each problem into the folder `bundles`, and OUTPUT, the source file behind
# judges/catalogue.hpp, which embeds them.
# Run as: cmake -DROOT=<checkout> -DOUTPUT=<file> -P bundler.cmake
cmake_minimum_required(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")

file(GLOB readers RELATIVE "${ROOT}/src/judges/trusting" "${ROOT}/src/judges/trusting/*.hpp")
list(TRANSFORM readers REPLACE "\\.hpp$" "")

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
  string(REGEX MATCHALL "#include [<\"][^>\"]+." includes "${text}")
  list(REMOVE_ITEM includes "#include \"judges/input.hpp\"")
  foreach(reader IN LISTS readers)
    if(header MATCHES "^judges/problems/" AND text MATCHES "[^a-z_]${reader}\\(")
      list(APPEND includes "#include \"judges/trusting/${reader}.hpp\"")
    endif()
  endforeach()
  foreach(line IN LISTS includes)
    if(line MATCHES "\"(.+)\"")
      append_header("${CMAKE_MATCH_1}")
    else()
      list(APPEND standard "${line}")
    endif()
  endforeach()
  string(REGEX REPLACE "#ifndef [A-Z_]+_HPP\n#define [^\n]+\n+(.*)\n#endif\n$" "\\1" text "${text}")
  string(REGEX REPLACE "#(include|pragma) [^\n]+\n+" "" text "${text}")
  string(REGEX REPLACE "  // NOLINT[^\n]*" "" text "${text}")
  set(body "${body}\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
  set(standard "${standard}" PARENT_SCOPE)
endfunction()

# Sets `includes` and `body` to all that `header` needs.
macro(gather header)
  set(body "")
  set(seen "")
  set(standard "")
  append_header("${header}")
  list(REMOVE_DUPLICATES standard)
  list(SORT standard)
  list(JOIN standard "\n" includes)
endmacro()

# Writes a bundle, and appends its definition, as `array`, to `arrays`.
function(write_bundle name array text)
  file(WRITE "bundles/${name}.cpp" "${text}")
  embed_file(bytes "bundles/${name}.cpp")
  set(arrays "${arrays}constexpr char ${array}[] = ${bytes};\n" PARENT_SCOPE)
endfunction()

# A problem's bundle is a plain program: no namespaces, no checks of its input, and a main.
function(problem name source title goal)
  if(EXISTS "${ROOT}/src/judges/problems/${source}_solution.hpp")
    gather(judges/problems/${source}_solution.hpp)
  else()
    gather(judges/problems/${source}.hpp)
  endif()
  string(REGEX REPLACE "(using npuzzle::[^\n]+|namespace [a-z]+ {)\n+" "" body "${body}")
  string(REGEX REPLACE "\n+}  // namespace [a-z]+" "" body "${body}")
  string(REGEX REPLACE " +expect[a-z_]*\\([^\n]*;\n" "" body "${body}")
  string(REPLACE "\ninline void ${source}()" "\nint main()" body "${body}")
  string(REPLACE "\ninline " "\n" body "${body}")
  string(MAKE_C_IDENTIFIER "bundle_${name}" array)
  write_bundle(${name} ${array} "// ${title}. C++98 or later. Made by npuzzle (MIT licence).\n${includes}\n${body}")
  set(arrays "${arrays}" PARENT_SCOPE)
  set(sources "${sources}#include \"judges/problems/${source}.hpp\"\n" PARENT_SCOPE)
  set(rows "${rows}{\"${name}\", \"${title}\", \"${goal}\", ${source}, ${array}},\n" PARENT_SCOPE)
endfunction()

include("${ROOT}/src/judges/problems.cmake")

gather(judges/core.hpp)
# The usage comment goes to the top. Other lines of comment go, to leave a main room in UVa's 40 KB.
string(FIND "${body}" "\n// Usage:" usage_at)
string(SUBSTRING "${body}" ${usage_at} -1 usage)
string(SUBSTRING "${body}" 0 ${usage_at} body)
string(REGEX REPLACE "\n *//[^\n]*" "" body "${body}")
foreach(name npuzzle detail)  # A namespace that ends only to start again stays open.
  string(REGEX REPLACE "}  // namespace ${name}\n+namespace ${name} {\n+" "" body "${body}")
endforeach()
write_bundle(core bundle_core "// The core of npuzzle, a solver of sliding-tile puzzles.
// Made by npuzzle, under the MIT licence. C++11 or later.
//${usage}${includes}\n${body}")

file(WRITE "${OUTPUT}" "#include \"judges/catalogue.hpp\"
${sources}
namespace judges {
${arrays}
constexpr Problem kProblems[] = {
${rows}};
std::span<const Problem> problems() { return kProblems; }
const char* core_bundle() { return bundle_core; }
}
")
