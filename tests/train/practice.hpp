// One round of training.
#pragma once

#include <memory>
#include <vector>

#include "train/course.hpp"
#include "train/gradient.hpp"
#include "train/optimiser.hpp"

namespace train {

// Plays some lessons with the averaged weights, and learns them. Returns the mean squared error.
inline double practise(Optimiser& optimiser, Weights<std::int16_t>& rounded, float rate,
                       const std::vector<std::shared_ptr<Course>>& courses, Random& random) {
  constexpr int kBatches = 2;
  constexpr int kLessonsPerBatch = 4;
  std::vector<Lesson> lessons;
  while (lessons.size() < kBatches * kLessonsPerBatch) {
    lessons.push_back(courses[random() % courses.size()]->next_lesson(rounded, random));
  }
  const std::uint64_t before = optimiser.samples;
  double loss = 0;
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    loss += Gradient(optimiser.weights, optimiser.slopes, lessons[i]).add();
    optimiser.samples += lessons[i].samples.size();
    if ((i + 1) % kLessonsPerBatch == 0) optimiser.step(rate);
  }
  optimiser.update_average(0.2F, rounded);
  return loss / static_cast<double>(optimiser.samples - before);
}

}  // namespace train
