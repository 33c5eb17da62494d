#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/natural.hpp"
#include "hanoi/plan.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi {

enum class Method : std::uint8_t {
    automatic,
    recursive,
    stack,
    binary,
    ruler,
    parity,
    fractal,
    three_peg,
    frame_stewart,
    blocks,
    search,
    abstraction,
    corridor,
};

/// The name on the command line: "auto", "frame-stewart", ...
std::string_view name(Method method);
/// Throws InputError for an unknown name.
Method parse_method(std::string_view text);
std::vector<Method> methods_for(const Puzzle& puzzle);

inline constexpr int max_effort = 1000;

struct SolveOptions {
    /// One that does not fit the puzzle throws InputError, with the names of those that do.
    Method method = Method::automatic;
    /// A proven minimum or nothing, however long the search takes.
    bool exact = false;
    Budget budget;
    /// Multiplies the work that `automatic` and `corridor` allow themselves, for a shorter solution
    /// or a proof. Outside 1 to `max_effort` it throws InputError.
    int effort = 1;
};

/// What is known about a puzzle's length.
struct Answer {
    Outcome outcome = Outcome::done;
    /// The method that gave the answer; never `automatic`.
    Method method = Method::three_peg;
    /// The length of the best solution found. Always set when the outcome is `done`.
    std::optional<Natural> moves;
    /// True only when `moves` is proven to be the minimum.
    bool optimal = false;
    /// No solution is shorter.
    Natural lower_bound;
};

struct Solution : Answer {
    /// Empty unless the outcome is `done`.
    Plan plan;
};

struct Count : Answer {
    /// The number of shortest solutions, if it was asked for and is known.
    std::optional<Natural> solutions;
};

struct Hint : Answer {
    /// First moves of solutions of length `moves`, ordered by source peg, then target peg.
    std::vector<Move> best;
    /// Whether `best` holds the first move of every shortest solution.
    bool complete = false;
};

// Where a puzzle has several goals, these answer for the nearest, or the last of those that tie.
// Hints and the number of solutions take all that tie into account.

/// Formulas take a number of big-integer steps linear in the disks, however long the solution.
Solution solve(const Puzzle& puzzle, const SolveOptions& options = {});
/// The length of `solve`'s solution, without building it.
Count count(const Puzzle& puzzle, const SolveOptions& options = {});
/// `count`, and the number of shortest solutions too.
Count count_solutions(const Puzzle& puzzle, const SolveOptions& options = {});
/// Following hints leads to the goal, with `moves` falling at every step. Beyond a short search
/// that takes a steady method, whose solution is usually longer than `solve`'s.
Hint hint(const Puzzle& puzzle, const SolveOptions& options = {});

/// The puzzle with only the goal that `solve` would choose; and with the one that it has chosen.
Puzzle with_nearest_goal(const Puzzle& puzzle, const SolveOptions& options = {});
Puzzle solved_puzzle(const Puzzle& puzzle, const Solution& solution);

}  // namespace hanoi
