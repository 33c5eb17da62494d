#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hanoi/natural.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi::plan {

using NodeId = std::uint32_t;
using MapId = std::uint32_t;
/// Renames pegs: what a node calls peg p is peg `map[p]` to its caller.
using PegMap = std::array<std::uint8_t, max_pegs>;

inline constexpr NodeId single_move = UINT32_MAX;
inline constexpr MapId same_pegs = 0;

constexpr PegMap identity_map() {
    PegMap map{};
    for (std::size_t peg = 0; peg < map.size(); ++peg) map[peg] = static_cast<std::uint8_t>(peg);
    return map;
}

/// `inner`, then `outer`.
constexpr PegMap compose(const PegMap& outer, const PegMap& inner) {
    PegMap map{};
    for (std::size_t peg = 0; peg < map.size(); ++peg) map[peg] = outer[inner[peg]];
    return map;
}

/// One step of a node: a move, or a call of an earlier node on other disks and pegs.
struct Part {
    NodeId node = single_move;
    MapId map = same_pegs;
    std::uint32_t offset : 22 = 0;  // Added to the callee's disk numbers; for a move, the disk.
    std::uint32_t from : 5 = 0;     // Moves only.
    std::uint32_t to : 5 = 0;

    static Part move(const Move& move) {
        return {single_move, same_pegs, static_cast<std::uint32_t>(move.disk),
                static_cast<std::uint32_t>(move.from), static_cast<std::uint32_t>(move.to)};
    }
    static Part call(NodeId node, int offset = 0, MapId map = same_pegs) {
        return {node, map, static_cast<std::uint32_t>(offset)};
    }
    [[nodiscard]] bool is_move() const { return node == single_move; }
    [[nodiscard]] Move as_move() const {
        return {static_cast<int>(offset), static_cast<int>(from), static_cast<int>(to)};
    }
};

static_assert(max_pieces < 1 << 22);

/// A sub-plan: a sequence of parts, with its total length.
struct Node {
    Natural length;
    std::uint32_t first_part = 0;
    std::uint32_t part_count = 0;
    int lowest_disk = max_pieces + 1;  // The range of the disks that move.
    int highest_disk = 0;
    int pegs = 0;  // No move touches a peg from this index up.
};

/// The nodes of one plan. They refer to each other by index, so a graph of any depth is freed
/// without recursion.
struct Graph {
    std::vector<Node> nodes;
    std::vector<Part> parts;
    std::vector<PegMap> maps{identity_map()};
    NodeId root = 0;
    Position start;

    [[nodiscard]] std::span<const Part> parts_of(const Node& node) const {
        return {parts.data() + node.first_part, node.part_count};
    }
};

}  // namespace hanoi::plan
