// What the board reader makes of a text, as a list that is easy to compare.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/text/read.hpp"
#include "npuzzle/text/write.hpp"

// A board is given as by to_text, a pair as "start>goal", and a fault as "error@LINE: cause".
// Titles are left out.
inline std::vector<std::string> events_in(npuzzle::TextSource source,
                                          const npuzzle::BoardFormat& format,
                                          std::vector<std::string>* so_far = nullptr) {
  std::vector<std::string> own;
  std::vector<std::string>& events = so_far != nullptr ? *so_far : own;
  npuzzle::BoardListener listener;
  listener.on_board = [&](npuzzle::Board&& board, const npuzzle::BoardOrigin&) {
    events.push_back(to_text(board));
  };
  listener.on_pair = [&](npuzzle::Board&& start, npuzzle::Board&& goal,
                         const npuzzle::BoardOrigin&) {
    events.push_back(to_text(start) + ">" + to_text(goal));
  };
  listener.on_fault = [&](const npuzzle::BoardFault& fault) {
    events.push_back("error@" + std::to_string(fault.line) + ": " + fault.cause);
  };
  npuzzle::read_boards(std::move(source), format, listener);
  return events;
}

inline npuzzle::TextSource in_pieces(const std::string& whole, std::size_t piece) {
  return [&whole, piece, at = std::size_t(0)](std::string& text) mutable {
    if (at >= whole.size()) return false;
    text.append(whole, at, piece);
    at += piece;
    return true;
  };
}

// As in "283104765 | error@2". How the text is cut into pieces must make no difference.
inline std::string summary_of(const std::string& text, const npuzzle::BoardFormat& format = {}) {
  const std::vector<std::string> events = events_in(npuzzle::source_of(text), format);
  if (events_in(in_pieces(text, 1), format) != events) return "depends on the pieces";
  std::string summary;
  for (const std::string& event : events) {
    summary += (summary.empty() ? "" : " | ") + event.substr(0, event.find(':'));
  }
  return summary;
}
