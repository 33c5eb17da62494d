#include "solve/construct/draft_plan.hpp"

#include <algorithm>
#include <optional>

namespace hanoi::construct {

Part DraftPlan::shifted(Part part, int offset) {
    part.offset = static_cast<std::uint16_t>(part.offset + offset);
    return part;
}

Part DraftPlan::add(const std::vector<Part>& parts) {
    Node node{parts_.size()};
    for (const Part& part : parts) {
        if (part.node == nothing().node) continue;
        const Node callee = part.is_move() ? Node{0, 0, 0, 0} : nodes_[part.node];
        node.lowest_disk = std::min(node.lowest_disk, callee.lowest_disk + part.offset);
        node.highest_disk = std::max(node.highest_disk, callee.highest_disk + part.offset);
        parts_.push_back(part);
        ++node.count;
    }
    if (node.count == 0) return nothing();
    if (node.count == 1) {
        const Part only = parts_.back();
        parts_.pop_back();
        return only;
    }
    nodes_.push_back(node);
    return Part::call(static_cast<plan::NodeId>(nodes_.size() - 1));
}

Part DraftPlan::renamed(Part part, const std::vector<int>& pegs) {
    if (part.is_move()) return Part::move({part.as_move().disk, pegs[part.from], pegs[part.to]});
    plan::PegMap outer = plan::identity_map();
    std::transform(pegs.begin(), pegs.end(), outer.begin(),
                   [](int peg) { return static_cast<std::uint8_t>(peg); });
    const plan::PegMap map = plan::compose(outer, maps_[part.map]);
    const auto [entry, added] =
        known_maps_.try_emplace(map, static_cast<plan::MapId>(maps_.size()));
    if (added) maps_.push_back(map);
    part.map = entry->second;
    return part;
}

Part DraftPlan::spread(Part part, std::span<const int> disks, Copies& copies) {
    const auto key = [](const Part& call) { return std::uint64_t{call.node} << 16U | call.offset; };
    const auto done = [&](Part step) -> std::optional<Part> {
        if (step.is_move())
            return Part::move({disks[step.offset - 1], step.as_move().from, step.as_move().to});
        if (step.node == nothing().node) return step;
        const int lowest = nodes_[step.node].lowest_disk + step.offset;
        const int highest = nodes_[step.node].highest_disk + step.offset;
        if (disks[highest - 1] - disks[lowest - 1] == highest - lowest) {
            return shifted(step, disks[lowest - 1] - lowest);
        }
        const auto copy = copies.find(key(step));
        if (copy == copies.end()) return std::nullopt;
        return Part::call(copy->second.node, 0, step.map);
    };
    std::vector<Part> pending{part};
    std::vector<Part> parts;
    while (!pending.empty()) {
        const Part call = pending.back();
        if (done(call)) {
            pending.pop_back();
            continue;
        }
        parts.clear();
        for (const Part& inner : parts_of(call.node)) {
            const Part step = shifted(inner, call.offset);
            if (const auto copy = done(step)) {
                parts.push_back(*copy);
            } else {
                pending.push_back(step);
            }
        }
        if (parts.size() == nodes_[call.node].count) copies[key(call)] = add(parts);
    }
    return done(part).value_or(nothing());
}

std::vector<int> DraftPlan::callers(plan::NodeId root) const {
    std::vector<int> calls(root + 1);
    calls[root] = 1;
    for (plan::NodeId node = root; node > 0; --node) {
        if (calls[node] == 0) continue;
        for (const Part& part : parts_of(node)) {
            if (!part.is_move()) ++calls[part.node];
        }
    }
    return calls;
}

Natural DraftPlan::length(Part root) const {
    if (root.is_move()) return 1;
    std::vector<int> calls = callers(root.node);
    std::vector<Natural> lengths(calls.size());
    for (plan::NodeId node = 0; node <= root.node; ++node) {
        if (calls[node] == 0) continue;
        std::uint64_t moves = 0;
        for (const Part& part : parts_of(node)) {
            if (part.is_move()) {
                ++moves;
                continue;
            }
            lengths[node] += lengths[part.node];
            // A length can take a kilobyte, so it is dropped after its last use.
            if (--calls[part.node] == 0) lengths[part.node] = 0;
        }
        lengths[node] += moves;
    }
    return lengths[root.node];
}

plan::NodeId DraftPlan::copy_to(plan::Builder& builder, Part root) const {
    if (root.is_move()) return builder.add({root});
    const std::vector<int> calls = callers(root.node);
    std::vector<plan::NodeId> nodes(calls.size());
    std::vector<plan::MapId> maps(maps_.size(), plan::same_pegs);
    const auto copied = [&](Part part) {
        if (part.is_move()) return part;
        if (part.map != plan::same_pegs && maps[part.map] == plan::same_pegs) {
            maps[part.map] = builder.map({maps_[part.map].begin(), maps_[part.map].end()});
        }
        return Part::call(nodes[part.node], part.offset, maps[part.map]);
    };
    std::vector<Part> parts;
    for (plan::NodeId node = 0; node <= root.node; ++node) {
        if (calls[node] == 0) continue;
        parts.clear();
        for (const Part& part : parts_of(node)) parts.push_back(copied(part));
        nodes[node] = builder.add(parts);
    }
    return builder.add({copied(root)});
}

}  // namespace hanoi::construct
