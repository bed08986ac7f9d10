// A file of finished work: lines that each name a board and its goal, and state one fact. They are
// only ever appended, and each has a checksum, so files can be joined and a kill tears one at most.
// docs/long-searches.md describes the format.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace npuzzle {
namespace detail {
class Proof;
}

// Any number of threads may share one.
class Checkpoint {
 public:
  // Reads the file, and creates it if need be. Throws std::system_error if either fails, and
  // std::invalid_argument if it is a file of another kind, which appending would spoil.
  explicit Checkpoint(const std::filesystem::path& path);

  // Lines that were ignored, as torn, damaged or of another version.
  std::uint64_t damaged_records() const { return damaged_; }
  // Those that are for boards which nobody has asked about so far.
  std::uint64_t foreign_records() const;
  // The first write that failed, if any has. Searches go on regardless.
  std::error_code write_error() const;

 private:
  friend class detail::Proof;

  struct Puzzle {
    std::vector<std::string> facts;
    bool was_asked_for = false;
  };

  void take(std::string_view line);
  std::vector<std::string> facts(const std::string& name);
  void append(const std::string& name, const std::string& fact);

  std::shared_ptr<std::FILE> file_;
  std::uint64_t damaged_ = 0;
  mutable std::mutex mutex_;
  std::map<std::string, Puzzle> puzzles_;
  bool is_torn_ = false;  // Whether the file ends in mid-line.
  std::error_code write_error_;
};

}  // namespace npuzzle
