// Lines within an open bracket count as one.
#pragma once

#include <algorithm>
#include <vector>

#include "npuzzle/text/reader/words.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

inline int indent_of(Span text) {
  return static_cast<int>(std::find_if_not(text.begin, text.end, is_space) - text.begin);
}

// Whether a word from `from` on belongs to a second board: it repeats a tile, or is a whole board.
inline bool starts_second_board(const std::vector<Word>& words, std::size_t from,
                                std::vector<bool>& seen) {
  bool starts = false;
  for (std::size_t at = from; at < words.size(); ++at) {
    const Tile tile = words[at].tile;
    if (tile > Words::kMax) {
      starts |= words[at].length >= 9 && words.size() > 1;
      continue;
    }
    if (tile >= seen.size()) seen.resize(tile + 1);
    starts |= seen[tile] && words.size() > 2;  // The rows 01 and 1 are no repeat.
    seen[tile] = true;
  }
  return starts;
}

// Adds the lines from `offset` on until the brackets close, and returns how many. None are added if
// a second board or a fault comes first, unless its line is indented by more than `indent`.
inline std::uint64_t join_bracket(TextBuffer& buffer, std::size_t& offset, int indent,
                                  Words& words) {
  Punctuation kept = words;
  std::size_t kept_words = words.list.size();
  std::uint64_t kept_lines = 0;
  std::vector<bool> seen;
  std::size_t checked = 0;
  std::size_t next = offset;
  Span text = {};
  for (std::uint64_t more = 1; buffer.line(next, text); ++more) {
    words.scan(text);
    const bool breaks = starts_second_board(words.list, checked, seen) || words.fault != nullptr;
    checked = words.list.size();
    if ((breaks || (kept_lines > 0 && words.depth >= 0)) && indent_of(text) <= indent) break;
    if (words.depth > 0 || (words.depth == 0 && kept_lines > 0)) continue;
    kept = words;
    kept_words = words.list.size();
    kept_lines = more;
    offset = next;
    // A row that lost its opening bracket closes the board too soon, as a later line will show.
    if (words.depth < 0 || !words.uneven) break;
  }
  static_cast<Punctuation&>(words) = kept;
  words.list.resize(kept_words);
  return kept_lines;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
