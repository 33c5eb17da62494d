// Questions about a puzzle that may have several goals. Each goal is asked about, and the answer is
// that for the nearest. It is `optimal` only if no other can be nearer.
#pragma once

#include <functional>

#include "hanoi/solve.hpp"

namespace hanoi {

/// It is asked only about puzzles with one goal.
template <class Result>
using Ask = std::function<Result(const Puzzle&, const SolveOptions&)>;

Solution ask_nearest(const Puzzle& puzzle, const SolveOptions& options, const Ask<Solution>& ask);
Hint ask_nearest(const Puzzle& puzzle, const SolveOptions& options, const Ask<Hint>& ask);
/// With `solutions`, those to all the nearest goals are added up.
Count ask_nearest(const Puzzle& puzzle, const SolveOptions& options, const Ask<Count>& ask,
                  bool solutions = false);

}  // namespace hanoi
