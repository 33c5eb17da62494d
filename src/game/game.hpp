// What the front ends need of games beyond the public header.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/notation.hpp"
#include "hanoi/solve.hpp"

namespace hanoi {

class Distances;
namespace three_peg {
class GoalDistances;
}

/// A puzzle that an agent plays move by move. Copies share their searches, and so one thread.
class Episode {
public:
    Episode(const Puzzle& puzzle, Labels labels, Budget budget);

    [[nodiscard]] const Board& board() const { return board_; }
    /// Without a disk, the move takes the top one of its source.
    Fault play(std::optional<int> disk, int from, int to);
    /// The proven distance to the goal, or the outcome that says why there is none.
    [[nodiscard]] Answer distance() const;
    /// The position, in the words of a prompt.
    [[nodiscard]] std::string text() const;

private:
    Puzzle puzzle_;
    Labels labels_;
    Budget budget_;
    Board board_;
    std::vector<std::shared_ptr<const three_peg::GoalDistances>> three_pegs_;  // For each goal.
    std::shared_ptr<Distances> more_pegs_;
};

}  // namespace hanoi
