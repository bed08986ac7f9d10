// A file's name, as it is typed or dragged onto the terminal.
#pragma once

#include <string>

namespace play {

// Adds a byte to what has been typed, or takes a character off for Backspace.
void edit_name(std::string& typed, char key);

// Without the quotes and escapes that a shell would want.
std::string as_path(std::string typed);

}  // namespace play
