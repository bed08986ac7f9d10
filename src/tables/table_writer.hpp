// Writes a table file, in a way that can be stopped and taken up again. The file appears whole, by
// rename, or not at all.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

#include "platform/file.hpp"
#include "tables/table_file.hpp"

namespace npuzzle::detail {

// Throws std::system_error if a write fails.
class TableWriter {
 public:
  TableWriter(std::filesystem::path path, std::filesystem::path draft, const std::string& name,
              Words words)
      : path_(std::move(path)),
        draft_(std::move(draft)),
        header_(header_for(name)),
        words_(std::move(words)),
        file_(open_file(draft_, "wb")) {
    header_.words = words_.count;
    require(file_ && std::fseek(file_.get(), sizeof header_, SEEK_SET) == 0);
  }
  TableWriter(const TableWriter&) = delete;
  TableWriter& operator=(const TableWriter&) = delete;
  ~TableWriter() {
    file_.reset();
    std::error_code ignored;
    std::filesystem::remove(draft_, ignored);
  }

  // False if it was stopped.
  bool run(const FileProgress& keep_going) {
    while (chunk_ < chunks_in(words_)) {
      const std::size_t count = words_in_chunk(words_, chunk_);
      require(std::fwrite(words_.data.get() + chunk_ * kChunkWords, 8, count, file_.get()) ==
              count);
      header_.checksum += chunk_checksum(words_, chunk_++);
      if (!keep_going(static_cast<double>(chunk_) / static_cast<double>(chunks_in(words_)))) {
        return false;
      }
    }
    require(std::fseek(file_.get(), 0, SEEK_SET) == 0 &&
            std::fwrite(&header_, sizeof header_, 1, file_.get()) == 1 &&
            std::fclose(file_.release()) == 0);
    std::filesystem::rename(draft_, path_);
    return true;
  }

 private:
  static void require(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
  }

  std::filesystem::path path_;
  std::filesystem::path draft_;
  TableHeader header_;
  Words words_;
  File file_;
  std::size_t chunk_ = 0;
};

}  // namespace npuzzle::detail
