// Connects the game to the terminal: scenes go to the screen, and what is typed comes back as keys.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "npuzzle/platform/stopwatch.hpp"
#include "os/os.hpp"
#include "play/screen.hpp"

namespace play {
namespace {

Colours terminal_colours() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  if (!variable("NO_COLOR").empty()) return Colours::None;
  const bool full = variable("COLORTERM") == "truecolor" || variable("COLORTERM") == "24bit" ||
                    !variable("WT_SESSION").empty();
  return full ? Colours::Full : Colours::Palette;
}

// Sends only the lines that have changed, which keeps slow connections from flickering.
void update(std::vector<std::string>& shown, std::vector<std::string> lines) {
  std::string changes;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    if (row < shown.size() && lines[row] == shown[row]) continue;
    changes += "\x1b[" + std::to_string(row + 1) + ";1H" + lines[row];
  }
  std::fwrite(changes.data(), 1, changes.size(), stdout);
  std::fflush(stdout);
  shown = std::move(lines);
}

}  // namespace

void play_on_terminal(Setup& setup, Picture picture) {
  os::catch_interruptions();
  const os::FullScreen full_screen;
  const npuzzle::Stopwatch clock;
  Screen screen(terminal_colours());
  os::TerminalSize size;
  std::vector<std::string> shown;
  std::string typed;
  double now = 0;
  double seconds_away = 0;  // While the program was stopped, which the game's clock leaves out.
  play_by_keys(setup, std::move(picture), [&](const Scene& scene) -> Event {
    if (os::interruption() != 0) return {now, Key{kControlD}};
    std::optional<Key> key = take_key(typed);
    if (!key || key->click) {  // A click means what is on the screen, so that must be up to date.
      if (std::exchange(size, os::terminal_size(stdout)) != size) shown.clear();
      update(shown, screen.draw(scene, size.rows, size.cols));
    }
    if (!key) {
      const int milliseconds = scene.sliding_for < 0.25 ? 15 : 100;
      const std::optional<std::string> more = os::FullScreen::read_keys(milliseconds);
      if (!more) return {now, Key{kControlD}};
      key = take_key(typed += *more, more->empty());
    }
    if (key && key->character == kControlC) std::raise(SIGINT);
    if (key && key->character == kControlZ) os::FullScreen::suspend();
    if (os::FullScreen::follow_job_control()) {
      shown.clear();
      seconds_away = clock.seconds() - now;
    }
    now = clock.seconds() - seconds_away;
    if (!key || key->character == kControlC || key->character == kControlZ) return {now, {}};
    if (!key->click) return {now, key};
    key->click = screen.cell_at(*key->click);
    return {now, key->click ? key : std::nullopt};
  });
}

}  // namespace play
