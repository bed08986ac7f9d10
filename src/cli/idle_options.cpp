#include "cli/idle_options.hpp"

#include <algorithm>
#include <array>

namespace cli {
namespace {

struct IdleRule {
  std::string_view command;
  std::string_view options;
  bool (*applies)(const Arguments&);
  const char* note;
};

bool has_operand(const Arguments& arguments) { return !arguments.operands.empty(); }

bool acts_as(const Arguments& arguments, std::string_view action) {
  return has_operand(arguments) && arguments.operands[0] == action;
}

constexpr const char* kOwnNumbers = "is only for reading here: tiles are shown as 1, 2, 3...";

constexpr auto kIdleRules = std::to_array<IdleRule>({
    {"solve", "--notation", [](const Arguments& a) { return a.html; },
     "has no effect on the page of --html"},
    {"solve", "--notation",
     [](const Arguments& a) {
       return !a.moves && !a.counts && !a.json && !a.all && !a.html && !a.trace && !a.tree;
     },
     "has no effect without --moves"},
    {"solve", "--counts", [](const Arguments& a) { return a.html; },
     "has no effect on the page of --html"},
    {"review", "--counts", [](const Arguments& a) { return a.html; },
     "has no effect on the page of --html"},
    {"compare", "--plot", [](const Arguments& a) { return !a.html && !a.svg; },
     "has no effect without --html or --svg"},
    {"check", "--notation --metric",
     [](const Arguments& a) { return !a.move_text && !a.moves_file; },
     "has no effect without --moves or --moves-file"},
    {"check", "--boards", [](const Arguments& a) { return a.move_text || a.moves_file; },
     "has no effect with moves"},
    {"apply", "--blank", [](const Arguments& a) { return !has_operand(a); },
     "has no effect without a board to read"},
    {"solve", "--blank", [](const Arguments& a) { return a.html; }, kOwnNumbers},
    {"review", "--blank", [](const Arguments& a) { return a.html; }, kOwnNumbers},
    {"compare", "--blank", [](const Arguments& a) { return !a.json; }, kOwnNumbers},
    {"play", "--blank", [](const Arguments&) { return true; }, kOwnNumbers},
    {"generate", "--threads --no-cache --time-limit",
     [](const Arguments& a) { return !a.distances && !a.lengths; },
     "has no effect without --distance or --lengths"},
    {"play", "--scramble --seed", has_operand,
     "has no effect on the given board, only on new games"},
    {"play", "--fields --pairs", [](const Arguments& a) { return !has_operand(a); },
     "has no effect without a board to read"},
    {"judge", "--list", has_operand, "lists every problem, so the name is ignored"},
    {"bundle", "--list", has_operand, "lists every problem, so the name is ignored"},
    {"stress", "--count --seed --time-limit", [](const Arguments& a) { return a.list; },
     "has no effect with --list"},
    {"stress", "--list", has_operand, "lists every problem, so the name is ignored"},
    {"tables", "--time-limit --memory-limit --metric --patterns",
     [](const Arguments& a) { return has_operand(a) && !acts_as(a, "build"); },
     "has no effect except on tables build"},
    {"tables", "--threads",
     [](const Arguments& a) { return acts_as(a, "list") || acts_as(a, "clear"); },
     "has no effect except on tables build and verify"},
});

bool names_option(std::string_view options, const std::string& name) {
  return (std::string(options) + " ").find(name + " ") != std::string::npos;
}

}  // namespace

std::vector<std::string> idle_options(std::string_view command, const Arguments& arguments) {
  std::vector<std::string> notes;
  const auto& given = arguments.given;
  for (auto option = given.begin(); option != given.end(); ++option) {
    const std::string& name = option->first;
    const auto again = std::find_if(option + 1, given.end(),
                                    [&](const auto& other) { return other.first == name; });
    if (again != given.end()) {
      if (again->second == option->second) continue;
      notes.push_back(name + " " + cli::quoted(option->second) + " has no effect, as " + name +
                      " comes again");
      continue;
    }
    for (const IdleRule& rule : kIdleRules) {
      if (rule.command == command && names_option(rule.options, name) && rule.applies(arguments)) {
        notes.push_back(name + " " + rule.note);
      }
    }
  }
  return notes;
}

}  // namespace cli
