#include <condition_variable>
#include <mutex>
#include <thread>

#include "npuzzle/text/read.hpp"
#include "play/screen.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

play::Setup setup_for(const char* board) {
  return {{npuzzle::parse_board(board), npuzzle::snail_goal({3, 3})},
          {npuzzle::snail_goal, npuzzle::Shuffler(1), {}},
          {}};
}

// Stands in for the terminal. The game has a thread of its own, and takes turns with the test.
class Player {
 public:
  explicit Player(const char* board = "283104765") : setup_(setup_for(board)) {
    std::unique_lock lock(mutex_);
    thread_ = std::thread([this] {
      play::play_by_keys(setup_, play::Picture(1, 1), [this](const play::Scene& scene) {
        std::unique_lock own_turn(mutex_);
        scene_ = &scene;
        turn_.notify_one();
        turn_.wait(own_turn, [this] { return scene_ == nullptr; });
        return event_;
      });
    });
    turn_.wait(lock, [this] { return scene_ != nullptr; });
  }
  ~Player() {
    give(play::Key{play::kControlD});
    thread_.join();
  }

  void type(std::string keys) {
    while (const std::optional<play::Key> key = play::take_key(keys, true)) send(key);
  }
  void click(int cell) { send(play::Key{.click = play::Spot{cell / 3, cell % 3}}); }
  void wait(double seconds) {
    event_.now += seconds;
    send({});
  }
  template <class Condition>
  void wait_until(Condition holds) {
    while (!holds(scene())) wait(0.05);
  }

  const play::Scene& scene() const { return *scene_; }
  const std::string& message() const { return scene().remark.text; }
  std::string board() const { return to_text(scene().game.board()); }

 private:
  std::unique_lock<std::mutex> give(std::optional<play::Key> key) {
    std::unique_lock lock(mutex_);
    event_.key = key;
    scene_ = nullptr;
    turn_.notify_one();
    return lock;
  }
  void send(std::optional<play::Key> key) {
    std::unique_lock lock = give(key);
    turn_.wait(lock, [this] { return scene_ != nullptr; });
  }

  play::Setup setup_;
  std::mutex mutex_;
  std::condition_variable turn_;
  const play::Scene* scene_ = nullptr;  // Null in the game's turn.
  play::Event event_ = {};
  std::thread thread_;
};

bool has_par(const play::Scene& scene) { return scene.game.par.has_value(); }

// Without the escape codes.
std::string drawn(play::Screen& screen, const play::Scene& scene, int rows, int cols) {
  std::string text;
  for (const std::string& line : screen.draw(scene, rows, cols)) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at] == play::kEscape) {
        at = line.find('m', at);
      } else {
        text += line[at];
      }
    }
    text += '\n';
  }
  return text;
}

// All that the game prints after the board that it starts with.
std::string replies_to(const std::string& lines, const char* board = "283104765") {
  play::Setup setup = setup_for(board);
  std::string text;
  play::play_by_lines(setup, npuzzle::source_of(lines),
                      [&](const std::string& more) { text += more; });
  return text.substr(text.find("Moves: 0\n") + 9);
}

}  // namespace

TEST_CASE("Arrows and WASD slide tiles, undo takes them back, and the clock stops at the win",
          "[play]") {
  Player player;
  player.wait_until(has_par);
  CHECK(player.scene().seconds == 0);
  player.type("\x1b[B\x1b[B");
  CHECK(player.board() == "203184765");
  player.type("auu");
  CHECK(player.board() == "283104765");
  player.type("sD\x1bOA");
  player.wait(65.5);
  player.type("\x1b[1;2D");
  player.wait(500);
  CHECK(player.scene().seconds == 65);
  CHECK(contains(player.message(), "Solved in 4 moves: a perfect game"));
}

TEST_CASE("A hint names a best move, and a key stops the solution", "[play]") {
  Player player;
  player.type("h");
  player.wait_until([](const play::Scene& scene) { return scene.remark.better == 8; });
  CHECK(player.message() == "Hint: slide 8 down. To go: 4 moves (shortest)");
  player.type(" ");
  player.wait_until([](const play::Scene& scene) { return scene.game.moves().size() == 2; });
  player.type("n");
  player.wait(10);
  CHECK(player.board() == "023184765");
  player.type(" ");
  player.wait_until([](const play::Scene& scene) { return scene.game.won(); });
  CHECK(contains(player.message(), "with help"));
}

TEST_CASE("New games follow the chosen size and depth, and are never already won", "[play]") {
  Player player;
  player.type("+1");
  CHECK(player.scene().game.origin() == "scramble 16");
  CHECK(true_distance(player.scene().game.board(), npuzzle::snail_goal({4, 4})) <= 16);
  player.type("----4");
  for (int round = 0; round < 50; ++round, player.type(round % 2 == 0 ? "4" : "n")) {
    const play::Game& game = player.scene().game;
    REQUIRE(game.board().shape() == Shape{2, 2});
    REQUIRE((is_solvable(game.board(), game.goal()) && !game.won()));
  }
  play::Dealer dealer = {npuzzle::snail_goal, npuzzle::Shuffler(1), 12};
  CHECK_FALSE(dealer.deal(npuzzle::snail_goal({2, 2})).won());
}

TEST_CASE("A key for a new game asks before it ends one that is under way", "[play]") {
  const std::string key(1, GENERATE('n', '1', '4', '+', '=', '-'));
  Player player;
  player.type("s" + key);
  CHECK(contains(player.message(), "Give up this game"));
  player.type(key + key + "w");
  CHECK(player.board() == "203184765");
  player.type(key + "Y");
  CHECK(player.scene().game.moves().empty());
  CHECK(player.board() != "283104765");
}

TEST_CASE("Only a press of the left button is a click, in either form of report", "[play]") {
  std::string typed;
  std::string clicks;
  // Among them a release, the wheel, the right button, damaged reports, and one cut in two.
  for (const char* bytes : {"\x1b[<0;3;2M\x1b[<0;3;2m\x1b[<64;1;1M\x1b[<2;1;1M", "\x1b[<0;2",
                            "50;7M", "\x1b[M q!\x1b[M#q!", "\x1b[<0;1M\x1b[<0;99999999999;1M"}) {
    typed += bytes;
    while (const std::optional<play::Key> key = play::take_key(typed)) {
      REQUIRE(key->click);
      clicks += std::to_string(key->click->row) + "," + std::to_string(key->click->col) + " ";
    }
  }
  CHECK(clicks == "1,2 6,249 0,80 ");
}

TEST_CASE("Only a pause tells the Escape key from the start of a sequence", "[play]") {
  std::string typed = "\x1b";
  CHECK_FALSE(play::take_key(typed));
  CHECK(play::take_key(typed, true).value().character == play::kEscape);
  typed = "\x1bq\x1b[1;";
  CHECK(play::take_key(typed).value().character == play::kEscape);
  CHECK(play::take_key(typed).value().character == 'q');
  CHECK((!play::take_key(typed, true) && typed.empty()));
}

TEST_CASE("A click slides a tile with those between it and the gap; undo takes all back",
          "[play]") {
  Player player("023184765");
  for (const int cell : {0, 4, 8}) player.click(cell);
  CHECK(player.board() == "023184765");
  player.click(6);
  CHECK(player.board() == "123784065");
  player.click(8);
  CHECK(player.board() == "123784650");
  CHECK(player.scene().game.moves().size() == 4);
  player.type("uv");
  player.click(0);  // It only leaves the view of the goal.
  CHECK(player.board() == "123784065");
}

TEST_CASE("A click finds the tile that is drawn there, at any size", "[play]") {
  const Player player;
  play::Screen screen(GENERATE(play::Colours::None, play::Colours::Full));
  const auto [rows, cols] = GENERATE(std::pair(24, 80), std::pair(8, 40), std::pair(50, 200));
  std::vector<std::string> lines = lines_of(drawn(screen, player.scene(), rows, cols));
  std::string found;
  for (int row = 0; row < rows; ++row) {
    std::string& line = lines[row];
    std::erase_if(line, play::continues_character);
    for (int col = 0; col < cols; ++col) {
      const std::optional<play::Spot> cell = screen.cell_at({row, col});
      if (!cell || line[col] < '1' || line[col] > '8') continue;
      CHECK(player.board()[3 * cell->row + cell->col] == line[col]);
      found += line[col];
    }
  }
  CHECK(found == "28314765");
}

TEST_CASE("The goal is on the screen, beside all of the keys", "[play]") {
  Player player;
  play::Screen screen(GENERATE(play::Colours::None, play::Colours::Full));
  const auto shown = [&] { return drawn(screen, player.scene(), 24, 80); };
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
  CHECK(contains(player.message(), "once it is solved"));
  player.type("adsaddwa");
  player.wait_until(has_par);
  CHECK(contains(player.message(), "4 over par. r reviews it"));
  player.type("r");
  player.wait_until(
      [](const play::Scene& scene) { return scene.remark.text.starts_with("Review"); });
  CHECK(player.message() == "Review: 8 moves, 2 mistakes; the shortest has 4.");
  player.type("\x1b[C\x1b[C");
  const play::Scene second = player.scene();
  CHECK(second.remark.text == "Move 4: you slid 3 left; better was 2 right.");
  CHECK(to_text(second.remark.board) == "203184765");
  play::Screen plain(play::Colours::None);
  CHECK(contains(drawn(plain, second, 24, 80), "+*****+       +xxxxx+"));
  player.type("\x1b[D");
  CHECK(player.message() == "Move 1: you slid 4 left; better was 8 down.");
  player.type("u");
  CHECK(contains(player.message(), "Solved in 8 moves"));
}

TEST_CASE("A review that is cut short says what is unproven", "[play]") {
  std::mt19937 random(20);
  const Board goal = npuzzle::standard_goal({7, 7});
  play::Game game(random_solvable(goal, random), goal);
  npuzzle::Options hurried;
  hurried.time_limit = 0.05;
  npuzzle::Coach coach(hurried);
  const npuzzle::Result plan = plan_for(game, coach);
  CHECK(contains(play::describe_plan(plan), "not proven shortest"));
  for (const npuzzle::Move move : {plan.path[0], opposite(plan.path[0])}) game.take({move});
  for (const npuzzle::Move move : plan.path) game.take({move});
  REQUIRE(game.won());
  const std::vector<play::Remark> remarks = review_of(game, hurried);
  CHECK(contains(remarks.at(0).text, "Unproven up to move"));
  CHECK(remarks.at(1).text.starts_with("Moves "));
}

TEST_CASE("The screen fits any terminal", "[play]") {
  const Player player;
  play::Scene scene = player.scene();
  scene.picture = std::make_shared<play::Picture>(play::landscape());
  play::Screen coloured(play::Colours::Palette);
  play::Screen plain(play::Colours::None);
  CHECK(contains(drawn(coloured, scene, 24, 80), "2▀▀▀▀▀▀▀▀▀▀▀▀▀8▀"));
  CHECK(contains(drawn(plain, scene, 24, 80), "|  2  ||  8  ||  3  |"));
  for (int rows = 1; rows < 30; rows += 3) {
    for (int cols = 1; cols < 90; cols += 7) {
      for (play::Screen* screen : {&coloured, &plain}) {
        const std::string text = drawn(*screen, scene, rows, cols);
        REQUIRE((contains(text, "Moves") || text.starts_with('W') || rows < 6));
      }
    }
  }
}

TEST_CASE("Line by line, the game takes words, keys and tile numbers", "[play]") {
  CHECK(contains(replies_to("undo"), "nothing to undo"));
  CHECK(contains(replies_to("5"), "no tile next to the blank"));
  CHECK(contains(replies_to("jump"), "Unknown command"));
  CHECK(contains(replies_to("DOWN\r"), "2 0 3\n1 8 4\n7 6 5\nMoves: 1"));
  CHECK(replies_to("down\nd, 1 left # done").ends_with("a perfect game!\n"));
  CHECK(contains(replies_to("new"), " moves (shortest)"));
  CHECK(replies_to("quit down\ndown").empty());
  CHECK_THROWS_AS(replies_to(std::string(70000, ' ')), std::invalid_argument);
}

TEST_CASE("Line by line, letters are a list of moves, but a lone D is still a key", "[play]") {
  CHECK(contains(replies_to("DRUL # done\r"), "Solved in 4 moves"));
  CHECK(contains(replies_to("L2, U2 R D", "023184765"), "2 3 4\n1 0 5\n7 8 6\nMoves: 6"));
  CHECK(contains(replies_to("D D", "230184765"), "0 2 3\n1 8 4\n7 6 5\nMoves: 2"));
  CHECK(contains(replies_to("U"), "Unknown command"));
  CHECK(contains(replies_to("ULDR"), "No move was made: these solve it as the way the blank"));
  CHECK(contains(replies_to("L2"), "No move was made: move 2"));
  CHECK(contains(replies_to("R99999999999999999999"), "too long"));
}

TEST_CASE("Line by line, a game that lost moves is offered a review", "[play]") {
  CHECK(contains(replies_to("review"), "once it is solved"));
  CHECK(replies_to("4 4 8 2 1 8\nreview")
            .ends_with("2 over par.\nType review to see where moves were lost.\n"
                       "Review: 6 moves, 1 mistake; the shortest has 4.\n"
                       "Move 1: you slid 4 left; better was 8 down.\n"
                       "A shorter solution slides 8 2 1 8.\n"));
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
  CHECK(contains(player.message(), "No such file"));
  player.type("pq\x1b");
  CHECK(player.message().empty());
  player.type("p'" + folder.write("my cat.ppm", "P6 2 1 255 abcdef") + "'é\x7f \r");
  CHECK(player.scene().picture->fitted(1, 1).at(0, 0) == play::Rgb{'a', 'b', 'c'});
  CHECK(player.board() == "283104765");
}
