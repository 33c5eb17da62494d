// Equal disks on three pegs, gathered into a tower: the exact minimum in O(sizes) steps.
#pragma once

#include <vector>

#include "hanoi/natural.hpp"
#include "plan/builder.hpp"

namespace hanoi::variants {

/// Whether a recurrence solves the puzzle. That takes three pegs that hold all the disks, the
/// classic rules, and a tower as the goal. Distinct disks must also start as the same tower.
bool has_recurrence(const Puzzle& puzzle);

/// The fewest moves that carry a tower to another peg.
struct TowerLength {
    /// If equal disks may arrive in any order, and if they must keep theirs.
    Natural any_order;
    Natural in_order;

    /// The same with `copies` larger disks under the tower.
    [[nodiscard]] TowerLength over(int copies) const;
};

struct Recurred {
    Natural length;
    plan::NodeId node = 0;  // Meaningful only if a builder was given.
};

/// For a puzzle that `has_recurrence`. With a builder, adds one shortest solution to it.
Recurred by_recurrence(const Puzzle& puzzle, plan::Builder* builder);

}  // namespace hanoi::variants
