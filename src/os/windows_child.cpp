// The child runs in a job, which ends all its processes when its one handle is closed. Its three
// streams are temporary files.
#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <system_error>

#include "npuzzle/platform/stopwatch.hpp"
#include "os/os.hpp"
#include "os/windows_calls.hpp"

namespace os {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

void must(bool succeeded, const char* what) {
  if (!succeeded) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), what);
  }
}

Handle temporary_file(const std::string& text = "") {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH + 1> name{};
  GetTempPathW(MAX_PATH, folder.data());
  GetTempFileNameW(folder.data(), L"npz", 0, name.data());
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  HANDLE file = CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  DWORD written = 0;
  must(file != INVALID_HANDLE_VALUE &&
           WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0,
       "cannot write a temporary file");
  SetFilePointer(file, 0, nullptr, FILE_BEGIN);
  return {file, CloseHandle};
}

std::size_t size_of(const Handle& file) { return GetFileSize(file.get(), nullptr); }

std::string start_of(const Handle& file, std::size_t most) {
  std::string text(std::min(size_of(file), most), '\0');
  DWORD count = 0;
  SetFilePointer(file.get(), 0, nullptr, FILE_BEGIN);
  ReadFile(file.get(), text.data(), static_cast<DWORD>(text.size()), &count, nullptr);
  text.resize(count);
  return text;
}

// As the C runtime splits it again: backslashes are doubled only before a quote.
std::string command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += '"';
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\').append("\" ");
  }
  return line;
}

}  // namespace

ChildRun run_child(const std::vector<std::string>& command, const std::string& input,
                   double seconds) {
  using End = ChildRun::End;
  const std::array streams = {temporary_file(input), temporary_file(), temporary_file()};
  const Handle job(CreateJobObjectA(nullptr, nullptr), CloseHandle);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  must(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                               sizeof limits) != 0,
       "cannot make a job");
  STARTUPINFOW start = {};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = streams[0].get();
  start.hStdOutput = streams[1].get();
  start.hStdError = streams[2].get();

  ChildRun run;
  PROCESS_INFORMATION child = {};
  if (CreateProcessW(nullptr, wide(command_line(command)).data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED, nullptr, nullptr, &start, &child) == 0) {
    run.end = End::NotStarted;
    run.cause = std::system_category().message(static_cast<int>(GetLastError()));
    return run;
  }
  const Handle process(child.hProcess, CloseHandle);
  const Handle thread(child.hThread, CloseHandle);
  AssignProcessToJobObject(job.get(), process.get());
  ResumeThread(thread.get());

  const npuzzle::Stopwatch watch;
  for (bool runs = true; runs && run.end == End::Finished;) {
    runs = WaitForSingleObject(process.get(), 10) == WAIT_TIMEOUT;
    run.seconds = watch.seconds();
    if (runs && run.seconds > seconds) run.end = End::TimedOut;
    if (size_of(streams[1]) >= ChildRun::kMaxOutput) run.end = End::Flooded;
    if (interruption() != 0) run.end = End::Interrupted;
  }
  DWORD status = 0;
  GetExitCodeProcess(process.get(), &status);
  TerminateJobObject(job.get(), 1);
  run.output = start_of(streams[1], ChildRun::kMaxOutput);
  run.errors = start_of(streams[2], ChildRun::kKeptErrors);
  if (run.end == End::Finished && status != 0) {
    std::array<char, 32> cause{};
    std::snprintf(cause.data(), cause.size(), status > 255 ? "exception 0x%lX" : "exit status %lu",
                  status);
    run.end = End::Crashed;
    run.cause = cause.data();
  }
  return run;
}

}  // namespace os
