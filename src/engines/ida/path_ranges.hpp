// Sets of paths, as ranges in the alphabetical order of their letters.
//
// They name parts of an iteration without reference to any table or thread. Every pruning that we
// do spares the alphabetically first shortest solution, so a range that one search has cleared is
// clear of that solution for all.
#pragma once

#include <algorithm>
#include <iterator>
#include <map>
#include <string>

namespace npuzzle::detail {

// From `first` up to but not including `end`.
struct PathRange {
  std::string first = "A";  // These two come before and after every path.
  std::string end = "Z";

  static PathRange starting_with(const std::string& prefix) {
    return {prefix.empty() ? "A" : prefix, prefix + "Z"};
  }
  bool holds(const PathRange& other) const { return first <= other.first && other.end <= end; }
  bool meets(const PathRange& other) const { return first < other.end && other.first < end; }
};

class PathRanges {
 public:
  void add(PathRange range) {
    auto next = ends_.upper_bound(range.first);
    if (next != ends_.begin() && std::prev(next)->second >= range.first) --next;
    for (; next != ends_.end() && next->first <= range.end; next = ends_.erase(next)) {
      range = {std::min(range.first, next->first), std::max(range.end, next->second)};
    }
    ends_[range.first] = range.end;
  }

  bool covers(const PathRange& range) const {
    const auto next = ends_.upper_bound(range.first);
    return next != ends_.begin() && std::prev(next)->second >= range.end;
  }

  bool empty() const { return ends_.empty(); }
  auto begin() const { return ends_.begin(); }
  auto end() const { return ends_.end(); }

 private:
  std::map<std::string, std::string> ends_;  // By first path. No two ranges touch.
};

}  // namespace npuzzle::detail
