// The panels of the two methods that try positions, from the record of what they did.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/words.hpp"
#include "reasoning_panel.hpp"
#include "solve/solve.hpp"
#include "teach/teach.hpp"

namespace hanoi::reasoning {
namespace {

constexpr std::size_t most_layer_columns = 80;

using Layers = std::span<const std::uint64_t>;

/// One side of a search that has come `depth` moves. A column stands for `span` layers, and has
/// the size of the largest.
JsonValue side_json(std::string_view name, Layers layers, std::size_t depth, std::size_t span) {
    std::vector<std::uint64_t> columns;
    for (std::size_t first = 0; first < layers.size(); first += span) {
        const Layers part = layers.subspan(first, std::min(span, layers.size() - first));
        columns.push_back(*std::max_element(part.begin(), part.end()));
    }
    const Layers seen = layers.first(depth + 1);
    return JsonValue::object(
        {{"name", name},
         {"columns", columns},
         {"span", span},
         {"depth", depth},
         {"frontier", teach::brief(seen.back())},
         {"seen", teach::brief(std::accumulate(seen.begin(), seen.end(), std::uint64_t{0}))}});
}

std::string frontiers_caption(const search::Frontiers& frontiers, std::size_t round,
                              std::size_t rounds) {
    if (round == 0) return "The search begins at both ends. Play the moves to see it grow.";
    const std::string lead = fmt::format("Round {} of {}: ", grouped(round), grouped(rounds));
    if (round == rounds) {
        return lead +
               (round > frontiers.start_grew.size() ? "one move joins the frontiers"
                                                    : "the frontiers meet") +
               ", so no way is shorter.";
    }
    if (frontiers.start_grew[round - 1]) return lead + "the start’s side goes one move further.";
    return lead + (frontiers.mirrored ? "the goal’s side mirrors it, and needs no search."
                                      : "the goal’s side goes one move further.");
}

std::string added_disks(int smallest, int largest) {
    return smallest == largest ? fmt::format("disk {} alone", largest)
                               : fmt::format("disks {} to {}", largest, smallest);
}

}  // namespace

Panels of_search(const MoveSequence& sequence, const Natural& step) {
    const search::Frontiers& frontiers = sequence.workings->frontiers;
    const std::size_t rounds = sequence.plan.length().saturated();
    const std::size_t round = step.saturated();
    const std::size_t grown = std::min(round, frontiers.start_grew.size());
    const auto first = frontiers.start_grew.begin();
    const auto forwards = static_cast<std::size_t>(
        std::count(first, first + static_cast<std::ptrdiff_t>(grown), true));
    const std::size_t span = rounds / most_layer_columns + 1;
    const std::string scale =
        span == 1 ? " A column holds the positions at one distance from its end."
                  : fmt::format(" A column shows the most positions at any of {} distances.",
                                grouped(span));
    return {panel("frontiers", "The two frontiers",
                  frontiers_caption(frontiers, round, rounds) + scale,
                  {side_json("From the start", frontiers.from_start, forwards, span),
                   side_json("From the goal", frontiers.from_goal, grown - forwards, span)})};
}

Panels of_corridor(const MoveSequence& sequence, const Natural& step) {
    constexpr std::string_view title = "What the corridor keeps";
    const Workings& workings = *sequence.workings;
    if (workings.corridor.empty()) {
        return {panel("rows", title,
                      "A corridor holds every position of a solution. With fewer disks, there is "
                      "room for one.",
                      {row("Nothing: this solution is too long.",
                           "It comes from a formula or a construction.", 0, "plain")})};
    }
    const int disks = static_cast<int>(workings.corridor.size());
    const int pegs = sequence.puzzle.pegs();
    const int moving = step == 0 ? 0 : sequence.plan.move(step).disk;
    const auto width = [&](double log_positions) {
        return 100 * log_positions / (disks * std::log(pegs));
    };
    std::string caption =
        "The disks are added from the largest, each to the positions kept so far.";
    std::vector<JsonValue> stages;
    int disk = disks;
    for (const corridor::Stage& stage : workings.corridor) {
        const int added = disks - disk + 1;
        const std::string all = teach::brief(Natural::power(pegs, added));
        stages.push_back(JsonValue::object(
            {{"disk", disk},
             {"current", disk == moving},
             {"counts", std::vector{teach::brief(stage.kept), teach::brief(stage.tried), all}},
             {"percents", std::vector{width(std::log(stage.kept)), width(std::log(stage.tried)),
                                      width(added * std::log(pegs))}}}));
        if (disk == moving) {
            caption = fmt::format(
                "Disk {} moves. With {} there are {} positions. The corridor tried {} and kept {}.",
                disk, added_disks(disk, disks), all, grouped(stage.tried), grouped(stage.kept));
        }
        --disk;
    }
    caption += " Widths are logarithmic.";
    if (!workings.corridor_needed) caption += " The minimum here is known without a corridor.";
    return {panel("corridor", title, caption, stages)};
}

}  // namespace hanoi::reasoning
