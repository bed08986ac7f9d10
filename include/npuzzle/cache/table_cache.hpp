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

#include "npuzzle/cache/table_reader.hpp"
#include "npuzzle/platform/cores.hpp"

namespace npuzzle {

namespace detail {
class Table;
}

class TableCache {
 public:
  // With an empty path the cache holds nothing.
  explicit TableCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path path(const std::string& name) const { return folder_ / (name + kTable); }

  bool has(const std::string& name) const {
    std::error_code error;
    return !folder_.empty() && std::filesystem::is_regular_file(path(name), error);
  }

  // Reads the whole file. Returns what is wrong with it, or nothing.
  std::string fault(const std::string& name, int threads = 0) const {
    detail::TableReader reader(path(name), name, 0);
    reader.run(detail::Cores(threads).count(), [](double) { return true; });
    return reader.fault();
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
  friend class detail::Table;
  static constexpr const char* kTable = ".nptable";
  static constexpr const char* kDraft = ".npdraft";

  // Makes ready for a file, and says where to write it until it is whole.
  std::filesystem::path new_draft(const std::string& name) const {
    create_private(folder_);
    remove_abandoned_drafts();
    return folder_ / (name + "." + std::to_string(std::random_device()()) + kDraft);
  }

  // The XDG specification wants new folders closed to other users.
  static void create_private(const std::filesystem::path& folder) {
    if (folder.empty() || std::filesystem::exists(folder)) return;
    if (folder.has_relative_path()) create_private(folder.parent_path());
    std::error_code no_modes_here;
    if (std::filesystem::create_directory(folder)) {
      std::filesystem::permissions(folder, std::filesystem::perms::owner_all, no_modes_here);
    }
  }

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

}  // namespace npuzzle
