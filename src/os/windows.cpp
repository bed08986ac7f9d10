#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <clocale>
#include <csignal>
#include <cstdlib>

#include "os/os.hpp"
#include "os/windows_calls.hpp"

// It needs windows.h first.
#include <shellapi.h>

namespace os {
namespace {

std::atomic<int> caught_signal = 0;
DWORD usual_input_mode = 0;
UINT usual_code_page = 0;

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

void write_to_screen(const char* text) {
  std::fputs(text, stdout);
  std::fflush(stdout);
}

}  // namespace

// Those of main() have lost whatever the user's code page lacks.
std::vector<std::string> arguments(int /*count*/, char** /*words*/) {
  std::setlocale(LC_CTYPE, ".UTF8");  // Microsoft's std::filesystem follows it.
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> all;
  for (int i = 1; i < count; ++i) all.push_back(narrow(words.get()[i]));
  return all;
}

std::string home_folder() {
  const wchar_t* home = _wgetenv(L"USERPROFILE");
  return home != nullptr ? narrow(home) : "";
}

File open_file(const std::string& name, const char* mode) {
  return {_wfopen(wide(name).c_str(), wide(mode).c_str()),
          [](std::FILE* file) { return std::fclose(file); }};
}

void set_up_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  if (is_terminal(stdin)) _setmode(_fileno(stdin), _O_TEXT);  // Ctrl-Z then ends the input.
}

void catch_interruptions() {
  std::signal(SIGINT, [](int number) { caught_signal = number; });
}

int interruption() { return caught_signal; }

void die_if_interrupted() {
  if (caught_signal != 0) std::exit(128 + caught_signal);
}

void return_freed_memory() {}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

std::ptrdiff_t read_some(std::FILE* stream, char* buffer, std::size_t size) {
  return _read(_fileno(stream), buffer, static_cast<unsigned>(size));
}

bool write_all(std::FILE* stream, std::string_view bytes) {
  return std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

// Only the next write can tell.
bool has_lost_reader(std::FILE* /*stream*/) { return false; }

TerminalSize terminal_size(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO info;
  if (GetConsoleScreenBufferInfo(handle_of(stream), &info) == 0) return {};
  return {info.srWindow.Bottom - info.srWindow.Top + 1,
          info.srWindow.Right - info.srWindow.Left + 1};
}

FullScreen::FullScreen() {
  GetConsoleMode(handle_of(stdin), &usual_input_mode);
  usual_code_page = GetConsoleOutputCP();
  // The extended flags are given without Quick Edit, which would keep clicks for selecting text.
  SetConsoleMode(handle_of(stdin),
                 ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS);
  SetConsoleMode(handle_of(stdout), ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT |
                                        ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  SetConsoleOutputCP(CP_UTF8);
  write_to_screen(kEnter);
}

FullScreen::~FullScreen() {
  write_to_screen(kLeave);
  SetConsoleOutputCP(usual_code_page);
  SetConsoleMode(handle_of(stdin), usual_input_mode);
}

std::optional<std::string> FullScreen::read_keys(int milliseconds) {
  if (WaitForSingleObject(handle_of(stdin), milliseconds) != WAIT_OBJECT_0) return "";
  std::array<INPUT_RECORD, 256> events{};
  DWORD count = 0;
  if (ReadConsoleInputA(handle_of(stdin), events.data(), 256, &count) == 0) return {};
  std::string keys;
  for (DWORD i = 0; i < count; ++i) {
    const KEY_EVENT_RECORD& key = events[i].Event.KeyEvent;
    if (events[i].EventType == KEY_EVENT && key.bKeyDown != 0 && key.uChar.AsciiChar != 0) {
      keys += key.uChar.AsciiChar;
    }
  }
  return keys;
}

// Windows has no job control.
void FullScreen::suspend() {}
bool FullScreen::follow_job_control() { return false; }

// Windows has a `convert` of its own, which converts disks.
std::vector<std::string> image_magick_names() { return {"magick"}; }

}  // namespace os
