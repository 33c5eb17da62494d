#include "solve/construct/block_costs.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "solve/frame_stewart.hpp"

namespace hanoi::construct {
namespace {

constexpr std::array<Effort, 6> efforts{{
    {max_pegs, max_pegs, 0, 32, false, 100'000, 15'000'000},
    {3, max_pegs, 6, 8, false, 100'000, 20'000'000},
    {2, max_pegs, 3, 0, false, 200'000, 65'000'000},
    {2, max_pegs, 2, 0, true, 700'000, 70'000'000},
    {2, 6, 2, 0, true, 3'000'000, 100'000'000},
    {2, 3, 2, 0, true, 3'000'000, 30'000'000},
}};
// A single disk can cross any arc while the small block waits on one of three pegs.
constexpr int fewest_parks = 3;
// Rows stop here, so that no sum of costs overflows.
constexpr double greatest_cost = 1e250;
// The work of allocating and clearing, in the unit of one relaxed edge.
constexpr int overhead = 40;

/// The fewest moves of a lone disk between any two pegs but `closed`.
Costs hops(const PegGraph& graph, int closed) {
    const int pegs = graph.pegs();
    Costs costs(static_cast<std::size_t>(pegs) * pegs, infinite_cost);
    for (int from = 0; from < pegs; ++from) {
        costs[from * pegs + from] = 0;
        if (from == closed) continue;
        std::vector<int> queue{from};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (int to = 0; to < pegs; ++to) {
                if (to == closed || !has(graph.targets(queue[next]), to)) continue;
                if (costs[from * pegs + to] < infinite_cost) continue;
                costs[from * pegs + to] = costs[from * pegs + queue[next]] + 1;
                queue.push_back(to);
            }
        }
    }
    return costs;
}

Shape::Row empty_row(int disks, int pegs) {
    const auto pairs = static_cast<std::size_t>(pegs) * pegs;
    Shape::Row row{disks, Costs(pairs, infinite_cost), std::vector<int>(pairs, -1)};
    for (int peg = 0; peg < pegs; ++peg) row.costs[peg * pegs + peg] = 0;
    return row;
}

/// Moves the large block of `costs`, as `leaving` gave them, just once. False if that does not
/// take it to every peg that `reachable`, the costs for fewer disks, says it might get to.
bool cross_once(const TwoBlockPuzzle& blocks, int from, const double* reachable, Costs& costs) {
    const int pegs = blocks.pegs;
    PegSet reached = 0;
    for (int park = 0; park < blocks.park_count(); ++park) {
        const int state = park * pegs + from;
        for (int to = 0; to < pegs; ++to) {
            if (to != from)
                costs[park * pegs + to] = costs[state] + blocks.large[state * pegs + to];
            const double back = blocks.small[blocks.parks[park] * pegs + to];
            if (costs[park * pegs + to] + back < infinite_cost || reachable[to] == infinite_cost) {
                reached |= only(to);
            }
        }
    }
    return (reached | only(from)) == only(pegs) - 1;
}

}  // namespace

TransferTables::TransferTables(const PegGraph& graph, int disks) {
    for (const Effort& effort : efforts) {
        effort_ = effort;
        work_ = 0;
        bulk_ = 0;
        shapes_.clear();
        whole_ = shape_of(graph);
        if (whole_->complete) break;
        const int reached = row(*whole_, disks).disks;
        if (!spent() || reached >= disks) break;
    }
}

Shape* TransferTables::shape_of(const PegGraph& graph) {
    const auto [entry, added] = shapes_.try_emplace(graph.key(), graph);
    Shape& shape = entry->second;
    if (added) {
        shape.complete = graph.pegs() >= min_pegs && graph.complete();
        shape.full = graph.pegs() < min_pegs;
        shape.rows.push_back({1, hops(graph, -1), {}});
        const std::int64_t pairs = graph.pegs() * graph.pegs();
        bulk_ += pairs * graph.pegs();
        work_ += pairs * graph.pegs();
    }
    return &shape;
}

void TransferTables::open(Shape& shape) {
    if (!shape.parks.empty()) return;
    const PegGraph& graph = shape.graph;
    const auto leaves_connected = [&](int peg) {
        return graph.pegs() > min_pegs && graph.strongly_connected(graph.all() ^ only(peg));
    };
    // Prefer parking pegs whose loss leaves the other pegs strongly connected, and then those with
    // the fewest arcs.
    std::vector<std::tuple<bool, int, int>> ranking;
    ranking.reserve(graph.pegs());
    for (int peg = 0; peg < graph.pegs(); ++peg) {
        ranking.emplace_back(!leaves_connected(peg), graph.degree(peg), peg);
    }
    std::sort(ranking.begin(), ranking.end());
    const bool too_deep = whole_->pegs() - shape.pegs() >= effort_.depth;
    const int with_components = shape.complete ? max_pegs : too_deep ? 0 : effort_.parks;
    for (int park = 0; park < std::min(graph.pegs(), std::max(with_components, fewest_parks));
         ++park) {
        const int peg = std::get<2>(ranking[park]);
        shape.parks.push_back(peg);
        shape.components.emplace_back();
        if (park >= with_components) continue;
        if (leaves_connected(peg)) shape.connected_parks |= only(peg);
        for (const std::vector<int>& pegs : graph.components(graph.all() ^ only(peg))) {
            shape.components.back().push_back({shape_of(graph.on(pegs)), pegs});
        }
        work_ += std::int64_t{graph.pegs()} * (graph.pegs() + 4 * overhead);
    }
}

double TransferTables::classic_cost(int disks, int pegs) {
    Costs& costs = classic_costs_[pegs];
    if (disks <= 1) return disks;
    if (costs.empty()) costs = {0, 1};
    for (int size = static_cast<int>(costs.size()); size <= disks; ++size) {
        const int small = frame_stewart::parked(size, pegs);
        costs.push_back(costs[small] + costs[small] + classic_cost(size - small, pegs - 1));
    }
    return costs[disks];
}

double TransferTables::worst(Shape& shape, int disks) {
    if (shape.complete) return classic_cost(disks, shape.pegs());
    const Shape::Row& best = row(shape, disks);
    return best.disks < disks ? infinite_cost
                              : *std::max_element(best.costs.begin(), best.costs.end());
}

// The recursion through large_costs() loses a peg at each turn.
const Shape::Row& TransferTables::row(Shape& shape, int disks) {
    if (shape.complete) {
        Shape::Row& row = shape.formula_rows[disks];
        if (row.disks == 0) {
            row = {disks, empty_row(disks, shape.pegs()).costs, {}};
            std::replace(row.costs.begin(), row.costs.end(), infinite_cost,
                         classic_cost(disks, shape.pegs()));
        }
        return row;
    }
    while (shape.rows.back().disks < disks && !shape.full) add_row(shape);
    return *std::partition_point(shape.rows.begin(), shape.rows.end() - 1,
                                 [&](const Shape::Row& row) { return row.disks < disks; });
}

int TransferTables::large_block(Shape& shape, int disks, int from, int to) {
    if (shape.complete) return disks - frame_stewart::parked(disks, shape.pegs());
    const Shape::Row& best = row(shape, disks);
    return std::min(disks, best.disks) - shape.rows[best.cuts[from * shape.pegs() + to]].disks;
}

const Costs& TransferTables::large_costs(Shape& shape, int disks) {
    if (const auto known = shape.large.find(disks); known != shape.large.end()) {
        return known->second;
    }
    open(shape);
    const std::size_t pegs = shape.pegs();
    Costs costs(shape.parks.size() * pegs * pegs, infinite_cost);
    for (std::size_t park = 0; park < shape.parks.size(); ++park) {
        double* const block = &costs[park * pegs * pegs];
        if (disks == 1) {
            const Costs lone = hops(shape.graph, shape.parks[park]);
            std::copy(lone.begin(), lone.end(), block);
            work_ += static_cast<std::int64_t>(pegs * pegs * pegs);
            continue;
        }
        for (const Shape::Component& component : shape.components[park]) {
            const Shape::Row& inner = row(*component.shape, disks);
            if (inner.disks < disks) continue;
            auto cost = inner.costs.begin();
            for (const int from : component.pegs) {
                for (const int to : component.pegs) block[from * pegs + to] = *cost++;
            }
        }
    }
    work_ += static_cast<std::int64_t>(costs.size());
    return shape.large[disks] = std::move(costs);
}

TwoBlockPuzzle TransferTables::two_block_puzzle(Shape& shape, int small, int large) {
    const Costs& costs = large_costs(shape, large);
    return {shape.pegs(), shape.parks, row(shape, small).costs, costs};
}

// The last row is always among them: it leaves the smallest large block, which can go wherever
// a larger one could.
std::vector<int> TransferTables::cuts_to_try(const Shape& shape) const {
    const int last = static_cast<int>(shape.rows.size()) - 1;
    std::vector<int> cuts(shape.rows.back().disks < effort_.all_cuts ? last : 0);
    std::iota(cuts.begin(), cuts.end(), 0);
    cuts.push_back(last);
    std::vector<int> best = shape.rows.back().cuts;
    std::erase(best, -1);
    if (effort_.grain != 0 && !best.empty()) {
        const auto middle = best.begin() + static_cast<std::ptrdiff_t>(best.size() / 2);
        std::nth_element(best.begin(), middle, best.end());
        best = {*middle, *std::max_element(middle, best.end())};
    }
    std::sort(best.begin(), best.end());
    best.erase(std::unique(best.begin(), best.end()), best.end());
    for (const int cut : best) {
        for (int near = cut; near <= std::min(cut + 2, last); ++near) cuts.push_back(near);
    }
    std::sort(cuts.begin(), cuts.end(), std::greater<>());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

int TransferTables::next_size(const Shape& shape) const {
    const Shape::Row& last = shape.rows.back();
    if (effort_.grain == 0 || last.cuts.empty()) return last.disks + 1;
    const int cut = *std::max_element(last.cuts.begin(), last.cuts.end());
    return last.disks + std::max(1, (last.disks - shape.rows[cut].disks) / effort_.grain);
}

void TransferTables::try_cut(Shape& shape, int cut, Shape::Row& next) {
    const int small = shape.rows[cut].disks;
    const TwoBlockPuzzle blocks = two_block_puzzle(shape, small, next.disks - small);
    const int pegs = shape.pegs();
    const Costs& fewer = shape.rows.back().costs;
    for (int from = 0; from < pegs; ++from) {
        Costs costs = blocks.leaving(from);
        if (!effort_.direct || !cross_once(blocks, from, &fewer[from * pegs], costs)) {
            work_ += blocks.relax(costs);
        }
        work_ += static_cast<std::int64_t>(costs.size()) + overhead;
        for (int to = 0; to < pegs; ++to) {
            const int pair = from * pegs + to;
            if (fewer[pair] == infinite_cost) continue;
            for (int park = 0; park < blocks.park_count(); ++park) {
                const double cost =
                    costs[park * pegs + to] + blocks.small[blocks.parks[park] * pegs + to];
                if (cost < next.costs[pair]) {
                    next.costs[pair] = cost;
                    next.cuts[pair] = cut;
                }
            }
        }
    }
}

void TransferTables::add_row(Shape& shape) {
    open(shape);
    Shape::Row next = empty_row(next_size(shape), shape.pegs());
    for (const int cut : cuts_to_try(shape)) try_cut(shape, cut, next);
    work_ += 2 * static_cast<std::int64_t>(next.cuts.size());
    shape.full = spent() || *std::max_element(next.cuts.begin(), next.cuts.end()) < 0 ||
                 std::any_of(
                     next.costs.begin(), next.costs.end(),
                     [](double cost) { return cost > greatest_cost && cost < infinite_cost; });
    shape.rows.push_back(std::move(next));
}

}  // namespace hanoi::construct
