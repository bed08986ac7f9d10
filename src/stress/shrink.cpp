#include <algorithm>
#include <cstddef>
#include <set>
#include <tuple>
#include <utility>

#include "npuzzle/game/shuffler.hpp"
#include "stress/stress.hpp"

namespace stress {
namespace {

// The board that the solution would solve without its moves from `first` up to `last`, and without
// those that the rest makes impossible.
Board without_moves(const Case& given, std::size_t first, std::size_t last) {
  Board board = given.goal;
  for (std::size_t index = given.path->size(); index-- > 0;) {
    const npuzzle::Move back = opposite((*given.path)[index]);
    if ((index < first || index >= last) && board.can_move(back)) board.move(back);
  }
  return board;
}

std::vector<Shape> shapes_below(const Rules& rules, Shape shape) {
  const int step = rules.shapes == Shapes::Any ? 1 : 2;
  const auto shorter = [&](int side) {
    std::set<int> sides = {side};
    for (const int cut : {side / 2, side / 4, side / 16, step}) {
      sides.insert(std::max(1 + step, side - cut / step * step));
    }
    for (int small = 1 + step; small < std::min(side, 8); small += step) sides.insert(small);
    return sides;
  };
  std::vector<Shape> shapes;
  for (const int rows : shorter(shape.rows)) {
    for (const int cols : shorter(shape.cols)) {
      // Of the large shapes, those that differ in one way are enough.
      const bool is_likely = std::max(rows, cols) < 8 || rows == shape.rows || cols == shape.cols;
      if (rules.shapes == Shapes::Any ? is_likely : rows == cols) shapes.push_back({rows, cols});
    }
  }
  std::stable_sort(shapes.begin(), shapes.end(),
                   [](auto a, auto b) { return a.cells() < b.cells(); });
  shapes.pop_back();  // The shape itself.
  return shapes;
}

// The lower, the simpler: cells, then moves, then whether the goal is an unusual one.
std::tuple<int, std::size_t, bool> complexity(const Rules& rules, const Case& given) {
  const Shape shape = given.start.shape();
  std::size_t moves = given.path ? given.path->size() : kFarthestFifteen + 1;
  for (int cell = 0; !given.path && cell < shape.cells(); ++cell) {
    if (given.start[cell] != given.goal[cell]) ++moves;
  }
  return {given.one_cell ? 1 : shape.cells(), moves, given.goal != usual_goal(rules, shape)};
}

// Starts and goals that may be simpler, the likeliest to fail first. Among them are the `nearest`
// boards to the goal.
std::vector<std::pair<Board, Board>> relatives(const Rules& rules, const Case& given,
                                               std::size_t nearest) {
  constexpr int kAmpleCells = 1 << 12;  // Of all the random or near boards of one shape.
  const Shape shape = given.start.shape();
  std::vector<std::pair<Board, Board>> found;
  if (rules.shapes != Shapes::Fixed) {
    npuzzle::Shuffler shuffler(0);
    for (const Shape smaller : shapes_below(rules, shape)) {
      const Board goal = usual_goal(rules, smaller);
      for (int made = 0; made <= std::min(7, kAmpleCells / smaller.cells()); ++made) {
        found.emplace_back(shuffler.shuffled(goal, (made % 2 == 0) == given.solvable), goal);
      }
    }
  }
  const std::size_t moves = given.path ? given.path->size() : 0;
  for (std::size_t made = moves; made > 0; --made) {
    found.emplace_back(without_moves(given, 0, made), given.goal);
  }

  const std::size_t around = shape.cells() > 16 ? kAmpleCells / shape.cells() : nearest;
  for (const Board& goal : {usual_goal(rules, shape), given.goal}) {
    for (const Board& start : boards_near(goal, given.solvable, around)) {
      found.emplace_back(start, goal);
    }
    if (goal == given.goal) break;
  }

  // A short cut keeps most of what made the board hard.
  for (std::size_t cut = 1; cut < moves; ++cut) {
    for (std::size_t first = 1; first + cut <= moves; ++first) {
      found.emplace_back(without_moves(given, first, first + cut), given.goal);
    }
  }
  return found;
}

struct Shrinker {
  Reference& reference;
  const Trial& trial;
  const std::function<bool()>& may_go_on;
  os::ChildRun::End wanted;  // How the first run that failed came to its end.
  std::uint64_t runs_left;
  std::set<std::size_t> passed = {};  // Hashes of inputs.

  bool has_runs() const { return runs_left > 0 && may_go_on(); }

  // Puts the input in the conviction's place if it fails in the same way.
  bool adopt(Conviction& conviction, const Input& input) {
    if (!has_runs()) return false;
    const std::size_t hash = std::hash<std::string>()(input_text(reference.rules(), input));
    if (passed.contains(hash)) return false;
    --runs_left;
    std::optional<Conviction> found = trial(input);
    if (found && found->run.end == wanted) {
      conviction = std::move(*found);
      return true;
    }
    passed.insert(hash);
    return false;
  }

  // Delta debugging (Zeller and Hildebrandt 2002): drops ever shorter stretches of cases, from the
  // end, so that the first of several that fail stays.
  void drop_cases(Conviction& conviction) {
    const Input& input = conviction.input;
    if (conviction.mistake && input.size() > 1) {
      adopt(conviction, {input[conviction.mistake->at_case]});
    }
    for (std::ptrdiff_t stretch = std::ssize(input); stretch > 1;) {
      stretch = (stretch + 1) / 2;
      for (std::ptrdiff_t end = std::ssize(input); end > 0 && has_runs(); end -= stretch) {
        Input rest = input;
        rest.erase(rest.begin() + std::max<std::ptrdiff_t>(end - stretch, 0), rest.begin() + end);
        if (!rest.empty()) adopt(conviction, rest);
      }
    }
  }

  // Whether a simpler case has taken the place of this one. So many runs may go to the boards that
  // are nearest to the goal.
  bool simplify(Conviction& conviction, std::ptrdiff_t index, std::uint64_t near_runs) {
    const Rules& rules = reference.rules();
    const Input& cases = conviction.input;
    // Where the judge takes many cases, one run can try many. But they would add up to a time-out.
    const bool is_about_one = cases.size() == 1 && wanted != os::ChildRun::End::TimedOut;
    const std::size_t at_once = is_about_one ? std::min(rules.max_cases, 100) : 1;
    const auto to_beat = complexity(rules, cases[index]);
    const auto boards = relatives(rules, cases[index], at_once * near_runs);
    for (auto next = boards.begin(); next != boards.end() && has_runs();) {
      Input input;
      for (; next != boards.end() && input.size() < at_once; ++next) {
        Case relative = reference.solved(next->first, next->second);
        if (complexity(rules, relative) < to_beat) input.push_back(std::move(relative));
      }
      if (input.empty()) break;
      input.insert(input.begin(), cases.begin(), cases.begin() + index);
      input.insert(input.end(), cases.begin() + index + 1, cases.end());
      Conviction found;
      if (!adopt(found, input)) continue;
      if (at_once > 1) drop_cases(found);
      if (found.input.size() > cases.size()) continue;
      conviction = std::move(found);
      return true;
    }
    return false;
  }
};

}  // namespace

Conviction shrink(Reference& reference, Conviction conviction, const Trial& trial,
                  std::uint64_t runs, const std::function<bool()>& may_go_on) {
  Shrinker shrinker = {reference, trial, may_go_on, conviction.run.end, runs};
  shrinker.drop_cases(conviction);
  // First with a few of the boards nearest to the goal, then with as many as there are runs for.
  for (const std::uint64_t near_runs : {20, 5000}) {
    for (std::ptrdiff_t index = 0; index < std::ssize(conviction.input) && shrinker.has_runs();) {
      if (shrinker.simplify(conviction, index, std::min(near_runs, shrinker.runs_left))) {
        shrinker.drop_cases(conviction);
      } else {
        ++index;
      }
    }
  }
  return conviction;
}

}  // namespace stress
