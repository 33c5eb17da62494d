// Logs in which a row is a whole trial, and one of its fields lists the moves.
#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "notation/position_text.hpp"
#include "rows/cell_values.hpp"
#include "rows/row_puzzle.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {
namespace {

/// The first of these parts of a move that it has.
const Field* part_of(const Fields& move, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const Field* part = find_field(move, name)) return part;
    }
    return nullptr;
}

TrialRow listed_move(const Field& item, std::uint64_t line, const BatchOptions& options) {
    Fields move = parts_of(item);
    for (std::size_t i = 0; item.is_list() && i < move.size(); ++i)
        move[i].name = std::to_string(i);
    std::vector<const Field*> parts{part_of(move, {"from", "source"}),
                                    part_of(move, {"to", "target"})};
    if (const Field* piece = part_of(move, {"disk", "ball", "piece", "color", "colour"}))
        parts.insert(parts.begin(), piece);
    if (!options.move_fields.empty()) parts.clear();
    for (const std::string& name : options.move_fields) parts.push_back(find_field(move, name));
    if (std::count(parts.begin(), parts.end(), nullptr) > 0) {
        throw InputError(
            fmt::format("the move {} does not name its pegs as expected: --move-fields gives their "
                        "keys, or their places in a list as in 0,1",
                        quote(item.text)));
    }
    const Field* time = find_field(move, options.time_field);
    if (time == nullptr && !options.time_field.empty())
        throw InputError(
            fmt::format("the move {} has no {}", quote(item.text), quote(options.time_field)));
    TrialRow row{line, {}, time != nullptr ? time->text : ""};
    for (const Field* part : parts)
        row.cells.push_back({{}, part->is_null() ? "" : plain_cell(part->text), part->json});
    return row;
}

/// The fields that the result passes on, with an id first.
Fields passed_on(Fields fields, const BatchOptions& options) {
    std::string id;
    for (const std::string& name :
         options.group.empty() ? std::vector<std::string>{"trial_index"} : options.group) {
        if (const Field* field = find_field(fields, name))
            id += (id.empty() ? "" : "/") + plain_cell(field->text);
    }
    std::erase_if(fields, [&](const Field& field) {
        const std::string key = key_of(field.name);
        return key == "disks" || key == "labels" || key == "from" || key == "to" ||
               key == key_of(options.answer_field) || key == key_of(options.from_field) ||
               key == key_of(options.to_field);
    });
    if (find_field(fields, "id") == nullptr) fields.insert(fields.begin(), {"id", id, {}});
    return fields;
}

bool has_goal(const Fields& fields, const BatchOptions& options) {
    const Field* goal = find_field(fields, options.to_field);
    return goal != nullptr && looks_like_stacks(goal->text);
}

void read_trial(Row& row, const BatchOptions& options, Trial& trial) {
    if (!row.error.empty()) throw InputError(row.error);
    Description puzzle = describe_row(row.fields, options.to_field).over(options.defaults.puzzle);
    const bool had_rules = puzzle.rules.has_value();
    if (const Field* goal = part_of(row.fields, {options.to_field, "goal"}))
        imply_london(puzzle, goal->text);
    if (puzzle.rules && !had_rules) row.fields.push_back(text_field("rules", *puzzle.rules));
    trial.description = puzzle_of_row(row.fields, options);

    const Field* field = find_field(row.fields, options.answer_field);
    if (field == nullptr || field->is_blank())
        throw InputError(
            fmt::format("the field {} is missing or empty", quote(options.answer_field)));
    const Field list = trimmed(field->text).starts_with('[') ? parse_json(field->text) : Field();
    if (!list.is_list())
        throw InputError(fmt::format("{} is no list of moves in JSON", quote(field->text)));
    std::vector<TrialRow> moves;
    for (const Field& item : parts_of(list)) moves.push_back(listed_move(item, row.line, options));
    if (!moves.empty()) trial.rows = std::move(moves);
}

}  // namespace

bool has_listed_moves(const BatchOptions& options) {
    return options.state_field.empty() &&
           (options.move_fields.empty() ? !options.time_field.empty()
                                        : options.answer_field != BatchOptions().answer_field);
}

std::vector<Trial> read_listed_trials(Input& stream, const BatchOptions& options) {
    const auto advice = [](const Fields& /*header*/) {
        return "--answer-field names the column that lists a trial's moves; for a row a step, give "
               "--state-field or --move-fields";
    };
    std::vector<Trial> trials;
    read_rows(stream, {{options.answer_field}, "", advice}, [&](Row& row) {
        // jsPsych also has a row for each screen of instructions.
        const Field* moves = find_field(row.fields, options.answer_field);
        if (row.error.empty() && find_field(row.fields, "trial_type") != nullptr &&
            (moves == nullptr || !trimmed(moves->text).starts_with('[')) &&
            !has_goal(row.fields, options))
            return;
        Trial& trial = trials.emplace_back();
        trial.rows.push_back({row.line, Fields(2), {}});  // Without a move, this shows the start.
        try {
            read_trial(row, options, trial);
        } catch (const InputError& error) {
            trial.error = error.what();
        }
        trial.copied = passed_on(std::move(row.fields), options);
    });
    read_times(trials, 0, options);
    return trials;
}

}  // namespace hanoi::trials
