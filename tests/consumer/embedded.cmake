# Embedded text of any length and content comes out as it went in, and no source that the build
# writes has a string literal longer than MSVC allows.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
include("${SOURCE}/src/cmake/embed.cmake")

string(REPEAT "a\"b\\n'; $ [ )page\" ??/ @page@ × 八数码\n" 2000 text)
string(REPLACE "\n" "\r\n" windows_text "${text}")
file(WRITE "${scratch}/text" "${windows_text}")
embed_file(bytes "${scratch}/text")
file(WRITE "${scratch}/print.cpp" "#include <cstdio>
const char text[] = ${bytes};
static_assert(sizeof text > 65536, \"longer than any literal may be\");
int main() { std::fputs(text, stdout); }
")
run("${COMPILER}" -std=c++11 -pedantic-errors -Woverlength-strings -Werror print.cpp -o print)
execute_process(COMMAND "${scratch}/print" OUTPUT_FILE "${scratch}/printed")
file(WRITE "${scratch}/expected" "${text}")
run("${CMAKE_COMMAND}" -E compare_files printed expected)

# Only a raw literal, or a backslash, can carry a string beyond one line.
foreach(source "${scratch}/print.cpp" "${BUILD}/src/catalogue.cpp" "${BUILD}/src/embedded.cpp")
  file(STRINGS "${source}" open_ended REGEX "R\"|\\\\$")
  file(STRINGS "${source}" overlong LENGTH_MINIMUM 16380)
  if(open_ended OR overlong)
    message(FATAL_ERROR "${source} may have a string literal that is too long for MSVC")
  endif()
endforeach()
file(REMOVE_RECURSE "${scratch}")
