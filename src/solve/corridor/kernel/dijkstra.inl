// The search itself, included once for each instruction set after the class template `Row`.

template <std::size_t Lanes>
[[gnu::always_inline]] inline void prefetch_row(const Distance* distances, Node node) {
    constexpr std::size_t lanes_a_cache_line = 32;
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < Lanes; lane += lanes_a_cache_line) {
        __builtin_prefetch(distances + node * Lanes + lane);
    }
}

/// Dijkstra's algorithm on nodes. A visit passes on all of a node's distances at once, though only
/// the least is sure to be final, so a node is visited again if another of them improves.
template <std::size_t Lanes, bool Guided>
void dijkstra(PathSearch& search) {
    const Graph& graph = *search.graph;
    const Distance* const costs = search.lookahead->costs.data();
    const WaypointSet* const passable = search.lookahead->passable.data();
    Distance* const distances = search.distances;
    const Distance* const opposite = search.opposite;
    std::uint64_t edges_followed = 0;
    std::uint64_t waypoints_improved = 0;

    BucketQueue queue(graph.size());
    const std::size_t origin = search.lookahead->origin;
    std::copy_n(costs + origin * Lanes, Lanes, distances + search.source * Lanes);
    queue.push(search.source, Guided ? opposite[search.source * Lanes + origin] : 0);

    const auto visit = [&](Node node) {
        const Distance* const here = distances + node * Lanes;
        const Row<Lanes> offers = Row<Lanes>(here).plus_one();
        const std::span<const Edge> edges = graph.edges_of(node);
        edges_followed += edges.size();
        for (const Edge edge : edges) {
            const std::size_t row = edge.target() * Lanes;
            Row<Lanes> there(distances + row);
            // The costs obey the triangle inequality, so an offer that does not improve its own
            // waypoint improves no other.
            WaypointSet better = offers.less_than(there);
            std::uint64_t any = 0;
            for (std::size_t word = 0; word * 64 < Lanes; ++word) {
                any |= better[word] &= passable[edge.arc()][word];
            }
            if (any == 0) continue;
            unsigned priority = infinite;
            for (std::size_t word = 0; word * 64 < Lanes; ++word) {
                for (std::uint64_t bits = better[word]; bits != 0; bits &= bits - 1) {
                    const std::size_t waypoint = word * 64 + std::countr_zero(bits);
                    const unsigned offer = here[waypoint] + 1U;
                    there.lower(static_cast<Distance>(offer), costs + waypoint * Lanes);
                    priority = std::min(priority, offer + (Guided ? opposite[row + waypoint] : 0U));
                    ++waypoints_improved;
                }
            }
            there.store(distances + row);
            queue.push(edge.target(), priority);
        }
    };

    Node visited = 0;
    unsigned batches = 0;
    BucketQueue::Batch batch{};
    for (unsigned priority = 0; priority < queue.limit() && visited < search.enough; ++priority) {
        while (queue.pop(priority, batch)) {
            if (++batches % steps_a_poll == 0 && search.poll != nullptr) (*search.poll)();
            const std::span<const Node> nodes(batch.nodes.data(), batch.size);
            // The search would otherwise spend most of its time waiting for memory.
            for (const Node node : nodes) {
                __builtin_prefetch(graph.edges_of(node).data());
                prefetch_row<Lanes>(distances, node);
            }
            for (const Node node : nodes) {
                for (const Edge edge : graph.edges_of(node)) {
                    prefetch_row<Lanes>(distances, edge.target());
                    if constexpr (Guided) prefetch_row<Lanes>(opposite, edge.target());
                }
            }
            for (const Node node : nodes) {
                if constexpr (Guided) {
                    Distance& first = search.priorities[node];
                    visited += first == infinite ? 1 : 0;
                    first = std::min(first, static_cast<Distance>(priority));
                }
                visit(node);
            }
        }
    }
    search.edges_followed = edges_followed;
    search.waypoints_improved = waypoints_improved;
}

template <std::size_t Lanes>
void dijkstra_with_lanes(PathSearch& search) {
    search.opposite != nullptr ? dijkstra<Lanes, true>(search) : dijkstra<Lanes, false>(search);
}

void run_dijkstra(PathSearch& search) {
    switch (search.lookahead->lanes) {
        case 32:
            return dijkstra_with_lanes<32>(search);
        case 64:
            return dijkstra_with_lanes<64>(search);
        default:
            return dijkstra_with_lanes<most_waypoints>(search);
    }
}
