#include "engines/beam/beam.hpp"
#include "engines/beam/orientation.hpp"
#include "engines/beam/pace.hpp"
#include "engines/beam/trained.hpp"
#include "npuzzle/core/manhattan.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace {

namespace network = npuzzle::detail::network;
using npuzzle::detail::BeamSettings;
using npuzzle::detail::Extensions;
using npuzzle::detail::Orientation;
using npuzzle::detail::WordsIn;

// Walks at random, checks each update against a fresh evaluation, and returns the estimates.
template <class V>
std::vector<int> estimates_along_a_walk(const network::Weights<std::int16_t>& weights,
                                        Shape shape) {
  std::mt19937 random(40);
  const Board goal = random_board(shape, random);
  const Orientation turned(random_board(shape, random), goal, false);
  const network::Guide guide(weights, turned.layout(), 1);
  std::vector<std::uint8_t> position(guide.position_bytes());
  std::vector<std::uint8_t> fresh(guide.position_bytes());
  network::Evaluation now = guide.set_up<V>(turned.tiles().data(), position.data());
  const std::uint8_t* tiles = guide.tiles(position.data());
  int blank =
      static_cast<int>(std::find(tiles, tiles + shape.cells(), turned.layout().home) - tiles);
  std::vector<int> estimates;
  while (estimates.size() < 60) {
    const npuzzle::Move move = npuzzle::kMoves[random() % 4];
    const int from = neighbour(turned.layout().shape, blank, move);
    if (from == npuzzle::kNoCell) continue;
    network::Parent parent;
    guide.prepare<V>(position.data(), now, blank, parent);
    guide.after<V>(parent, from, move, now);
    const int came_from = std::exchange(blank, from);
    guide.slide(position.data(), came_from, blank);
    const network::Evaluation expected = guide.set_up<V>(tiles, fresh.data());
    REQUIRE((position == fresh && now.totals.pool == expected.totals.pool &&
             now.totals.sum == expected.totals.sum && now.manhattan == expected.manhattan));
    REQUIRE(guide.estimate<V>(fresh.data(), expected.totals, came_from, blank, move) ==
            now.estimate);
    estimates.push_back(now.estimate);
  }
  return estimates;
}

std::string beam_moves(const Orientation& turned, BeamSettings settings) {
  if (!settings.keep_going) settings.keep_going = [](const npuzzle::Counters&) { return true; };
  npuzzle::detail::Beam beam(network::weights_for(turned.layout()), turned.layout(), settings);
  std::string moves;
  for (const npuzzle::Move move : beam.run(turned.tiles())) {
    moves += letter(turned.turned_back(move));
  }
  return moves;
}

BeamSettings beam_of_width(std::size_t width) {
  BeamSettings settings;
  settings.max_width = width;
  settings.extensions = npuzzle::detail::available_extensions();
  return settings;
}

bool leads_to(const Board& start, const std::string& moves, const Board& goal) {
  return oracle::replay(start.tiles(), start.shape().cols, moves) == goal.tiles();
}

}  // namespace

TEST_CASE("The guide's updates are exact, and the same in every arithmetic", "[fast]") {
  // Weights of any size make the 16-bit sums wrap around.
  auto wild = std::make_unique<network::Weights<std::int16_t>>();
  std::mt19937 random(41);
  std::generate_n(reinterpret_cast<std::int16_t*>(wild.get()), network::kWeightCount, [&] {
    return static_cast<std::int16_t>(static_cast<int>(random() % 8192) - 4096);
  });
  std::memset(wild->window[network::kBlankSymbol], 0, sizeof wild->window[0]);
  for (auto& place : wild->place) std::memset(place.output, 0, sizeof place.output);

  for (const auto* weights : {&network::trained<network::kAnyShape>(), &std::as_const(*wild)}) {
    for (const Shape shape :
         {Shape{2, 6}, Shape{7, 3}, Shape{5, 5}, Shape{16, 16}, Shape{128, 2}}) {
      CAPTURE(shape.rows, shape.cols);
      const auto portable = estimates_along_a_walk<npuzzle::detail::PortableWords>(*weights, shape);
      CHECK(portable.front() != portable.back());
      CHECK(estimates_along_a_walk<WordsIn<npuzzle::detail::OneLane>>(*weights, shape) == portable);
#if defined(NPUZZLE_DETAIL_X86)
      if (npuzzle::detail::available_extensions() >= Extensions::Avx2) {
        CHECK(estimates_along_a_walk<WordsIn<npuzzle::detail::EightLanes>>(*weights, shape) ==
              portable);
      }
      if (npuzzle::detail::available_extensions() >= Extensions::Avx512) {
        CHECK(estimates_along_a_walk<WordsIn<npuzzle::detail::SixteenLanes>>(*weights, shape) ==
              portable);
      }
#endif
    }
  }
}

TEST_CASE("A beam's path depends neither on the processor nor on its cores", "[fast]") {
  std::mt19937 random(42);
  const Board goal = npuzzle::snail_goal({5, 5});
  const Board board = walk_from(goal, 50, random);
  const Orientation turned(board, goal, false);
  BeamSettings settings = beam_of_width(400);
  const std::string moves = beam_moves(turned, settings);
  CHECK(leads_to(board, moves, goal));
  npuzzle::detail::Cores cores(3);
  settings.cores = &cores;
  for (const Extensions extensions : {Extensions::None, Extensions::Avx2}) {
    settings.extensions = std::min(extensions, npuzzle::detail::available_extensions());
    CHECK(beam_moves(turned, settings) == moves);
  }
  CHECK(cores.busy() == 0);
}

TEST_CASE("A beam solves a board that is turned any way, toward any blank", "[fast]") {
  std::mt19937 random(43);
  for (const Shape shape : {Shape{3, 4}, Shape{4, 3}, Shape{4, 4}}) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const Board goal = goal_with_blank_on(shape, cell);
      const Board board = walk_from(goal, 16, random);
      const std::string moves = beam_moves({board, goal, cell % 3 == 0}, beam_of_width(50));
      CAPTURE(shape.rows, shape.cols, cell);
      CHECK(leads_to(board, moves, goal));
      CHECK(std::ssize(moves) == true_distance(board, goal));
    }
  }
}

TEST_CASE("Each network guides a narrow beam to short solutions", "[fast]") {
  std::mt19937 random(44);
  // The most moves for each 100 of Manhattan distance. Construction takes over 300.
  for (const auto& [side, blank, most] :
       {std::tuple{5, 0, 155}, {6, 0, 155}, {6, 8, 155}, {7, 0, 160}, {9, 0, 175}}) {
    const Board goal = goal_with_blank_on({side, side}, blank);
    int moves = 0;
    int distance = 0;
    for (int round = 0; round < 4; ++round) {
      const Board board = random_solvable(goal, random);
      const std::string path = beam_moves({board, goal, false}, beam_of_width(32));
      CHECK(leads_to(board, path, goal));
      moves += static_cast<int>(path.size());
      distance += npuzzle::Manhattan(goal).estimate(board);
    }
    CAPTURE(side);
    CHECK(100 * moves < most * distance);
  }
}

TEST_CASE("A beam keeps to its widths and its limits", "[fast]") {
  std::mt19937 random(45);
  const Board goal = npuzzle::standard_goal({5, 5});
  const Board board = random_solvable(goal, random);
  const Orientation turned(board, goal, false);
  BeamSettings settings = beam_of_width(100);
  npuzzle::Counters work;
  settings.width = [](std::size_t) { return 20; };
  settings.keep_going = [&](const npuzzle::Counters& more) {
    npuzzle::detail::add(work, more);
    return true;
  };
  const std::string moves = beam_moves(turned, settings);
  CHECK(leads_to(board, moves, goal));
  CHECK(work.expanded <= 20 * moves.size());
  CHECK(work.expanded > 15 * moves.size());

  settings.max_moves = npuzzle::Manhattan(goal).estimate(board);
  CHECK(beam_moves(turned, settings).size() < settings.max_moves);

  int calls = 0;
  settings.max_moves = npuzzle::kUnlimited;
  settings.keep_going = [&](const npuzzle::Counters&) { return ++calls < 10; };
  CHECK(beam_moves(turned, settings).size() < 10);
  CHECK(calls == 10);
}

TEST_CASE("The pace follows the speed of late", "[fast]") {
  npuzzle::detail::Pace pace;
  for (int i = 0; i < 100; ++i) pace.record(50000, 0.1);
  CHECK(pace.width(300, 2) == 3333);
  for (int i = 0; i < 100; ++i) pace.record(100000, 0.1);
  CHECK(pace.width(300, 2) == 6666);
  CHECK(pace.tapered_width(379, 2) == 6666);
  CHECK(pace.tapered_width(60, 2) == pace.width(21, 2));
  CHECK(pace.width(100, -1) == 0);
}
