#include "npuzzle/cache/table_cache.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "tables/table_file.hpp"

namespace {

// Solves a board with 3x4 tables from this folder, and returns the notices.
std::string solve_with_cache(const std::filesystem::path& folder) {
  std::string notices;
  npuzzle::Options options;
  options.heuristic = npuzzle::HeuristicKind::Pdb;
  options.cache_dir = folder;
  options.on_notice = [&](const std::string& notice) { notices += notice + "\n"; };
  const Board goal = npuzzle::standard_goal({3, 4});
  std::mt19937 random(19);
  const Board board = walk_from(goal, 36, random);
  CHECK(is_exact(board, goal, npuzzle::Solver(options).solve(board, goal),
                 true_distance(board, goal)));
  return notices;
}

}  // namespace

TEST_CASE("A damaged table is noticed and rebuilt", "[cache]") {
  const TemporaryFolder cache;
  CHECK(solve_with_cache(cache.path()).empty());
  const std::vector<std::string> names = cache.names();
  const std::string name = GENERATE(true, false) ? names.front() : names.back();
  const std::string sound = contents_of(cache / name);
  const auto flipped = [&](std::size_t at) {
    return std::string(sound).replace(at, 1, 1, static_cast<char>(sound[at] ^ 2));
  };
  const std::vector<std::pair<std::string, std::string>> damage = {
      {"", "not a table file"},
      {std::string(5000, 'x'), "not a table file"},
      {sound.substr(0, sound.size() - 8), "wrong length"},
      {sound + "x", "wrong length"},
      {flipped(8), "format version"},
      {flipped(54), "wrong length"},
      {flipped(sound.size() / 2), "checksum"},
      {flipped(sound.size() - 1), "checksum"},
      {contents_of(cache / names[1]), "another table"}};
  for (const auto& [bytes, cause] : damage) {
    cache.write(name, bytes);
    CHECK(contains(solve_with_cache(cache.path()), cause));
    CHECK((contents_of(cache / name) == sound));
  }
  CHECK(cache.names() == names);
}

TEST_CASE("A cache that cannot be written costs only a notice", "[cache]") {
  const TemporaryFolder folder;
  CHECK(lines_of(solve_with_cache(folder.write("file", "") + "/cache")).size() == 1);
}

// Files that a release has written must open in every later one, so these bytes may never change.
TEST_CASE("Format version 1 stays as it is", "[cache]") {
  const TemporaryFolder cache;
  solve_with_cache(cache.path());
  std::string headers;
  for (const std::string& name : cache.names()) {
    const std::string bytes = contents_of(cache / name);
    CHECK(bytes.starts_with(std::string("npuzzle\n\1\0\0\0\0\0\0\0", 16) +
                            name.substr(0, name.find('.'))));
    npuzzle::detail::TableHeader header;
    bytes.copy(reinterpret_cast<char*>(&header), sizeof header);
    headers +=
        name + " " + std::to_string(header.words) + " " + std::to_string(header.checksum) + "\n";
  }
  CHECK(headers ==
        "3x4-filter-10.nptable 3244 15174496745748964060\n"
        "4x3-000003b-2.nptable 3192 6785964910316563568\n"
        "4x3-000003f-6.nptable 25704 2153257303786972707\n"
        "4x3-000025a-0.nptable 3192 3037145735490733131\n"
        "4x3-000025b-2.nptable 25704 8343941791889105423\n");
}

TEST_CASE("The store clears its own files and no others", "[cache]") {
  const TemporaryFolder cache;
  const std::vector<std::string> foreign = {"4x4-notes.nptable", "notes.txt", "x.npdraft",
                                            "x.nptable"};
  for (const std::string& name : foreign) {
    const std::string file = cache.write(name, "mine");
    std::filesystem::last_write_time(
        file, std::filesystem::last_write_time(file) - std::chrono::hours(2));
  }
  const std::string draft = cache.write("4x4-0000077-3.1.npdraft", "killed while writing");
  std::filesystem::last_write_time(draft,
                                   std::filesystem::last_write_time(draft) - std::chrono::hours(2));
  solve_with_cache(cache.path());
  CHECK_FALSE(std::filesystem::exists(draft));
  CHECK(npuzzle::TableCache(cache.path()).names().size() == 5);
  for (const char* name : {"5x5-000007e-0-by-order", "4x4-multi-3-3fa5fa50"}) {
    cache.write(name + std::string(".nptable"), "");
  }
  npuzzle::TableCache(cache.path()).clear();
  CHECK(cache.names() == foreign);
}

TEST_CASE("A build that an exception has cut short leaves no wrong table", "[cache]") {
  const Board goal = npuzzle::standard_goal({3, 4});
  const TemporaryFolder sound;
  solve_with_cache(sound.path());
  const TemporaryFolder cache;
  npuzzle::Options options;
  options.cache_dir = cache.path();
  npuzzle::Solver solver(options);
  bool is_built = false;
  for (int allowed = 1; !is_built; allowed += 3) {
    int reports = 0;
    try {
      is_built = solver.build_tables(goal, [&](const npuzzle::Progress&) {
        return ++reports < allowed ? true : throw std::range_error("enough");
      });
    } catch (const std::range_error&) {
      REQUIRE(allowed < 10000);
    }
  }
  REQUIRE(cache.names() == sound.names());
  for (const std::string& name : sound.names()) {
    CHECK((contents_of(cache / name) == contents_of(sound / name)));
  }
}
