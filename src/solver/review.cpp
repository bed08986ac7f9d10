// Grades a solution move by move, as far as time and memory allow.
#include "npuzzle/review/review.hpp"

#include "engines/bound.hpp"
#include "engines/job.hpp"
#include "solver/shortcuts.hpp"
#include "solver/stages.hpp"

namespace npuzzle {
namespace {

// Asks the solver on behalf of a review, within its time and memory.
class Referee {
 public:
  Referee(Solver& solver, const Problem& problem, std::optional<double> seconds,
          const Observer& observer)
      : solver_(solver),
        problem_(problem),
        budget_(seconds, observer),
        lease_(solver.resources().memory) {}

  // From now on, work stops with this share of the time that is left now.
  void spare(double share) { spared_ = share == 0 ? 0 : share * budget_.seconds_left(); }

  bool go_on(const Progress& progress = {}) {
    budget_.progress() = progress;
    return budget_.report(progress.task, progress.fraction) && budget_.seconds_left() >= spared_;
  }

  // For findings, and for the caller's words about them.
  bool has_room(std::uint64_t bytes) {
    if (!lease_.claim_for_states(bytes, budget_)) stop_ = Stop::MemoryLimit;
    return lease_.bytes() == bytes;
  }

  Result solve(const Board& board, MoveRange range, bool fast = false) {
    const Problem problem = {board, problem_.goal, problem_.metric, range};
    Result result;
    result.lower_bound = detail::distance_bound(problem);
    if (result.lower_bound > range.at_most) return result;
    Options options;
    options.fast = fast;
    try {
      result = solver_.solve(problem, options, [&](const Progress& now) { return go_on(now); });
    } catch (const TooLargeToSearch&) {
      // The moves before this one go without a verdict.
    }
    stop_ = result.stop;
    return result;
  }

  Stop stop() const { return budget_.spent() ? budget_.stop() : stop_; }

 private:
  Solver& solver_;
  const Problem& problem_;
  detail::Budget budget_;
  detail::Lease lease_;
  double spared_ = 0;
  Stop stop_ = Stop::None;
};

// Judges moves from the last one back. A move changes the distance to the goal by at most one, so
// each position needs only the answer to a narrow question, and often no search.
class MoveJudge {
 public:
  // `end` is where the moves lead, and is a goal.
  MoveJudge(Board end, const Path& played, Metric metric)
      : played_(played), board_(std::move(end)), steps_left_(played.size()) {
    review_.metric = metric;
    review_.length = review_.shortest = review_.unjudged = count_moves(played, metric);
    review_.path = played;
  }

  std::uint64_t unjudged() const { return review_.unjudged; }
  std::size_t mistakes() const { return review_.mistakes.size(); }

  // Takes what is known of the start.
  void learn(const Result& result) {
    review_.lower_bound = std::max(review_.lower_bound, result.lower_bound);
    if (result.solved() && result.path.size() >= result.length) offer(result.path);
  }

  // Of the moves that are unjudged. False if a search gives no answer.
  bool judge_last(Referee& referee) {
    std::size_t first = steps_left_ - 1;
    while (!starts_move(played_, first, review_.metric)) --first;
    const Path move(played_.begin() + first, played_.begin() + steps_left_);
    const std::uint64_t after = distance_;
    for (const Move step : move) step_back(step);

    const std::uint64_t at_least =
        std::max(less(after, 1), less(review_.lower_bound, review_.unjudged - 1));
    if (at_least < distance_) {
      const Result found = referee.solve(board_, {at_least, distance_ - 1});
      if (found.status == Status::Optimal) {
        way_back_.assign(found.path.rbegin(), found.path.rend());
        distance_ = found.length;
      } else if (found.lower_bound < distance_) {
        for (const Move step : move) step_back(opposite(step));
        return false;
      }
    }
    if (distance_ <= after) {
      const Path way(way_back_.rbegin(), way_back_.rend());
      std::size_t steps = std::min<std::size_t>(way.size(), 1);  // Of its first move.
      while (steps < way.size() && !starts_move(way, steps, review_.metric)) ++steps;
      review_.mistakes.push_back({review_.unjudged, first, move,
                                  Path(way.begin(), way.begin() + steps),
                                  static_cast<int>(after + 1 - distance_), way});
    }
    steps_left_ = first;
    --review_.unjudged;
    return true;
  }

  // The shortcuts are among the unjudged moves.
  Review finish(std::vector<Shortcut> shortcuts) {
    Path path;
    auto from = played_.begin();
    for (const Shortcut& shortcut : shortcuts) {
      path.insert(path.end(), from, played_.begin() + shortcut.first - 1);
      path.insert(path.end(), shortcut.better.begin(), shortcut.better.end());
      from = played_.begin() + shortcut.last;
    }
    path.insert(path.end(), from, played_.begin() + steps_left_);
    path.insert(path.end(), way_back_.rbegin(), way_back_.rend());
    offer(path);
    review_.lower_bound = std::max(review_.lower_bound, less(distance_, review_.unjudged));
    review_.shortcuts = std::move(shortcuts);
    std::reverse(review_.mistakes.begin(), review_.mistakes.end());
    return std::move(review_);
  }

 private:
  static std::uint64_t less(std::uint64_t a, std::uint64_t b) { return a - std::min(a, b); }

  void offer(const Path& path) {
    const std::uint64_t moves = count_moves(path, review_.metric);
    if (moves >= review_.shortest) return;
    review_.shortest = moves;
    review_.path = path;
  }

  // Puts a step before the solution in hand.
  void step_back(Move move) {
    board_.move(opposite(move));
    if (!way_back_.empty() && way_back_.back() == opposite(move)) {
      distance_ -= starts_move(way_back_, way_back_.size() - 1, review_.metric);
      way_back_.pop_back();
    } else {
      way_back_.push_back(move);
      distance_ += starts_move(way_back_, way_back_.size() - 1, review_.metric);
    }
  }

  const Path& played_;
  Review review_;
  Board board_;  // After the unjudged moves,
  std::size_t steps_left_;
  Path way_back_;  // and a shortest solution of it, last step first.
  std::uint64_t distance_ = 0;
};

}  // namespace

Review review(Solver& solver, const Problem& problem, const Path& played, const Options& options,
              const Observer& observer) {
  constexpr std::uint64_t kStepsInAMoment = 100000;  // To find the moves that were taken back.
  constexpr std::uint64_t kBytesPerMistake = 600;
  constexpr std::uint64_t kBytesPerStep = 6;  // The moves, as played and as improved.
  if (problem.metric == Metric::Cost) {
    throw std::invalid_argument("a review counts moves, so it does not go with the cost metric");
  }
  const Board& start = problem.start;
  const Board end = after_moves(start, played);
  if (!problem.goal.matches(end)) throw std::invalid_argument("the moves do not reach the goal");
  const bool is_exact = start.shape().cells() <= kMaxExactReviewCells;
  Referee referee(solver, problem,
                  is_exact ? options.time_limit : options.time_limit.value_or(kUsualReviewSeconds),
                  observer);
  MoveJudge judge(end, played, problem.metric);
  const auto has_room = [&](std::uint64_t more) {
    return referee.has_room(played.size() * kBytesPerStep + judge.mistakes() * kBytesPerMistake +
                            more);
  };
  const auto judge_on = [&] {
    while (judge.unjudged() > 0 && referee.go_on() && has_room(0)) {
      if (!judge.judge_last(referee)) return;
    }
  };

  judge.learn(referee.solve(start, {}, !is_exact));
  referee.spare(is_exact ? 0 : 0.5);
  judge_on();
  referee.spare(0);
  std::vector<Shortcut> shortcuts;
  if (problem.metric == Metric::Single && judge.unjudged() > 0 &&
      (judge.unjudged() <= kStepsInAMoment || referee.go_on()) &&
      has_room(judge.unjudged() * detail::ShortcutFinder::kBytesPerStep)) {
    detail::ShortcutFinder finder(start, std::span(played).first(judge.unjudged()));
    finder.search([&] { return referee.go_on(); });
    if (referee.stop() == Stop::Caller) judge_on();  // With the time that is left.
    shortcuts = finder.best(judge.unjudged());
  }
  Review found = judge.finish(std::move(shortcuts));
  found.stages = detail::stages_of(problem, played, found);
  if (!found.proven()) found.stop = referee.stop();
  return found;
}

}  // namespace npuzzle
