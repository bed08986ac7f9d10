#include "cli/arguments.hpp"

#include "cli/values.hpp"

namespace cli {
namespace {

using npuzzle::Tables;
using Value = const std::string&;

struct Option {
  const char* name;
  std::string_view value;     // Its name in the help; empty for a flag.
  std::string_view commands;  // Those that take it; empty for all.
  const char* help;
  void (*apply)(Arguments&, Value);
};

template <bool Arguments::*Flag>
void set(Arguments& arguments, Value /*none*/) {
  arguments.*Flag = true;
}

template <std::optional<std::string> Arguments::*Text>
void keep(Arguments& arguments, Value text) {
  arguments.*Text = text;
}

constexpr std::array kNotations = {"blank", "tile", "numbers"};
constexpr std::array kDirections = {"blank", "tile"};
constexpr std::array kTableSets = {"auto", "smallest", "best"};

void set_algorithm(Arguments& arguments, Value text) {
  arguments.solver.algorithm = parse_choice<npuzzle::Algorithm>(text, npuzzle::kAlgorithmNames);
}

void set_patterns(Arguments& arguments, Value file) {
  arguments.solver.patterns = std::make_shared<npuzzle::Patterns>(whole_file(file, 64));
}

constexpr std::uint64_t kBillion = 1000000000;

void set_time_limit(Arguments& arguments, Value text) {
  arguments.solver.time_limit = parse_decimal(text, 1e-6, kBillion);
}

constexpr auto kOptions = std::to_array<Option>({
    {"--goal", "GOAL", "solve check review compare",
     "standard, blank-first, snail or a board, with ? for any tile, or with equal tiles (default: "
     "$NPUZZLE_GOAL, or snail on 3x3, else standard)",
     keep<&Arguments::goal>},
    {"--goal", "GOAL", "apply explain generate play tables",
     "standard, blank-first, snail or a board (default: $NPUZZLE_GOAL, or snail on 3x3, else "
     "standard)",
     keep<&Arguments::goal>},
    {"--size", "RxC", "solve check apply review explain generate compare play",
     "rows x columns, or one number for a square",
     [](Arguments& a, Value text) { a.size = parse_shape(text); }},
    {"--fields", "A-B", "solve check apply review explain compare play",
     "only these fields of each line are the board, as for cut; also A or A-",
     [](Arguments& a, Value text) { a.fields = parse_fields(text); }},
    {"--blank", "X", "solve check apply review explain compare play",
     "the blank's label; the tiles may then be numbers from 0, or letters from a",
     [](Arguments& a, Value text) { a.blank = parse_blank(text); }},
    {"--pairs", "", "solve check review explain compare play",
     "each board is followed by its goal, on the same line or the next", set<&Arguments::pairs>},
    {"--moves", "", "solve", "print the moves: U, D, L, R for the way the blank goes",
     set<&Arguments::moves>},
    {"--moves", "MOVES", "check apply review", "the moves, as in ULDR, R2U2LD or 'up, left'",
     keep<&Arguments::move_text>},
    {"--moves-file", "FILE", "check apply review",
     "read the moves from a file; - is standard input", keep<&Arguments::moves_file>},
    {"--notation", "NAME", "solve check apply review",
     "blank (default), tile, or numbers of the moved tiles",
     [](Arguments& a, Value text) { a.notation = parse_choice<Notation>(text, kNotations); }},
    {"--notation", "NAME", "play", "what the arrows move: tile (default) or blank",
     [](Arguments& a, Value text) { a.notation = parse_choice<Notation>(text, kDirections); }},
    {"--counts", "", "solve review", "print moves with counts, as in R2U2LD",
     set<&Arguments::counts>},
    {"--steps", "", "solve", "print a numbered line for each move, to follow by hand",
     set<&Arguments::steps>},
    {"--metric", "NAME", "solve check apply review compare tables",
     "single (default); multi: sliding several tiles of a line is one move; or cost: a move costs "
     "the number on its tile",
     [](Arguments& a, Value text) { a.metric = parse_metric(text); }},
    {"--boards", "", "solve", "print every position from start to goal", set<&Arguments::boards>},
    {"--boards", "", "check", "print each board as it was read, on one line",
     set<&Arguments::boards>},
    {"--json", "", "solve review explain compare", "print JSON Lines", set<&Arguments::json>},
    {"--stats", "", "solve", "print the search's counters on standard error",
     set<&Arguments::stats>},
    {"--all", "", "solve", "every shortest solution of one board", set<&Arguments::all>},
    {"--html", "", "solve", "a page that plays the solution of one board, up to 32x32",
     set<&Arguments::html>},
    {"--html", "", "review", "a page that plays the moves, with the mistakes marked",
     set<&Arguments::html>},
    {"--html", "", "compare", "a page with a plot of nodes against solution length",
     set<&Arguments::html>},
    {"--svg", "", "compare", "print the plot alone", set<&Arguments::svg>},
    {"--plot", "MEASURE", "compare",
     "generated (default), expanded, peak-states, branching, length or seconds",
     keep<&Arguments::plot>},
    {"--csv", "", "compare", "print a row for each board and method", set<&Arguments::csv>},
    {"--trace", "", "solve", "print each step of the search for one board", set<&Arguments::trace>},
    {"--tree", "", "solve", "print the search tree of one board, for Graphviz",
     set<&Arguments::tree>},
    {"--fast", "", "solve", "a short solution at any size, improved until --time-limit",
     [](Arguments& a, Value) { a.solver.fast = true; }},
    {"--algorithm", "NAME", "solve", "auto, astar, idastar, bfs, dfs, greedy or beam",
     set_algorithm},
    {"--heuristic", "NAME", "solve",
     "auto, none, misplaced (or hamming), euclidean, manhattan, linear-conflict or pdb; or, never "
     "optimal, learned, manhattan-penalty, misplaced-with-blank or manhattan-with-blank",
     [](Arguments& a, Value text) { a.solver.heuristic = parse_heuristic(text); }},
    {"--order", "UDLR", "solve compare",
     "the order in which the blank's moves are tried (default DLRU)",
     [](Arguments& a, Value text) { a.solver.order = parse_order(text); }},
    {"--width", "W", "solve compare",
     "a beam search that keeps W boards after each move (default 100)",
     [](Arguments& a, Value text) { a.solver.width = parse_whole(text, 1, kBillion); }},
    {"--algorithm", "A,B", "compare", "only these algorithms; A:H is A with heuristic H alone",
     keep<&Arguments::algorithms>},
    {"--heuristic", "H,I", "compare", "only these heuristics", keep<&Arguments::heuristics>},
    {"--weight", "W", "solve compare", "weighted search: at most W (1 to 100) times the shortest",
     [](Arguments& a, Value text) {
       a.solver.weight = parse_decimal(text, 1, npuzzle::kMaxWeight);
     }},
    {"--tables", "SET", "solve compare", "the pattern databases to use: auto, smallest or best",
     [](Arguments& a, Value text) { a.solver.tables = parse_choice<Tables>(text, kTableSets); }},
    {"--patterns", "FILE", "solve tables",
     "your own partitions for the pattern databases, as pictures", set_patterns},
    {"--checkpoint", "FILE", "solve", "append finished work to FILE, and skip what it holds",
     keep<&Arguments::checkpoint>},
    {"--shard", "I/N", "solve", "do share I of N of one board's search; needs --checkpoint",
     [](Arguments& a, Value text) { a.solver.shard = parse_shard(text); }},
    {"--count", "N", "generate", "how many boards (default 1)",
     [](Arguments& a, Value text) { a.count = parse_whole(text, 0); }},
    {"--count", "N", "stress", "how many inputs to try (default 50 to 500, by problem)",
     [](Arguments& a, Value text) { a.count = parse_whole(text, 1); }},
    {"--all", "", "generate", "every solvable board, or all at --distance; up to 10 cells",
     set<&Arguments::all>},
    {"--lengths", "", "generate", "add each board's fewest moves, as a # comment",
     set<&Arguments::lengths>},
    {"--seed", "S", "generate play stress", "the same seed gives the same boards or inputs",
     [](Arguments& a, Value text) { a.seed = parse_whole(text, 0); }},
    {"--distance", "D", "generate",
     "boards exactly D moves from the goal; 2-24 gives --count at each distance, and 2-24:2 at "
     "every second",
     [](Arguments& a, Value text) { a.distances = parse_distances(text); }},
    {"--unique", "", "generate", "no board twice", set<&Arguments::unique>},
    {"--unsolvable", "", "generate", "boards that cannot reach the goal",
     set<&Arguments::unsolvable>},
    {"--scramble", "N", "play", "shuffle by N random moves; 0 for any board at all",
     [](Arguments& a, Value text) { a.scramble = parse_whole(text, 0, 100000); }},
    {"--picture", "FILE", "play", "binary PPM, or any picture that ImageMagick reads",
     keep<&Arguments::picture>},
    {"--list", "", "judge bundle stress", "list the problems", set<&Arguments::list>},
    {"--max-moves", "N", "solve compare", "give up on solutions longer than N",
     [](Arguments& a, Value text) { a.solver.max_moves = parse_whole(text, 0); }},
    {"--time-limit", "SECONDS", "compare tables", "for each search or build", set_time_limit},
    {"--time-limit", "SECONDS", "solve review explain generate", "for each board", set_time_limit},
    {"--time-limit", "SECONDS", "stress", "for each run of the program", set_time_limit},
    {"--memory-limit", "MB", "solve review explain compare tables",
     "for all searches and tables together",
     [](Arguments& a, Value text) { a.solver.memory_limit_mb = parse_whole(text, 1, kBillion); }},
    {"--threads", "N", "solve review explain generate compare play tables", "how many cores to use",
     [](Arguments& a, Value text) {
       a.solver.threads = static_cast<int>(parse_whole(text, 1, kBillion));
     }},
    {"--no-cache", "", "solve review explain generate compare play",
     "neither read nor write table files", set<&Arguments::no_cache>},
    {"--help", "", "", "print this help", set<&Arguments::help>},
    {"--version", "", "", "print the version", set<&Arguments::version>},
});

const Option& find_option(const std::string& name, std::string_view command) {
  std::vector<const char*> valid;
  for (const Option& option : kOptions) {
    if (!is_among(command, option.commands)) continue;
    if (name == option.name) return option;
    valid.push_back(option.name);
  }
  throw std::invalid_argument("unknown option " + in_quotes(name) + "; " + std::string(command) +
                              " takes " + listed(valid, "and"));
}

// "-" is standard input, and "-1 2 3" or "- 2 3" starts a board with its blank.
bool is_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && word.find_first_of("0123456789 \t,;") != 1;
}

}  // namespace

Arguments parse_arguments(std::string_view command, std::span<const std::string> words) {
  Arguments arguments;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      arguments.operands.insert(arguments.operands.end(), word + 1, words.end());
      break;
    }
    if (!is_option(*word)) {
      arguments.operands.push_back(*word);
      continue;
    }
    auto [name, value] = cut(*word == "-h" ? "--help" : *word, "=");
    const Option& option = find_option(name, command);
    refuse_if(value && option.value.empty(), name + " takes no value");
    if (!value && !option.value.empty()) {
      refuse_if(++word == words.end(), name + " needs a value: " + option.help);
      value = *word;
    }
    const std::string text = value.value_or("");
    const auto earlier = arguments.given.try_emplace(name, text).first;
    if (const std::string before = std::exchange(earlier->second, text); before != text) {
      arguments.overridden.push_back(
          filled("{} {} has no effect, as {} comes again", name, in_quotes(before), name));
    }
    try {
      option.apply(arguments, text);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(name + ": " + error.what());
    }
  }
  return arguments;
}

std::string describe_options(std::string_view command) {
  constexpr std::size_t kUsageWidth = 24;
  constexpr std::size_t kHelpWidth = 76;
  std::string text;
  for (const Option& option : kOptions) {
    if (!is_among(command, option.commands)) continue;
    std::string usage = filled("  {} {}", option.name, option.value);
    for (std::string_view help = option.help; !help.empty(); usage.clear()) {
      const std::size_t end = help.size() <= kHelpWidth ? help.size() : help.rfind(' ', kHelpWidth);
      text += left_aligned(usage, kUsageWidth).append(help.substr(0, end)) + "\n";
      help.remove_prefix(std::min(end + 1, help.size()));
    }
  }
  return text;
}

}  // namespace cli
