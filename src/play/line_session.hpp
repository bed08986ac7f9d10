// The game without a terminal: a command a line, and the board after each.
#pragma once

#include <optional>
#include <string>

#include "play/setup.hpp"

namespace play {

class LineSession {
 public:
  explicit LineSession(Setup setup) : setup_(std::move(setup)) {}

  // Both return the text to print.
  std::string start();
  std::string obey(const std::string& line);

  bool over() const { return over_; }

 private:
  std::string position() const;
  std::string begin_game();
  std::string obey_word(const std::string& word);
  std::optional<Move> move_for(const std::string& word) const;
  std::string make_moves(const std::string& list);
  std::string advise(bool play_it_out);
  std::string review() const;

  Setup setup_;
  std::optional<npuzzle::Result> par_;
  bool over_ = false;
};

}  // namespace play
