#pragma once

#include <optional>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi::search {

struct Layer {
    Outcome outcome = Outcome::done;
    /// In an order that no detail of the search changes. Empty past a limit.
    std::optional<std::vector<Position>> positions;
};

struct LayerLimits {
    std::uint64_t positions = 0;
    std::uint64_t work = 0;
};

/// All the positions that lie exactly `distance` moves from `start`.
Layer layer_at(const Rules& rules, const Position& start, std::uint64_t distance,
               const LayerLimits& limits, const Budget& budget);

}  // namespace hanoi::search
