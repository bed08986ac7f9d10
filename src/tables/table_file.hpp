// One table in one file: a header, then 64-bit words. docs/tables.md describes the format.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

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

inline std::size_t words_in_chunk(const Words& words, std::size_t chunk) {
  return std::min(kChunkWords, words.count - chunk * kChunkWords);
}

// A file's checksum is the sum of these, so that threads can read chunks in any order. Every step
// can be undone, so a change to one word always shows.
inline std::uint64_t chunk_checksum(const Words& words, std::size_t chunk) {
  const auto mix = [](std::uint64_t sum, std::uint64_t word) {
    return std::rotl((sum ^ word) * 0x9E3779B97F4A7C15ULL, 29);
  };
  const std::uint64_t* next = words.data.get() + chunk * kChunkWords;
  const std::uint64_t* end = next + words_in_chunk(words, chunk);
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

}  // namespace npuzzle::detail
