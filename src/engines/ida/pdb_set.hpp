// A set of pattern databases for one goal, ready to search with.
#pragma once

#include <string>
#include <utility>

#include "engines/ida/duplicate_fsm.hpp"
#include "engines/ida/flat_index.hpp"
#include "engines/ida/views.hpp"

namespace npuzzle::detail {

struct PdbSet {
  PdbSet(Catalogue tables, Shape shape, const FlatIndex& flat, const DuplicateFsm& machine)
      : catalogue(std::move(tables)), views(catalogue, shape), index(flat), fsm(machine) {
    for (const int pattern : catalogue.views.front()) {
      name +=
          (name.empty() ? "" : "-") + std::to_string(catalogue.patterns[pattern].index->tiles());
    }
    if (views.count() > 2) name += "x" + std::to_string(views.count());
  }

  Catalogue catalogue;
  Views views;
  FlatIndex index;
  DuplicateFsm fsm;
  // The tiles in each group, as in "7-8"; of the first view, if there are many: "6-6-6-6x36".
  std::string name;
};

}  // namespace npuzzle::detail
