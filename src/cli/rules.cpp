// Which options contradict each other, and which then have no effect. None is silently ignored.
#include <set>

#include "cli/arguments.hpp"
#include "cli/values.hpp"

namespace cli {
namespace {

// Each of `options` is refused, or is idle and gets a note, if any of `others` is there too, or if
// none is. Both are lists of terms().
struct Rule {
  enum class Kind : std::uint8_t { RefusedWith, IdleWith, IdleWithout };

  std::string_view commands;  // Empty for all.
  const char* options;
  Kind kind;
  const char* others;
  const char* words = "has no effect";  // The note, or the reason for the refusal.
};

constexpr auto kRefusedWith = Rule::Kind::RefusedWith;
constexpr auto kIdleWith = Rule::Kind::IdleWith;
constexpr auto kIdleWithout = Rule::Kind::IdleWithout;
constexpr const char* kForms = "--csv, --json, --html, --svg";
constexpr const char* kOwnNumbers = "is only for reading, as tiles are shown as 1, 2, 3...";

constexpr auto kRules = std::to_array<Rule>({
    {"", "--moves", kRefusedWith, "--moves-file", "give the moves once"},
    {"", "--counts", kRefusedWith, "--notation numbers", "counts are for letters"},
    {"", "--metric cost", kRefusedWith, "--blank", "it needs tiles with numbers from 1"},
    {"solve review", "--html", kRefusedWith, "--json, --all, --boards, --steps", "it is a page"},
    {"solve", "--html", kRefusedWith, "--metric cost", "the page counts moves"},
    {"review", "review", kRefusedWith, "--metric cost", "it counts moves"},
    {"", "--boards, --steps", kRefusedWith, "--json", "it prints for the eye"},
    {"", "--trace", kRefusedWith, "--tree", "they are two views of one search"},
    {"", "--trace, --tree", kRefusedWith, "--html, --all", "it shows the search for one solution"},
    {"", "--trace, --tree", kRefusedWith, "--fast, --checkpoint",
     "it is for the plain searches of --algorithm"},
    {"", "--tree", kRefusedWith, "--json, --boards, --steps", "it prints Graphviz DOT"},
    {"", "--all", kRefusedWith, "--count, --seed", "it prints every board in order"},
    {"", "--unsolvable", kRefusedWith, "--distance", "such a board has none"},
    {"compare", kForms, kRefusedWith, kForms, "choose one form of output"},

    {"solve", "--notation", kIdleWith, "--html"},
    {"", "--counts", kIdleWith, "--html"},
    {"solve", "--notation", kIdleWithout, "--moves, --counts, --all, --json, --trace, --tree"},
    {"check", "--notation, --metric", kIdleWithout, "--moves, --moves-file"},
    {"check", "--boards", kIdleWith, "--moves, --moves-file"},
    {"apply", "--goal", kIdleWith, "a board"},
    {"apply play", "--blank, --fields, --pairs", kIdleWithout, "a board"},
    {"play", "--scramble, --seed", kIdleWith, "a board", "is only for later games if play starts"},
    {"solve review play", "--blank", kIdleWith, "--html, play", kOwnNumbers},
    {"compare", "--blank", kIdleWithout, "--json", kOwnNumbers},
    {"compare", "--plot", kIdleWithout, "--html, --svg"},
    {"generate", "--threads, --no-cache, --time-limit", kIdleWithout, "--distance, --lengths"},
    {"", "a name, --count, --seed, --time-limit", kIdleWith, "--list"},
    {"tables", "--time-limit, --memory-limit, --metric, --patterns", kIdleWithout, "tables build"},
    {"tables", "--threads", kIdleWithout, "tables build, tables verify"},
});

// What rules can name: the command and each option, alone as "--metric" and with the next word as
// "--metric cost" or "tables build"; and an operand.
std::set<std::string> terms(const std::string& command, const Arguments& arguments) {
  std::set<std::string> all = {command};
  for (const auto& [name, value] : arguments.given) all.insert({name, name + " " + value});
  if (arguments.operands.empty()) return all;
  all.insert({"a board", "a name", command + " " + arguments.operands[0]});
  return all;
}

}  // namespace

std::vector<std::string> apply_rules(const std::string& command, const Arguments& arguments) {
  if (arguments.given.empty()) return {};
  const std::set<std::string> present = terms(command, arguments);
  std::vector<std::string> notes = arguments.overridden;
  std::set<std::string> noted;
  for (const Rule& rule : kRules) {
    if (!is_among(command, rule.commands)) continue;
    for (const std::string& option : items_of(rule.options)) {
      if (!present.contains(option)) continue;
      const std::vector<std::string> others = items_of(rule.others);
      const auto other = std::find_if(others.begin(), others.end(), [&](const std::string& term) {
        return term != option && present.contains(term);
      });
      if ((other == others.end()) != (rule.kind == kIdleWithout)) continue;
      const std::string when =
          other == others.end() ? "without " + listed(others) : "with " + *other;
      refuse_if(rule.kind == kRefusedWith, option + " does not go " + when + ": " + rule.words);
      if (noted.insert(option).second) notes.push_back(option + " " + rule.words + " " + when);
    }
  }
  return notes;
}

}  // namespace cli
