#pragma once

#include "hanoi/solve.hpp"
#include "plan/builder.hpp"
#include "solve/workings.hpp"

namespace hanoi {

/// What is wanted beyond the length.
struct Question {
    plan::Builder* builder = nullptr;  // For the moves.
    bool solutions = false;
    bool best = false;
    /// Replaces `auto`'s own allowance of search work, if that is more. Any limit also leaves out
    /// the corridor.
    std::uint64_t most_work = UINT64_MAX;
    Workings* workings = nullptr;

    /// Where a search is to record its rounds, in place of any earlier search's. Null if nowhere.
    [[nodiscard]] search::Frontiers* fresh_frontiers() const {
        return workings != nullptr ? &(workings->frontiers = {}) : nullptr;
    }
};

/// Everything that a method found out about a puzzle. `solve`, `count` and `hint` each return a
/// part of it.
struct Findings : Answer {
    plan::NodeId node = 0;
    std::optional<Natural> solutions;
    std::vector<Move> best;
    bool complete = false;
    /// Whether the corridor has had its turn, so that `moves` is probably close to the minimum.
    bool near_minimum = false;
    /// The work that `auto` allows a search, as decided before its first one.
    std::uint64_t search_allowance = 0;
};

/// The whole answer for a variant.
Findings by_variant(const Puzzle& puzzle, const SolveOptions& options, const Question& question);

/// These take a stripped puzzle.
Findings by_three_peg(const Puzzle& puzzle, plan::Builder* builder);
Findings by_frame_stewart(const Puzzle& puzzle, plan::Builder* builder);
/// The best construction and lower bound. Without a construction, `moves` stays empty.
Findings by_construction(const Puzzle& puzzle, plan::Builder* builder);
/// For one or more disks. Throws InputError past the planner's limits.
Findings by_abstraction(const Puzzle& puzzle, plan::Builder* builder, const Budget& budget);
/// The lower bound alone, for four or more pegs.
Findings by_lower_bound(const Puzzle& puzzle);

/// Shortens the construction in `found`, or looks for a solution if it has none. Does nothing if
/// that would take more than `effort` times the usual work.
void improve_by_corridor(const Puzzle& puzzle, const Question& question, int effort,
                         const Budget& budget, Findings& found);

/// What a corridor keeps round a solution that needs none, since it is the shortest. Empty if the
/// solution is too long.
std::vector<corridor::Stage> corridor_round(const Puzzle& puzzle, const Plan& solution,
                                            const Budget& budget);

/// Raises the lower bound or proves the minimum, within `work`, and then answers the rest of the
/// question within as much again. What `found` already holds is kept unless the search does better.
void improve_by_search(const Puzzle& puzzle, const Question& question, const Budget& budget,
                       std::uint64_t work, Findings& found);

}  // namespace hanoi
