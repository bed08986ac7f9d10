// A set of pattern databases for one goal, ready to search with.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "npuzzle/ida/flat_index.hpp"

namespace npuzzle::detail {

struct PdbSet {
  PdbSet(Views all_views, std::shared_ptr<const FsmRow> duplicates,
         std::shared_ptr<const void> owner)
      : views(std::move(all_views)),
        index(views),
        fsm(std::move(duplicates)),
        keep_alive(std::move(owner)) {
    for (const Pattern& pattern : views[0].patterns()) {
      name += (name.empty() ? "" : "-") + std::to_string(pattern.index->tiles());
    }
  }

  Views views;
  FlatIndex index;
  std::shared_ptr<const FsmRow> fsm;
  std::shared_ptr<const void> keep_alive;
  std::string name;  // The tiles in each group, as in "7-8".
};

}  // namespace npuzzle::detail
