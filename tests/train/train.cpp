// Trains the networks that guide the beam search, from generated boards alone.
#include <cstdio>
#include <exception>
#include <memory>

#include "train/files.hpp"
#include "train/practice.hpp"

namespace train {
namespace {

constexpr int kAnyLayout = 0;
constexpr int kSquares = 1;  // From 5x5 to 7x7, with the blank's home anywhere.

struct Stage {
  std::string name;
  std::string constant;  // Its name in the library; empty if it only leads to other stages.
  std::string parent;    // The stage whose weights it starts from, if any.
  int side;              // Of the one square board that it is for, kSquares, or kAnyLayout.
  double samples;
  float rate;
};

std::vector<Stage> stages() {
  return {{"any", "kAnyShape", "", kAnyLayout, 100e6, 0.004F},
          {"7x7-draft", "", "any", 7, 150e6, 0.003F},
          {"6x6-draft", "", "7x7-draft", 6, 60e6, 0.002F},
          {"5x5", "kFiveByFive", "6x6-draft", 5, 30e6, 0.002F},
          {"7x7", "kSevenBySeven", "7x7-draft", 7, 220e6, 0.002F},
          {"6x6", "kSixBySix", "7x7", 6, 90e6, 0.0015F},
          {"squares", "kSquares", "7x7", kSquares, 90e6, 0.002F}};
}

// Each course appears as often as it should be drawn.
std::vector<std::shared_ptr<Course>> courses_for(const Stage& stage, Random& random) {
  std::vector<std::shared_ptr<Course>> courses;
  const auto add_square = [&](int side, std::size_t times) {
    const Layout layout = {{side, side}, side * side - 1};
    courses.insert(courses.end(), times, std::make_shared<Course>(layout, 256, random));
  };
  if (stage.side == kSquares) {
    for (const int side : {5, 6, 6, 7, 7}) {
      for (int row = side / 2; row < side; ++row) {
        for (int col = side / 2; col < side; ++col) {
          const Layout layout = {{side, side}, row * side + col};
          courses.push_back(std::make_shared<Course>(layout, 32, random));
        }
      }
    }
    return courses;
  }
  if (stage.side != kAnyLayout) {
    add_square(stage.side, 1);
    return courses;
  }
  for (const int side : {5, 6, 7, 8, 10}) add_square(side, 50);
  for (int i = 0; i < 400; ++i) {
    courses.push_back(std::make_shared<Course>(random_layout(random), 3, random));
  }
  return courses;
}

void run(const Stage& stage, const std::filesystem::path& checkpoints,
         const std::filesystem::path& headers) {
  constexpr int kRoundsPerCheckpoint = 1000;
  const auto optimiser = std::make_unique<Optimiser>();
  const auto rounded = std::make_unique<Weights<std::int16_t>>();
  Random random(stage.side);
  if (exists(checkpoint(checkpoints, stage.name))) {
    load(*optimiser, checkpoint(checkpoints, stage.name));
  } else if (stage.parent.empty()) {
    optimiser->start_at_random(random);
  } else {
    load(*optimiser, checkpoint(checkpoints, stage.parent));
    optimiser->samples = 0;
  }
  random.seed(random() + optimiser->steps);
  optimiser->update_average(0, *rounded);
  const std::vector<std::shared_ptr<Course>> courses = courses_for(stage, random);
  const auto left = [&] { return 1 - static_cast<double>(optimiser->samples) / stage.samples; };
  while (left() > 0) {
    double loss = 0;
    int rounds = 0;
    for (; rounds < kRoundsPerCheckpoint && left() > 0; ++rounds) {
      loss +=
          practise(*optimiser, *rounded, stage.rate * static_cast<float>(left()), courses, random);
    }
    save(*optimiser, checkpoint(checkpoints, stage.name));
    std::printf("%s: %.1f of %.0f million positions, mean squared error %.3f\n", stage.name.c_str(),
                static_cast<double>(optimiser->samples) / 1e6, stage.samples / 1e6, loss / rounds);
    std::fflush(stdout);
  }
  if (stage.constant.empty()) return;
  replace_file(headers / (stage.name + ".hpp"), header(*rounded, stage.constant));
}

}  // namespace
}  // namespace train

int main(int argc, char** argv) try {
  if (argc != 3) {
    throw std::invalid_argument(
        "Usage: npuzzle_train CHECKPOINT_FOLDER HEADER_FOLDER\nGoes on from the checkpoints, if "
        "there are any.");
  }
  for (const train::Stage& stage : train::stages()) train::run(stage, argv[1], argv[2]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
