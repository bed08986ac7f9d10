// The whole library: Solver, and the boards, searches and text that go with it.
#pragma once

#include "npuzzle/cache/checkpoint.hpp"
#include "npuzzle/cache/location.hpp"
#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/game/shuffler.hpp"
#include "npuzzle/pdb/patterns.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/search/ranks.hpp"
#include "npuzzle/search/search_tree.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"
#include "npuzzle/solver/coach.hpp"
#include "npuzzle/solver/each_move.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/tables/distance_table.hpp"
#include "npuzzle/text/read.hpp"
#include "npuzzle/text/write.hpp"

// The CMake target npuzzle::compiled defines this, and holds the definition ready-made.
#if !defined(NPUZZLE_COMPILED)
#include "npuzzle/solver/definition.hpp"
#endif
