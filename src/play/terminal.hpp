// Connects a session to the terminal.
#pragma once

#include "play/session.hpp"

namespace play {

// Returns when the player quits, or the program is interrupted.
void play_on_terminal(Session& session);

}  // namespace play
