// Three pegs: the greatest distance, and all the puzzles at a distance that few have.
#include "generate/pairs.hpp"
#include "hanoi/solve.hpp"

namespace hanoi::generation {
namespace {

/// In disks, summed over all distances worked out: a few seconds.
constexpr std::int64_t free_work = 1'500'000;

/// A pair whose `open` smallest disks are still to be placed at the free ends.
struct Branch {
    Position start;
    Position goal;
    int open = 0;
};

}  // namespace

GeneratedPuzzle farthest_towers(const Rules& rules, int disks) {
    std::optional<GeneratedPuzzle> best;
    for (const Rules::Arc& arc : Rules::classic().arcs()) {
        Puzzle puzzle(rules, Position::tower(disks, 3, arc.from),
                      Position::tower(disks, 3, arc.to));
        const Natural moves = *count(puzzle).moves;
        if (!best || moves > best->minimum) best = {std::move(puzzle), moves};
    }
    return *best;
}

// Placing the k smallest disks anew changes a distance by at most their diameter at each free end,
// so a branch that is farther than that from the target holds no puzzle.
std::optional<std::vector<GeneratedPuzzle>> list_all(const GenerateOptions& options,
                                                     std::uint64_t draws) {
    const int disks = options.disks;
    const std::int64_t most_work = free_work + static_cast<std::int64_t>(draws) * disks * 64;
    std::int64_t work = std::int64_t{3} * disks * disks;
    if (work > most_work) return std::nullopt;
    const int free_ends = options.start || options.goal ? 1 : 2;
    std::vector<Natural> slack;
    for (int open = 0; open <= disks; ++open) {
        slack.push_back(farthest_towers(options.rules, open).minimum * free_ends);
    }
    const Natural& target = *options.distance;
    const Position tower = Position::tower(disks, 3, 0);
    std::vector<Branch> branches{
        {options.start.value_or(tower), options.goal.value_or(tower), disks}};
    std::vector<GeneratedPuzzle> all;
    while (!branches.empty()) {
        const Branch branch = std::move(branches.back());
        branches.pop_back();
        work += disks;
        if (work > most_work) return std::nullopt;
        const Natural moves =
            *measure(options, {options.rules, branch.start, branch.goal}, options.budget);
        const int disk = branch.open;
        if (moves > target + slack[disk] || target > moves + slack[disk]) continue;
        if (disk == 0) {
            all.push_back({{options.rules, branch.start, branch.goal}, moves});
            continue;
        }
        for (int from = 0; from < (options.start ? 1 : 3); ++from) {
            for (int to = 0; to < (options.goal ? 1 : 3); ++to) {
                branches.push_back(
                    {options.start ? branch.start : gathered(branch.start, disk, from),
                     options.goal ? branch.goal : gathered(branch.goal, disk, to), disk - 1});
            }
        }
    }
    return all;
}

}  // namespace hanoi::generation
