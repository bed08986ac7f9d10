#include "cli/escape.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace cli {
namespace {

// The length of the character outside ASCII that starts the text, or 0 if it is malformed.
std::size_t character_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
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

// Replaces each control character, C1 ones too, by control(code), and each stray byte by stray(it).
template <class Control, class Stray>
std::string escaped(std::string_view text, Control control, Stray stray) {
  std::string safe;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    const auto lead = static_cast<unsigned char>(text[0]);
    length = lead < 0x80 ? 1 : character_length(text);
    if (length == 0) {
      safe += stray(lead);
      length = 1;
    } else if (lead < ' ' || lead == 0x7F ||
               (lead == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0)) {
      safe += control(static_cast<unsigned char>(text[length - 1]));
    } else {
      safe += text.substr(0, length);
    }
  }
  return safe;
}

std::string hex(unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  return {kDigits[byte / 16], kDigits[byte % 16]};
}

}  // namespace

std::string printable(std::string_view text) {
  const auto as_hex = [](unsigned char byte) { return "\\x" + hex(byte); };
  return escaped(text, as_hex, as_hex);
}

std::string json_string(std::string_view text) {
  std::string inner;
  for (const char c : text) {
    if (c == '"' || c == '\\') inner += '\\';
    inner += c;
  }
  return '"' +
         escaped(
             inner, [](unsigned char code) { return "\\u00" + hex(code); },
             [](unsigned char) { return "\\ufffd"; }) +
         '"';
}

}  // namespace cli
