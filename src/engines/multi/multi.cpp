// Shortest solutions in the multi-tile metric.
#include <array>
#include <mutex>
#include <optional>
#include <thread>

#include "engines/multi/family.hpp"

namespace npuzzle::detail {
namespace multi {
namespace {

// A solution ends with a move along a row or along a column. Each is a search of its own, on a
// board that is turned so that the last move is along a row, with the blank in the lower half.
class Ending {
 public:
  Ending(const Job& job, Axis last) : job_(job), transposed_(last == kAlongColumn) {}

  Ladder& ladder() const { return *ladder_; }

  // A solution of exactly so many moves, given that none is shorter. Adds its work to `so_far`.
  std::optional<Path> search(int moves, Result& so_far) {
    std::optional<Path> path;
    if (moves < at_least_[moves % 2]) return path;
    do {
      ladder_->climb_if_due(job_.budget);
    } while (!job_.budget.spent() && !iterate(moves, so_far, path));
    if (!path) return path;
    for (Move& move : *path) move = turned_back(move);
    return path;
  }

 private:
  bool is_in_upper_half(const Board& goal) const {
    const Shape shape = goal.shape();
    return transposed_ ? shape.col(goal.blank()) < shape.cols / 2
                       : shape.row(goal.blank()) < shape.rows / 2;
  }

  Board turned(const Board& board) const {
    const Shape from = board.shape();
    const Shape to = transposed_ ? Shape{from.cols, from.rows} : from;
    std::vector<Tile> tiles;
    for (int cell = 0; cell < to.cells(); ++cell) {
      const int row = flipped_ ? to.rows - 1 - to.row(cell) : to.row(cell);
      const int col = to.col(cell);
      tiles.push_back(board[transposed_ ? col * from.cols + row : row * from.cols + col]);
    }
    return {to, std::move(tiles)};
  }

  Move turned_back(Move move) const {
    constexpr Move kTransposed[] = {Move::Right, Move::Up, Move::Down, Move::Left};
    if (flipped_ && (move == Move::Up || move == Move::Down)) move = opposite(move);
    return transposed_ ? kTransposed[static_cast<int>(move)] : move;
  }

  // False if it broke off, for better tables or for the budget. Threads share out the branches.
  bool iterate(int moves, Result& so_far, std::optional<Path>& path) {
    constexpr int kSlackWorthThreads = 9;
    constexpr int kMaxSplitDepth = 6;
    constexpr std::uint64_t kNodesBetweenReports = 16384;
    const std::shared_ptr<const Views> views = ladder_->current<Views>();
    const Iteration iteration(*views, start_, goal_, moves);
    at_least_[moves % 2] = moves - iteration.slack();
    if (iteration.slack() < 0) return true;
    const int depth = std::clamp(iteration.slack() - kSlackWorthThreads, 0, kMaxSplitDepth);

    std::mutex mutex;
    bool goes_on = true;
    std::uint64_t charged = so_far.counters.generated;
    const auto charge = [&] {
      const std::uint64_t nodes = so_far.counters.generated;
      job_.budget.charge(static_cast<double>(nodes - std::exchange(charged, nodes)) *
                         kSecondsPerNode);
    };
    // With weak tables even a branch of little slack can be vast, so it reports as it goes.
    const auto keep_going = [&, caller = std::this_thread::get_id()](const Counters& work) {
      const std::lock_guard lock(mutex);
      add(so_far.counters, work);
      if (goes_on && so_far.counters.generated >= charged + kNodesBetweenReports &&
          std::this_thread::get_id() == caller) {
        charge();
        goes_on = job_.budget.report(so_far) && !ladder_->is_outgrown(views.get(), job_.budget);
      }
      return goes_on && !path;
    };
    const auto search_branch = [&](std::size_t branch) {
      std::optional<Path> found = iteration.search(depth, branch, keep_going);
      const std::lock_guard lock(mutex);
      if (found) path = std::move(found);
    };
    parallel_for(iteration.branches(depth), &job_.resources.cores, search_branch,
                 [&] { return keep_going({}); });
    charge();
    return path || goes_on;
  }

  const Job& job_;
  bool transposed_;
  bool flipped_ = is_in_upper_half(job_.problem.goal.example());
  Board start_ = turned(job_.problem.start);
  Board goal_ = turned(job_.problem.goal.example());
  std::shared_ptr<Ladder> ladder_ = colour_ladder(job_, goal_);
  std::array<int, 2> at_least_ = {};  // By the estimate, for even and for odd numbers of moves.
};

}  // namespace
}  // namespace multi

Result search_multi(const Job& job) {
  Result result;
  result.algorithm = name(Algorithm::IdaStar);
  result.heuristic = name(HeuristicKind::Pdb);
  result.counters.peak_states = 1;
  if (job.problem.goal.matches(job.problem.start)) record_solution(result, {}, true);
  if (result.solved()) return result;
  result.lower_bound = std::max<std::uint64_t>(job.problem.range.at_least, 1);
  multi::Ending by_row(job, multi::kAlongRow);
  multi::Ending by_column(job, multi::kAlongColumn);
  Ladder& rows = by_row.ladder();
  Ladder& columns = by_column.ladder();
  if (!rows.climb_to(0, job.budget) || !columns.climb_to(0, job.budget)) return result;

  for (; result.lower_bound <= job.max_moves(); ++result.lower_bound) {
    const std::uint64_t before = result.counters.generated;
    const auto moves = static_cast<int>(result.lower_bound);
    std::optional<Path> path = by_row.search(moves, result);
    if (!path) path = by_column.search(moves, result);
    if (result.counters.generated > before) {
      result.iterations.push_back({result.lower_bound, result.counters.generated - before});
    }
    if (path) record_solution(result, *path, result.lower_bound, true);
    if (path || job.budget.spent()) break;
  }
  // They take turns at the credit, since a batch needs both.
  (columns.climbed() < rows.climbed() ? columns : rows).contribute(job.budget);
  return result;
}

bool build_multi_tables(const Job& job) {
  const auto build = [&](multi::Axis last) {
    const multi::Ending ending(job, last);
    return ending.ladder().climb_and_save(ending.ladder().levels() - 1, job.budget);
  };
  return build(multi::kAlongRow) && build(multi::kAlongColumn);
}

}  // namespace npuzzle::detail
