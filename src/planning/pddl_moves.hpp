#pragma once

#include "planning/object_names.hpp"

namespace hanoi::planning {

/// Moves as the actions of a PDDL plan, which name what a disk leaves and what it lands on.
class PddlMoves {
public:
    /// Throws InputError if `description` has other numbers of pegs or disks than `position`.
    PddlMoves(const std::optional<Description>& description, const Position& position);

    /// The fewest bytes of a line.
    [[nodiscard]] std::size_t shortest() const;
    /// Appends the line of a move that is yet to be made on `board`.
    void append(std::string& text, const Board& board, const Move& move) const;

private:
    [[nodiscard]] const std::string& word(Object object) const {
        return object.disk > 0 ? disks_[object.disk - 1] : pegs_[object.peg];
    }

    // Each name has a space before it.
    std::vector<std::string> pegs_;
    std::vector<std::string> disks_;
    bool name_pegs_ = false;
};

}  // namespace hanoi::planning
