// A file of finished work: lines that each name a board and its goal, and state one fact. They are
// only ever appended, and each has a checksum, so files can be joined and a kill tears one at most.
// docs/long-searches.md describes the format.
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "npuzzle/platform/file.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {
namespace detail {
class Proof;
}

// Any number of threads may share one.
class Checkpoint {
 public:
  // Reads the file, and creates it if need be. Throws std::system_error if either fails, and
  // std::invalid_argument if it holds some other text, which appending would spoil.
  explicit Checkpoint(const std::filesystem::path& path) : file_(detail::open_file(path, "a+b")) {
    const auto require = [&](bool succeeded) {
      if (!succeeded) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot use the checkpoint " + path.string());
      }
    };
    require(file_ && std::fseek(file_.get(), 0, SEEK_SET) == 0);
    std::string line;
    // A device may have no end.
    for (int c = is_regular_file(path) ? 0 : EOF;
         c != EOF && (c = std::getc(file_.get())) != EOF;) {
      if (c == '\n' || line.size() == kLongestLine) take(std::exchange(line, ""));
      if (c != '\n' && c != '\r') line += static_cast<char>(c);
    }
    is_torn_ = !line.empty();
    take(line);
    require(std::ferror(file_.get()) == 0);
    if (other_text_ > 0 && other_text_ == damaged_ && puzzles_.empty()) {
      throw std::invalid_argument(path.string() +
                                  " holds other text, and is no checkpoint; name a new file");
    }
  }

  // Lines that were ignored, as torn, damaged or of another version.
  std::uint64_t damaged_records() const { return damaged_; }

  // Those that are for boards which nobody has asked about so far.
  std::uint64_t foreign_records() const {
    const std::lock_guard lock(mutex_);
    std::uint64_t count = 0;
    for (const auto& [name, puzzle] : puzzles_) {
      count += puzzle.was_asked_for ? 0 : puzzle.facts.size();
    }
    return count;
  }

  // The first write that failed, if any has. Searches go on regardless.
  std::error_code write_error() const {
    const std::lock_guard lock(mutex_);
    return write_error_;
  }

 private:
  friend class detail::Proof;
  static constexpr std::string_view kMark = "npuzzle-checkpoint 1 ";
  static constexpr std::size_t kLongestLine = 1 << 16;

  struct Puzzle {
    std::vector<std::string> facts;
    bool was_asked_for = false;
  };

  static std::string name_of(const Board& start, const Board& goal) {
    return to_text(start, ",", "/") + ">" + to_text(goal, ",", "/");
  }

  // FNV-1a, 64 bits.
  static std::string checksum(std::string_view text) {
    std::uint64_t sum = 0xCBF29CE484222325ULL;
    for (const char c : text) sum = (sum ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
    return std::to_string(sum);
  }

  // Where files were joined, a whole record may follow a torn one on the same line.
  void take(std::string_view line) {
    if (line.empty()) return;
    const std::size_t mark = line.rfind(kMark);
    const std::size_t sum = line.rfind(' ');
    const bool is_sound =
        mark != line.npos && line.substr(sum + 1) == checksum(line.substr(mark, sum - mark));
    if (!is_sound || mark > 0) ++damaged_;
    const std::string_view start = line.substr(0, kMark.find(' '));
    if (mark == line.npos && !kMark.starts_with(start) && start.find('\0') == start.npos) {
      ++other_text_;
    }
    if (!is_sound) return;
    const std::string_view rest = line.substr(mark + kMark.size(), sum - mark - kMark.size());
    puzzles_[std::string(rest.substr(0, rest.find(' ')))].facts.emplace_back(
        rest.substr(rest.find(' ') + 1));
  }

  std::vector<std::string> facts(const std::string& name) {
    const std::lock_guard lock(mutex_);
    const auto found = puzzles_.find(name);
    if (found == puzzles_.end()) return {};
    found->second.was_asked_for = true;
    return found->second.facts;
  }

  void append(const std::string& name, const std::string& fact) {
    const std::string record = std::string(kMark) + name + " " + fact;
    const std::lock_guard lock(mutex_);
    puzzles_[name].facts.push_back(fact);
    puzzles_[name].was_asked_for = true;
    const std::string line = (is_torn_ ? "\n" : "") + record + " " + checksum(record) + "\n";
    is_torn_ = std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0;
    if (is_torn_ && !write_error_) write_error_ = {errno, std::generic_category()};
  }

  detail::File file_;
  std::uint64_t damaged_ = 0;
  std::uint64_t other_text_ = 0;  // Those of them that never were records.
  mutable std::mutex mutex_;
  std::map<std::string, Puzzle> puzzles_;
  bool is_torn_ = false;  // Whether the file ends in mid-line.
  std::error_code write_error_;
};

}  // namespace npuzzle
