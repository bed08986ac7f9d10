#include "play/terminal.hpp"

#include <csignal>
#include <cstdio>
#include <string>
#include <vector>

#include "npuzzle/platform/stopwatch.hpp"
#include "os/os.hpp"
#include "play/screen.hpp"

namespace play {
namespace {

// Sends only the lines that have changed, which keeps slow connections from flickering.
void update(const Canvas& canvas, Colours colours, std::vector<std::string>& shown) {
  std::string changes;
  shown.resize(canvas.rows());
  for (int row = 0; row < canvas.rows(); ++row) {
    std::string line = canvas.line(row, colours);
    if (line == shown[row]) continue;
    changes += "\x1b[" + std::to_string(row + 1) + ";1H" + line;
    shown[row] = std::move(line);
  }
  std::fwrite(changes.data(), 1, changes.size(), stdout);
  std::fflush(stdout);
}

}  // namespace

void play_on_terminal(Session& session) {
  os::catch_interruptions();
  const os::FullScreen full_screen;
  const Colours colours = terminal_colours();
  const npuzzle::Stopwatch clock;
  Screen screen(colours == Colours::None ? nullptr : &session.picture());
  KeyDecoder decoder;
  os::TerminalSize size;
  std::vector<std::string> shown;
  double seconds_present = 0;
  double seconds_away = 0;  // While the program was stopped, which the game's clock leaves out.
  while (!session.over() && os::interruption() == 0) {
    if (std::exchange(size, os::terminal_size(stdout)) != size) shown.clear();
    update(screen.draw(session.scene(), size.rows, size.cols), colours, shown);

    const std::optional<std::string> typed =
        os::FullScreen::read_keys(session.is_animating() ? 15 : 100);
    if (!typed) return;
    if (os::FullScreen::follow_job_control()) {
      shown.clear();
      seconds_away = clock.seconds() - seconds_present;
    }
    seconds_present = clock.seconds() - seconds_away;
    session.advance(seconds_present);
    const int pictures = session.pictures_loaded();
    for (const Key key : decoder.decode(*typed)) {
      if (key.character == kControlC) {
        std::raise(SIGINT);
      } else if (key.character == kControlZ) {
        os::FullScreen::suspend();
      } else if (key.click) {
        const npuzzle::Shape shape = session.scene().board.shape();
        if (const auto cell = screen.cell_at(*key.click, shape, size.rows, size.cols)) {
          session.click(*cell);
        }
      } else {
        session.press(key);
      }
    }
    if (session.pictures_loaded() != pictures) screen.forget_picture();
  }
}

}  // namespace play
