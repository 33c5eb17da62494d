#pragma once

#include <cstdint>
#include <vector>

namespace hanoi::search {

/// How the two sides of a search grew. In each round, one side goes a move further.
struct Frontiers {
    /// The number of positions at each distance from the start, and from the goal. Like the
    /// search's own counts, it is modulo 2^64.
    std::vector<std::uint64_t> from_start{1};
    std::vector<std::uint64_t> from_goal{1};
    /// For each round, whether it was the start's. There are as many as the solution has moves, or
    /// one fewer if the search stopped at the first move that joined the sides.
    std::vector<bool> start_grew;
    /// Whether the goal's side is a mirror image of the start's, and so was not searched.
    bool mirrored = false;

    void add(bool at_start, std::uint64_t size) {
        (at_start ? from_start : from_goal).push_back(size);
        start_grew.push_back(at_start);
    }
};

}  // namespace hanoi::search
