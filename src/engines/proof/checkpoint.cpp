#include "npuzzle/cache/checkpoint.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "platform/file.hpp"

namespace npuzzle {
namespace {

constexpr std::string_view kRecordMark = "npuzzle-checkpoint 1 ";

// FNV-1a, 64 bits.
std::string record_checksum(std::string_view text) {
  std::uint64_t sum = 0xCBF29CE484222325ULL;
  for (const char c : text) sum = (sum ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
  return std::to_string(sum);
}

// Without its end. `is_whole` says whether it had one.
std::optional<std::string> read_record_line(std::FILE* file, bool& is_whole) {
  constexpr std::size_t kLongest = 1 << 16;
  int c = std::getc(file);
  if (c == EOF) return {};
  std::string line;
  for (; c != EOF && c != '\n' && line.size() < kLongest; c = std::getc(file)) {
    if (c != '\r') line += static_cast<char>(c);
  }
  is_whole = c == '\n';
  return line;
}

}  // namespace

// A file is ours if it starts as a record does. If its first line is damaged, that must still be
// plain text, which rules out archives of checkpoints, and a sound record must follow.
Checkpoint::Checkpoint(const std::filesystem::path& path) : file_(detail::open_file(path, "a+b")) {
  const auto require = [&](bool succeeded) {
    if (succeeded) return;
    throw std::system_error(errno, std::generic_category(),
                            "cannot use the checkpoint " + path.string());
  };
  require(file_ && std::fseek(file_.get(), 0, SEEK_SET) == 0);
  if (!is_regular_file(path)) return;  // A device may have no end.
  bool is_whole = true;
  const std::optional<std::string> first = read_record_line(file_.get(), is_whole);
  const bool starts_as_record =
      !first || first->starts_with(kRecordMark.substr(0, kRecordMark.find(' ') + 1));
  if (starts_as_record ||
      std::all_of(first->begin(), first->end(), [](char c) { return c >= ' ' && c < 127; })) {
    for (auto line = first; line; line = read_record_line(file_.get(), is_whole)) take(*line);
  }
  is_torn_ = !is_whole;
  require(std::ferror(file_.get()) == 0);
  if (!starts_as_record && puzzles_.empty()) {
    throw std::invalid_argument(path.string() +
                                " holds something else, and is no checkpoint; name a new file");
  }
}

std::uint64_t Checkpoint::foreign_records() const {
  const std::lock_guard lock(mutex_);
  std::uint64_t count = 0;
  for (const auto& [name, puzzle] : puzzles_) {
    count += puzzle.was_asked_for ? 0 : puzzle.facts.size();
  }
  return count;
}

std::error_code Checkpoint::write_error() const {
  const std::lock_guard lock(mutex_);
  return write_error_;
}

// Where files were joined, a whole record may follow a torn one on the same line.
void Checkpoint::take(std::string_view line) {
  if (line.empty()) return;
  const std::size_t mark = line.rfind(kRecordMark);
  const std::size_t sum = line.rfind(' ');
  const bool is_sound =
      mark != line.npos && line.substr(sum + 1) == record_checksum(line.substr(mark, sum - mark));
  if (!is_sound || mark > 0) ++damaged_;
  if (!is_sound) return;
  const std::string_view rest = line.substr(0, sum).substr(mark + kRecordMark.size() - 1);
  const std::size_t fact = rest.find(' ', 1);
  if (fact == rest.npos) return;
  puzzles_[std::string(rest.substr(1, fact - 1))].facts.emplace_back(rest.substr(fact + 1));
}

std::vector<std::string> Checkpoint::facts(const std::string& name) {
  const std::lock_guard lock(mutex_);
  const auto found = puzzles_.find(name);
  if (found == puzzles_.end()) return {};
  found->second.was_asked_for = true;
  return found->second.facts;
}

void Checkpoint::append(const std::string& name, const std::string& fact) {
  const std::string record = std::string(kRecordMark) + name + " " + fact;
  const std::lock_guard lock(mutex_);
  puzzles_[name].facts.push_back(fact);
  puzzles_[name].was_asked_for = true;
  const std::string line = (is_torn_ ? "\n" : "") + record + " " + record_checksum(record) + "\n";
  is_torn_ = std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0;
  if (is_torn_ && !write_error_) write_error_ = {errno, std::generic_category()};
}

}  // namespace npuzzle
