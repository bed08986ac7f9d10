// A search on another thread, so that the game goes on. Destroying it stops the search.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

#include "npuzzle/solver/progress.hpp"

namespace play {

template <class Answer>
class Thought {
 public:
  explicit Thought(std::function<Answer(const npuzzle::Observer&)> search)
      : answer_(std::async(std::launch::async, std::move(search),
                           [this](const npuzzle::Progress&) { return wanted_.load(); })) {}
  Thought(const Thought&) = delete;
  Thought& operator=(const Thought&) = delete;
  ~Thought() { wanted_ = false; }

  // Gives the answer once, when it is ready.
  std::optional<Answer> take() {
    constexpr std::chrono::milliseconds kBriefWait(2);  // Most answers are ready within it.
    if (!answer_.valid() || answer_.wait_for(kBriefWait) != std::future_status::ready) return {};
    return answer_.get();
  }

 private:
  std::atomic<bool> wanted_ = true;
  std::future<Answer> answer_;
};

}  // namespace play
