// The sections that look inside the 5x5 search.
#include <cstdio>
#include <fstream>
#include <sstream>

#include "bench/sections.hpp"
#include "bench/tree_size.hpp"
#include "npuzzle/core/goals.hpp"
#include "support/pdb_fixture.hpp"

namespace {

namespace detail = npuzzle::detail;

// One of the sets for the blank-first goal, on one thread.
PdbFixture five_by_five(const Settings& settings, npuzzle::Tables choice,
                        detail::Extensions extensions) {
  npuzzle::Options options = with_threads(1);
  options.cache_dir = settings.count("--cache") != 0 ? settings.at("--cache") : "cache";
  options.tables = choice;
  return PdbFixture(npuzzle::blank_first_goal({5, 5}), options, extensions);
}

constexpr std::array kSets = {npuzzle::Tables::Smallest, npuzzle::Tables::Best};

}  // namespace

// One iteration of Korf and Felner's first board, with each kind of vector code that runs here.
void bench_lanes(const Timer& /*timer*/, const Settings& settings) {
  const npuzzle::Board board({5, 5}, {14, 5, 9, 2,  18, 8, 23, 19, 12, 17, 15, 0, 10,
                                      20, 4, 6, 11, 21, 1, 7,  24, 3,  16, 22, 13});
  for (const npuzzle::Tables choice : kSets) {
    for (const auto& [extensions, label] : {std::pair{detail::Extensions::None, "portable"},
                                            {detail::Extensions::Avx2, "AVX2"},
                                            {detail::Extensions::Avx512, "AVX-512"}}) {
      if (extensions > detail::available_extensions()) continue;
      const PdbFixture tables = five_by_five(settings, choice, extensions);
      const npuzzle::Stopwatch watch;
      const auto nodes = static_cast<double>(tables.solve(board, 93).counters.generated);
      std::printf("%-12s %-43s %10.1f M nodes/s (%.0f nodes)\n", tables.set->name.c_str(), label,
                  nodes / watch.seconds() / 1e6, nodes);
    }
  }
}

// Each line of the file has a board's cells, and then the length of a solution.
void bench_tree_size(const Timer& /*timer*/, const Settings& settings) {
  constexpr std::size_t kSamples = 200;
  if (settings.count("--boards") == 0) throw std::invalid_argument("tree-size needs --boards");
  for (const npuzzle::Tables choice : kSets) {
    const PdbFixture tables = five_by_five(settings, choice, detail::available_extensions());
    std::ifstream file(settings.at("--boards"));
    double total = 0;
    for (std::string line; std::getline(file, line);) {
      std::istringstream numbers(line);
      std::vector<npuzzle::Tile> tiles(25);
      for (npuzzle::Tile& tile : tiles) numbers >> tile;
      int length = 0;
      if (!(numbers >> length)) throw std::invalid_argument("no length in: " + line);
      const npuzzle::Board board({5, 5}, tiles);
      const double nodes = TreeSize(*tables.set, tables.from(board), length - 2).estimate(kSamples);
      std::printf("%-12s bound %3d: %10.3g nodes\n", tables.set->name.c_str(), length - 2, nodes);
      total += nodes;
    }
    std::printf("%-12s in all:    %10.3g nodes\n", tables.set->name.c_str(), total);
  }
}
