// Breadth-first search over the packed positions of a variant.
#pragma once

#include <cstdint>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/explore.hpp"
#include "hanoi/natural.hpp"
#include "hanoi/puzzle.hpp"
#include "search/frontiers.hpp"

namespace hanoi::variants {

/// Shortest solutions, as a graph of the positions that they pass. Node 0 is the start, and the
/// last is the goal. Every edge into a node comes before any edge out of it.
struct Paths {
    struct Edge {
        std::uint32_t tail = 0;
        std::uint32_t head = 0;
        std::uint8_t from = 0;
        std::uint8_t to = 0;
    };

    std::vector<Edge> edges;
    std::uint32_t nodes = 1;

    [[nodiscard]] Natural count() const;
    /// One of the solutions, and the first moves of all.
    [[nodiscard]] std::vector<Move> moves(const Puzzle& puzzle) const;
    [[nodiscard]] std::vector<Move> first_moves(const Puzzle& puzzle) const;
};

enum class Wanted : std::uint8_t { length, one_path, all_paths };

/// What a search visits at most, unless it was asked to go on: about two seconds, and 450 MiB.
inline constexpr std::uint64_t usual_positions = 10'000'000;

struct Limits {
    std::uint64_t positions = UINT64_MAX;
    /// The longest solution that is of interest.
    std::uint64_t moves = UINT64_MAX;
};

struct Searched {
    /// `not_proven` past one of the `Limits`.
    Outcome outcome = Outcome::done;
    /// The minimum if the outcome is `done`, and otherwise a lower bound.
    std::uint64_t moves = 0;
    Paths paths = {};
};

/// Searches from both ends of a puzzle with one goal, until the two sides meet. `record`, if given,
/// gains each round.
Searched shortest(const Puzzle& puzzle, Wanted wanted, const Limits& limits, const Budget& budget,
                  search::Frontiers* record = nullptr);

Exploration explore(const Rules& rules, const Position& start, const Budget& budget);

/// Throws InputError for the parts of a budget that only the classic puzzle's search can use.
void require_one_process(const Budget& budget);

}  // namespace hanoi::variants
