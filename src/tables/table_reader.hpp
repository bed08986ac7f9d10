// Reads a table file and checks it, in a way that can be stopped and taken up again.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "platform/file.hpp"
#include "platform/memory.hpp"
#include "platform/parallel_for.hpp"
#include "tables/table_file.hpp"

namespace npuzzle::detail {

// The words are copied, not mapped: nothing that happens to the file later can reach a search.
class TableReader {
 public:
  // `count` is the number of words to expect, or 0 if only the file can tell.
  TableReader(std::filesystem::path path, const std::string& name, std::size_t count)
      : path_(std::move(path)), fault_(read_header(name, count)) {
    if (!fault_.empty()) return;
    words_ = {allocate_words<std::uint64_t>(header_.words), header_.words};
    done_.resize(chunks_in(words_));
  }

  // False if it was stopped. After true, words() are sound unless there is a fault().
  bool run(int threads, const FileProgress& keep_going) {
    const std::size_t first = std::find(done_.begin(), done_.end(), 0) - done_.begin();
    const auto report = [&] {
      return keep_going(static_cast<double>(chunks_read_) / static_cast<double>(done_.size()));
    };
    if (!parallel_for(
            done_.size() - first, threads, [&](std::size_t i) { read_chunk(first + i); }, report)) {
      return false;
    }
    if (chunks_read_ != done_.size()) fault_ = "it cannot be read";
    if (fault_.empty() && checksum_ != header_.checksum) fault_ = "its checksum is wrong";
    return true;
  }

  const std::string& fault() const { return fault_; }
  const Words& words() const { return words_; }

 private:
  const char* read_header(const std::string& name, std::size_t count) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(path_, error);
    const File file = error ? File() : open_file(path_, "rb");
    if (!file) return "it cannot be read";
    const TableHeader wanted = header_for(name);
    if (std::fread(&header_, sizeof header_, 1, file.get()) != 1 || header_.magic != wanted.magic) {
      return "it is not a table file";
    }
    if (header_.version != wanted.version) return "it has another format version";
    if (header_.name != wanted.name) return "it holds another table";
    const bool fits =
        header_.words != 0 && size % 8 == 0 && header_.words == (size - sizeof header_) / 8;
    return fits && (count == 0 || count == header_.words) ? "" : "it has the wrong length";
  }

  void read_chunk(std::size_t chunk) {
    const std::size_t first = chunk * kChunkWords;
    const std::size_t count = words_in_chunk(words_, chunk);
    const File file = open_file(path_, "rb");
    if (file &&
        std::fseek(file.get(), static_cast<long>(sizeof header_ + first * 8), SEEK_SET) == 0 &&
        std::fread(words_.data.get() + first, 8, count, file.get()) == count) {
      checksum_ += chunk_checksum(words_, chunk);
      ++chunks_read_;
    }
    done_[chunk] = 1;
  }

  std::filesystem::path path_;
  TableHeader header_;
  std::string fault_;
  Words words_;
  std::vector<char> done_;  // By chunk. Those that are done always come first.
  std::atomic<std::uint64_t> checksum_ = 0;
  std::atomic<std::size_t> chunks_read_ = 0;
};

}  // namespace npuzzle::detail
