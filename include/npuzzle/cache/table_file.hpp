// One table in one file: a header, then 64-bit words. docs/tables.md describes the format.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <system_error>

#include "npuzzle/platform/cores.hpp"
#include "npuzzle/platform/file.hpp"
#include "npuzzle/platform/memory.hpp"

namespace npuzzle::detail {

struct Words {
  std::shared_ptr<std::uint64_t> data;
  std::size_t count = 0;
};

struct TableHeader {
  std::array<char, 8> magic = {'n', 'p', 'u', 'z', 'z', 'l', 'e', '\n'};
  std::uint64_t version = 1;  // It reads as another version in the other byte order.
  std::array<char, 32> name{};
  std::uint64_t words = 0;
  std::uint64_t checksum = 0;
};

// Takes the share of the work that is done, and returns false to stop it.
using FileProgress = std::function<bool(double)>;

constexpr std::size_t kChunkWords = std::size_t{1} << 18;

// A file's checksum is the sum of these, so that threads can read chunks in any order. Every step
// can be undone, so a change to one word always shows.
inline std::uint64_t chunk_checksum(const Words& words, std::size_t chunk) {
  const auto mix = [](std::uint64_t sum, std::uint64_t word) {
    return std::rotl((sum ^ word) * 0x9E3779B97F4A7C15ULL, 29);
  };
  const std::uint64_t* next = words.data.get() + chunk * kChunkWords;
  const std::uint64_t* end = next + std::min(kChunkWords, words.count - chunk * kChunkWords);
  std::array<std::uint64_t, 4> lanes = {1, 2, 3, 4};
  for (; end - next >= 4; next += 4) {
    lanes = {mix(lanes[0], next[0]), mix(lanes[1], next[1]), mix(lanes[2], next[2]),
             mix(lanes[3], next[3])};
  }
  std::uint64_t sum = chunk;
  for (const std::uint64_t lane : lanes) sum = mix(sum, lane);
  for (; next != end; ++next) sum = mix(sum, *next);
  return sum;
}

inline std::size_t chunks_in(const Words& words) {
  return (words.count + kChunkWords - 1) / kChunkWords;
}

inline TableHeader header_for(const std::string& name) {
  TableHeader header;
  name.copy(header.name.data(), header.name.size());
  return header;
}

struct TableReading {
  Words words;        // Empty unless the file is sound.
  std::string fault;  // Empty if it is sound, or if the reading was stopped.
};

// The words are copied, not mapped: nothing that happens to the file later can reach a search.
inline TableReading read_table_file(const std::filesystem::path& path, const std::string& name,
                                    int threads, const FileProgress& keep_going) {
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(path, error);
  const File file = error ? File() : open_file(path, "rb");
  if (!file) return {{}, "it cannot be read"};
  const TableHeader wanted = header_for(name);
  TableHeader header;
  if (std::fread(&header, sizeof header, 1, file.get()) != 1 || header.magic != wanted.magic) {
    return {{}, "it is not a table file"};
  }
  if (header.version != wanted.version) return {{}, "it has another format version"};
  if (header.name != wanted.name) return {{}, "it holds another table"};
  if (header.words == 0 || size % 8 != 0 || header.words != (size - sizeof header) / 8) {
    return {{}, "it has the wrong length"};
  }

  const Words words = {allocate_words<std::uint64_t>(header.words), header.words};
  std::atomic<std::uint64_t> checksum = 0;
  std::atomic<std::size_t> chunks_read = 0;
  const auto read_chunk = [&](std::size_t chunk) {
    const std::size_t first = chunk * kChunkWords;
    const std::size_t count = std::min(kChunkWords, words.count - first);
    const File own = open_file(path, "rb");
    if (own && std::fseek(own.get(), static_cast<long>(sizeof header + first * 8), SEEK_SET) == 0 &&
        std::fread(words.data.get() + first, 8, count, own.get()) == count) {
      checksum += chunk_checksum(words, chunk);
      ++chunks_read;
    }
  };
  const auto chunks = static_cast<double>(chunks_in(words));
  const auto report = [&] { return keep_going(static_cast<double>(chunks_read) / chunks); };
  if (!parallel_for(chunks_in(words), threads, read_chunk, report)) return {};
  if (chunks_read != chunks_in(words)) return {{}, "it cannot be read"};
  if (checksum != header.checksum) return {{}, "its checksum is wrong"};
  return {words, ""};
}

// False if it was stopped. Throws std::system_error if a write fails.
inline bool write_table_file(const std::filesystem::path& path, const std::string& name,
                             const Words& words, const FileProgress& keep_going) {
  const auto require = [](bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
  };
  TableHeader header = header_for(name);
  header.words = words.count;
  for (std::size_t chunk = 0; chunk < chunks_in(words); ++chunk) {
    header.checksum += chunk_checksum(words, chunk);
  }
  File file = open_file(path, "wb");
  require(file && std::fwrite(&header, sizeof header, 1, file.get()) == 1);
  for (std::size_t first = 0; first < words.count; first += kChunkWords) {
    if (!keep_going(static_cast<double>(first) / static_cast<double>(words.count))) return false;
    const std::size_t count = std::min(kChunkWords, words.count - first);
    require(std::fwrite(words.data.get() + first, 8, count, file.get()) == count);
  }
  require(std::fclose(file.release()) == 0);
  return true;
}

}  // namespace npuzzle::detail
