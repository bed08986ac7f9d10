// A set of pattern databases for one goal, ready to search with.
#pragma once

#include <array>
#include <string>

#include "engines/ida/duplicate_fsm.hpp"
#include "engines/ida/flat_index.hpp"
#include "engines/ida/views.hpp"

namespace npuzzle::detail {

struct PdbSet {
  Shape shape;
  Extensions extensions;
  Catalogue catalogue;
  DuplicateFsm fsm;
  Views views{catalogue, shape};
  FlatIndex index{catalogue, shape};
  std::string name = catalogue.name();

  // What a move adds to the blank's cell.
  std::uint32_t step(unsigned move) const {
    return std::array{shape.cols, -1, 1, -shape.cols}[move];
  }
};

}  // namespace npuzzle::detail
