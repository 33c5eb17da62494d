#include "game/agent_step.hpp"

#include "base/encoding.hpp"
#include "base/json_reader.hpp"
#include "base/unicode.hpp"
#include "hanoi/error.hpp"
#include "notation/piece_text.hpp"
#include "read/play.hpp"
#include "read/reader.hpp"

namespace hanoi::game {
namespace {

/// The move in arguments such as {"from": 0, "to": 2}.
std::optional<read::Step> indexed_step(std::string_view text, const Labels& labels,
                                       const Variant* variant) {
    if (!text.starts_with('{') || labels.clash_with_indexes()) return std::nullopt;
    Fields arguments;
    try {
        read_members(text, arguments);
    } catch (const InputError&) {
        return std::nullopt;
    }
    const auto number = [&](const char* key) -> std::optional<int> {
        const std::string& json = member(arguments, key).json;
        return all_digits(json) && json.size() < 6 ? std::optional(std::stoi(json)) : std::nullopt;
    };
    if (!number("from") || !number("to")) return std::nullopt;
    int disk = number("disk").value_or(read::Step::unnamed);
    for (const char* key : {"disk", "ball", "color", "colour"}) {
        const Field& name = member(arguments, key);
        if (variant != nullptr && variant->has_colours() && !name.is_null() &&
            (name.is_string() || variant->has_balls()))
            disk = read::step_of({pieces_named(name.text, *variant).first}, variant).disk;
    }
    return read::Step{disk, read::Place::at(*number("from")), read::Place::at(*number("to"))};
}

}  // namespace

AgentStep read_agent_step(std::string_view written, const Puzzle& puzzle, const Labels& labels) {
    using Kind = AgentStep::Kind;
    constexpr std::size_t longest = 16 << 20;
    if (written.size() > longest) return {Kind::unclear};
    const std::string text = as_decoded(trimmed(written));
    if (const auto step = indexed_step(text, labels, puzzle.variant()))
        return {Kind::move, *step, text, true};
    read::Context context;
    context.labels = labels;
    context.puzzle = &puzzle;
    read::Reading reading = read::read_answer(text, context);
    if (reading.list.empty() && !reading.skipped.empty()) {
        // A sentence's move is taken only if no other is mentioned.
        context.one_move = true;
        reading = read::read_answer(text, context);
        if (!reading.skipped.empty() && !reading.only_in_reasoning) return {Kind::unclear};
    }
    const read::StepList& list = reading.list;
    if (list.steps.size() > 1) return {Kind::several};
    if (!list.doubts.empty() || list.end == read::End::unreadable) return {Kind::unclear};
    if (list.steps.empty()) return {Kind::nothing};
    return {Kind::move, list.steps[0], text.substr(list.spans[0].offset, list.spans[0].size),
            list.notation == Notation::json || list.notation == Notation::jsonl};
}

}  // namespace hanoi::game
