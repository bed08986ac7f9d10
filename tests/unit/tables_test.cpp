#include <deque>
#include <map>
#include <set>

#include "engines/pdb/builder.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pdb_fixture.hpp"

namespace {

namespace detail = npuzzle::detail;

// The cells of the blank and of the pattern's tiles, to the fewest moves of those tiles.
std::map<std::vector<int>, int> plain_pattern_distances(Shape shape, const std::vector<int>& goal) {
  std::map<std::vector<int>, int> distances;
  for (std::deque<std::pair<std::vector<int>, int>> queue = {{goal, 0}}; !queue.empty();) {
    const auto [cells, distance] = queue.front();
    queue.pop_front();
    if (!distances.emplace(cells, distance).second) continue;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (shape.distance(cell, cells[0]) != 1) continue;
      std::vector<int> next = cells;
      const auto tile = std::find(next.begin(), next.end(), cell);
      next[0] = cell;
      if (tile == next.end()) {
        queue.emplace_front(next, distance);
      } else {
        *tile = cells[0];
        queue.emplace_back(next, distance + 1);
      }
    }
  }
  return distances;
}

int wrong_entries(const Board& goal, const std::vector<int>& homes, detail::Extensions extensions) {
  detail::CellSet set = 0;
  for (const int cell : homes) set |= detail::only(cell);
  const detail::Group group = detail::canonical_group(goal.shape(), set, goal.blank());
  detail::Cores cores(2);
  const detail::Cores::Hold core = cores.take();
  const auto index = std::make_shared<const detail::PatternIndex>(group.key.shape, homes.size());
  const auto table =
      detail::PdbBuilder(*index, group.key).run(cores, extensions, [](double) { return true; });
  const detail::Pattern pattern(group, goal, index, table);

  std::vector<int> goal_cells = homes;
  goal_cells.insert(goal_cells.begin(), goal.blank());
  int wrong = 0;
  for (const auto& [cells, distance] : plain_pattern_distances(goal.shape(), goal_cells)) {
    std::vector<npuzzle::Tile> state(goal.shape().cells(), npuzzle::kBlank);
    for (std::size_t i = 0; i < cells.size(); ++i) state[cells[i]] = goal[goal_cells[i]];
    wrong += pattern.distance_of(state, cells[0]) != distance ? 1 : 0;
  }
  return wrong;
}

}  // namespace

TEST_CASE("Pattern databases equal breadth-first search, entry by entry", "[tables]") {
  for (const auto extensions : {detail::Extensions::None, detail::available_extensions()}) {
    CHECK(wrong_entries(npuzzle::blank_first_goal({4, 4}), {1, 4, 5}, extensions) == 0);
    CHECK(wrong_entries(npuzzle::snail_goal({3, 3}), {0, 1, 3, 5, 7}, extensions) == 0);
    // Its blocks are longer than the words that the builder shifts as one.
    CHECK(wrong_entries(npuzzle::standard_goal({3, 3}), {0, 1, 2, 3, 5, 7}, extensions) == 0);
    CHECK(wrong_entries(npuzzle::standard_goal({3, 4}), {3, 6, 7, 10}, extensions) == 0);
    CHECK(wrong_entries(npuzzle::snail_goal({2, 5}), {0, 1, 2, 6, 7}, extensions) == 0);
    CHECK(wrong_entries(npuzzle::snail_goal({5, 5}), {19, 23}, extensions) == 0);
  }
}

TEST_CASE("Every shape of up to 25 cells has layouts that cover each tile once", "[tables]") {
  std::map<std::tuple<int, int, int>, detail::TableKey> spaces;
  for (int rows = 2; rows <= 12; ++rows) {
    for (Shape shape = {rows, 2}; shape.cells() <= 25; ++shape.cols) {
      CAPTURE(shape.rows, shape.cols);
      REQUIRE_FALSE(detail::layouts_for(shape).empty());
      for (const detail::Layout& layout : detail::layouts_for(shape)) {
        for (int blank = 0; blank < shape.cells(); ++blank) {
          const detail::Partitions partitions(layout, shape, blank);
          for (const detail::View& view : partitions.views) {
            detail::CellSet covered = detail::only(blank);
            for (const int group : view) covered += partitions.groups[group].homes;
            REQUIRE(covered == detail::below(shape.cells()));
          }
          for (const detail::TableKey& key : partitions.tables) {
            spaces[{key.shape.rows, key.shape.cols, detail::count(key.homes)}] = key;
          }
          REQUIRE(partitions.tables.size() <= 30);
        }
      }
    }
  }
  // The index has three bits for a region, and the memory limit trusts the estimate.
  for (const auto& [name, key] : spaces) {
    const detail::PatternIndex space(key.shape, detail::count(key.homes));
    CAPTURE(key.shape.rows, key.shape.cols, space.tiles());
    int crowded_sets = 0;
    for (std::uint32_t block = 8; block < space.blocks(); ++block) {
      crowded_sets += space.occupied(block) == space.occupied(block - 8) ? 1 : 0;
    }
    CHECK(crowded_sets == 0);
    CHECK(space.blocks() <= 1U << 20);
    CHECK(8 * static_cast<double>(space.words()) <= 1.1 * estimated_bytes(key) + 200000);
  }
}

TEST_CASE("Goals that are mirror images share their tables", "[tables]") {
  const auto keys = [](Shape shape, int blank) {
    detail::Resources resources({});
    std::set<std::string> names;
    for (const detail::Layout& layout : detail::layouts_for(shape)) {
      if (layout.is_starter) continue;
      const detail::Level level = pattern_level(layout, detail::in_order(shape, blank), resources);
      for (const detail::TableSpec& table : std::span(level.tables).subspan(1)) {
        names.insert(table.name);
      }
    }
    return names;
  };
  CHECK(keys({4, 4}, 0) == keys({4, 4}, 15));
  CHECK(keys({4, 4}, 1) == keys({4, 4}, 11));
  CHECK(keys({5, 5}, 0) == keys({5, 5}, 24));
  CHECK(keys({5, 5}, 24).size() == 2 + 19);
  std::set<detail::TableKey> all;
  for (int blank = 0; blank < 25; ++blank) {
    all.merge(detail::Partitions(detail::layouts_for({5, 5}).back(), {5, 5}, blank).tables);
  }
  CHECK(all.size() == 20);
  CHECK(keys({3, 5}, 14) == keys({5, 3}, 0));
}

TEST_CASE("A first 5x5 board starts with cheap tables, unless it names its own", "[tables]") {
  const Board goal = npuzzle::standard_goal({5, 5});
  const Board board({5, 5}, {1, 2,  6,  3,  10, 8,  0,  5,  4,  20, 12, 22, 16,
                             9, 17, 11, 13, 18, 19, 15, 21, 14, 7,  23, 24});
  const Result result = npuzzle::Solver().solve(board, goal);
  CHECK(is_exact(board, goal, result, 60));
  CHECK(result.tables == "4-5-5-5-5");

  detail::Resources resources({});
  detail::Budget budget;
  const npuzzle::Problem problem = {board, goal};
  const auto levels = [&](const npuzzle::Options& options) {
    return detail::PatternJob({problem, options, resources, budget}).ladder->levels();
  };
  npuzzle::Options named;
  npuzzle::Options shard;
  named.heuristic = npuzzle::HeuristicKind::Pdb;
  shard.shard = {1, 2};
  CHECK(levels({}) == 4);
  CHECK(levels(named) == 2);
  CHECK(levels(shard) == 2);
}

TEST_CASE("The duplicate machine passes every first shortest path, and refuses twins", "[tables]") {
  const Board goal = npuzzle::standard_goal({3, 3});
  const auto fsm = detail::DuplicateFsmBuilder({3, 3}, 14).run([](double) { return true; });
  const auto passes = [&](int blank, const std::string& moves) {
    std::uint32_t state = detail::first_fsm_state(blank);
    for (const char move : moves) state = fsm[state][std::string_view("DLRU").find(move)];
    return state != detail::kRefused;
  };
  const oracle::Distances distances(goal.tiles(), 3);
  std::mt19937 random(4);
  for (int round = 0; round < 2000; ++round) {
    const Board board = random_solvable(goal, random);
    REQUIRE(passes(board.blank(), distances.first_path(board.tiles())));
  }
  CHECK(passes(0, "DRULDR"));
  CHECK_FALSE(passes(0, "RDLURD"));
  CHECK_FALSE(passes(0, "DU"));
}
