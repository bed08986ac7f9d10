#include "stress/shrink.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "stress/simpler.hpp"

namespace stress {
namespace {

class Shrinker {
 public:
  Shrinker(Reference& reference, Conviction conviction, const Trial& trial, std::uint64_t runs,
           const std::function<bool()>& may_go_on)
      : reference_(reference),
        best_(std::move(conviction)),
        trial_(trial),
        runs_left_(runs),
        may_go_on_(may_go_on) {}

  Conviction run() {
    drop_cases(best_);
    // First with a few of the boards nearest to the goal, then with as many as there are runs for.
    for (const bool is_thorough : {false, true}) {
      for (std::size_t index = 0; index < best_.input.size(); ++index) {
        while (has_runs() && index < best_.input.size() &&
               simplify(index,
                        batch() * (is_thorough ? std::min<std::uint64_t>(runs_left_, 5000) : 20))) {
          drop_cases(best_);
        }
      }
    }
    return best_;
  }

 private:
  bool has_runs() const { return runs_left_ > 0 && may_go_on_(); }

  // Where the judge takes many cases, one run can try many. But they would add up to a time-out.
  std::size_t batch() const {
    const bool is_about_one = best_.input.size() == 1 && best_.verdict != Verdict::TimeOut;
    return is_about_one ? std::min(reference_.rules().max_cases, 100) : 1;
  }

  std::size_t fingerprint(const Input& input) const {
    return std::hash<std::string>()(input_text(reference_.rules(), input));
  }

  // Puts the input in the conviction's place if it fails in the same way.
  bool adopt(Conviction& conviction, const Input& input) {
    if (!has_runs() || passed_.contains(fingerprint(input))) return false;
    --runs_left_;
    std::optional<Conviction> found = trial_(input);
    if (found && found->verdict == conviction.verdict) {
      conviction = std::move(*found);
      return true;
    }
    passed_.insert(fingerprint(input));
    return false;
  }

  // Delta debugging (Zeller and Hildebrandt 2002): drops ever shorter stretches of cases, from the
  // end, so that the first of several that fail stays.
  void drop_cases(Conviction& conviction) {
    const Input& input = conviction.input;
    if (conviction.at_case && input.size() > 1) adopt(conviction, {input[*conviction.at_case]});
    for (std::ptrdiff_t stretch = std::ssize(input); stretch > 1;) {
      stretch = (stretch + 1) / 2;
      for (std::ptrdiff_t end = std::ssize(input); end > 0 && has_runs(); end -= stretch) {
        Input rest = input;
        rest.erase(rest.begin() + std::max<std::ptrdiff_t>(end - stretch, 0), rest.begin() + end);
        if (!rest.empty()) adopt(conviction, rest);
      }
    }
  }

  // Whether a simpler case has taken the place of this one.
  bool simplify(std::size_t index, std::size_t nearest) {
    const Rules& rules = reference_.rules();
    const auto to_beat = complexity(rules, best_.input[index]);
    const auto boards = relatives(rules, best_.input[index], nearest);
    const std::size_t at_once = batch();
    for (auto next = boards.begin(); next != boards.end() && has_runs();) {
      Input input;
      for (; next != boards.end() && input.size() < at_once; ++next) {
        Case relative = reference_.solved(next->first, next->second);
        if (complexity(rules, relative) < to_beat) input.push_back(std::move(relative));
      }
      if (input.empty()) break;
      const auto replaced = best_.input.begin() + static_cast<std::ptrdiff_t>(index);
      input.insert(input.begin(), best_.input.begin(), replaced);
      input.insert(input.end(), replaced + 1, best_.input.end());
      Conviction found = {best_.verdict, "", {}, {}};
      if (!adopt(found, input)) continue;
      if (at_once > 1) drop_cases(found);
      if (found.input.size() > best_.input.size()) continue;
      best_ = std::move(found);
      return true;
    }
    return false;
  }

  Reference& reference_;
  Conviction best_;
  const Trial& trial_;
  std::uint64_t runs_left_;
  const std::function<bool()>& may_go_on_;
  std::set<std::size_t> passed_;
};

}  // namespace

Conviction shrink(Reference& reference, Conviction conviction, const Trial& trial,
                  std::uint64_t runs, const std::function<bool()>& may_go_on) {
  return Shrinker(reference, std::move(conviction), trial, runs, may_go_on).run();
}

}  // namespace stress
