// What the POSIX source files share.
#pragma once

#include <poll.h>

#include <csignal>

namespace os {

// A signal that the program was started to ignore stays ignored.
inline void handle(int signal, void (*handler)(int), unsigned flags) {
  struct sigaction action = {};
  if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) return;
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(flags);
  sigaction(signal, &action, nullptr);
}

// What has happened to the descriptor, as poll() tells it; 0 if nothing has.
inline int events_within(int descriptor, short wanted, int milliseconds) {
  pollfd waiting = {descriptor, wanted, 0};
  return poll(&waiting, 1, milliseconds) > 0 ? waiting.revents : 0;
}

inline bool has_input_within(int descriptor, int milliseconds) {
  return events_within(descriptor, POLLIN, milliseconds) != 0;
}

}  // namespace os
