// The bytes of a file, or for "-" of standard input, as they arrive. Failing to read throws
// Failure.
#pragma once

#include <string_view>

#include "npuzzle/text/reading.hpp"

namespace cli {

constexpr std::size_t kChunkBytes = 1 << 16;

bool names_file(const std::string& word);

// It ends after a signal too.
npuzzle::TextSource open_input(const std::string& name);

// Calls take(bytes) with each piece, until it returns false.
void read_file(const std::string& name, const std::function<bool(std::string_view)>& take);

}  // namespace cli
