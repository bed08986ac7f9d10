// Users' text, such as a file's name, made safe for where it is going.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// For a terminal: control characters, and bytes that are no part of a UTF-8 character, become \xNN.
std::string printable(std::string_view text);

// In quotes. A byte that is no part of a UTF-8 character becomes U+FFFD.
std::string json_string(std::string_view text);

}  // namespace cli
