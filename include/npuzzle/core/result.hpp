// What every search takes and returns.
#pragma once

#include <cstdint>
#include <functional>

#include "npuzzle/core/moves.hpp"

namespace npuzzle {

constexpr std::uint64_t kUnlimited = ~std::uint64_t(0);

enum class Status : std::uint8_t {
  Optimal,  // A solution, proven shortest.
  Solved,   // A solution, not proven shortest.
  Unsolvable,
  Limit,  // A limit was reached with no solution in hand.
};

struct Counters {
  std::uint64_t expanded = 0;     // States whose successors were generated.
  std::uint64_t generated = 0;    // Those successors.
  std::uint64_t peak_states = 0;  // The most states held at once.
};

struct Result {
  Status status = Status::Limit;
  std::uint64_t length = 0;
  std::uint64_t lower_bound = 0;  // Proven: no solution is shorter.
  Path path;
  Counters counters;
  const char* algorithm = "";  // Solver fills these in with the method that it chose.
  const char* heuristic = "";

  bool solved() const { return status == Status::Optimal || status == Status::Solved; }
};

struct Limits {
  std::uint64_t max_moves = kUnlimited;
  std::uint64_t max_states = kUnlimited;
  // Called every few thousand states with the result so far; false stops the search.
  std::function<bool(const Result&)> keep_going;
};

namespace detail {

inline bool may_go_on(const Limits& limits, const Result& so_far) {
  return !limits.keep_going || limits.keep_going(so_far);
}

inline bool must_stop(const Limits& limits, const Result& so_far) {
  return so_far.counters.peak_states > limits.max_states ||
         (so_far.counters.expanded % 2048 == 0 && !may_go_on(limits, so_far));
}

inline void add(Counters& total, const Counters& part) {
  total.expanded += part.expanded;
  total.generated += part.generated;
  if (part.peak_states > total.peak_states) total.peak_states = part.peak_states;
}

inline Result unsolvable() {
  Result result;
  result.status = Status::Unsolvable;
  return result;
}

inline void record_solution(Result& result, const Path& path, bool proven) {
  result.status = proven ? Status::Optimal : Status::Solved;
  result.path = path;
  result.length = path.size();
  if (proven) result.lower_bound = path.size();
}

// The ranking that makes A* and IDA* optimal: moves made plus moves estimated.
struct CostPlusEstimate {
  static bool exact() { return true; }
  int operator()(int cost, int estimate) const { return cost + estimate; }
};

}  // namespace detail
}  // namespace npuzzle
