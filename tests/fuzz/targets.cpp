// A libFuzzer target for each parser; $FUZZ_TARGET chooses one. Besides the sanitizers' findings,
// any exception but std::invalid_argument is a fault, and so is a broken `insist`.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include "cli/arguments.hpp"
#include "judges/catalogue.hpp"
#include "judges/input.hpp"
#include "npuzzle/cache/table_reader.hpp"
#include "npuzzle/cache/table_writer.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/text/move_checker.hpp"
#include "npuzzle/text/read.hpp"
#include "play/picture_file.hpp"
#include "support/files.hpp"

namespace {

using npuzzle::Board;

void insist(bool holds) {
  if (!holds) std::abort();
}

const TemporaryFolder& scratch() {
  static const TemporaryFolder folder;
  return folder;
}

std::string events_in(const std::string& text, npuzzle::Shape shape, std::size_t piece) {
  std::string events;
  const auto on_board = [&](Board&& board, npuzzle::detail::Origin) {
    insist(npuzzle::parse_board(to_text(board)) == board);
    events += to_text(board) + "\n";
  };
  npuzzle::detail::BoardReader reader(
      shape, {on_board, [&](std::uint64_t, const std::string& cause) { events += cause + "\n"; }});
  try {
    for (std::size_t at = 0; at < text.size(); at += piece) {
      reader.feed(&text[at], std::min(piece, text.size() - at));
    }
    reader.finish();
  } catch (const std::invalid_argument&) {
    std::abort();  // The reader reports; it never throws.
  }
  return events;
}

// How the text is cut into pieces makes no difference.
void boards(unsigned choice, const std::string& text) {
  constexpr std::array<npuzzle::Shape, 4> kShapes = {
      {npuzzle::detail::kAnyShape, {3, 3}, {2, 2}, {3, 2}}};
  insist(events_in(text, kShapes[choice % 4], text.size()) ==
         events_in(text, kShapes[choice % 4], 3));
}

void moves(unsigned choice, const std::string& text) {
  npuzzle::MoveChecker checker(npuzzle::parse_board("283104765"),
                               static_cast<npuzzle::Notation>(choice % 3));
  checker.feed(text.data(), text.size());
  if (checker.verdict(npuzzle::snail_goal({3, 3})).empty()) {
    insist(checker.moves() >= 4 && checker.moves() % 2 == 0);
  }
}

void options(unsigned choice, const std::string& text) {
  constexpr std::array kCommands = {"solve", "check", "generate", "compare",
                                    "play",  "judge", "tables"};
  const cli::Arguments arguments =
      cli::parse_arguments(kCommands[choice % kCommands.size()], lines_of(text));
  insist(!arguments.size || arguments.size->valid());
  insist(arguments.solver.weight >= 1 && arguments.solver.time_limit.value_or(1) > 0);
}

void judge(unsigned choice, const std::string& text) {
  judges::forget_input();
  insist(std::freopen(scratch().write("input", text).c_str(), "rb", stdin) != nullptr);
  judges::problems()[choice % judges::problems().size()].answer();
}

void ppm(unsigned choice, const std::string& text) {
  insist(play::parse_ppm(text)
             .fitted(1 + static_cast<int>(choice % 16), 1 + static_cast<int>(choice / 16))
             .width() > 0);
}

// A file that is taken for sound is exactly what the writer makes of its words.
void table(unsigned /*choice*/, const std::string& text) {
  const auto go_on = [](double) { return true; };
  const std::string path = scratch().write("table", text);
  npuzzle::detail::Cores cores(1);
  npuzzle::detail::TableReader reader(path, "2x2-filter-2", 0);
  reader.run(cores, go_on);
  if (!reader.fault().empty()) return;
  npuzzle::detail::TableWriter(path, scratch() / "draft", "2x2-filter-2", reader.words())
      .run(go_on);
  insist(contents_of(path) == text);
}

}  // namespace

// The first byte chooses among a target's variants.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target =
      std::map<std::string, void (*)(unsigned, const std::string&)>{
          {"boards", boards}, {"moves", moves}, {"options", options},
          {"judge", judge},   {"ppm", ppm},     {"table", table}}
          .at(std::getenv("FUZZ_TARGET"));
  try {
    if (size > 0) target(data[0], std::string(data + 1, data + size));
  } catch (const std::invalid_argument&) {
    // A refusal is a right answer.
  }
  return 0;
}
