#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/natural.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi {

/// Exact distances for the grader, where a small counted work finds them. Searches are remembered
/// in bounded memory. Whether a value is known depends on the puzzle alone, never on earlier
/// questions. The classic disks on three pegs are always known.
class Distances {
public:
    struct Known {
        bool solvable = true;
        Natural moves;  // 0 if there is no solution.
    };

    /// An eighth of the budget's memory, and at most 16 MiB, goes to what is remembered.
    explicit Distances(Budget budget);

    /// To the nearest of several goals, if it is known that no other is nearer.
    std::optional<Known> distance(const Puzzle& puzzle);
    /// The first move of a shortest solution. Nothing at the goal, without a solution, or if the
    /// distance is not known.
    std::optional<Move> best_move(const Puzzle& puzzle);
    /// `done`, unless the budget stopped a search and so left unknown what would have been known.
    [[nodiscard]] Outcome outcome() const { return outcome_; }

private:
    /// The distances to one goal. The table is built once searches have cost as much as it will.
    struct Goal {
        std::uint64_t searches = 0;
        std::vector<std::uint32_t> table;
    };

    std::optional<std::pair<Puzzle, Known>> nearest_goal(const Puzzle& puzzle);
    std::optional<Known> search(const Puzzle& puzzle);
    const std::vector<std::uint32_t>* table_for(const Puzzle& puzzle);
    void make_room(std::size_t bytes);

    Budget budget_;
    std::size_t most_bytes_;
    Outcome outcome_ = Outcome::done;
    std::unordered_map<std::string, std::optional<Known>> distances_;
    std::unordered_map<std::string, std::optional<Move>> moves_;
    std::unordered_map<std::string, Goal> goals_;
    std::size_t bytes_ = 0;
};

}  // namespace hanoi
