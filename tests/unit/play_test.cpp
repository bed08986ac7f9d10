#include "npuzzle/text/read.hpp"
#include "play/landscape.hpp"
#include "play/line_session.hpp"
#include "play/phrases.hpp"
#include "play/picture_file.hpp"
#include "play/screen.hpp"
#include "play/session.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

struct Player {
  explicit Player(const char* board = "283104765")
      : setup{{npuzzle::parse_board(board), goal}, dealer, adviser} {}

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
  play::Adviser adviser{{}};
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
  player.wait_until([](const play::Scene& scene) { return scene.game.moves().size() == 2; });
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

TEST_CASE("A key for a new game asks before it ends one that is under way", "[play]") {
  const std::string key(1, GENERATE('n', '1', '4', '+', '=', '-'));
  Player player;
  player.type("s" + key);
  CHECK(contains(player.session.scene().message, "Give up this game"));
  player.type(key + key + "w");
  CHECK(player.board() == "203184765");
  player.type(key + "Y");
  CHECK(player.session.scene().game.moves().empty());
  CHECK(player.board() != "283104765");
}

TEST_CASE("Only a press of the left button is a click, in either form of report", "[play]") {
  play::KeyDecoder decoder;
  std::string clicks;
  // Among them a release, the wheel, the right button, damaged reports, and one cut in two.
  for (const char* bytes : {"\x1b[<0;3;2M\x1b[<0;3;2m\x1b[<64;1;1M\x1b[<2;1;1M", "\x1b[<0;2",
                            "50;7M", "\x1b[M q!\x1b[M#q!", "\x1b[<0;1M\x1b[<0;99999999999;1M"}) {
    for (const play::Key key : decoder.decode(bytes)) {
      REQUIRE(key.click);
      clicks += std::to_string(key.click->row) + "," + std::to_string(key.click->col) + " ";
    }
  }
  CHECK(clicks == "1,2 6,249 0,80 ");
}

TEST_CASE("A click slides a tile with those between it and the gap; undo takes all back",
          "[play]") {
  Player player("023184765");
  for (const int cell : {0, 4, 8}) player.session.click(cell);
  CHECK(player.board() == "023184765");
  player.session.click(6);
  CHECK(player.board() == "123784065");
  player.session.click(8);
  CHECK(player.board() == "123784650");
  CHECK(player.session.scene().game.moves().size() == 4);
  player.type("uv");
  player.session.click(0);  // It only leaves the view of the goal.
  CHECK(player.board() == "123784065");
}

TEST_CASE("A click finds the tile that is drawn there, at any size", "[play]") {
  const Player player;
  const play::Scene scene = player.session.scene();
  const play::Picture picture(1, 1);
  const play::Screen screen(GENERATE(true, false) ? &picture : nullptr);
  const auto [rows, cols] = GENERATE(std::pair(24, 80), std::pair(8, 40), std::pair(50, 200));
  const play::Canvas canvas = play::Screen(screen).draw(scene, rows, cols);
  std::string found;
  for (int row = 0; row < rows; ++row) {
    std::string line = canvas.line(row, play::Colours::None);
    std::erase_if(line, [](char byte) { return (byte & 0xC0) == 0x80; });
    for (int col = 0; col < cols; ++col) {
      const std::optional<int> cell = screen.cell_at({row, col}, {3, 3}, rows, cols);
      if (!cell || line[col] < '1' || line[col] > '8') continue;
      CHECK(std::to_string(scene.board[*cell]) == line.substr(col, 1));
      found += line[col];
    }
  }
  CHECK(found == "28314765");
}

TEST_CASE("The goal is on the screen, beside all of the keys", "[play]") {
  Player player;
  const play::Picture picture(1, 1);
  const play::Screen screen(GENERATE(true, false) ? &picture : nullptr);
  const auto shown = [&] { return drawn(screen, player.session.scene(), 24, 80); };
  for (const char* row : {"Goal     1  2  3 ", "  8     4 ", "  7  6  5 "}) {
    CHECK(contains(shown(), row));
  }
  player.type("++");
  CHECK(contains(shown(), " 15 24    20  7 "));
  CHECK(contains(shown(), "quit"));
}

TEST_CASE("A finished game is reviewed, mistake by mistake", "[play]") {
  Player player;
  player.type("r");
  CHECK(contains(player.session.scene().message, "once it is solved"));
  player.type("adsaddwa");
  player.wait_until([](const play::Scene& scene) { return scene.par == "4"; });
  CHECK(contains(player.session.scene().message, "4 over par. r reviews it"));
  player.type("r");
  player.wait_until([](const play::Scene& scene) { return scene.message.starts_with("Review"); });
  CHECK(player.session.scene().message == "Review: 8 moves, 2 mistakes; the shortest has 4.");
  player.type("\x1b[C\x1b[C");
  const play::Scene second = player.session.scene();
  CHECK(second.message == "Move 4: you slid 3 left; better was 2 right.");
  CHECK(to_text(second.board) == "203184765");
  CHECK(contains(drawn(play::Screen(nullptr), second, 24, 80), "+*****+       +xxxxx+"));
  player.type("\x1b[D");
  CHECK(player.session.scene().message == "Move 1: you slid 4 left; better was 8 down.");
  player.type("u");
  CHECK(contains(player.session.scene().message, "Solved in 8 moves"));
}

TEST_CASE("A review that is cut short says what is unproven", "[play]") {
  std::mt19937 random(20);
  const Board goal = npuzzle::standard_goal({7, 7});
  play::Game game(random_solvable(goal, random), goal);
  npuzzle::Options hurried;
  hurried.time_limit = 0.05;
  play::Adviser adviser(hurried);
  const npuzzle::Result plan = adviser.plan(game);
  CHECK(contains(play::describe_plan(plan), "not proven shortest"));
  for (const npuzzle::Move move : {plan.path[0], opposite(plan.path[0])}) game.move(move);
  for (const npuzzle::Move move : plan.path) game.move(move);
  REQUIRE(game.won());
  const std::vector<play::Remark> remarks = adviser.review(game);
  CHECK(contains(remarks.at(0).text, "Unproven up to move"));
  CHECK(remarks.at(1).text.starts_with("Moves "));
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

TEST_CASE("Line by line, letters are a list of moves, but a lone D is still a key", "[play]") {
  const auto reply = [](const char* board, const char* line) {
    const Player player(board);
    return play::LineSession(player.setup).obey(line);
  };
  CHECK(contains(reply("283104765", "DRUL # done\r"), "Solved in 4 moves"));
  CHECK(contains(reply("023184765", "L2, U2 R D"), "2 3 4\n1 0 5\n7 8 6\nMoves: 6"));
  CHECK(contains(reply("230184765", "D D"), "0 2 3\n1 8 4\n7 6 5\nMoves: 2"));
  CHECK(contains(reply("283104765", "U"), "Unknown command"));
  CHECK(contains(reply("283104765", "ULDR"),
                 "No move was made: these solve it as the way the blank"));
  CHECK(contains(reply("283104765", "L2"), "No move was made: move 2"));
  CHECK(contains(reply("283104765", "R99999999999999999999"), "too large"));
}

TEST_CASE("Line by line, a game that lost moves is offered a review", "[play]") {
  const Player player;
  play::LineSession session(player.setup);
  session.start();
  CHECK(contains(session.obey("review"), "once it is solved"));
  CHECK(contains(session.obey("4 4 8 2 1 8"), "2 over par.\nType review"));
  CHECK(session.obey("review") ==
        "Review: 6 moves, 1 mistake; the shortest has 4.\n"
        "Move 1: you slid 4 left; better was 8 down.\n"
        "A shorter solution slides 8 2 1 8.\n");
}

TEST_CASE("Binary PPM is read, and anything wrong with it is named", "[play]") {
  using namespace std::string_literals;
  CHECK(play::parse_ppm("P6 # note\n2 1\n255\n\n\0\1\2\3\4"s).at(0, 0) == play::Rgb{10, 0, 1});
  CHECK(play::parse_ppm("P6\r\n1 1\r\n15\r\n\17\0\5"s).at(0, 0) == play::Rgb{255, 0, 85});
  CHECK(play::parse_ppm("P6 1 1 65535 \xFF\xFF\x80\0\0\0"s).at(0, 0) == play::Rgb{255, 127, 0});
  for (const char* header :
       {"255#note\n", "255#note\n\n", "255 # note\r\n", "255\n# one\n# two\n"}) {
    CHECK(play::parse_ppm("P6 1 1 "s + header + "abc").at(0, 0) == play::Rgb{'a', 'b', 'c'});
  }
  CHECK(play::parse_ppm("P6 1 1 255\n#\nc\n").at(0, 0) == play::Rgb{'#', '\n', 'c'});
  for (const char* bad : {"P6 1 1 255# no pixels", "P6 1 1 255#\nab", "", "P6", "P6 1 1 255",
                          "P6 1 1 255 ab", "P6 0 1 255 ", "P6 -1 1 255 abc", "P6 1 1 0 abc",
                          "P6 16384 16384 255 abc", "P6 99999999999 1 255 abc"}) {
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
