// npuzzle::compiled: Solver's searches, compiled once and not in every file that uses them.
#include "npuzzle/solver/definition.hpp"
