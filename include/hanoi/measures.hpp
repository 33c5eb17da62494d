#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "hanoi/natural.hpp"

namespace hanoi {

/// All balls on one peg, some on others, or none on another.
enum class Hierarchy : std::uint8_t { tower, partial, flat };

/// The enumerator's name, as JSON output spells it.
std::string_view name(Hierarchy hierarchy);

/// Both ends are included.
struct Interval {
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;

    [[nodiscard]] bool holds(const Interval& other) const {
        return other.least >= least && other.most <= most;
    }
    friend bool operator==(const Interval&, const Interval&) = default;
};

/// What psychologists report of a Tower of London problem, beside its minimum. A ball is in place
/// if it and all the balls under it are where the goal has them.
struct Measures {
    /// The number of shortest solutions.
    Natural optimal_paths;
    Hierarchy start_hierarchy = Hierarchy::tower;
    Hierarchy goal_hierarchy = Hierarchy::tower;
    /// Over those solutions: the moves before the first that puts a ball in place, and the moves
    /// that take a ball out of place.
    Interval search_depth;
    Interval counter_intuitive;
};

/// The measures that a problem must have, on every one of its shortest solutions.
struct MeasureFilter {
    Interval optimal_paths;
    std::optional<Hierarchy> start_hierarchy;
    std::optional<Hierarchy> goal_hierarchy;
    Interval search_depth;
    Interval counter_intuitive;

    friend bool operator==(const MeasureFilter&, const MeasureFilter&) = default;
};

}  // namespace hanoi
