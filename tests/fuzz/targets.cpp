// A libFuzzer target for each parser; $FUZZ_TARGET chooses one. Besides the sanitizers' findings,
// any exception but std::invalid_argument is a fault, and so is a broken `insist`.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "judges/catalogue.hpp"
#include "judges/input.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/partial/read.hpp"
#include "npuzzle/text/move_checker.hpp"
#include "npuzzle/text/read.hpp"
#include "play/picture.hpp"
#include "support/files.hpp"
#include "support/reading.hpp"
#include "tables/table_file.hpp"

namespace {

using npuzzle::Board;

void insist(bool holds) {
  if (!holds) std::abort();
}

const TemporaryFolder& scratch() {
  static const TemporaryFolder folder;
  return folder;
}

// How the text is cut into pieces makes no difference, and the reader reports but never throws.
void boards(unsigned choice, const std::string& text) {
  constexpr std::array<npuzzle::Shape, 4> kShapes = {{npuzzle::kAnyShape, {3, 3}, {2, 2}, {3, 2}}};
  const std::size_t field = choice / 4 % 4;
  const npuzzle::BoardFormat format = {kShapes[choice % 4], field,
                                       field == 3 ? SIZE_MAX : field + 1, (choice & 16) != 0,
                                       (choice & 32) != 0};
  try {
    const std::vector<std::string> events = events_in(in_pieces(text, 3), format);
    insist(format.live || events == events_in(npuzzle::source_of(text), format));
    for (const std::string& event : events) {
      const std::string board = event.substr(0, event.find('>'));
      insist(event.starts_with("error") || to_text(npuzzle::parse_board(board)) == board);
    }
  } catch (const std::invalid_argument&) {
    std::abort();
  }
}

void moves(unsigned choice, const std::string& text) {
  npuzzle::MoveChecker checker(npuzzle::parse_board("283104765"),
                               static_cast<npuzzle::Notation>(choice % 3));
  checker.feed(text.data(), text.size());
  if (checker.verdict(npuzzle::snail_goal({3, 3})).empty()) {
    insist(checker.moves() >= 4 && checker.moves() % 2 == 0);
  }
}

void goal(unsigned choice, const std::string& text) {
  const npuzzle::PartialGoal read = npuzzle::parse_partial_goal(
      text, choice % 2 == 0 ? npuzzle::kAnyShape : npuzzle::Shape{2, 3});
  insist(to_text(npuzzle::parse_partial_goal(to_text(read))) == to_text(read));
}

// Lines with moves, and with other labels for the tiles.
void move_lines(unsigned choice, const std::string& text) {
  npuzzle::BoardFormat format;
  format.moves = static_cast<npuzzle::BoardFormat::Moves>(choice % 3);
  format.blank = std::array{"", "8", ".", "x"}[choice / 4 % 4];
  format.pairs = (choice & 16) != 0;
  format.first_field = choice / 32 % 3;
  insist(events_in(in_pieces(text, 3), format) == events_in(npuzzle::source_of(text), format));
}

void options(unsigned choice, const std::string& text) {
  constexpr std::array kCommands = {"solve", "check", "generate", "compare",
                                    "play",  "judge", "tables"};
  const cli::Arguments arguments =
      cli::parse_arguments(kCommands[choice % kCommands.size()], lines_of(text));
  insist(!arguments.size || arguments.size->valid());
  insist(!arguments.fields ||
         (arguments.fields->first >= 1 && arguments.fields->first <= arguments.fields->last));
  insist(cli::apply_rules(kCommands[choice % kCommands.size()], arguments).size() <=
         lines_of(text).size());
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
  const auto go_on = [](auto...) { return true; };
  const std::string path = scratch().write("table", text);
  npuzzle::detail::TableReader reader(path, "2x2-filter-2", 0);
  reader.run(1, go_on);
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
          {"boards", boards},   {"moves", moves}, {"goal", goal}, {"lines", move_lines},
          {"options", options}, {"judge", judge}, {"ppm", ppm},   {"table", table}}
          .at(std::getenv("FUZZ_TARGET"));
  try {
    if (size > 0) target(data[0], std::string(data + 1, data + size));
  } catch (const std::invalid_argument&) {
    // A refusal is a right answer,
  } catch (const cli::Failure&) {
    // and so is a file that an option names and that cannot be read.
  }
  return 0;
}
