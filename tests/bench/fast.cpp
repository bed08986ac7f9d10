// Each board gets a process of its own, and an empty cache.
#include <cmath>
#include <fstream>
#include <sstream>

#include "bench/sections.hpp"
#include "npuzzle/core/shape.hpp"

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
  if (side <= 10) return {0, 1};
  return {0};
}

Work fast_work(const Settings& settings, npuzzle::Shape shape, double limit,
               const std::vector<std::string>& files) {
  constexpr double kUsualYardstick = 4.4;
  constexpr double kShareOfLimit = 0.99;  // The rest is for starting and ending the process.
  const double given = std::stod(settings.at("--y"));
  std::ostringstream label;
  label << "--fast, " << shape.rows << 'x' << shape.cols;
  std::vector<std::string> command = {"npuzzle", "--fast", "--goal", settings.at("--goal")};
  if (limit > 0) {
    label << ", within " << limit << " Y";
    const double seconds = kShareOfLimit * limit * (given > 0 ? given : kUsualYardstick);
    command.insert(command.end(), {"--time-limit", std::to_string(seconds)});
  }
  return {label.str(), command, files, 1, "rm -rf cache"};
}

// To the standard goal.
double manhattan_distance(npuzzle::Shape shape, const std::string& file) {
  std::ifstream in(file);
  double sum = 0;
  for (int cell = 0, tile = 0; in >> tile; ++cell) {
    sum += tile > 0 ? shape.distance(cell, tile - 1) : 0;
  }
  return sum;
}

// Solves so many random boards, and replays each solution.
void measure_large(const Timer& timer, Settings settings, npuzzle::Shape shape, int count,
                   double limit) {
  settings["--goal"] = "standard";
  const std::string size = std::to_string(shape.rows) + 'x' + std::to_string(shape.cols);
  std::vector<std::string> files;
  double distance = 0;
  for (int seed = 1; seed <= count; ++seed) {
    const std::string& file = files.emplace_back("board-" + std::to_string(seed));
    timer.prepare("npuzzle generate --goal standard --size " + size + " --seed " +
                  std::to_string(seed) + " | tr / ' ' > " + file);
    distance += manhattan_distance(shape, file);
  }
  Work work = fast_work(settings, shape, limit, files);
  work.command.insert(work.command.end(), {"--moves", "--size", size});
  timer.measure(work);
  double moves = 0;
  for (int i = 0; i < count; ++i) {
    timer.prepare("sed -n " + std::to_string(i + 1) + "p out > moves\n" +
                  "npuzzle check --goal standard --moves-file moves --size " + size + ' ' +
                  files[i]);
    moves += std::stod(timer.prepare("head -c 20 moves"));
  }
  std::printf("  %d boards, %.0f moves on average, %.3f times the Manhattan distance\n", count,
              moves / count, moves / distance);
}

void measure_fast(const Timer& timer, const Settings& settings, const FastBoards& boards) {
  const double chosen = std::stod(settings.at("--limit"));
  for (const double limit : chosen > 0 ? std::vector{chosen} : usual_limits(boards.side)) {
    timer.measure(fast_work(settings, {boards.side, boards.side}, limit, boards.files));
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
  for (const auto& [side, count] : {std::pair{5, 20}, {6, 5}, {7, 5}, {10, 10}, {1000, 1}}) {
    const std::string generate = "npuzzle generate --seed 1 --size " + std::to_string(side) +
                                 " --count " + std::to_string(count) + " --goal '" +
                                 settings.at("--goal") + "' | tr / ' '";
    measure_fast(timer, settings, split_boards(timer.prepare(generate)));
  }
}

void bench_large(const Timer& timer, const Settings& settings) {
  const double chosen = std::stod(settings.at("--limit"));
  for (const int side : {16, 17}) measure_large(timer, settings, {side, side}, 10, 0);
  for (const npuzzle::Shape shape :
       {npuzzle::Shape{20, 20}, {30, 30}, {50, 50}, {100, 100}, {25, 70}, {300, 300}}) {
    measure_large(timer, settings, shape, shape.cells() < 1000 ? 10 : 3, 0);
    measure_large(timer, settings, shape, 3, chosen > 0 ? chosen : 10);
  }
}
