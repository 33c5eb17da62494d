// The reasoning panels of the six classic methods.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "reasoning_panel.hpp"
#include "solve/solve.hpp"
#include "teach/teach.hpp"

namespace hanoi::reasoning {
namespace {

constexpr std::size_t most_jobs = 9;
constexpr std::size_t most_bits = 8;

Board board_before(const MoveSequence& sequence, const Natural& step) {
    return {sequence.puzzle.rules(), sequence.plan.position_after(step - 1)};
}

/// The pegs in the order in which `disk` visits them, and the move that is now made among them.
JsonValue circle(std::string_view name, int disk, const MoveSequence& sequence,
                 const std::optional<Move>& move) {
    const std::array pegs = teach::circle_of(disk, classic_task(sequence.puzzle));
    JsonValue shown = std::nullopt;
    if (move) shown = std::vector{move->disk, move->from, move->to};
    return JsonValue::object(
        {{"name", name}, {"pegs", std::vector(pegs.begin(), pegs.end())}, {"move", shown}});
}

/// "Odd disks: 1, 3, 5"
std::string alternate_disks(int first, int disks) {
    std::string text = fmt::format("{} disks: {}", first == 1 ? "Odd" : "Even", first);
    for (int disk = first + 2; disk <= std::min(disks, first + 4); disk += 2) {
        text += fmt::format(", {}", disk);
    }
    return disks >= first + 6 ? text + ", …" : text;
}

}  // namespace

Panels of_recursive(const MoveSequence& sequence, const Natural& step) {
    const teach::Call call =
        step == 0 ? sequence.calls->root().value() : sequence.calls->stack_at(step).back();
    const classic::Task task{call.largest, call.from.value(), call.to.value()};
    const Labels& labels = sequence.labels;
    const Rules& rules = sequence.puzzle.rules();
    std::vector<JsonValue> rows;
    for (const teach::Statement& line : teach::body_of(task, rules, labels)) {
        const bool current = step > 0 && line.move == sequence.plan.move(step);
        rows.push_back(row(line.text, line.purpose, line.disk, current ? "current" : "plain"));
    }
    std::string caption =
        fmt::format("It moves {} from {}, with {} as the spare.", counted(task.disks, "disk"),
                    teach::way_text(task.from, task.to, labels), labels[task.spare()]);
    if (!rules.allows(task.from, task.to)) caption += " The rules make that two steps.";
    return {panel("rows", "Inside " + teach::code_text(task, labels), caption, rows)};
}

Panels of_stack(const MoveSequence& sequence, const Natural& step) {
    const std::vector<classic::Job> jobs = classic::jobs_at(classic_task(sequence.puzzle), step);
    const std::size_t hidden = jobs.size() > most_jobs ? jobs.size() - most_jobs + 1 : 0;
    std::vector<JsonValue> rows;
    for (std::size_t i = jobs.size(); i-- > 0;) {
        if (i == hidden && hidden > 0) {
            rows.push_back(row(counted(hidden, "more job"), "", 0, "gap"));
            i = 0;
        }
        const bool popped = step > 0 && rows.empty();
        rows.push_back(row(teach::job_text(jobs[i], sequence.labels), popped ? "popped now" : "",
                           jobs[i].task.disks, popped ? "current" : "plain"));
    }
    return {panel("jobs", "Stack of jobs",
                  step == 0 ? "The one job is the whole tower. A tower is popped and split in "
                              "three, until a single disk is on top."
                            : "The top job makes this move, and the others wait. “Tower 3” is "
                              "disks 1 to 3 together.",
                  rows)};
}

Panels of_binary(const MoveSequence& sequence, const Natural& step) {
    const classic::Task task = classic_task(sequence.puzzle);
    const Labels& labels = sequence.labels;
    const Natural number = std::max<Natural>(step, 1);
    const teach::BinaryReason reason = teach::binary_reason(task, number);
    // Of a long number, only the bits around the lowest 1.
    const std::size_t width = task.disks + 1;
    const std::size_t shown = std::min(width, most_bits);
    const std::size_t end = std::clamp(width - reason.disk + 3, shown, width);
    const auto line = [&](std::string_view name, const Natural& value, const std::string& result) {
        const std::string bits = teach::counter_of(value, width).bits.substr(end - shown, shown);
        return JsonValue::object(
            {{"name", name},
             {"bits", (end > shown ? "…" : "") + bits + (end < width ? "…" : "")},
             {"marked", width - reason.disk - (end - shown) + (end > shown ? 1 : 0)},
             {"disk", reason.disk},
             {"result", result}});
    };
    const auto decimal = [&](const Natural& value) {
        return width <= most_bits ? value.to_string() + ' ' : "";
    };
    const auto peg = [&](const teach::PegSum& sum, std::string_view role) {
        return fmt::format("{}mod 3 = {}: {} {}", decimal(sum.value), sum.remainder, role,
                           labels[sum.peg]);
    };
    return {panel("sums", step == 0 ? "The pegs of move 1" : "The two pegs",
                  fmt::format("x is the move’s number, and low is the value of its lowest 1. Here "
                              "{}.",
                              teach::peg_numbers_text(task, labels)),
                  {line("x", number, fmt::format("disk {}", reason.disk)),
                   line("x − low", reason.from.value, peg(reason.from, "from")),
                   line("x + low", reason.to.value, peg(reason.to, "to"))})};
}

Panels of_ruler(const MoveSequence& sequence, const Natural& step) {
    const int disks = classic_task(sequence.puzzle).disks;
    const Move move = step == 0 ? Move{} : sequence.plan.move(step);
    std::vector<JsonValue> circles;
    for (int first = 1; first <= std::min(disks, 2); ++first) {
        const bool moves = step > 0 && move.disk % 2 == first % 2;
        circles.push_back(circle(alternate_disks(first, disks), first, sequence,
                                 moves ? std::optional(move) : std::nullopt));
    }
    return {panel("circles", "Each disk’s direction",
                  step == 0 ? "Each disk always goes the same way round the pegs."
                            : fmt::format("Disk {} is {}, so from {} it always goes to {}.",
                                          move.disk, teach::parity_text(move.disk),
                                          sequence.labels[move.from], sequence.labels[move.to]),
                  circles)};
}

Panels of_parity(const MoveSequence& sequence, const Natural& step) {
    const Natural number = std::max<Natural>(step, 1);
    const Move chosen = sequence.plan.move(number);
    const auto last = number > 1 ? std::optional(sequence.plan.move(number - 1)) : std::nullopt;
    const teach::ParityReason reason =
        teach::parity_reason(chosen, last, board_before(sequence, number),
                             classic_task(sequence.puzzle), sequence.labels);
    std::vector<JsonValue> rows;
    for (const teach::Candidate& other : reason.candidates) {
        const std::string text = teach::move_text(other.move, sequence.labels);
        if (other.move == chosen) {
            rows.push_back(row(text, last ? "breaks no rule" : reason.text, chosen.disk,
                               step > 0 ? "current" : "plain"));
        } else {
            const std::string rule = other.rule > 0 ? fmt::format("rule {}: ", other.rule) : "";
            rows.push_back(row(text, rule + other.objection, other.move.disk, "struck"));
        }
    }
    return {panel("rows", step == 0 ? "The legal first moves" : "The moves that were legal",
                  "Rule 1: never the same disk twice in a row. Rule 2: never odd on odd or even on "
                  "even. Rule 3: prefer a peg that is not empty.",
                  rows)};
}

Panels of_fractal(const MoveSequence& sequence, const Natural& step) {
    std::string caption = "Each disk goes to the next peg round this circle that can take it.";
    std::optional<Move> move;
    if (step > 0) {
        move = sequence.plan.move(step);
        caption =
            fmt::format("Disk {} goes to {}: {}.", move->disk, sequence.labels[move->to],
                        teach::fractal_reason(*move, board_before(sequence, step),
                                              classic_task(sequence.puzzle), sequence.labels));
    }
    return {panel("circles", "Where the disk goes", caption,
                  {circle("Every disk", 1, sequence, move)})};
}

}  // namespace hanoi::reasoning
