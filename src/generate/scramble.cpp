// A random puzzle that is solvable by the way it is made, and so needs no search.
#include <cstdint>
#include <utility>
#include <vector>

#include "generate/generate.hpp"
#include "generate/pairs.hpp"
#include "generate/seeded_random.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace {

using generation::SeededRandom;

Position scattered_like(const Position& like, SeededRandom& rng) {
    if (like.variant() != nullptr)
        return generation::random_stacking(like.shared_variant(), like.pegs(), rng);
    std::vector<std::uint8_t> peg_of(like.disks());
    for (std::uint8_t& peg : peg_of) peg = static_cast<std::uint8_t>(rng.below(like.pegs()));
    return {like.pegs(), std::move(peg_of)};
}

/// Any one of the positions that a random walk passes. Its end would always be a dead end, under
/// rules that have them.
Position walked_from(const Position& start, const Rules& rules, SeededRandom& rng) {
    constexpr int attempts = 50'000;
    const std::vector<Rules::Arc> arcs = rules.arcs();
    Board board(rules, start);
    Position chosen = start;
    std::uint64_t moves = 0;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Rules::Arc arc = arcs[rng.below(arcs.size())];
        if (board.play({board.top(arc.from), arc.from, arc.to}) != Fault::none) continue;
        if (rng.below(++moves) == 0) chosen = board.position();
    }
    return chosen;
}

}  // namespace

Puzzle scrambled(const Puzzle& like, std::uint64_t seed) {
    constexpr int most_draws = 2'000;
    const Rules& rules = like.rules();
    const bool short_pegs = like.variant() != nullptr && like.variant()->has_short_pegs();
    const bool all_joined = rules.strongly_connected() && !short_pegs;
    SeededRandom rng(seed);
    for (int draw = 0; draw < most_draws; ++draw) {
        const Position start = scattered_like(like.start(), rng);
        if (Board(rules, start).legal_moves().empty()) continue;
        const Position goal =
            all_joined ? scattered_like(start, rng) : walked_from(start, rules, rng);
        if (goal != start) return {rules, start, goal};
    }
    throw InputError("nothing can move in a puzzle like this: change its size or its rules");
}

}  // namespace hanoi
