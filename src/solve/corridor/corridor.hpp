// Short solutions for puzzles that are far too large to search. See docs/corridor.md.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/natural.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi::corridor {

/// What the corridor is asked to improve on.
struct Request {
    /// A solution, or none.
    std::vector<Move> known;
    /// No solution is shorter, so the corridor stops at one of this length.
    std::uint64_t lower_bound = 0;
    /// From `usual_work`, or a multiple of that.
    std::uint64_t work = 0;
    /// As in HANOI_KERNEL. Empty for the fastest.
    std::string kernel;
};

/// What became of the positions when one more disk was added.
struct Stage {
    /// Those that were kept before, each with the new disk on every peg.
    std::uint64_t tried = 0;
    std::uint64_t kept = 0;
};

struct Result {
    /// `done`, unless the budget ran out.
    Outcome outcome = Outcome::done;
    /// The shortest solution found, which may be the known one. Empty if there is none.
    std::vector<Move> moves;
    /// Whether the corridor held every position, so that no solution is shorter.
    bool proven = false;
    /// Of the first pass that found a solution so short, from the largest disk down.
    std::vector<Stage> stages = {};
};

/// A few seconds' work for a large puzzle, and less for one that needs less.
std::uint64_t usual_work(const Puzzle& puzzle);

/// Whether that much work is enough for a corridor round a solution of this length.
bool can_afford(const Puzzle& puzzle, const Natural& length, std::uint64_t work);

/// For a stripped puzzle with at least one disk. The moves depend on the puzzle and
/// the request alone.
Result improve(const Puzzle& puzzle, Request request, const Budget& budget);

}  // namespace hanoi::corridor
