// What a set of tables would cost to get.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "npuzzle/pdb/layouts.hpp"
#include "npuzzle/solver/memory_budget.hpp"
#include "npuzzle/solver/table_repository.hpp"

namespace npuzzle::detail {

// Times are in seconds of one core, on a typical machine. They only have to be in proportion to
// the price of searching, and are not measured so that a run can be repeated exactly.
struct Price {
  double seconds = 0.002;
  BytesByName tables;
  double index_bytes = 0;    // The largest; tables of one size share an index.
  double scratch_bytes = 0;  // Needed besides, while it is built.
  bool needs_build = false;

  std::uint64_t bytes_beside_tables() const {
    return static_cast<std::uint64_t>(2 * index_bytes + scratch_bytes);
  }

  std::uint64_t peak_bytes() const {
    std::uint64_t sum = bytes_beside_tables();
    for (const auto& [name, bytes] : tables) sum += bytes;
    return sum;
  }

  void add_database(const TableKey& key, TableRepository::Source source) {
    constexpr double kBuildSecondsPerByte = 55e-9;
    constexpr double kLoadSecondsPerByte = 0.6e-9;
    constexpr double kIndexBitsPerBlock = 400;
    const double bytes = estimated_bytes(key);
    tables[table_name(key)] = static_cast<std::uint64_t>(bytes);
    index_bytes = std::max(index_bytes, bytes * kIndexBitsPerBlock / factorial(count(key.homes)));
    if (source == TableRepository::Source::Cache) seconds += bytes * kLoadSecondsPerByte;
    if (source != TableRepository::Source::Build) return;
    seconds += bytes * kBuildSecondsPerByte;
    scratch_bytes = std::max(scratch_bytes, 2 * bytes);
    needs_build = true;
  }

  // Its walks branch more on a wider board.
  void add_fsm(const std::string& name, const Layout& layout, TableRepository::Source source) {
    constexpr double kSecondsPerByte = 25e-9;
    const double branching = 2.5 - 2.1 / layout.shape.cols;
    const double bytes = 100 * layout.shape.cells() * std::pow(branching, layout.fsm_depth);
    tables[name] = static_cast<std::uint64_t>(bytes);
    if (source == TableRepository::Source::Build) seconds += bytes * kSecondsPerByte;
  }
};

}  // namespace npuzzle::detail
