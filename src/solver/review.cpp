#include "npuzzle/review/review.hpp"

#include <map>

#include "engines/bound.hpp"
#include "engines/job.hpp"
#include "solver/judge.hpp"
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
    if (!lease_.claim_for_states(bytes + solved_bytes_, budget_)) stop_ = Stop::MemoryLimit;
    return lease_.bytes() == bytes + solved_bytes_;
  }

  Result solve(const Board& board, MoveRange range, bool fast = false) {
    if (const auto known = solved_.find(board.tiles()); known != solved_.end()) {
      return known->second;
    }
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
    if (result.status != Status::Optimal) return result;
    solved_bytes_ += 2 * sizeof result + board.tiles().size() * sizeof(Tile) + result.path.size();
    return solved_[board.tiles()] = result;
  }

  Stop stop() const { return budget_.spent() ? budget_.stop() : stop_; }

 private:
  Solver& solver_;
  const Problem& problem_;
  detail::Budget budget_;
  detail::Lease lease_;
  double spared_ = 0;
  Stop stop_ = Stop::None;
  std::map<std::vector<Tile>, Result> solved_;  // A player often comes back to a position.
  std::uint64_t solved_bytes_ = 0;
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
  detail::MoveJudge judge(end, played, problem.metric);
  const auto has_room = [&](std::uint64_t more) {
    return referee.has_room(played.size() * kBytesPerStep + judge.mistakes() * kBytesPerMistake +
                            more);
  };
  const auto judge_on = [&] {
    judge.run([&](const Board& board, MoveRange range) { return referee.solve(board, range); },
              [&] { return referee.go_on() && has_room(0); });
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
