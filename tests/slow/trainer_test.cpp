#include "engines/beam/trained.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "train/files.hpp"
#include "train/practice.hpp"

namespace {

struct Student {
  Student() : optimiser(std::make_unique<train::Optimiser>()), random(50) {
    optimiser->start_at_random(random);
    optimiser->update_average(0, *rounded);
  }

  std::unique_ptr<train::Optimiser> optimiser;
  std::unique_ptr<train::Weights<std::int16_t>> rounded =
      std::make_unique<train::Weights<std::int16_t>>();
  train::Random random;
};

double loss_of(train::Optimiser& optimiser, const train::Lesson& lesson) {
  return train::Gradient(optimiser.weights, optimiser.slopes, lesson).add();
}

}  // namespace

TEST_CASE("The trainer's floats and the guide's integers are one network", "[fast]") {
  Student student;
  const auto* shipped = reinterpret_cast<const std::int16_t*>(&train::trained<train::kAnyShape>());
  std::transform(shipped, shipped + train::kWeightCount,
                 reinterpret_cast<float*>(&student.optimiser->weights),
                 [](float weight) { return weight / train::kUnit; });
  for (const train::Layout& layout : {train::Layout{{2, 7}, 13}, {{5, 5}, 12}, {{6, 9}, 53}}) {
    train::Course course(layout, 4, student.random);
    train::Lesson lesson = course.next_lesson(train::trained<train::kAnyShape>(), student.random);
    const double as_taught = loss_of(*student.optimiser, lesson);
    for (train::Lesson::Sample& sample : lesson.samples) sample.target = sample.estimate;
    CHECK(loss_of(*student.optimiser, lesson) < as_taught / 20);
  }
}

TEST_CASE("The trainer's slopes are the loss's derivatives", "[fast]") {
  Student student;
  train::Optimiser& optimiser = *student.optimiser;
  train::Lesson lesson =
      train::Course({{4, 4}, 15}, 4, student.random).next_lesson(*student.rounded, student.random);
  // The error of an estimate that is a little too high is neither cut off nor discounted.
  for (train::Lesson::Sample& sample : lesson.samples) {
    sample.target = std::max(sample.estimate - 3, 0.1F);
  }
  loss_of(optimiser, lesson);
  const auto slopes = std::make_unique<train::Weights<float>>(optimiser.slopes);

  // Nudges the weight of an array that has the steepest slope.
  const auto check = [&](auto& weights, const auto& array_slopes) {
    const auto* first = reinterpret_cast<const float*>(&array_slopes);
    const std::size_t bytes = sizeof array_slopes;
    const std::size_t count = bytes / sizeof(float);
    const float* steepest = std::max_element(first, first + count);
    float& weight = reinterpret_cast<float*>(&weights)[steepest - first];
    constexpr float kNudge = 0.002F;
    weight += kNudge;
    const double above = loss_of(optimiser, lesson);
    weight -= 2 * kNudge;
    const double below = loss_of(optimiser, lesson);
    weight += kNudge;
    CHECK(std::abs((above - below) / (4 * kNudge) / *steepest - 1) < 0.1);
  };
  check(optimiser.weights.window, slopes->window);
  check(optimiser.weights.around, slopes->around);
  check(optimiser.weights.place[7 * 9 + 7].gate, slopes->place[7 * 9 + 7].gate);
  check(optimiser.weights.place, slopes->place);
  check(optimiser.weights.neck, slopes->neck);
  check(optimiser.weights.step, slopes->step);
}

TEST_CASE("Training is saved, resumed and written as a header that reads back", "[fast]") {
  Student student;
  const auto course = std::make_shared<train::Course>(train::Layout{{3, 4}, 11}, 4, student.random);
  train::practise(*student.optimiser, *student.rounded, 0.5F, {course}, student.random);

  const TemporaryFolder folder;
  const std::filesystem::path file = train::checkpoint(folder.path(), "test");
  train::save(*student.optimiser, file);
  Student resumed;
  CHECK(std::memcmp(resumed.rounded.get(), student.rounded.get(), sizeof *student.rounded) != 0);
  train::load(*resumed.optimiser, file);
  CHECK(resumed.optimiser->samples > 2000);
  resumed.optimiser->update_average(0, *resumed.rounded);
  std::filesystem::resize_file(file, 1000);
  CHECK_THROWS(train::load(*resumed.optimiser, file));

  const std::string header = train::header(*resumed.rounded, "kTest");
  std::vector<std::string_view> strings;
  for (std::size_t at = 0; (at = header.find("{R\"(", at)) != std::string::npos; at += 4) {
    strings.emplace_back(&header[at + 4], header.find(")\"", at + 4) - at - 4);
    CHECK(strings.back().size() < 16380);
  }
  CHECK(std::memcmp(train::decoded(strings).get(), student.rounded.get(),
                    sizeof *student.rounded) == 0);
}
