#include "search/explore.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/checkpoints.hpp"

namespace hanoi {
namespace {

using namespace search;

// Layers are kept in a vector that doubles, and then printed.
constexpr std::size_t bytes_per_layer = 40;

void fill_layers(Engine& engine, const Word& start, Checkpoints checkpoints,
                 std::vector<std::uint64_t>& layers) {
    MemoryReservation reservation(engine.tracker);
    const auto add = [&](std::uint64_t layer) {
        reservation.add(bytes_per_layer);
        layers.push_back(layer);
        engine.tracker.begin_depth(layers.size());
    };
    const auto notes = [&] {
        std::string out;
        pack(out, bytes_of(layers.data(), layers.size()));
        return out;
    };
    for (Unpacker in = checkpoints.notes(); !in.rest().empty();) add(in.number());
    if (checkpoints.finished()) return;
    BreadthFirstSearch bfs(engine, Direction::forwards, static_cast<int>(start.size()),
                           engine.symmetry.fixing(pegs_in(start)));
    if (!checkpoints.restore({&bfs})) {
        bfs.start_from({start});
        add(1);
    }
    for (std::uint64_t layer = bfs.advance(); !bfs.exhausted(); layer = bfs.advance()) {
        add(layer);
        checkpoints.offer({&bfs}, notes);
    }
    checkpoints.finish(notes);
}

/// A low estimate of the bytes that a search will need.
struct MemoryEstimate {
    double memory = 0;
    double in_all = 0;  // With what could go to disk.
};

/// Extrapolates, on the low side, from two quick searches with the smallest disks alone. Only where
/// every position can be reached: otherwise the start decides how many are.
MemoryEstimate least_bytes(Engine& engine, const Word& start) {
    const double pegs = engine.rules.pegs();
    const auto disks = static_cast<double>(start.size());
    const double positions = std::pow(pegs, disks);
    if (positions < 1e10 || !engine.rules.strongly_connected()) return {};
    if (positions > 1e19) return {0, std::min(positions / 10, 1e300)};  // Past 64-bit counts, too.
    const auto probed = static_cast<std::size_t>(std::log(5e6) / std::log(pegs));
    std::array<Exploration, 2> probes;
    fill_layers(engine, start.substr(start.size() - probed + 2), {}, probes[0].layers);
    fill_layers(engine, start.substr(start.size() - probed), {}, probes[1].layers);
    const auto extrapolated = [&](std::uint64_t smaller, std::uint64_t larger) {
        const double growth = std::sqrt(static_cast<double>(larger) / static_cast<double>(smaller));
        return static_cast<double>(larger) *
               std::pow(std::max(1.0, 0.9 * growth), disks - static_cast<double>(probed));
    };
    const Symmetry symmetry = engine.symmetry.fixing(pegs_in(start));
    double images = 1;
    for (int peg = 0; peg < engine.rules.pegs(); ++peg)
        images *= std::popcount(symmetry.twins(peg) >> peg);
    // A block lives for several levels, so a position in the widest layer costs several bits.
    const double for_blocks = extrapolated(probes[0].width(), probes[1].width()) / images / 2;
    const double for_keys =
        std::pow(pegs, disks - Geometry::most_disks(engine.rules)) / images * sizeof(Bucket);
    const double for_layers =
        pegs == 3 ? extrapolated(probes[0].radius(), probes[1].radius()) * bytes_per_layer : 0;
    return {for_keys + for_layers, for_blocks + for_keys + for_layers};
}

}  // namespace

std::uint64_t Exploration::states() const {
    return std::accumulate(layers.begin(), layers.end(), std::uint64_t{0});
}

std::uint64_t Exploration::radius() const { return layers.empty() ? 0 : layers.size() - 1; }

std::uint64_t Exploration::width() const {
    return layers.empty() ? 0 : *std::max_element(layers.begin(), layers.end());
}

Exploration search::explore_disks(const Rules& rules, const Position& start, const Budget& budget) {
    const Word word = word_of(Puzzle(rules, start, start).start());
    Exploration result;
    Engine engine(rules, budget);
    result.outcome = engine.run([&] {
        const MemoryEstimate need = least_bytes(engine, word);
        if (need.in_all > 0) {
            const Engine::Capacity capacity = engine.capacity();
            if (need.memory > capacity.memory) result.bytes_needed = need.memory;
            if (need.in_all > capacity.with_disk) result.bytes_needed = need.in_all;
            if (result.bytes_needed) throw Stopped(Outcome::out_of_memory);
        }
        engine.tracker.positions = 0;
        fill_layers(engine, word, Checkpoints(engine, word), result.layers);
    });
    return result;
}

}  // namespace hanoi
