// What every search takes and returns.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "npuzzle/core/moves.hpp"

namespace npuzzle {

constexpr std::uint64_t kUnlimited = ~std::uint64_t(0);

enum class Status : std::uint8_t {
  Optimal,  // A solution, proven shortest.
  Solved,   // A solution, not proven shortest.
  Unsolvable,
  Limit,  // A limit was reached before the kind of solution that was asked for.
};

// What ended the work before its time.
enum class Stop : std::uint8_t {
  None,
  MoveLimit,
  MemoryLimit,
  TimeLimit,
  Caller,
  OutOfReach,  // The proof would take over a month.
  DeadEnd,     // A beam has no new state to go to.
};

struct Counters {
  std::uint64_t expanded = 0;     // States whose successors were generated.
  std::uint64_t generated = 0;    // Those successors.
  std::uint64_t peak_states = 0;  // The most states held at once.
};

// The work of IDA* within one bound on f.
struct IterationCount {
  std::uint64_t bound;
  std::uint64_t generated;
};

struct Result {
  Status status = Status::Limit;
  std::uint64_t length = 0;
  std::uint64_t lower_bound = 0;  // Proven: no solution is shorter.
  Path path;
  Counters counters;
  const char* algorithm = "";  // Solver fills these in with the method that it chose.
  const char* heuristic = "";
  std::string tables;      // Its pattern databases, as in "7-8", if it used any.
  Stop stop = Stop::None;  // The reason for Status::Limit.
  std::vector<IterationCount> iterations;
  std::uint64_t upper_bound = kUnlimited;  // With Status::Limit: a solution this long was seen,
  Path best_path;                          // and this is it.

  bool solved() const { return status == Status::Optimal || status == Status::Solved; }
};

// For a domain with moves of its own type, which stand here and not in `path`.
template <class M>
struct ResultWith : Result {
  std::vector<M> moves;
};

struct Limits {
  std::uint64_t max_moves = kUnlimited;
  std::uint64_t max_states = kUnlimited;
  // Called every few thousand states with the result so far; false stops the search.
  std::function<bool(const Result&)> keep_going;
};

namespace detail {

// A stop stays on record, so it does not matter who hears of it first.
inline bool may_go_on(const Limits& limits, Result& so_far) {
  if (so_far.stop == Stop::None && limits.keep_going && !limits.keep_going(so_far)) {
    so_far.stop = Stop::Caller;
  }
  return so_far.stop == Stop::None;
}

// Counts an expansion after which `states` are held. False if a limit says stop.
inline bool count_expansion(Result& so_far, std::uint64_t states, const Limits& limits) {
  if (states > so_far.counters.peak_states) so_far.counters.peak_states = states;
  if (states > limits.max_states) so_far.stop = Stop::MemoryLimit;
  return ++so_far.counters.expanded % 2048 == 0 ? may_go_on(limits, so_far)
                                                : so_far.stop == Stop::None;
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

inline void record_solution(Result& result, const Path& path, std::uint64_t length, bool proven) {
  result.status = proven ? Status::Optimal : Status::Solved;
  result.stop = Stop::None;
  result.path = path;
  result.length = length;
  if (proven) result.lower_bound = length;
}

template <class M>
void record_solution(ResultWith<M>& result, const std::vector<M>& moves, std::uint64_t length,
                     bool proven) {
  record_solution(result, Path(), length, proven);
  result.moves = moves;
}

inline void record_solution(Result& result, const Path& path, bool proven) {
  record_solution(result, path, path.size(), proven);
}

// For a search that has nothing left to try.
inline void record_exhaustion(Result& result, bool skipped_long_paths) {
  if (skipped_long_paths) {
    result.stop = Stop::MoveLimit;
  } else {
    result.status = Status::Unsolvable;
  }
}

}  // namespace detail
}  // namespace npuzzle
