// Which engine a request goes to, or why none takes it. It depends on nothing but the request.
#pragma once

#include <cstdint>

#include "engines/job.hpp"

namespace npuzzle::detail {

using Engine = Result (*)(const Job&);

enum class Wanted : std::uint8_t { OneSolution, EveryShortest, Tables };

// Throws std::invalid_argument, or TooLargeToSearch, with the things that do not go together.
Engine plan(const Problem& problem, const Options& options, Wanted wanted = Wanted::OneSolution);

// Whether the table of a small goal's whole space may answer, in place of any plan.
bool leaves_method_open(const Options& options);

}  // namespace npuzzle::detail
