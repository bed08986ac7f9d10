// Finds stretches of a path that can be shortened, on a board of any size. What a stretch does to
// the tiles depends on its moves alone, so it is searched on a small board around the blank's way.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/review/findings.hpp"

namespace npuzzle::detail {

class ShortcutFinder {
 public:
  static constexpr std::uint64_t kBytesPerStep = 200;

  ShortcutFinder(const Board& start, std::span<const Move> path)
      : shape_(start.shape()), path_(path), blanks_{start.blank()} {
    for (const Move move : path) blanks_.push_back(neighbour(shape_, blanks_.back(), move));
    find_moves_taken_back();
  }

  // Tries ever longer windows, while keep_going() says yes.
  void search(const std::function<bool()>& keep_going) {
    constexpr std::size_t kLongest = 64;
    for (std::size_t width = 8; width <= kLongest; width += width / 8 * 2) {
      for (std::size_t begin = 0, end = 0; end < path_.size(); begin += width / 4) {
        if (!keep_going()) return;
        end = std::min(begin + width, path_.size());
        if (const auto better = shorter_way(begin, end, keep_going)) add(begin, end, *better);
      }
      if (width >= path_.size()) return;
    }
  }

  // Of those within the first `moves` moves, the ones that save most without overlapping.
  std::vector<Shortcut> best(std::size_t moves) {
    std::stable_sort(found_.begin(), found_.end(),
                     [](const Shortcut& a, const Shortcut& b) { return a.last < b.last; });
    std::vector<std::uint64_t> saved(moves + 1);     // Within so many moves,
    std::vector<const Shortcut*> ending(moves + 1);  // and what ends there to do so.
    auto next = found_.begin();
    for (std::size_t end = 1; end <= moves; ++end) {
      saved[end] = saved[end - 1];
      for (; next != found_.end() && next->last == end; ++next) {
        const std::size_t begin = next->first - 1;
        const std::uint64_t total = saved[begin] + end - begin - next->better.size();
        if (total <= saved[end]) continue;
        saved[end] = total;
        ending[end] = &*next;
      }
    }
    std::vector<Shortcut> chosen;
    for (std::size_t end = moves; end > 0; --end) {
      if (ending[end] != nullptr) end = chosen.emplace_back(*ending[end]).first;
    }
    std::reverse(chosen.begin(), chosen.end());
    return chosen;
  }

 private:
  void find_moves_taken_back() {
    std::vector<std::size_t> standing;
    for (std::size_t step = 0; step < path_.size(); ++step) {
      if (standing.empty() || path_[standing.back()] != opposite(path_[step])) {
        standing.push_back(step);
      } else {
        add(standing.back(), step + 1, {});
        standing.pop_back();
      }
    }
  }

  // Without the moves that both ways share at either end.
  void add(std::size_t begin, std::size_t end, std::span<const Move> better) {
    for (; !better.empty() && better.front() == path_[begin]; ++begin) better = better.subspan(1);
    for (; !better.empty() && better.back() == path_[end - 1]; --end) {
      better = better.first(better.size() - 1);
    }
    found_.push_back({begin + 1, end, Path(better.begin(), better.end())});
  }

  std::optional<Path> shorter_way(std::size_t begin, std::size_t end,
                                  const std::function<bool()>& keep_going) const {
    constexpr std::uint64_t kMaxNodes = 1000000;
    int top = shape_.rows;
    int left = shape_.cols;
    int bottom = 0;
    int right = 0;
    for (std::size_t step = begin; step <= end; ++step) {  // With a margin of one cell.
      const int row = shape_.row(blanks_[step]);
      const int col = shape_.col(blanks_[step]);
      top = std::min(top, std::max(row - 1, 0));
      left = std::min(left, std::max(col - 1, 0));
      bottom = std::max(bottom, std::min(row + 2, shape_.rows));
      right = std::max(right, std::min(col + 2, shape_.cols));
    }
    const Shape box = {bottom - top, right - left};
    if (!box.searchable() || end - begin < 2) return {};

    std::vector<Tile> tiles = blank_first_goal(box).tiles();
    const int blank = blanks_[begin];
    std::swap(tiles[0], tiles[(shape_.row(blank) - top) * box.cols + shape_.col(blank) - left]);
    const Board from(box, tiles);
    Board to = from;
    for (const Move move : path_.subspan(begin, end - begin)) to.move(move);
    Limits limits;
    limits.max_moves = end - begin - 2;
    limits.keep_going = [&](const Result& so_far) {
      return so_far.counters.generated < kMaxNodes && keep_going();
    };
    const Result result = idastar(from, to, LinearConflict(to), limits);
    return result.solved() ? std::optional(result.path) : std::nullopt;
  }

  Shape shape_;
  std::span<const Move> path_;
  std::vector<int> blanks_;  // Before each move, and after the last.
  std::vector<Shortcut> found_;
};

}  // namespace npuzzle::detail
