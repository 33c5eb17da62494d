#include "plan/builder.hpp"

#include <algorithm>

namespace hanoi::plan {

NodeId Builder::add(const std::vector<Part>& parts) {
    Node node;
    node.first_part = static_cast<std::uint32_t>(graph_.parts.size());
    const auto cover = [&](int lowest, int highest, int peg) {
        node.lowest_disk = std::min(node.lowest_disk, lowest);
        node.highest_disk = std::max(node.highest_disk, highest);
        node.pegs = std::max(node.pegs, peg + 1);
    };
    std::uint64_t moves = 0;
    for (const Part& part : parts) {
        if (part.is_move()) {
            ++moves;
            cover(part.offset, part.offset, std::max<int>(part.from, part.to));
        } else {
            const Node& callee = graph_.nodes[part.node];
            if (callee.part_count == 0) continue;
            const PegMap& map = graph_.maps[part.map];
            node.length += callee.length;
            cover(callee.lowest_disk + part.offset, callee.highest_disk + part.offset,
                  *std::max_element(map.begin(), map.begin() + callee.pegs));
        }
        graph_.parts.push_back(part);
        ++node.part_count;
    }
    node.length += moves;
    graph_.nodes.push_back(std::move(node));
    return static_cast<NodeId>(graph_.nodes.size() - 1);
}

MapId Builder::map(const std::vector<int>& pegs) {
    PegMap map = identity_map();
    std::transform(pegs.begin(), pegs.end(), map.begin(),
                   [](int peg) { return static_cast<std::uint8_t>(peg); });
    const auto [entry, added] = known_maps_.emplace(map, static_cast<MapId>(graph_.maps.size()));
    if (added) graph_.maps.push_back(map);
    return entry->second;
}

Plan Builder::finish(NodeId root, Position start) && {
    graph_.root = root;
    graph_.start = std::move(start);
    return Plan(std::make_shared<const Graph>(std::move(graph_)));
}

NodeId Builder::add_moves(const std::vector<Move>& moves) {
    std::vector<Part> parts;
    parts.reserve(moves.size());
    for (const Move& move : moves) parts.push_back(Part::move(move));
    return add(parts);
}

Plan from_moves(const std::vector<Move>& moves, Position start) {
    Builder builder;
    const NodeId root = builder.add_moves(moves);
    return std::move(builder).finish(root, std::move(start));
}

}  // namespace hanoi::plan
