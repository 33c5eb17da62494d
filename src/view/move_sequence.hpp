#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/check.hpp"
#include "hanoi/solve.hpp"

namespace hanoi {

struct Workings;

namespace teach {
class Calls;
struct Levels;
}  // namespace teach

/// One line of a call stack.
struct StackedCall {
    std::string text;  // "hanoi(3, A, C, B)" or "disks 1-3 from A to C"
    int largest_disk = 0;
};

/// A move's number in binary, whose lowest 1 says which disk moves.
struct BinaryCounter {
    std::string bits;
    std::size_t deciding = 0;  // The index of that bit; `bits.size()` before move 1.
    int disk = 0;
};

/// The moves of a solution or of an answer, to be shown one at a time. Moves count from 1, and
/// number 0 is the start.
struct MoveSequence {
    static MoveSequence of_solution(const Puzzle& puzzle, const Labels& labels,
                                    const Solution& solution);
    /// The legal moves of a report that has a puzzle, and was made with `keep_moves`.
    static MoveSequence of_answer(const Report& report);

    /// The calls in progress during a move, outermost first; at the start, the outermost alone.
    /// Needs `calls`.
    [[nodiscard]] std::vector<StackedCall> call_stack(const Natural& number) const;
    /// Nothing unless this is the solution of a classic puzzle.
    [[nodiscard]] std::optional<BinaryCounter> counter(const Natural& number) const;

    Puzzle puzzle;
    Labels labels;
    Plan plan;
    bool is_solution = false;
    /// Null unless this is a solution that is made of calls, which one found by search is not.
    std::shared_ptr<const teach::Calls> calls;
    /// Of a solution.
    Method method = Method::automatic;
    /// Set for a solution of the abstraction method that has moves.
    std::shared_ptr<const teach::Levels> levels = nullptr;
    /// Set for a solution whose search or corridor is to be shown.
    std::shared_ptr<const Workings> workings = nullptr;
};

}  // namespace hanoi
