// The benchmark behind docs/performance.md. It makes its own boards, or takes a file.
#include <cstdio>
#include <exception>
#include <map>

#include "bench/closed_list.hpp"
#include "bench/sections.hpp"

namespace {

constexpr const char* kUsage = R"(Usage: npuzzle_bench [OPTION VALUE]... SECTION...
Sections: 3x3, judges, 4x4, 5x5, lanes, tree-size, fast, large, by-hand, slides, closed-list
  --boards FILE   use these boards, a line each, in the section that is run
  --cache FOLDER  where lanes and tree-size keep their tables, in place of a temporary folder
  --goal GOAL     their goal (default: standard)
  --limit Y       the time for each board of fast and large, in multiples of the yardstick
  --peer PROGRAM  time this too: a program that reads the same standard input
  --y SECONDS     the yardstick's time, to print multiples of it
)";

}  // namespace

int main(int argc, char** argv) try {
  const std::map<std::string, void (*)(const Timer&, const Settings&)> known = {
      {"3x3", bench_eight_puzzle},
      {"judges", bench_judges},
      {"4x4", bench_fifteen_puzzle},
      {"5x5", bench_twenty_four_puzzle},
      {"lanes", bench_lanes},
      {"tree-size", bench_tree_size},
      {"by-hand", bench_by_hand},
      {"slides", bench_slides},
      {"fast", bench_fast},
      {"large", bench_large},
      {"closed-list", [](const Timer&, const Settings&) { compare_closed_lists(); }}};
  Settings settings = {{"--goal", "standard"}, {"--limit", "0"}, {"--y", "0"}};
  std::vector<std::string> sections;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    const bool takes_path = word == "--boards" || word == "--cache" || word == "--peer";
    if (known.count(word) != 0) {
      sections.push_back(word);
    } else if (++i < argc && (takes_path || settings.count(word) != 0)) {
      settings[word] = takes_path ? std::filesystem::absolute(argv[i]).string() : argv[i];
    } else {
      throw std::invalid_argument(kUsage);
    }
  }
  if (sections.empty()) throw std::invalid_argument(kUsage);
  const Timer timer(std::stod(settings["--y"]));
  for (const std::string& section : sections) known.at(section)(timer, settings);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
