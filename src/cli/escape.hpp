// Users' text, such as a file's name, made safe for where it is going.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

// The length of the UTF-8 character that starts the text, or 0 if it is malformed.
inline std::size_t character_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  std::uint32_t code = lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    if ((c & 0xC0) != 0x80) return 0;
    code = code << 6 | (c & 0x3F);
  }
  constexpr std::array<std::uint32_t, 3> kLeast = {0x80, 0x800, 0x10000};
  return code >= kLeast[length - 2] && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11 ? length : 0;
}

enum class Escape : std::uint8_t { ForTerminal, ForJson };

// Control characters, C1 ones too, become \xNN or \u00NN. A byte that is no part of a UTF-8
// character becomes \xNN, or in JSON U+FFFD.
inline std::string escaped(std::string_view text, Escape purpose) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  const bool is_json = purpose == Escape::ForJson;
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    const std::string_view bytes = text.substr(0, length == 0 ? 1 : length);
    const auto last = static_cast<unsigned char>(bytes.back());
    if (length == 0 && is_json) {
      safe += "\\ufffd";
    } else if (length == 0 || last < ' ' || last == 0x7F || (bytes[0] == '\xC2' && last < 0xA0)) {
      safe.append(is_json ? "\\u00" : "\\x") += {kDigits[last / 16], kDigits[last % 16]};
    } else {
      safe.append(is_json && (last == '"' || last == '\\') ? "\\" : "") += bytes;
    }
    text.remove_prefix(bytes.size());
  }
  return safe;
}

}  // namespace cli
