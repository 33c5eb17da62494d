// What a search or a corridor did on its way to a solution, for a learner to see.
#pragma once

#include <vector>

#include "hanoi/solve.hpp"
#include "search/frontiers.hpp"
#include "solve/corridor/corridor.hpp"

namespace hanoi {

/// Only the part of the solution's method is filled in. Like the methods themselves, it leaves out
/// the largest disks if they never move.
struct Workings {
    search::Frontiers frontiers;
    /// From the largest disk down. Empty if the solution is too long for a corridor.
    std::vector<corridor::Stage> corridor;
    /// False if the solution was known to be the shortest, and the corridor was built only to be
    /// shown.
    bool corridor_needed = true;
};

struct WorkedSolution {
    Solution solution;
    Workings workings;
};

/// The solution is that of `solve`.
WorkedSolution solve_with_workings(const Puzzle& puzzle, const SolveOptions& options);

}  // namespace hanoi
