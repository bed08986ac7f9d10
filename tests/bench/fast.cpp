// Each board gets a process of its own, and an empty cache.
#include <cmath>
#include <fstream>
#include <sstream>

#include "bench/sections.hpp"

namespace {

struct FastBoards {
  int side = 0;
  std::vector<std::string> files;
  double known_moves = 0;  // The sum of the numbers that follow the cells.
};

// A square board on each line.
FastBoards split_boards(const std::string& lines) {
  FastBoards boards;
  for (const std::string& line : lines_of(lines)) {
    std::istringstream in(line);
    std::vector<std::string> words;
    for (std::string word; in >> word;) words.push_back(word);
    if (words.empty()) continue;
    boards.side = static_cast<int>(std::sqrt(words.size()));
    const int cells = boards.side * boards.side;
    std::ofstream file(boards.files.emplace_back("board-" + std::to_string(boards.files.size())));
    for (int i = 0; i < cells; ++i) file << words[i] << ((i + 1) % boards.side == 0 ? '\n' : ' ');
    if (std::ssize(words) > cells) boards.known_moves += std::stod(words[cells]);
  }
  return boards;
}

// In multiples of Y. 0 is no limit.
std::vector<double> usual_limits(int side) {
  if (side <= 5) return {0, 0.5};
  if (side <= 7) return {0, 2};
  if (side <= 16) return {0, 1};
  return {0};
}

void measure_fast(const Timer& timer, const Settings& settings, const FastBoards& boards) {
  constexpr double kUsualYardstick = 4.4;
  constexpr double kShareOfLimit = 0.99;  // The rest is for starting and ending the process.
  const double given = std::stod(settings.at("--y"));
  const double chosen = std::stod(settings.at("--limit"));
  for (const double limit : chosen > 0 ? std::vector{chosen} : usual_limits(boards.side)) {
    std::ostringstream label;
    label << "--fast, " << boards.side << 'x' << boards.side;
    std::vector<std::string> command = {"npuzzle", "--fast", "--goal", settings.at("--goal")};
    if (limit > 0) {
      label << ", within " << limit << " Y";
      const double seconds = kShareOfLimit * limit * (given > 0 ? given : kUsualYardstick);
      command.insert(command.end(), {"--time-limit", std::to_string(seconds)});
    }
    timer.measure({label.str(), command, boards.files, 1, "rm -rf cache"});
    print_mean_length(timer);
  }
  if (boards.known_moves > 0) {
    std::printf("  the file's lengths: %.2f on average\n",
                boards.known_moves / static_cast<double>(boards.files.size()));
  }
}

}  // namespace

void bench_fast(const Timer& timer, const Settings& settings) {
  if (settings.count("--boards") != 0) {
    return measure_fast(timer, settings,
                        split_boards(timer.prepare("cat '" + settings.at("--boards") + "'")));
  }
  for (const auto& [side, count] :
       {std::pair{5, 20}, {6, 5}, {7, 5}, {10, 10}, {16, 5}, {100, 5}, {1000, 1}}) {
    const std::string generate = "npuzzle generate --seed 1 --size " + std::to_string(side) +
                                 " --count " + std::to_string(count) + " --goal '" +
                                 settings.at("--goal") + "' | tr / ' '";
    measure_fast(timer, settings, split_boards(timer.prepare(generate)));
  }
}
