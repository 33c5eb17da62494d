// The Tower of London logs that are known by their columns.
#include <algorithm>

#include "base/unicode.hpp"
#include "notation/colours.hpp"
#include "notation/position_text.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {
namespace {

bool names_all(std::string_view text, std::initializer_list<std::string_view> names) {
    const std::vector<std::string_view> words = split(text, ",;\t\n\"{}:");
    return std::all_of(names.begin(), names.end(), [&](std::string_view name) {
        return std::count(words.begin(), words.end(), name) > 0;
    });
}

/// jsPsych writes a row for every screen, so the first trial may come late in the file.
bool is_from_jspsych(std::string_view opening, Input& stream) {
    constexpr std::size_t farthest = 1 << 20;
    const auto has = [](std::string_view text, const char* word) {
        return text.find(word) != std::string_view::npos;
    };
    if (!has(opening, "trial_type") && !has(opening, "goal_state") &&
        !trimmed(opening).starts_with('['))
        return false;
    while (stream.ahead().size() < farthest && stream.more()) continue;
    const std::string_view head = stream.ahead().substr(0, farthest);
    return has(head, "goal_state") && (has(head, "trial_type") || has(head, "\"ball\"")) &&
           names_all(head, {"start_state", "goal_state", "moves"});
}

void fill_in(std::string& name, std::string_view usual, std::string_view own) {
    if (name == usual) name = own;
}

}  // namespace

BatchOptions with_known_layout(BatchOptions options, std::string_view opening, Input& stream) {
    constexpr std::size_t header_bytes = 2048;  // With any title above it.
    const BatchOptions usual;
    if (options.tasks || options.each_list || !options.move_fields.empty()) return options;
    if (names_all(folded(opening.substr(0, header_bytes)),
                  {"sub", "trial", "current", "end", "step", "reset", "tries", "trialtime"})) {
        if (options.group.empty()) options.group = {"sub", "trial"};
        fill_in(options.state_field, usual.state_field, "current");
        fill_in(options.to_field, usual.to_field, "end");
        fill_in(options.step_field, usual.step_field, "step");
        fill_in(options.time_field, usual.time_field, "trialtime");
    } else if (options.state_field.empty() &&
               (options.answer_field == usual.answer_field || options.answer_field == "moves") &&
               is_from_jspsych(opening, stream)) {
        options.answer_field = "moves";
        fill_in(options.from_field, usual.from_field, "start_state");
        fill_in(options.to_field, usual.to_field, "goal_state");
        fill_in(options.time_field, usual.time_field, "time");
    }
    return options;
}

bool shows_balls(std::string_view position) {
    const auto is_colour = [](std::string_view word) {
        return colour_letter(folded(word)).has_value();
    };
    if (!position.starts_with('[')) return has_barred_stacks(position);
    const std::vector<std::string_view> words = split(position, "[],\"'");
    return std::any_of(words.begin(), words.end(), is_colour);
}

void imply_london(Description& puzzle, std::string_view position) {
    if (puzzle.rules || !shows_balls(position)) return;
    if (!puzzle.capacities) {
        throw InputError(
            "this is a Tower of London trial, and its log does not say how many balls each peg "
            "holds: give that as in --capacities 3,2,1");
    }
    puzzle.rules = "london";
}

}  // namespace hanoi::trials
