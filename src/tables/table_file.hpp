// One table in one file: a header, then 64-bit words. docs/tables.md describes the format. Reading
// and writing go by chunks, so that they can be stopped and taken up again.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <system_error>
#include <utility>

#include "platform/cores.hpp"
#include "platform/file.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail {

constexpr std::size_t kChunkWords = std::size_t{1} << 18;

struct Words {
  std::shared_ptr<std::uint64_t> data;
  std::size_t count = 0;

  std::size_t chunks() const { return (count + kChunkWords - 1) / kChunkWords; }
  std::span<std::uint64_t> chunk(std::size_t number) const {
    return {data.get() + number * kChunkWords, std::min(kChunkWords, count - number * kChunkWords)};
  }
};

struct TableHeader {
  explicit TableHeader(const std::string& table = "") { table.copy(name.data(), name.size()); }

  std::array<char, 8> magic = {'n', 'p', 'u', 'z', 'z', 'l', 'e', '\n'};
  std::uint64_t version = 1;  // It reads as another version in the other byte order.
  std::array<char, 32> name{};
  std::uint64_t words = 0;
  std::uint64_t checksum = 0;
};

// Takes the share of the work that is done, and returns false to stop it.
using FileProgress = std::function<bool(double)>;

// A file's checksum is the sum of these, so that threads can read chunks in any order. Every step
// can be undone, so a change to one word always shows.
inline std::uint64_t chunk_checksum(const Words& words, std::size_t chunk) {
  const auto mix = [](std::uint64_t sum, std::uint64_t word) {
    return std::rotl((sum ^ word) * 0x9E3779B97F4A7C15ULL, 29);
  };
  std::span<const std::uint64_t> rest = words.chunk(chunk);
  std::array<std::uint64_t, 4> lanes = {1, 2, 3, 4};
  for (; rest.size() >= 4; rest = rest.subspan(4)) {
    lanes = {mix(lanes[0], rest[0]), mix(lanes[1], rest[1]), mix(lanes[2], rest[2]),
             mix(lanes[3], rest[3])};
  }
  std::uint64_t sum = chunk;
  for (const std::uint64_t lane : lanes) sum = mix(sum, lane);
  for (const std::uint64_t word : rest) sum = mix(sum, word);
  return sum;
}

// The words are copied, not mapped: nothing that happens to the file later can reach a search.
class TableReader {
 public:
  // `count` is the number of words to expect, or 0 if only the file can tell.
  TableReader(std::filesystem::path path, const std::string& name, std::size_t count)
      : path_(std::move(path)), fault_(read_header(name, count)) {
    if (fault_.load() != nullptr) return;
    words_ = {allocate_words<std::uint64_t>(header_.words), header_.words};
  }

  // False if it was stopped. After true, words() are sound unless there is a fault().
  bool run(int threads, const FileProgress& keep_going) {
    const auto read = [this, first = done_.load()](std::size_t i) { read_chunk(first + i); };
    const auto report = [&] {
      return keep_going(static_cast<double>(done_) / static_cast<double>(words_.chunks()));
    };
    return parallel_for(words_.chunks() - done_, threads, read, report);
  }

  std::string fault() const {
    if (fault_.load() != nullptr) return fault_.load();
    return checksum_ != header_.checksum ? "its checksum is wrong" : "";
  }
  const Words& words() const { return words_; }

 private:
  const char* read_header(const std::string& name, std::size_t count) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(path_, error);
    const File file = error ? File() : open_file(path_, "rb");
    if (!file) return "it cannot be read";
    const TableHeader wanted(name);
    if (std::fread(&header_, sizeof header_, 1, file.get()) != 1 || header_.magic != wanted.magic) {
      return "it is not a table file";
    }
    if (header_.version != wanted.version) return "it has another format version";
    if (header_.name != wanted.name) return "it holds another table";
    const bool fits =
        header_.words != 0 && size % 8 == 0 && header_.words == (size - sizeof header_) / 8;
    return fits && (count == 0 || count == header_.words) ? nullptr : "it has the wrong length";
  }

  void read_chunk(std::size_t number) {
    const std::span<std::uint64_t> chunk = words_.chunk(number);
    const auto offset = static_cast<long>(sizeof header_ + 8 * number * kChunkWords);
    const File file = open_file(path_, "rb");
    if (!file || std::fseek(file.get(), offset, SEEK_SET) != 0 ||
        std::fread(chunk.data(), 8, chunk.size(), file.get()) != chunk.size()) {
      fault_ = "it cannot be read";
    }
    checksum_ += chunk_checksum(words_, number);
    ++done_;
  }

  std::filesystem::path path_;
  TableHeader header_;
  std::atomic<const char*> fault_;
  Words words_;
  std::atomic<std::uint64_t> checksum_ = 0;
  std::atomic<std::size_t> done_ = 0;
};

// The file appears whole, by rename, or not at all. Throws std::system_error if a write fails.
class TableWriter {
 public:
  TableWriter(std::filesystem::path path, std::filesystem::path draft, const std::string& name,
              Words words)
      : path_(std::move(path)),
        draft_(std::move(draft)),
        header_(name),
        words_(std::move(words)),
        file_(open_file(draft_, "wb")) {
    header_.words = words_.count;
    require(file_ && std::fseek(file_.get(), sizeof header_, SEEK_SET) == 0);
  }
  ~TableWriter() {
    file_.reset();
    std::error_code ignored;
    std::filesystem::remove(draft_, ignored);
  }

  // False if it was stopped.
  bool run(const std::function<bool()>& keep_going) {
    while (done_ < words_.chunks()) {
      const std::span<std::uint64_t> chunk = words_.chunk(done_);
      require(std::fwrite(chunk.data(), 8, chunk.size(), file_.get()) == chunk.size());
      header_.checksum += chunk_checksum(words_, done_++);
      if (!keep_going()) return false;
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
  std::size_t done_ = 0;
};

}  // namespace npuzzle::detail
