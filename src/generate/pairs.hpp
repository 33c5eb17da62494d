// Ways to find pairs of positions. They use a search's distances alone, never its choice among
// shortest solutions, so that a better search changes no seed's puzzles.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "generate/seeded_random.hpp"
#include "hanoi/generate.hpp"
#include "search/workers.hpp"

namespace hanoi::generation {

/// Thrown when a distance cannot be proven within the budget.
struct Unproven {
    Outcome outcome;
};

void add_unless_excluded(const GenerateOptions& options, GeneratedPuzzle made,
                         std::vector<GeneratedPuzzle>& puzzles);
/// The exact distance; nothing if there is no solution.
std::optional<Natural> measure(const GenerateOptions& options, const Puzzle& puzzle,
                               const Budget& budget);
/// Adds puzzles of a variant until there are enough, or all that exist. Throws InputError if a
/// space that is too large to list seems to have no more.
void add_variants(const GenerateOptions& options, std::vector<GeneratedPuzzle>& puzzles);

/// A variant's pieces on random pegs, within their capacities.
Position random_stacking(const std::shared_ptr<const Variant>& variant, int pegs,
                         SeededRandom& rng);

/// The position with so many of its smallest disks on one peg.
Position gathered(const Position& position, int disks, int peg);

/// Whether the space is small enough for `draw_from_tables`.
bool fits_tables(const GenerateOptions& options);
/// Adds puzzles until there are enough, or all that exist. Returns the greatest distance seen.
Natural draw_from_tables(const GenerateOptions& options, std::vector<GeneratedPuzzle>& puzzles);

/// Three strongly connected pegs: the two towers that are farthest apart. No positions are farther
/// (the tests compare every such set of rules with a full search).
GeneratedPuzzle farthest_towers(const Rules& rules, int disks);
/// Three strongly connected pegs: every puzzle at the distance, unless that takes longer than a few
/// seconds and the time of so many draws.
std::optional<std::vector<GeneratedPuzzle>> list_all(const GenerateOptions& options,
                                                     std::uint64_t draws = 0);

/// Draws random puzzles when there are too many positions to list them. It may draw the same puzzle
/// twice.
class Sampler {
public:
    Sampler(const GenerateOptions& options, SeededRandom& rng);

    /// Nothing if this attempt missed. Takes a bounded number of searches. The caller will draw at
    /// least `wanted` times, this time included, so that many may be worked out together.
    std::optional<GeneratedPuzzle> draw(std::uint64_t wanted);

private:
    using Clock = std::chrono::steady_clock;

    /// A pair that was drawn before its turn, and what became of the search for its distance.
    struct Drawn {
        Puzzle puzzle;
        std::optional<Natural> moves;
        Outcome outcome = Outcome::done;
    };

    void draw_ahead(std::uint64_t count);
    void check_budget();
    Puzzle random_ends(int disks);
    [[nodiscard]] std::optional<GeneratedPuzzle> measured(Position start, Position goal);
    Position randomized(const Position& position, int disks);
    std::optional<GeneratedPuzzle> far_pair();
    std::optional<GeneratedPuzzle> hill_climb();
    GeneratedPuzzle cut_from_path(const GeneratedPuzzle& far);
    GeneratedPuzzle shorten_by_moves(GeneratedPuzzle far);

    const GenerateOptions* options_;
    SeededRandom* rng_;
    bool connected_;
    search::Workers workers_;
    std::deque<Drawn> ahead_;
    Clock::time_point began_ = Clock::now();
    double last_report_ = 0;
};

}  // namespace hanoi::generation
