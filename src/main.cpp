// Finds the command and runs it, and turns whatever ends it into an exit status.
#include <new>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "os/os.hpp"

namespace cli {
namespace {

constexpr std::array kCommands = {&kSolve,   &kCheck, &kApply, &kReview, &kExplain, &kGenerate,
                                  &kCompare, &kPlay,  &kJudge, &kBundle, &kStress,  &kTables};

const Command* find_command(const std::string& word) {
  for (const Command* command : kCommands) {
    if (word == command->name) return command;
  }
  return nullptr;
}

std::string help_for(const Command& command, bool with_commands) {
  std::string text = filled("Usage: {}\n\nExamples:\n{}\nOptions:\n{}", command.usage,
                            command.examples, describe_options(command.name));
  if (!with_commands) return text;
  text += "\nCommands, each with its own --help:\n";
  for (const Command* other : kCommands) {
    text += "  " + left_aligned(other->name, 10) + other->summary + "\n";
  }
  return text;
}

// A word of letters alone can be no board, so it was meant as a command.
void refuse_stray_word(const std::string& word) {
  const auto is_letter = [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; };
  if (word.size() < 2 || !std::all_of(word.begin(), word.end(), is_letter) || names_file(word)) {
    return;
  }
  refuse_if(find_command(word) != nullptr, "put the command " + in_quotes(word) + " first");
  std::array<const char*, kCommands.size()> names{};
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = kCommands[i]->name;
  throw std::invalid_argument(in_quotes(word) + " is no file, board or command; the commands are " +
                              listed(names, "and"));
}

void dispatch(std::span<const std::string> words, Console& console) try {
  const bool asks_for_help = !words.empty() && words[0] == "help";
  if (asks_for_help) words = words.subspan(1);
  const Command* named = words.empty() ? nullptr : find_command(words[0]);
  const Command& command = named != nullptr ? *named : kSolve;
  Arguments arguments = parse_arguments(command.name, words.subspan(named != nullptr ? 1 : 0));
  if (arguments.help || asks_for_help) return console.print(help_for(command, named == nullptr));
  if (arguments.version) return console.print("npuzzle " NPUZZLE_VERSION "\n");
  if (named == nullptr && !arguments.operands.empty()) refuse_stray_word(arguments.operands[0]);
  if (!arguments.no_cache) arguments.solver.cache_dir = npuzzle::default_cache_dir();
  arguments.solver.on_notice = [&console](const std::string& message) {
    const std::lock_guard lock(console.mutex);
    console.note(message);
  };
  if (arguments.solver.memory_limit_mb) os::return_freed_memory();
  for (const std::string& note : apply_rules(command.name, arguments)) console.note(note);
  command.run(arguments, console);
} catch (const Failure& failure) {
  console.fail(failure.status, failure.what());
} catch (const std::invalid_argument& error) {
  console.fail(Exit::BadInput, error.what());
} catch (const std::system_error& error) {
  console.fail(Exit::InputOutput, error.what());
} catch (const std::bad_alloc&) {
  console.fail(Exit::Limit, "out of memory");
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) {
  os::set_up_streams();
  cli::Console console;
  cli::dispatch(os::arguments(argc, argv), console);
  return console.finish();
}
