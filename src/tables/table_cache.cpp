#include "npuzzle/cache/table_cache.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

#include "npuzzle/solver/options.hpp"
#include "tables/table_file.hpp"

namespace npuzzle {
namespace {

namespace fs = std::filesystem;

constexpr const char* kTableEnding = ".nptable";
constexpr const char* kDraftEnding = ".npdraft";

// A damaged table is ours too, so it is the name that tells. docs/tables.md lists the forms.
bool is_table_name(const std::string& name) {
  int end = 0;
  const auto fits = [&](const char* form) {
    return std::sscanf(name.c_str(), form, &end) == 0 && end == std::ssize(name);
  };
  return fits("%*ux%*u-%*7x-%*u%n") || fits("%*ux%*u-%*7x-%*u-by-order%n") ||
         fits("%*ux%*u-filter-%*u%n") || fits("%*ux%*u-multi-%*u-%*8x%n");
}

std::vector<fs::path> own_files(const fs::path& folder, const char* ending) {
  std::vector<fs::path> found;
  if (!fs::exists(folder)) return found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path stem = entry.path().stem();  // A draft's ends in a random number.
    if (entry.path().extension() == ending && entry.is_regular_file() &&
        is_table_name((ending == kDraftEnding ? stem.stem() : stem).string())) {
      found.push_back(entry.path());
    }
  }
  return found;
}

// The XDG specification wants new folders closed to other users.
void create_private(const fs::path& folder) {
  if (folder.empty() || fs::exists(folder)) return;
  if (folder.has_relative_path()) create_private(folder.parent_path());
  std::error_code no_modes_here;
  if (fs::create_directory(folder)) fs::permissions(folder, fs::perms::owner_all, no_modes_here);
}

}  // namespace

fs::path default_cache_dir() {
  using detail::path_from_environment;
  if (auto chosen = path_from_environment("NPUZZLE_CACHE_DIR"); !chosen.empty()) return chosen;
  const fs::path caches = detail::user_cache_folder();
  return caches.empty() ? caches : caches / "npuzzle";
}

fs::path TableCache::path(const std::string& name) const { return folder_ / (name + kTableEnding); }

bool TableCache::has(const std::string& name) const {
  std::error_code error;
  return !folder_.empty() && fs::is_regular_file(path(name), error);
}

std::string TableCache::fault(const std::string& name, int threads) const {
  detail::TableReader reader(path(name), name, 0);
  reader.run(detail::Cores(threads).count(), [](double) { return true; });
  return reader.fault();
}

std::vector<std::string> TableCache::names() const {
  std::vector<std::string> found;
  for (const fs::path& file : own_files(folder_, kTableEnding)) {
    found.push_back(file.stem().string());
  }
  std::sort(found.begin(), found.end());
  return found;
}

void TableCache::clear() const {
  for (const char* ending : {kTableEnding, kDraftEnding}) {
    for (const fs::path& file : own_files(folder_, ending)) fs::remove(file);
  }
}

fs::path TableCache::new_draft(const std::string& name) const {
  create_private(folder_);
  // A process that is killed while it writes leaves its draft behind.
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (const fs::path& file : own_files(folder_, kDraftEnding)) {
    std::error_code error;
    if (fs::last_write_time(file, error) < long_ago && !error) fs::remove(file, error);
  }
  return folder_ / (name + "." + std::to_string(std::random_device()()) + kDraftEnding);
}

}  // namespace npuzzle
