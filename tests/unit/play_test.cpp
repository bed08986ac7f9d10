#include "npuzzle/text/read.hpp"
#include "play/landscape.hpp"
#include "play/line_session.hpp"
#include "play/picture_file.hpp"
#include "play/screen.hpp"
#include "play/session.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

struct Player {
  explicit Player(const char* board = "283104765")
      : setup{{npuzzle::parse_board(board), goal}, dealer, coach} {}

  void type(const std::string& keys) {
    for (const play::Key key : decoder.decode(keys)) session.press(key);
  }
  template <class Condition>
  void wait_until(Condition holds) {
    while (!holds(session.scene())) session.advance(now += 0.05);
  }
  std::string board() const { return to_text(session.scene().game.board()); }

  Board goal = npuzzle::snail_goal({3, 3});
  play::Dealer dealer{goal, npuzzle::snail_goal, {}, 1};
  play::Coach coach{{}};
  play::Setup setup;
  play::Session session{setup, play::Picture(1, 1)};
  play::KeyDecoder decoder;
  double now = 0;
};

std::string drawn(play::Screen screen, const play::Scene& scene, int rows, int cols) {
  const play::Canvas canvas = screen.draw(scene, rows, cols);
  std::string text;
  for (int row = 0; row < rows; ++row) text += canvas.line(row, play::Colours::None) + "\n";
  return text;
}

}  // namespace

TEST_CASE("Arrows and WASD slide tiles, undo takes them back, and the clock stops at the win",
          "[play]") {
  Player player;
  player.wait_until([](const play::Scene& scene) { return scene.par == "4"; });
  CHECK(player.session.scene().seconds == 0);
  player.type("\x1b[B\x1b[B");
  CHECK(player.board() == "203184765");
  player.type("auu");
  CHECK(player.board() == "283104765");
  player.type("sD\x1bOA");
  player.session.advance(player.now + 65.5);
  player.type("\x1b[1;2D");
  player.session.advance(player.now + 500);
  CHECK(player.session.scene().seconds == 65);
  CHECK(contains(player.session.scene().message, "Solved in 4 moves: a perfect game"));
}

TEST_CASE("A hint names a best move, and a key stops the solution", "[play]") {
  Player player;
  player.type("h");
  player.wait_until([](const play::Scene& scene) { return scene.marked == 8; });
  CHECK(player.session.scene().message == "Hint: slide 8 down. To go: 4 moves (shortest)");
  player.type(" ");
  player.wait_until([](const play::Scene& scene) { return scene.game.moves_made() == 2; });
  player.type("n");
  player.session.advance(player.now += 10);
  CHECK(player.board() == "023184765");
  player.type(" ");
  player.wait_until([](const play::Scene& scene) { return scene.game.won(); });
  CHECK(contains(player.session.scene().message, "with help"));
}

TEST_CASE("New games follow the chosen size and depth, and are never already won", "[play]") {
  Player player;
  player.type("+1");
  CHECK(player.session.scene().difficulty == "scramble 16");
  CHECK(true_distance(player.session.scene().game.board(), npuzzle::snail_goal({4, 4})) <= 16);
  player.type("----4");
  for (int round = 0; round < 50; ++round, player.type(round % 2 == 0 ? "4" : "n")) {
    const play::Game& game = player.session.scene().game;
    REQUIRE(game.board().shape() == Shape{2, 2});
    REQUIRE((is_solvable(game.board(), game.goal()) && !game.won()));
  }
  CHECK_FALSE(play::Dealer(npuzzle::snail_goal({2, 2}), npuzzle::snail_goal, 12, 1).deal().won());
}

TEST_CASE("Beyond the optimal search, the plan is a fast one and says so", "[play]") {
  std::mt19937 random(20);
  const Board goal = npuzzle::standard_goal({7, 7});
  const Board board = random_solvable(goal, random);
  const play::Plan plan =
      play::Coach({}).plan(board, goal, [](const npuzzle::Progress&) { return false; });
  CHECK_FALSE(plan.shortest);
  CHECK(oracle::replay(board.tiles(), 7, npuzzle::letters(plan.moves)) == goal.tiles());
}

TEST_CASE("The screen fits any terminal", "[play]") {
  const Player player;
  const play::Scene scene = player.session.scene();
  const play::Picture picture = play::landscape();
  CHECK(contains(drawn(play::Screen(&picture), scene, 24, 80), "2▀▀▀▀▀▀▀▀▀▀▀▀▀8▀"));
  CHECK(contains(drawn(play::Screen(nullptr), scene, 24, 80), "|  2  ||  8  ||  3  |"));
  for (int rows = 1; rows < 30; rows += 3) {
    for (int cols = 1; cols < 90; cols += 7) {
      for (const play::Picture* source : {&picture, static_cast<const play::Picture*>(nullptr)}) {
        const std::string text = drawn(play::Screen(source), scene, rows, cols);
        REQUIRE((contains(text, "Moves") || text.starts_with('W') || rows < 6));
      }
    }
  }
}

TEST_CASE("Line by line, the game takes words, keys and tile numbers", "[play]") {
  const Player player;
  play::LineSession session(player.setup);
  CHECK(contains(session.start(), "Par: 4 moves (shortest)"));
  CHECK(contains(session.obey("undo"), "nothing to undo"));
  CHECK(contains(session.obey("5"), "no tile next to the blank"));
  CHECK(contains(session.obey("jump"), "Unknown command"));
  CHECK(contains(session.obey("DOWN\r"), "2 0 3\n1 8 4\n7 6 5\nMoves: 1"));
  CHECK(contains(session.obey("d, 1 left # done"), "a perfect game"));
  CHECK_FALSE(session.over());
  session.obey("quit");
  CHECK(session.over());
}

TEST_CASE("Binary PPM is read, and anything wrong with it is named", "[play]") {
  using namespace std::string_literals;
  CHECK(play::parse_ppm("P6 # note\n2 1\n255\n\n\0\1\2\3\4"s).at(0, 0) == play::Rgb{10, 0, 1});
  CHECK(play::parse_ppm("P6\r\n1 1\r\n15\r\n\17\0\5"s).at(0, 0) == play::Rgb{255, 0, 85});
  CHECK(play::parse_ppm("P6 1 1 65535 \xFF\xFF\x80\0\0\0"s).at(0, 0) == play::Rgb{255, 127, 0});
  for (const char* bad : {"", "P6", "P6 1 1 255", "P6 1 1 255 ab", "P6 0 1 255 ", "P6 -1 1 255 abc",
                          "P6 1 1 0 abc", "P6 16384 16384 255 abc", "P6 99999999999 1 255 abc"}) {
    CHECK_THROWS_AS(play::parse_ppm(bad), std::invalid_argument);
  }
}

TEST_CASE("A key loads the player's picture", "[play]") {
  const TemporaryFolder folder;
  Player player;
  player.type("p" + folder / "none.ppm" + "\n");
  CHECK(contains(player.session.scene().message, "No such file"));
  player.type("p'" + folder.write("my cat.ppm", "P6 2 1 255 abcdef") + "'é\x7f \r");
  CHECK(player.session.picture().fitted(1, 1).at(0, 0) == play::Rgb{'a', 'b', 'c'});
  CHECK(player.board() == "283104765");
}
