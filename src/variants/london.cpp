#include "variants/london.hpp"

#include <algorithm>
#include <array>

namespace hanoi {

std::string_view name(Hierarchy hierarchy) {
    constexpr std::array names{"tower", "partial", "flat"};
    return names.at(static_cast<std::size_t>(hierarchy));
}

namespace variants {
namespace {

/// The colours on each peg, from bottom to top.
using Colours = std::vector<std::string>;

Colours colours_of(const Position& position) {
    Colours colours;
    for (const std::vector<int>& stack : position.stacks()) {
        colours.emplace_back();
        for (const int ball : stack) colours.back() += position.variant()->piece(ball).colour;
    }
    return colours;
}

void widen(Interval& interval, const Interval& other, std::uint64_t added) {
    interval = {std::min(interval.least, other.least + added),
                std::max(interval.most, other.most + added)};
}

}  // namespace

Hierarchy hierarchy_of(const Position& position) {
    if (position.tower_peg()) return Hierarchy::tower;
    for (int ball = 1; ball <= position.disks(); ++ball) {
        if (position.level_of(ball) > 0) return Hierarchy::partial;
    }
    return Hierarchy::flat;
}

Measures measures_of(const Puzzle& puzzle, const Paths& paths) {
    const Colours goal = colours_of(puzzle.goal());
    std::vector<Colours> nodes(paths.nodes);
    nodes[0] = colours_of(puzzle.start());
    for (const Paths::Edge& edge : paths.edges) {
        Colours& after = nodes[edge.head] = nodes[edge.tail];
        after[edge.to] += after[edge.from].back();
        after[edge.from].pop_back();
    }
    const auto top_in_place = [&](std::uint32_t node, int peg) {
        return goal[peg].starts_with(nodes[node][peg]);
    };

    // For each node, over the ways from there to the goal.
    std::vector<Interval> depth(paths.nodes, {UINT64_MAX, 0});
    std::vector<Interval> counter = depth;
    depth.back() = counter.back() = {0, 0};
    for (auto edge = paths.edges.rbegin(); edge != paths.edges.rend(); ++edge) {
        const bool placed = top_in_place(edge->head, edge->to);
        widen(depth[edge->tail], placed ? Interval{0, 0} : depth[edge->head], placed ? 0 : 1);
        widen(counter[edge->tail], counter[edge->head],
              top_in_place(edge->tail, edge->from) ? 1 : 0);
    }
    return {paths.count(), hierarchy_of(puzzle.start()), hierarchy_of(puzzle.goal()), depth[0],
            counter[0]};
}

std::string colourless_key(const Puzzle& puzzle) {
    std::string seen;
    std::string key;
    for (const Position* end : {&puzzle.start(), &puzzle.goal()}) {
        for (const std::string& stack : colours_of(*end)) {
            for (const char colour : stack) {
                if (seen.find(colour) == std::string::npos) seen += colour;
                key += static_cast<char>('a' + seen.find(colour));
            }
            key += '/';
        }
    }
    return key;
}

Puzzle recoloured(const Puzzle& puzzle, int steps) {
    const Variant& variant = *puzzle.variant();
    std::string colours;
    for (int ball = variant.pieces(); ball >= 1; --ball) colours += variant.piece(ball).colour;
    std::string palette = colours;
    palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
    const auto next = [&](char colour) {
        return palette[(palette.find(colour) + steps) % palette.size()];
    };
    std::transform(colours.begin(), colours.end(), colours.begin(), next);
    const auto other = Variant::balls(colours, variant.capacities());
    const auto repainted = [&](const Position& position) {
        Stacks stacks = position.stacks();
        for (std::vector<int>& stack : stacks) {
            for (int& ball : stack)
                ball += other->find({1, next(variant.piece(ball).colour)}).first -
                        variant.alike(ball).first;
        }
        return Position(other, stacks);
    };
    return {puzzle.rules(), repainted(puzzle.start()), repainted(puzzle.goal())};
}

}  // namespace variants
}  // namespace hanoi
