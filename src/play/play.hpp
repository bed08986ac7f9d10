// The two ways to play: by lines of text, and by keys in front of a screen.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "npuzzle/text/reading.hpp"
#include "play/advice.hpp"
#include "play/keys.hpp"
#include "play/picture.hpp"

namespace play {

struct Setup {
  Game game;
  Dealer dealer;
  npuzzle::Options options;
  bool arrows_move_blank = false;
  npuzzle::Coach coach{options};

  Path turn_for(Move arrow) const { return {arrows_move_blank ? arrow : opposite(arrow)}; }
};

// Prints the board after each command. Throws std::invalid_argument at a line of over 64 KB.
void play_by_lines(Setup& setup, const npuzzle::TextSource& input,
                   const std::function<void(const std::string&)>& print);

// All that the screen shows at one moment.
struct Scene {
  enum class Shows : std::uint8_t { Game, Goal, Review };

  const Game& game;
  Shows shows;
  Remark remark;       // The message, and the board that is drawn.
  Board before;        // Its tiles slide into place from their cells on this board,
  double sliding_for;  // and began so many seconds ago.
  int seconds;         // On the game's clock.
  bool numbers;        // On the picture's tiles.
  std::shared_ptr<const Picture> picture;
};

struct Event {
  double now;              // In seconds.
  std::optional<Key> key;  // A click is on the board, and gives the cell's row and column.
};

// Shows a scene, and waits a moment for a key. It gives Ctrl-D to end the game.
using Terminal = std::function<Event(const Scene&)>;

void play_by_keys(Setup& setup, Picture picture, const Terminal& terminal);

// By keys, on the terminal of the standard streams.
void play_on_terminal(Setup& setup, Picture picture);

}  // namespace play
