#pragma once

#include <tuple>
#include <unordered_map>

#include "solve/construct/block_costs.hpp"
#include "solve/construct/draft_plan.hpp"

namespace hanoi::construct {

/// Builds the moves of the tower transfers whose costs `TransferTables` has worked out. Each
/// transfer is built once and then shared.
class Blocks {
public:
    /// A move of one whole block. If `park` is -1 it is the small block's. Otherwise it is the
    /// large block's, while the small one waits on the parking peg with that index.
    struct BlockMove {
        int park = -1;
        int from = 0;
        int to = 0;
    };

    Blocks(const PegGraph& graph, int disks, DraftPlan& draft)
        : tables_(graph, disks), draft_(&draft) {}

    TransferTables& tables() { return tables_; }
    DraftPlan& draft() { return *draft_; }

    /// Moves a tower of disks 1 to `disks` between two pegs of the shape.
    Part transfer(Shape& shape, int disks, int from, int to);
    /// Makes the steps with disks 1 to `small` and the next `large` as the blocks.
    Part follow(Shape& shape, const std::vector<BlockMove>& steps, int small, int large);

    /// The steps through these states of a `TwoBlockPuzzle`, for a small block that begins on the
    /// peg `from` and ends on `to`. Either may be -1 for the park that the route has there.
    static std::vector<BlockMove> steps(const Shape& shape, const std::vector<int>& states,
                                        int from, int to);

private:
    using Key = std::tuple<const Shape*, int, int, int>;  // The shape, disks, from and to.
    struct Hash {
        std::size_t operator()(const Key& key) const {
            const auto [shape, disks, from, to] = key;
            return std::hash<const Shape*>()(shape) * 7919 + (disks * max_pegs + from) * max_pegs +
                   to;
        }
    };

    Part frame_stewart(Shape& shape, int disks);
    Part large_step(Shape& shape, const BlockMove& step, int disks);
    const std::vector<BlockMove>& best_steps(Shape& shape, int disks, int from, int to);

    TransferTables tables_;
    DraftPlan* draft_;
    std::unordered_map<Key, Part, Hash> transfers_;
    std::unordered_map<Key, std::vector<BlockMove>, Hash> steps_;
};

/// `from`, `to`, then the other pegs in ascending order.
std::vector<int> ends_first(int pegs, int from, int to);

/// A lone disk's shortest walk over the pegs in `open`, which must hold one.
Part walk(DraftPlan& draft, const PegGraph& graph, PegSet open, int from, int to);

/// The component that holds `peg` when the small block is on this parking peg, or null if there is
/// none.
const Shape::Component* component_with(const Shape& shape, int park, int peg);
/// The number that the component's own shape gives to its parent's `peg`.
int inner_peg(const Shape::Component& component, int peg);

}  // namespace hanoi::construct
