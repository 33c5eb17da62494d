#include "reasoning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/words.hpp"
#include "reasoning_panel.hpp"
#include "teach/teach.hpp"

namespace hanoi::reasoning {

JsonValue panel(std::string_view kind, std::string_view title, std::string_view caption,
                const std::vector<JsonValue>& items) {
    return JsonValue::object(
        {{"kind", kind}, {"title", title}, {"caption", caption}, {"items", items}});
}

JsonValue row(std::string_view text, std::string_view note, int disk, std::string_view state) {
    return JsonValue::object({{"text", text}, {"note", note}, {"disk", disk}, {"state", state}});
}

namespace {

constexpr std::size_t most_splits = 3;
constexpr std::size_t level_columns = 7;
constexpr std::size_t most_levels = 7;

Panels of_three_peg(const MoveSequence& sequence) {
    const Puzzle puzzle = sequence.puzzle.stripped();
    std::vector<JsonValue> rows;
    for (const teach::Route& route : teach::routes_of(puzzle, sequence.labels)) {
        rows.push_back(row(route.text, route.cost + (route.moves ? " moves" : ""), puzzle.disks(),
                           route.taken ? "current" : "struck"));
    }
    return {panel("rows", fmt::format("The two routes of disk {}", puzzle.disks()),
                  "The shorter is taken. Around each move of this disk, the smaller disks make "
                  "theirs, and each of them chooses its route in the same way.",
                  rows)};
}

JsonValue split_json(const teach::Call& call, int pegs, const MoveSequence& sequence,
                     const Natural& step) {
    constexpr std::array verbs{"Park", "Move", "Bring"};
    std::vector<JsonValue> parts;
    for (const teach::Call& part : sequence.calls->inside(call)) {
        const char* state = part.last < step ? "done" : (part.first > step ? "ahead" : "active");
        parts.push_back(JsonValue::object(
            {{"text", fmt::format("{} {}", verbs.at(parts.size()),
                                  teach::range_text(part.smallest, part.largest))},
             {"note", fmt::format("to {}, {}", sequence.labels[part.to.value()],
                                  teach::brief_moves(part.length()))},
             {"disk", part.largest},
             {"state", state}}));
    }
    return JsonValue::object(
        {{"text", fmt::format("{}, with {} pegs", to_text(call, sequence.labels), pegs)},
         {"parts", parts}});
}

JsonValue choices_panel(int disks, int pegs, const Natural& best) {
    const std::vector<teach::Split> splits = teach::splits_of(disks, pegs);
    Natural longest;
    for (const teach::Split& split : splits) longest = std::max(longest, split.total());
    std::vector<JsonValue> bars;
    bars.reserve(splits.size());
    int parked = 0;
    for (const teach::Split& split : splits) {
        if (split.taken) parked = split.parked;
        bars.push_back(JsonValue::object({{"name", fmt::format("park {}", split.parked)},
                                          {"value", teach::brief(split.total())},
                                          {"percent", split.total() * 100 / longest},
                                          {"taken", split.taken}}));
    }
    return panel("bars", fmt::format("How many of the {} disks to park", disks),
                 fmt::format("The moves for each choice. None takes fewer than parking {}: {}.",
                             parked, teach::brief_moves(best)),
                 bars);
}

Panels of_frame_stewart(const MoveSequence& sequence, const Natural& step) {
    const teach::Call root = sequence.calls->root().value();
    if (root.largest == 1) return {};
    const std::vector<teach::Call> stack =
        step == 0 ? std::vector{root} : sequence.calls->stack_at(step);
    std::vector<JsonValue> splits;
    int pegs = sequence.puzzle.pegs();
    for (std::size_t i = 0; i < stack.size() && stack[i].smallest < stack[i].largest; ++i) {
        if (i > 0 && stack[i].smallest > stack[i - 1].smallest) --pegs;
        splits.push_back(split_json(stack[i], pegs, sequence, step));
    }
    std::string caption = "The middle step has one peg fewer: the parked disks take one up.";
    if (splits.size() > most_splits) {
        const std::size_t hidden = splits.size() - most_splits;
        splits.erase(splits.begin() + 1, splits.end() - (most_splits - 1));
        caption += fmt::format(" Not shown: {} after the first.", counted(hidden, "split"));
    }
    Panels panels{panel("splits", "The split", caption, splits)};
    if (sequence.puzzle.pegs() > 3) {
        panels.push_back(choices_panel(root.largest, sequence.puzzle.pegs(), root.length()));
    }
    return panels;
}

std::string levels_caption(const MoveSequence& sequence, std::size_t index) {
    const teach::Levels& levels = *sequence.levels;
    const std::size_t own = levels.stage_of(index);
    const std::string added = fmt::format("Level {} added this move", levels.name_of(own));
    if (own == 0) return added + ", looking at none of the levels below.";
    for (std::size_t later = index + 1; later < levels.planning.steps.size(); ++later) {
        if (levels.stage_of(later) >= own) continue;
        return fmt::format("{} to make way for move {}, {}.", added, grouped(later + 1),
                           teach::move_text(levels.move(later), sequence.labels));
    }
    return added + " to reach the goal, after the moves of the levels above.";
}

// A row for each level and a column for each move near this one. Of many levels, only those that
// added one of these moves.
Panels of_abstraction(const MoveSequence& sequence, const Natural& step) {
    const teach::Levels& levels = *sequence.levels;
    const std::size_t now = step.saturated();
    const std::size_t end =
        std::min(levels.planning.steps.size(), std::max(now + level_columns / 2, level_columns));
    const std::size_t first = end - std::min(end, level_columns);
    std::set<std::size_t> stages;
    for (std::size_t i = first; i < end; ++i) stages.insert(levels.stage_of(i));
    if (levels.planning.stages.size() <= most_levels) {
        for (std::size_t i = 0; i < levels.planning.stages.size(); ++i) stages.insert(i);
    }
    std::vector<JsonValue> rows;
    for (const std::size_t stage : stages) {
        std::vector<JsonValue> cells;
        for (std::size_t i = first; i < end; ++i) {
            const Move& move = levels.move(i);
            const std::size_t added_by = levels.stage_of(i);
            cells.push_back(
                added_by > stage
                    ? std::nullopt
                    : JsonValue::object({{"move", std::vector{move.disk, move.from, move.to}},
                                         {"added", added_by == stage},
                                         {"current", i + 1 == now}}));
        }
        rows.push_back(
            JsonValue::object({{"name", "Level " + levels.name_of(stage)}, {"cells", cells}}));
    }
    return {panel("levels", "The plan at each level",
                  now == 0 ? "Each level keeps the moves of the one above, and adds the coloured "
                             "ones between them."
                           : levels_caption(sequence, now - 1),
                  rows)};
}

Panels of_method(const MoveSequence& sequence, const Natural& step) {
    if (sequence.plan.length() == 0) return {};
    switch (sequence.method) {
        case Method::recursive:
            return of_recursive(sequence, step);
        case Method::stack:
            return of_stack(sequence, step);
        case Method::binary:
            return of_binary(sequence, step);
        case Method::ruler:
            return of_ruler(sequence, step);
        case Method::parity:
            return of_parity(sequence, step);
        case Method::fractal:
            return of_fractal(sequence, step);
        case Method::three_peg:
            return of_three_peg(sequence);
        case Method::frame_stewart:
            return of_frame_stewart(sequence, step);
        case Method::abstraction:
            return of_abstraction(sequence, step);
        case Method::search:
            return of_search(sequence, step);
        case Method::corridor:
            return of_corridor(sequence, step);
        default:
            return {};
    }
}

}  // namespace
}  // namespace hanoi::reasoning

namespace hanoi {

JsonValue reasoning_json(const MoveSequence& sequence, const Natural& step) {
    if (sequence.puzzle.variant() != nullptr && sequence.method != Method::search)
        return std::vector<JsonValue>();
    return reasoning::of_method(sequence, step);
}

}  // namespace hanoi
