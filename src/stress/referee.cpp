// Reads a program's output as the judge would.
#include <algorithm>
#include <utility>

#include "npuzzle/game/apply.hpp"
#include "npuzzle/text/write.hpp"
#include "stress/stress.hpp"

namespace stress {
namespace {

// Takes the next line off the text, without the white space at its end. Past the end, it is empty.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::string_view letters_of(const Rules& rules) {
  return rules.answer.find("{PATH}") == std::string_view::npos ? "dlru" : "DLRU";
}

// Nothing if the answer is that there is none; an empty path if the task needs no moves.
std::optional<Path> right_path(Reference& reference, const Case& given) {
  const Rules& rules = reference.rules();
  if (rules.task == Task::Farthest) {
    return reference.solved(given.start, reference.farthest_from(given.start)).path;
  }
  if (rules.task == Task::Parity && given.solvable) return Path();
  return given.path && std::ssize(*given.path) <= rules.max_moves ? given.path : std::nullopt;
}

std::string answer_text(const Rules& rules, const Case& given, std::size_t index,
                        const std::optional<Path>& path) {
  std::string text(path ? rules.answer : rules.unsolvable);
  const auto fill = [&](std::string_view field, const std::string& value) {
    const std::size_t at = text.find(field);
    if (at != std::string::npos) text.replace(at, field.size(), value);
  };
  fill("{case}", std::to_string(index + 1));
  if (path) {
    std::string moves;
    for (const npuzzle::Move move : *path) moves += letters_of(rules)[static_cast<int>(move)];
    fill("{count}", std::to_string(path->size()));
    fill("{path}", moves);
    fill("{PATH}", moves);
  }
  if (rules.task == Task::Farthest) {
    fill("{board}", to_text(after_moves(given.start, *path), " ", "\n"));
  }
  return text;
}

// What is wrong with a path that need not be ours; empty if nothing is.
std::string fault_of(Reference& reference, const Case& given, const std::optional<Path>& path,
                     std::size_t fewest) {
  const Rules& rules = reference.rules();
  if (!path) return "it should be a path of the letters " + std::string(letters_of(rules));
  Board end = given.start;
  try {
    end = after_moves(given.start, *path);
  } catch (const npuzzle::IllegalMove& error) {
    return error.what();
  }
  const std::string length = "the path has length " + std::to_string(path->size());
  if (rules.task == Task::Farthest) {
    const std::size_t away = reference.solved(given.start, end).path->size();
    if (away < fewest) {
      return "the path ends at distance " + std::to_string(away) + ", and the farthest is " +
             std::to_string(fewest);
    }
  } else if (end != given.goal) {
    return "the path ends at " + to_text(end) + ", which is not the goal";
  }
  if (std::ssize(*path) > rules.max_moves) {
    return length + ", and at most " + std::to_string(rules.max_moves) + " is allowed";
  }
  const bool is_too_long = rules.task != Task::AnyPath && path->size() > fewest;
  return is_too_long ? length + ", and the shortest has " + std::to_string(fewest) : "";
}

}  // namespace

std::string expected_output(Reference& reference, const Input& input) {
  std::string text;
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (index > 0 && reference.rules().parts_answers) text += "\n";
    text +=
        answer_text(reference.rules(), input[index], index, right_path(reference, input[index]));
  }
  return text;
}

std::optional<Mistake> first_mistake(Reference& reference, const Input& input,
                                     std::string_view output) {
  const Rules& rules = reference.rules();
  std::size_t lines = 0;
  std::size_t index = 0;
  const auto mistake = [&](std::size_t line, bool is_missing, const std::string& reason) {
    const std::string number = std::to_string(line);
    return Mistake{
        index, is_missing ? "the output ends before line " + number : "line " + number + reason};
  };
  const auto match = [&](std::string_view wanted) -> std::optional<Mistake> {
    while (!wanted.empty()) {
      const bool is_missing = output.empty();
      const std::string line(take_line(wanted));
      ++lines;
      if (take_line(output) == line) continue;
      return mistake(lines, is_missing,
                     " should be " + (line.empty() ? "empty" : "'" + line + "'"));
    }
    return {};
  };

  for (; index < input.size(); ++index) {
    if (auto found = match(index > 0 && rules.parts_answers ? "\n" : "")) return found;
    std::optional<Path> path = right_path(reference, input[index]);
    // A good path of the program's own takes the place of ours.
    if (path && !rules.has_one_answer()) {
      const std::size_t skipped = rules.task == Task::Farthest ? 1 + rules.shape.rows : 0;
      std::string_view ahead = output;
      for (std::size_t line = 0; line < skipped; ++line) take_line(ahead);
      const bool is_missing = ahead.empty();
      std::optional<Path> own = read_path(take_line(ahead), letters_of(rules));
      const std::string fault = fault_of(reference, input[index], own, path->size());
      if (!fault.empty()) return mistake(lines + skipped + 1, is_missing, ": " + fault);
      path = std::move(own);
    }
    if (auto found = match(answer_text(rules, input[index], index, path))) return found;
  }
  for (--index; !output.empty();) {
    ++lines;
    if (take_line(output).empty() && !rules.parts_answers) continue;
    return mistake(lines, false, ": nothing should follow the last answer");
  }
  return {};
}

}  // namespace stress
