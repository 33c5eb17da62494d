// Small spaces: one end is drawn, and the other from the list of all its unused partners.
#include <algorithm>
#include <map>
#include <numeric>

#include "generate/pairs.hpp"
#include "solve/distance_table.hpp"

namespace hanoi::generation {
namespace {

struct Partner {
    std::uint32_t number;
    std::uint32_t distance;
};

/// The partners of one end that are still unused. Where memory is short the list is dropped, and
/// later made again from the choices so far.
struct Unused {
    std::vector<Partner> partners;
    std::vector<std::uint32_t> choices;
};

std::optional<std::uint64_t> table_size(const GenerateOptions& options) {
    const int pegs = options.rules.pegs();
    // With both ends free, a refusal takes a table for every position.
    const int steps = options.start || options.goal ? 1 << 24 : 80'000;
    return positions_within(options.disks, pegs, steps / (pegs * pegs));
}

}  // namespace

bool fits_tables(const GenerateOptions& options) { return table_size(options).has_value(); }

Natural draw_from_tables(const GenerateOptions& options, std::vector<GeneratedPuzzle>& puzzles) {
    const bool backwards = options.goal.has_value();
    const Rules rules = backwards ? options.rules.reversed() : options.rules;
    const auto position = [&](std::uint64_t number) {
        return numbered_position(number, options.disks, rules.pegs());
    };
    const std::optional<Position>& fixed = backwards ? options.goal : options.start;
    std::vector<std::uint64_t> anchors(fixed ? 1 : *table_size(options));
    std::iota(anchors.begin(), anchors.end(), fixed ? number_of(*fixed) : 0);
    const std::uint64_t least = options.distance.value_or(1).saturated();
    const std::uint64_t most = options.distance.value_or(UINT64_MAX).saturated();

    SeededRandom rng(options.seed);
    std::map<std::uint64_t, Unused> unused;
    std::uint64_t room = options.budget.memory.value_or(UINT64_MAX) / 2;
    std::uint32_t farthest = 0;
    const auto list_partners = [&](std::uint64_t anchor) {
        const std::vector<std::uint32_t> table = distances_from(rules, position(anchor));
        std::vector<Partner> partners;
        for (std::uint32_t number = 0; number < table.size(); ++number) {
            const std::uint32_t distance = table[number];
            if (distance == unreachable) continue;
            farthest = std::max(farthest, distance);
            if (distance >= least && distance <= most) partners.push_back({number, distance});
        }
        partners.shrink_to_fit();
        return partners;
    };
    while (puzzles.size() < options.count && !anchors.empty()) {
        const std::uint64_t anchor = rng.take(anchors);
        auto& [partners, choices] = unused[anchor];
        bool keep = true;
        if (partners.empty()) {
            partners = list_partners(anchor);
            if (partners.empty()) continue;
            for (const std::uint32_t choice : choices) remove_at(partners, choice);
            const std::uint64_t bytes = partners.capacity() * sizeof(Partner);
            keep = fixed || bytes <= room;
            room -= std::min(room, bytes);
        }
        choices.push_back(static_cast<std::uint32_t>(rng.below(partners.size())));
        const Partner partner = remove_at(partners, choices.back());
        add_unless_excluded(options,
                            {{options.rules, position(backwards ? partner.number : anchor),
                              position(backwards ? anchor : partner.number)},
                             partner.distance},
                            puzzles);
        if (!partners.empty()) anchors.push_back(anchor);
        if (!keep) partners = std::vector<Partner>();
    }
    return farthest;
}

}  // namespace hanoi::generation
