// A search holds all that it has reached, and does not mark what is new. So a layer is what a
// second search, which stops one level earlier, lacks.
#include "search/layer.hpp"

#include <algorithm>

#include "search/breadth_first_search.hpp"

namespace hanoi::search {
namespace {

/// The bucket's reached positions, as one block of cells after another.
std::vector<Cell> reached_cells(const BreadthFirstSearch& bfs, const Word& key) {
    const Geometry& geometry = bfs.layout().geometry;
    const std::size_t cells = geometry.cells;
    std::vector<Cell> all(geometry.blocks * cells);
    const Bucket* bucket = bfs.buckets().find(key);
    if (bucket == nullptr) return all;
    const Sweep* sweep = bucket->full ? nullptr : &bfs.buckets().load(*bucket, 0);
    for (int block = 0; block < geometry.blocks; ++block) {
        if (sweep == nullptr || (sweep->reached[block / 64] >> block % 64 & 1U) != 0)
            std::copy_n(geometry.full.data(), cells, &all[block * cells]);
    }
    for (std::size_t i = 0; sweep != nullptr && i < sweep->before.size; ++i)
        std::copy_n(sweep->before.blocks + i * cells, cells,
                    &all[sweep->before.indexes[i] * cells]);
    return all;
}

std::vector<Word> newly_reached(const BreadthFirstSearch& later,
                                const BreadthFirstSearch& earlier) {
    const Geometry& geometry = later.layout().geometry;
    std::vector<Word> words;
    for (const Bucket* bucket : later.grown()) {
        std::vector<Cell> fresh = reached_cells(later, *bucket->key);
        const std::vector<Cell> old = reached_cells(earlier, *bucket->key);
        for (std::size_t i = 0; i < fresh.size(); ++i) fresh[i] &= ~old[i];
        for (int block = 0; block < geometry.blocks; ++block) {
            for_each_bit(&fresh[block * geometry.cells], geometry.cells, [&](int bit) {
                words.push_back(geometry.position(*bucket->key, block, bit));
            });
        }
    }
    std::sort(words.begin(), words.end());
    return words;
}

}  // namespace

Layer layer_at(const Rules& rules, const Position& start, std::uint64_t distance,
               const LayerLimits& limits, const Budget& budget) {
    Layer layer;
    if (distance == 0) return {Outcome::done, std::vector{start}};
    Engine engine(rules, budget);
    layer.outcome = engine.run([&] {
        engine.tracker.allow_work(limits.work);
        engine.tracker.expect_depth(distance);
        const std::vector seeds{word_of(start)};
        BreadthFirstSearch later(engine, Direction::forwards, seeds, Symmetry());
        std::uint64_t size = 0;
        while (later.depth() < distance && !later.exhausted()) {
            engine.tracker.begin_depth(later.depth() + 1);
            size = later.advance();
        }
        if (size > limits.positions) return;
        std::vector<Position> positions;
        if (size > 0) {
            engine.tracker.allow_work(unlimited);
            BreadthFirstSearch earlier(engine, Direction::forwards, seeds, Symmetry());
            while (earlier.depth() + 1 < distance) earlier.advance();
            for (const Word& word : newly_reached(later, earlier))
                positions.push_back(position_of(word, rules.pegs()));
        }
        layer.positions = std::move(positions);
    });
    return layer;
}

}  // namespace hanoi::search
