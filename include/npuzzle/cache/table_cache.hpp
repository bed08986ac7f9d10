// A folder of table files. Any number of processes may share it without locks: a file appears
// whole, by rename, and every process that builds a table writes the same bytes.
#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <random>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "npuzzle/cache/table_file.hpp"

namespace npuzzle::detail {

class TableCache {
 public:
  // With an empty path the store holds nothing.
  explicit TableCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path path(const std::string& name) const { return folder_ / (name + kTable); }

  bool has(const std::string& name) const {
    std::error_code error;
    return !folder_.empty() && std::filesystem::is_regular_file(path(name), error);
  }

  TableReading read(const std::string& name, int threads, const FileProgress& keep_going) const {
    return read_table_file(path(name), name, threads, keep_going);
  }

  // False if it was stopped. Throws std::system_error on failure. Either way it leaves no file.
  bool write(const std::string& name, const Words& words, const FileProgress& keep_going) const {
    std::filesystem::create_directories(folder_);
    remove_abandoned_drafts();
    const Draft draft{folder_ / (name + "." + std::to_string(std::random_device()()) + kDraft)};
    if (!write_table_file(draft.path, name, words, keep_going)) return false;
    std::filesystem::rename(draft.path, path(name));
    return true;
  }

  // Sorted. Throws std::system_error if the folder exists but cannot be read.
  std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const std::filesystem::path& file : files(kTable)) found.push_back(file.stem().string());
    std::sort(found.begin(), found.end());
    return found;
  }

  // Removes our files and no others. Throws std::system_error on failure.
  void clear() const {
    for (const char* extension : {kTable, kDraft}) {
      for (const std::filesystem::path& file : files(extension)) std::filesystem::remove(file);
    }
  }

 private:
  static constexpr const char* kTable = ".nptable";
  static constexpr const char* kDraft = ".npdraft";

  struct Draft {
    std::filesystem::path path;
    ~Draft() {
      std::error_code ignored;
      std::filesystem::remove(path, ignored);
    }
  };

  std::vector<std::filesystem::path> files(const char* extension) const {
    std::vector<std::filesystem::path> found;
    if (!std::filesystem::exists(folder_)) return found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
      if (entry.path().extension() == extension && entry.is_regular_file()) {
        found.push_back(entry.path());
      }
    }
    return found;
  }

  // A process that is killed while it writes leaves its draft behind.
  void remove_abandoned_drafts() const {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    for (const std::filesystem::path& file : files(kDraft)) {
      std::error_code error;
      if (std::filesystem::last_write_time(file, error) < long_ago && !error) {
        std::filesystem::remove(file, error);
      }
    }
  }

  std::filesystem::path folder_;
};

}  // namespace npuzzle::detail
