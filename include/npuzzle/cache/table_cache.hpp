// A folder of table files. Any number of processes may share it without locks: a file appears
// whole, by rename, and every process that builds a table writes the same bytes.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace npuzzle {

// It sees only the files that are named as the library names its tables.
class TableCache {
 public:
  // With an empty path the cache holds nothing.
  explicit TableCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path path(const std::string& name) const;
  bool has(const std::string& name) const;

  // Reads the whole file. Returns what is wrong with it, or nothing.
  std::string fault(const std::string& name, int threads = 0) const;

  // Sorted. Throws std::system_error if the folder exists but cannot be read.
  std::vector<std::string> names() const;

  // Throws std::system_error on failure.
  void clear() const;

  // For the library: makes ready for a file, and says where to write it until it is whole.
  std::filesystem::path new_draft(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace npuzzle
