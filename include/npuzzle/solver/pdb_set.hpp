// A layout's tables for one goal: what they would cost, and the means to search with them.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/ida/expander.hpp"
#include "npuzzle/pdb/catalogue.hpp"
#include "npuzzle/solver/table_repository.hpp"

namespace npuzzle::detail {

struct PdbSet {
  PdbSet(Views all_views, std::shared_ptr<const FsmRow> move_filter)
      : views(std::move(all_views)), index(views), filter(std::move(move_filter)) {}

  Views views;
  FlatIndex index;
  std::shared_ptr<const FsmRow> filter;
};

// Times are in seconds of one core, on a typical machine. They only have to be in proportion to
// the price of searching, and are not measured so that a run can be repeated exactly.
struct Price {
  double seconds = 0;
  double bytes = 0;  // At the peak.
  bool needs_build = false;
};

class PdbSetPlan {
 public:
  PdbSetPlan(const Layout& layout, const Board& goal) : layout_(layout), goal_(goal) {
    for (int view = 0; view < kViews; ++view) {
      groups_[view] = groups_of(layout, view, goal.shape(), goal.blank());
      for (const Group& group : groups_[view]) bytes_[group.key] = estimated_bytes(group.key);
    }
  }

  bool large() const { return layout_.large; }

  // With a null keeper, the price of building everything.
  Price price(const TableRepository* keeper) const {
    Price price = {kSetUpSeconds, filter_bytes(), false};
    const auto has_file = [&](const std::string& name) {
      return keeper != nullptr && keeper->on_disk(name);
    };
    double scratch = 0;
    for (const auto& [key, bytes] : bytes_) {
      price.bytes += bytes * (1 + kIndexShare / factorial(count(key.homes)));
      const std::string name = table_name(key);
      if (keeper != nullptr && keeper->in_memory(name)) continue;
      if (has_file(name)) {
        price.seconds += bytes * kLoadSecondsPerByte;
      } else {
        price.seconds += bytes * kBuildSecondsPerByte;
        price.needs_build = true;
        scratch = std::max(scratch, 2 * bytes);
      }
    }
    price.bytes += scratch;
    if (!has_file(filter_name(goal_.shape(), layout_.fsm_depth))) {
      price.seconds += filter_bytes() * kFilterSecondsPerByte;
    }
    return price;
  }

  // Null if it was stopped, or needs a build that is not allowed.
  std::shared_ptr<const PdbSet> obtain(TableRepository& keeper, bool may_build,
                                       Budget& budget) const {
    double total = filter_bytes();
    for (const auto& [key, bytes] : bytes_) total += bytes;
    double before = 0;
    double share = filter_bytes() / total;
    const auto report = [&](Progress::Task task, double done) {
      return budget.report(task,
                           before + share * (task == Progress::Task::SavingTables ? 1 : done));
    };
    auto filter = keeper.filter(goal_.shape(), layout_.fsm_depth, report);
    if (!filter) return nullptr;
    std::map<TableKey, PatternDatabase> databases;
    for (const auto& [key, bytes] : bytes_) {
      before += std::exchange(share, bytes / total);
      const std::optional<PatternDatabase> database = keeper.database(key, may_build, report);
      if (!database) return nullptr;
      databases[key] = *database;
    }
    const auto sum = [&](int view) {
      std::vector<Pattern> patterns;
      for (const Group& group : groups_[view]) {
        patterns.emplace_back(databases[group.key], group.map, goal_);
      }
      return AdditivePdb(patterns);
    };
    return std::make_shared<PdbSet>(Views{sum(0), sum(1)}, filter);
  }

 private:
  static constexpr double kSetUpSeconds = 0.002;
  static constexpr double kBuildSecondsPerByte = 55e-9;
  static constexpr double kLoadSecondsPerByte = 0.6e-9;
  static constexpr double kFilterSecondsPerByte = 25e-9;
  static constexpr double kIndexShare = 400;  // Bits of index for each block of a table.

  // What it takes to build the filter, whose walks branch more on a wider board.
  double filter_bytes() const {
    const double branching = 2.5 - 2.1 / layout_.shape.cols;
    return 100 * layout_.shape.cells() * std::pow(branching, layout_.fsm_depth);
  }

  Layout layout_;
  Board goal_;
  std::array<std::vector<Group>, kViews> groups_;
  std::map<TableKey, double> bytes_;
};

}  // namespace npuzzle::detail
