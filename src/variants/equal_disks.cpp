// Whenever one of the largest disks moves, all smaller ones stand as a tower on the remaining peg.
// So a solution is a few phases, in each of which the largest disks move between two pegs only, and
// the smaller tower moves between one phase and the next. A phase reverses the order of the disks
// that it moves. docs/variants.md proves that the phases chosen here are the fewest moves.
#include "variants/equal_disks.hpp"

#include <algorithm>
#include <array>

namespace hanoi::variants {
namespace {

using plan::Part;

/// The disks of one size on each peg, from bottom to top.
using Block = std::array<std::vector<int>, 3>;

std::vector<Block> blocks_of(const Position& position) {
    std::vector<Block> blocks(position.variant()->sizes());
    const Stacks stacks = position.stacks();
    for (int peg = 0; peg < 3; ++peg) {
        for (const int disk : stacks[peg])
            blocks[position.variant()->piece(disk).size - 1][peg].push_back(disk);
    }
    return blocks;
}

/// All the disks of one size on a peg go to another peg.
struct Phase {
    int from = 0;
    int to = 0;

    [[nodiscard]] int spare() const { return 3 - from - to; }
};

/// Writes the moves of a solution, and keeps track of which disk lies where.
class TowerMover {
public:
    explicit TowerMover(plan::Builder& builder) : builder_(builder) {
        towers_.push_back({builder.add({}), builder.add({})});
    }

    /// Makes the next size part of the towers that can be moved. `disks` lie together on one peg.
    void add_size(std::vector<int> disks) {
        const std::array<plan::NodeId, 2> smaller = towers_.back();
        for (plan::NodeId& node : towers_.emplace_back()) {
            std::vector<Part> parts{call(smaller[0], 0, 1)};
            std::reverse(disks.begin(), disks.end());
            for (const int disk : disks) parts.push_back(Part::move({disk, 0, 2}));
            parts.push_back(call(smaller[1], 1, 2));
            node = builder_.add(parts);
        }
    }

    /// Moves the tower of so many sizes. That reverses its largest disks, and no others.
    void move_tower(std::size_t sizes, int from, int to) {
        parts_.push_back(call(towers_[sizes][0], from, to));
        std::swap(towers_[sizes][0], towers_[sizes][1]);
    }

    /// Moves all but the lowest `kept` of a block's disks on a peg.
    void move_disks(Block& block, Phase phase, std::size_t kept = 0) {
        for (std::vector<int>& source = block[phase.from]; source.size() > kept;
             source.pop_back()) {
            parts_.push_back(Part::move({source.back(), phase.from, phase.to}));
            block[phase.to].push_back(source.back());
        }
    }

    plan::NodeId finish() { return builder_.add(parts_); }

private:
    Part call(plan::NodeId node, int from, int to) {
        return Part::call(node, 0, builder_.map({from, 3 - from - to, to}));
    }

    plan::Builder& builder_;
    /// By the number of sizes: the moves of the tower as it lies now, and once it has moved.
    std::vector<std::array<plan::NodeId, 2>> towers_;
    std::vector<Part> parts_;
};

/// The ways to bring a block to a peg that can be the shortest. Where it lies on both other pegs,
/// either part may go first, or may join the other.
std::vector<std::vector<Phase>> routes_to(int peg, const Block& block) {
    const int p = (peg + 1) % 3;
    const int q = (peg + 2) % 3;
    if (block[p].empty() && block[q].empty()) return {{}};
    if (block[p].empty() || block[q].empty()) return {{{block[p].empty() ? q : p, peg}}};
    return {{{p, peg}, {q, peg}}, {{q, peg}, {p, peg}}, {{p, q}, {q, peg}}, {{q, p}, {p, peg}}};
}

std::uint64_t moves_on(const std::vector<Phase>& route, const Block& block) {
    std::array<std::uint64_t, 3> disks{block[0].size(), block[1].size(), block[2].size()};
    std::uint64_t moves = 0;
    for (const Phase& phase : route) {
        moves += disks[phase.from];
        disks[phase.to] += disks[phase.from];
    }
    return moves;
}

Recurred gather(std::vector<Block> blocks, int goal, plan::Builder* builder) {
    std::array<Natural, 3> to_tower;  // The moves that gather the sizes so far on each peg.
    Natural tower;
    std::vector<std::array<std::vector<Phase>, 3>> chosen;
    for (const Block& block : blocks) {
        const std::array<Natural, 3> smaller = to_tower;
        chosen.emplace_back();
        for (int peg = 0; peg < 3; ++peg) {
            for (const std::vector<Phase>& route : routes_to(peg, block)) {
                Natural length = smaller[route.empty() ? peg : route[0].spare()] +
                                 tower * route.size() + moves_on(route, block);
                if (!chosen.back()[peg].empty() && length >= to_tower[peg]) continue;
                to_tower[peg] = std::move(length);
                chosen.back()[peg] = route;
            }
        }
        tower = tower * 2 + (block[0].size() + block[1].size() + block[2].size());
    }
    if (builder == nullptr) return {to_tower[goal]};

    std::vector<int> peg_of(blocks.size() + 1, goal);  // Where so many sizes are first a tower.
    for (std::size_t size = blocks.size(); size > 0; --size) {
        const std::vector<Phase>& route = chosen[size - 1][peg_of[size]];
        peg_of[size - 1] = route.empty() ? peg_of[size] : route[0].spare();
    }
    TowerMover mover(*builder);
    for (std::size_t smaller = 0; smaller < blocks.size(); ++smaller) {
        const int peg = peg_of[smaller + 1];
        const std::vector<Phase>& route = chosen[smaller][peg];
        for (std::size_t i = 0; i < route.size(); ++i) {
            mover.move_disks(blocks[smaller], route[i]);
            mover.move_tower(smaller, route[i].spare(),
                             i + 1 < route.size() ? route[i + 1].spare() : peg);
        }
        mover.add_size(blocks[smaller][peg]);
    }
    return {to_tower[goal], mover.finish()};
}

Recurred move_in_order(std::vector<Block> blocks, Phase way, plan::Builder* builder) {
    const auto [from, to] = way;
    TowerLength length;
    for (const Block& block : blocks) length = length.over(static_cast<int>(block[from].size()));
    if (builder == nullptr) return {length.in_order};

    TowerMover mover(*builder);
    for (const Block& block : blocks) mover.add_size(block[from]);
    std::size_t sizes = blocks.size();
    for (; sizes > 0 && blocks[sizes - 1][from].size() > 1; --sizes) {
        // The largest disks go by the spare peg, and so are reversed twice. If they are also the
        // smallest, the last of them can go straight to the goal.
        Block& block = blocks[sizes - 1];
        mover.move_tower(sizes - 1, from, to);
        mover.move_disks(block, {from, way.spare()}, sizes == 1 ? 1 : 0);
        mover.move_tower(sizes - 1, to, from);
        mover.move_disks(block, way);
        mover.move_disks(block, {way.spare(), to});
    }
    mover.move_tower(sizes, from, to);
    return {length.in_order, mover.finish()};
}

}  // namespace

bool has_recurrence(const Puzzle& puzzle) {
    const Variant* variant = puzzle.variant();
    const std::optional<int> goal = puzzle.goal().tower_peg();
    if (variant == nullptr || variant->has_balls() || variant->has_short_pegs() || !goal ||
        puzzle.rules() != Rules::classic())
        return false;
    return !variant->has_colours() ||
           (puzzle.start().tower_peg() && puzzle.start().gathered_on(*goal) == puzzle.goal());
}

TowerLength TowerLength::over(int copies) const {
    const Natural plain = any_order * 2 + copies;
    if (copies == 1) return {plain, plain};
    return {plain, any_order == 0 ? plain + copies - 1 : plain + copies + in_order};
}

Recurred by_recurrence(const Puzzle& puzzle, plan::Builder* builder) {
    const Phase way{puzzle.start().peg_of(1), puzzle.goal().peg_of(1)};
    return puzzle.variant()->has_colours() && way.from != way.to
               ? move_in_order(blocks_of(puzzle.start()), way, builder)
               : gather(blocks_of(puzzle.start()), way.to, builder);
}

}  // namespace hanoi::variants
