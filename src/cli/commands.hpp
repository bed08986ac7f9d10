// The commands. Each has a file of its name.
#pragma once

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "wording.hpp"

namespace cli {

struct Command {
  const char* name;
  const char* summary;
  const char* usage;
  const char* examples;
  void (*run)(const Arguments&, Console&);
};

extern const Command kSolve;
extern const Command kCheck;
extern const Command kApply;
extern const Command kReview;
extern const Command kExplain;
extern const Command kGenerate;
extern const Command kCompare;
extern const Command kPlay;
extern const Command kJudge;
extern const Command kBundle;
extern const Command kStress;
extern const Command kTables;

}  // namespace cli
