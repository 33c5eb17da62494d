#include "teach/choices.hpp"

#include <algorithm>

#include "solve/classic/classic.hpp"
#include "solve/frame_stewart.hpp"
#include "solve/three_peg.hpp"
#include "teach/phrases.hpp"

namespace hanoi::teach {
namespace {

Route weigh(const std::vector<int>& pegs, const std::vector<std::optional<Natural>>& legs,
            const Rules& rules, const Labels& labels) {
    Route route{pegs, labels[pegs[0]], std::nullopt, ""};
    for (std::size_t i = 1; i < pegs.size(); ++i) {
        route.text += " to " + labels[pegs[i]];
        if (!route.cost.empty() || rules.allows(pegs[i - 1], pegs[i])) continue;
        route.cost = "impossible: " + way_text(pegs[i - 1], pegs[i], labels) + " is not allowed";
    }
    if (!route.cost.empty()) return route;
    Natural moves = pegs.size() - 1;
    std::string sum;
    for (const std::optional<Natural>& leg : legs) {
        if (!leg) {
            route.cost = "impossible for the smaller disks";
            return route;
        }
        moves += *leg;
        sum += (sum.empty() ? "" : " + 1 + ") + brief(*leg);
    }
    route.moves = moves;
    route.cost = (moves > 1'000'000 ? "" : sum + " = ") + brief(moves);
    return route;
}

}  // namespace

std::vector<Route> routes_of(const Puzzle& puzzle, const Labels& labels) {
    const int disk = puzzle.disks();
    const classic::Task task{disk, puzzle.start().peg_of(disk), puzzle.goal().peg_of(disk)};
    const three_peg::Legs legs = three_peg::legs(puzzle);
    Route direct = weigh({task.from, task.to}, legs.direct, puzzle.rules(), labels);
    Route detour = weigh({task.from, task.spare(), task.to}, legs.detour, puzzle.rules(), labels);
    direct.taken = direct.moves && (!detour.moves || *direct.moves <= *detour.moves);
    detour.taken = !direct.taken;
    return {direct, detour};
}

std::vector<Split> splits_of(int disks, int pegs) {
    const int best = frame_stewart::parked(disks, pegs);
    const int reach = disks <= 12 ? disks : 4;
    // With three pegs, the rest would have two, and so can only be one disk.
    const int least = pegs == 3 ? best : std::max(1, best - reach);
    std::vector<Split> splits;
    for (int k = least; k <= std::min(disks - 1, best + reach); ++k) {
        splits.push_back({k, frame_stewart::length(k, pegs),
                          pegs == 3 ? 1 : frame_stewart::length(disks - k, pegs - 1), k == best});
    }
    return splits;
}

}  // namespace hanoi::teach
