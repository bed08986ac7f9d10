#include "watch/page.hpp"

#include <stdexcept>
#include <string_view>

#include "embedded.hpp"
#include "npuzzle/text/write.hpp"

namespace watch {
namespace {

// Only numbers and the four letters go into the page, so there is nothing to escape.
std::string json_list(const npuzzle::Board& board) { return "[" + to_text(board, ",", ",") + "]"; }
std::string json_letters(const npuzzle::Path& path) { return '"' + npuzzle::letters(path) + '"'; }

std::string json_puzzle(const Ends& ends, std::uint64_t lower_bound, bool optimal) {
  const std::string wanted = ends.partial != nullptr
                                 ? R"(,"wanted":[)" + to_text(*ends.partial, ",", ",", "null") + "]"
                                 : "";
  return R"("cols":)" + std::to_string(ends.start.shape().cols) + R"(,"start":)" +
         json_list(ends.start) + R"(,"goal":)" + json_list(ends.goal) + wanted +
         R"(,"lower_bound":)" + std::to_string(lower_bound) + R"(,"optimal":)" +
         (optimal ? "true" : "false");
}

std::string json_metric(bool multi_tile) { return multi_tile ? R"(,"metric":"multi")" : ""; }

// To the page, a mistake is a shortcut for a stretch of one move.
std::string json_mistakes(const npuzzle::Review& review) {
  std::string list;
  const auto add = [&](std::uint64_t first, std::uint64_t last, const npuzzle::Path& better) {
    list += (list.empty() ? R"({"first":)" : R"(,{"first":)") + std::to_string(first) +
            R"(,"last":)" + std::to_string(last) + R"(,"better":)" + json_letters(better) + "}";
  };
  for (const npuzzle::Shortcut& found : review.shortcuts) {
    add(found.first, found.last, found.better);
  }
  for (const npuzzle::Mistake& found : review.mistakes) {
    add(found.number, found.number, found.better);
    if (found.better.empty()) break;  // Better was to stop, which says it for the rest too.
  }
  return "[" + list + "]";
}

std::string assemble(const std::string& json_members) {
  std::string text = embedded_file("watch/page.html");
  const auto fill = [&](std::string_view placeholder, const std::string& content) {
    text.replace(text.find(placeholder), placeholder.size(), content);
  };
  std::string script;
  for (const char* name : {"replay", "board", "picture", "keys", "words", "page"}) {
    script += embedded_file(std::string("watch/") + name + ".js");
  }
  fill("SCRIPT_GOES_HERE", script);
  fill("STYLE_GOES_HERE", embedded_file("watch/page.css") + embedded_file("watch/board.css"));
  fill("SOLUTION_GOES_HERE", "{" + json_members + "}");
  return text;
}

}  // namespace

void check_size(npuzzle::Shape shape) {
  constexpr int kMaxSide = 32;
  if (shape.rows > kMaxSide || shape.cols > kMaxSide) {
    throw std::invalid_argument("--html shows boards of up to 32x32, and this one is " +
                                to_text(shape));
  }
}

std::string page(const Ends& ends, const npuzzle::Result& result) {
  return assemble(
      json_puzzle(ends, result.lower_bound, result.status == npuzzle::Status::Optimal) +
      R"(,"moves":)" + (result.solved() ? json_letters(result.path) : "null") +
      json_metric(result.length < result.path.size()));  // Then a move is several steps.
}

std::string review_page(const Ends& ends, const npuzzle::Path& played,
                        const npuzzle::Review& review) {
  return assemble(json_puzzle(ends, review.lower_bound, review.lower_bound == review.shortest) +
                  R"(,"moves":)" + json_letters(played) +
                  json_metric(review.metric == npuzzle::Metric::Multi) + R"(,"shorter":)" +
                  json_letters(review.path) + R"(,"unjudged":)" + std::to_string(review.unjudged) +
                  R"(,"mistakes":)" + json_mistakes(review));
}

}  // namespace watch
