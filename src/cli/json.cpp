#include "cli/json.hpp"

#include <array>
#include <bit>

#include "cli/moves.hpp"
#include "cli/values.hpp"

namespace cli {
namespace {

std::string json_rows(const Board& board) { return "[[" + to_text(board, ",", "],[") + "]]"; }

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

}  // namespace

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const auto c = static_cast<unsigned char>(text[0]);
    const std::size_t length = c < 0x80 ? 1 : character_length(text);
    if (c < ' ') {
      json += {'\\', 'u', '0', '0', "01"[c / 16], "0123456789abcdef"[c % 16]};
    } else {
      if (c == '"' || c == '\\') json += '\\';
      json += length == 0 ? "\\ufffd" : text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return json + '"';
}

void print_json(const Puzzle& puzzle, const Answer& answer, Notation notation, Console& console,
                std::string_view more) {
  constexpr std::array kStatusNames = {"optimal", "solved", "unsolvable", "limit"};
  const Result& result = answer.result;
  const auto member = [&](const char* name, std::string_view value) {
    for (const std::string_view part : {{",\""}, {name}, {"\":"}, value}) console.print(part);
  };
  const auto number = [&](const char* name, std::uint64_t value, bool exists = true) {
    member(name, exists ? std::to_string(value) : "null");
  };
  console.print("{\"board\":" + json_rows(*puzzle.start));
  member("goal", json_rows(*puzzle.goal));
  member("status", json_string(kStatusNames[static_cast<int>(result.status)]));
  number("length", result.length, result.solved());
  number("lower_bound", result.lower_bound, result.status != Status::Unsolvable);
  member("moves", result.solved() ? "\"" : "null");
  if (result.solved()) {
    if (!print_moves(puzzle, result, notation, console)) return;
    console.print("\"");
  }
  member("algorithm", json_string(result.algorithm));
  member("heuristic", json_string(result.heuristic));
  number("expanded", result.counters.expanded);
  number("generated", result.counters.generated);
  number("peak_states", result.counters.peak_states);
  member("seconds", fixed(answer.seconds, 6));
  console.print(more);
  console.print("}\n");
}

void print_json_error(const std::string& message, Console& console) {
  console.print(
      R"({"board":null,"goal":null,"status":"error","length":null,"lower_bound":null,"moves":null,)"
      R"("algorithm":null,"heuristic":null,"expanded":0,"generated":0,"peak_states":0,"seconds":0,)"
      R"("message":)" +
      json_string(message) + "}\n");
}

}  // namespace cli
