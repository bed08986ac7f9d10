// The pages that --html prints: page.html, with its styles, its scripts and one solution in it.
#pragma once

#include <string>

#include "embedded.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/review/findings.hpp"
#include "npuzzle/text/write.hpp"
#include "wording.hpp"

namespace watch {

// To the page, a mistake is a stretch of moves with a better way.
inline std::string json_mistakes(const npuzzle::Review& review) {
  std::string list;
  const auto add = [&](std::uint64_t first, std::uint64_t last, const npuzzle::Path& better) {
    list += filled(R"({}{"first":{},"last":{},"better":"{}"})", list.empty() ? "" : ",", first,
                   last, npuzzle::letters(better));
  };
  for (const npuzzle::Shortcut& found : review.shortcuts) {
    add(found.first, found.last, found.better);
  }
  for (const npuzzle::Mistake& found : review.mistakes) {
    add(found.number, found.better.empty() ? review.length : found.number, found.way);
    if (found.better.empty()) break;  // Better was to stop, which says it for the rest too.
  }
  return list;
}

// Only numbers and the four letters go into the page, so there is nothing to escape.
inline std::string assemble(const npuzzle::Board& start, const npuzzle::Goal& goal,
                            const npuzzle::Path& moves, std::uint64_t lower_bound, bool optimal,
                            bool multi_tile, const std::string& members) {
  const npuzzle::Board end = after_moves(start, moves);
  std::string json = filled(R"("cols":{},"start":[{}],"goal":[{}],"lower_bound":{},"optimal":{})",
                            start.shape().cols, to_text(start, ",", ","),
                            to_text(goal.matches(end) ? end : goal.example(), ",", ","),
                            lower_bound, optimal ? "true" : "false");
  if (!goal.is_whole()) {
    json += R"(,"wanted":[)";
    for (const char c : to_text(goal, ",", ",") + "]") {
      json += c == '?' ? "null" : std::string(1, c);
    }
  }
  if (multi_tile) json += R"(,"metric":"multi")";
  std::string script;
  for (const char* name : {"replay", "board", "picture", "keys", "words", "page"}) {
    script += embedded_file(std::string("watch/") + name + ".js");
  }
  const std::string style = embedded_file("watch/page.css") + embedded_file("watch/board.css");
  return filled(embedded_file("watch/page.html"), style, "{" + json + members + "}", script);
}

// Throws std::invalid_argument if the tiles would be too small to see.
inline void check_size(npuzzle::Shape shape) {
  constexpr int kMaxSide = 32;
  refuse_if(shape.rows > kMaxSide || shape.cols > kMaxSide,
            "--html shows boards of up to 32x32, and this one is " + to_text(shape));
}

// `result` is a solution, or says that there is none.
inline std::string page(const npuzzle::Board& start, const npuzzle::Goal& goal,
                        const npuzzle::Result& result) {
  const bool multi_tile = result.length < result.path.size();  // Then a move is several steps.
  return assemble(
      start, goal, result.path, result.lower_bound, result.status == npuzzle::Status::Optimal,
      multi_tile,
      R"(,"moves":)" + (result.solved() ? '"' + npuzzle::letters(result.path) + '"' : "null"));
}

// Plays the moves that were reviewed, with their mistakes marked, and the shorter solution.
inline std::string review_page(const npuzzle::Board& start, const npuzzle::Goal& goal,
                               const npuzzle::Path& played, const npuzzle::Review& review) {
  return assemble(start, goal, played, review.lower_bound, review.lower_bound == review.shortest,
                  review.metric == npuzzle::Metric::Multi,
                  filled(R"(,"moves":"{}","shorter":"{}","unjudged":{},"mistakes":[{}])",
                         npuzzle::letters(played), npuzzle::letters(review.path), review.unjudged,
                         json_mistakes(review)));
}

}  // namespace watch
