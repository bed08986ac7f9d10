// The parts of the pages that the executable prints. The build writes the definition.
#pragma once

#include <string>
#include <string_view>

// The text of a .html, .css or .js file in src, by its path from there: "watch/page.html".
std::string embedded_file(std::string_view path);
