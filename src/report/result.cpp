#include "report/result.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/check.hpp"
#include "hanoi/error.hpp"
#include "rows/cell_values.hpp"

namespace hanoi::report {
namespace {

// Indexes into `result_fields`.
namespace at {
// clang-format off
enum : std::uint8_t {
    verdict, input_error, notes, excess, first_detour, error_move, error_reason, own_solved,
    own_moves, violations, tokens, chat_tokens, message_tokens, reasoning_tokens, list, place,
    reasoning_place, model, mode, ended, run, order, practice, complete, participant, study,
    study_hash, attempt, ended_ms, points, problems, line, file, id, key, disks, minimum, pegs,
    rules, copies, distinct, capacities, from, to, start, goal, counts,
    times = counts + count_names.size()
};
// clang-format on
}  // namespace at

constexpr std::size_t exact_digits = 15;

/// Rows are not held, so other cells cannot show what the mark in 4,200 or 4.200 means. It is read
/// only if it is the file's usual decimal mark, which is the comma where cells end in semicolons.
std::optional<double> number_in(const FieldPicker& row, std::size_t index) {
    const std::string& cell = row[index]->text;
    const rows::WrittenNumber number = rows::read_number(cell);
    if (!number.with_comma || number.with_point == number.with_comma) return number.with_point;
    const bool comma = cell.find(',') != std::string::npos;
    if (!number.with_point || (comma && row.separator() == ';')) return number.with_comma;
    if (!comma && row.separator() != ';') return number.with_point;
    throw InputError(fmt::format(
        "{} is {}, where the {} may mark decimals or thousands: save numbers without separators of "
        "thousands, and with decimal commas if cells end in semicolons",
        quote(row.name(index)), quote(cell), comma ? "comma" : "point"));
}

/// The field, unless it is how R or pandas writes a missing value.
const Field* given(const FieldPicker& row, std::size_t index) {
    const Field* field = row[index];
    if (field == nullptr || !field->json.empty()) return field;
    const std::string_view text = trimmed(field->text);
    return text.empty() || text == "NA" || text == "NaN" || text == "nan" ? nullptr : field;
}

[[noreturn]] void refuse_number(const FieldPicker& row, std::size_t index) {
    throw InputError(fmt::format("{} is {}: expected a number such as 1200 or 0.5, true or false",
                                 quote(row.name(index)), quote(row[index]->text)));
}

std::optional<double> number_at(const FieldPicker& row, std::size_t index) {
    const std::optional<double> number = signed_number_at(row, index);
    if (number && *number < 0) refuse_number(row, index);
    return number;
}

/// A field that the user may have written, and that then need not be a count.
std::optional<double> count_at(const FieldPicker& row, std::size_t index) {
    const Field* field = given(row, index);
    const bool whole = field != nullptr && all_digits(rows::plain_cell(field->text));
    return whole ? number_in(row, index) : std::nullopt;
}

/// Each list of a reply has its `usage`, which counts only once.
void read_tokens(const FieldPicker& row, Result& result) {
    if (result.is_list && number_at(row, at::list) > 1) return;
    for (const std::size_t index : {at::tokens, at::chat_tokens, at::message_tokens}) {
        if (!result.tokens) result.tokens = count_at(row, index);
    }
    result.reasoning_tokens = count_at(row, at::reasoning_tokens);
}

Verdict verdict_at(const FieldPicker& row) {
    const Field* field = given(row, at::verdict);
    if (field == nullptr) {
        throw InputError(
            "the row has neither 'verdict' nor 'input_error': grade the answers with "
            "'hanoi check --batch' first");
    }
    const std::string word = rows::key_of(field->text);
    for (const Verdict verdict : {Verdict::optimal, Verdict::solved, Verdict::unfinished,
                                  Verdict::illegal, Verdict::no_answer, Verdict::ambiguous}) {
        if (word == name(verdict)) return verdict;
    }
    throw InputError(fmt::format("{} is not a verdict of 'hanoi check'", quote(field->text)));
}

void identify_puzzle(const FieldPicker& row, Result& result) {
    const auto with = [&](std::uint64_t hash, std::size_t index) {
        const Field* field = given(row, index);
        const std::hash<std::string> hash_of;
        if (field == nullptr) return mixed(hash, 1);
        return mixed(hash,
                     field->text[0] == '[' ? hash_of(field->text) : hash_of(value_of(field).text));
    };
    bool named = given(row, at::key) != nullptr;
    if (named) {
        result.puzzle = with(0, at::key);
    } else {
        for (std::size_t index = at::disks; index <= at::goal; ++index) {
            result.puzzle = with(result.puzzle, index);
            named |= index >= at::from && given(row, index) != nullptr;
        }
    }
    result.puzzle_and_id = named ? result.puzzle : with(result.puzzle, at::id);
    if (!named && !result.disks) result.puzzle = result.puzzle_and_id;
    for (std::uint64_t* hash : {&result.puzzle, &result.puzzle_and_id})
        *hash = with(with(*hash, at::model), at::mode);
}

/// Where the row says what a person did, that comes before the verdict on the moves that stand.
void read_grade(const FieldPicker& row, Verdict verdict, Result& result) {
    const bool reached = verdict == Verdict::optimal || verdict == Verdict::solved;
    if (number_at(row, at::own_solved).value_or(reached ? 1 : 0) == 0) {
        const Field* reason = given(row, at::error_reason);
        result.grade = Result::Grade::failed;
        result.fault = reached ? "assisted" : name(verdict);
        if (verdict == Verdict::illegal && reason != nullptr) result.fault = trimmed(reason->text);
        return;
    }
    bool optimal = verdict == Verdict::optimal;
    result.excess = number_at(row, at::excess);
    const std::optional<double> moves = number_at(row, at::own_moves);
    if (moves && result.minimum) {
        optimal = *moves == *result.minimum;
        if (*moves >= *result.minimum) result.excess = *moves - *result.minimum;
    }
    result.grade = optimal ? Result::Grade::optimal : Result::Grade::solved;
}

/// Results of an earlier release end a trial's times with its last action.
void end_study_trial(const StudyRow& study, Result& result) {
    if (result.fault == name(Verdict::unfinished)) result.fault = study.ended;
    if (!study.ended_ms) return;
    result.times[2] = study.ended_ms;
    if (result.times[0]) result.times[1] = std::max(0.0, *study.ended_ms - *result.times[0]);
}

std::optional<double> order_number(std::string_view text) {
    return rows::read_number(text).with_point;
}

/// Text in which each run of digits follows its length, so that it sorts as a number.
std::string sort_key(std::string_view text) {
    std::string key;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0) key += fmt::format("{:09}", digits);
        key += text.substr(0, digits + 1);
        text.remove_prefix(std::min(digits + 1, text.size()));
    }
    return folded(key);
}

}  // namespace

Value value_of(const Field* field) {
    if (field == nullptr) return {};
    if (field->json.starts_with('"')) return {field->text, false};
    std::string text = rows::plain_cell(field->text);
    // What keeps a spreadsheet from running a cell, or from changing it, is no part of the name.
    if (text.size() > 3 && text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) {
        return {text.substr(2, text.size() - 3)};
    }
    if (text.starts_with('\'') && text.find_first_of("=+-@\t\r") == 1) return {text.substr(1)};
    // A long number stays text, and so does a code such as 007.
    const bool number = all_digits(text)
                            ? text.size() <= exact_digits && (text[0] != '0' || text == "0")
                            : json_number(text).has_value();
    const bool bare = number || text == "true" || text == "false";
    return {std::move(text), bare};
}

bool comes_before(const Value& a, const Value& b) {
    if (a.text == b.text) return false;
    if (a.text.empty() || b.text.empty()) return b.text.empty();
    const std::optional<double> x = order_number(a.text);
    const std::optional<double> y = order_number(b.text);
    if (x != y) return x && (!y || *x < *y);
    const int order = sort_key(a.text).compare(sort_key(b.text));
    return order != 0 ? order < 0 : a.text < b.text;
}

std::vector<std::string> result_fields() {
    // clang-format off
    std::vector<std::string> names{
        "verdict", "input_error", "notes", "excess", "first_detour", "error.move", "error.reason",
        "performed.solved", "performed.moves", "performed.violations", "output_tokens",
        "usage.completion_tokens", "usage.output_tokens", "reasoning_tokens", "list", "place",
        "reasoning_place", "model", "mode", "ended", "run", "order", "practice", "complete",
        "participant", "study", "study_hash", "attempt", "ended_ms", "points", "problems", "line",
        "file", "id", "key", "disks",
        "minimum", "pegs", "rules", "copies", "distinct", "capacities", "from", "to", "start", "goal"};
    // clang-format on
    for (const std::string_view part : count_names)
        names.push_back("performed." + std::string(part));
    for (const std::string_view part : time_names)
        names.push_back("performed." + std::string(part));
    return names;
}

std::optional<double> signed_number_at(const FieldPicker& row, std::size_t index) {
    const Field* field = given(row, index);
    if (field == nullptr) return std::nullopt;
    if (const auto number = number_in(row, index)) return number;
    if (const auto truth = rows::read_truth(field->text)) return *truth ? 1 : 0;
    refuse_number(row, index);
}

std::vector<Value> model_of(const FieldPicker& row) {
    return {value_of(row[at::model]), value_of(row[at::mode])};
}

RecordError read_error(const FieldPicker& row) {
    return {value_of(row[at::id]).text, count_at(row, at::line),
            value_of(row[at::input_error]).text};
}

std::optional<StudyRow> read_study_row(const FieldPicker& row, std::string_view file) {
    // Other data may have a `practice` or a `run` of its own, so all of a study's must be there.
    if (!row.has(at::run) || !row.has(at::order) || !row.has(at::practice)) return std::nullopt;
    const bool is_trial = given(row, at::ended) != nullptr && given(row, at::run) != nullptr;
    if (!is_trial && !(row.has(at::complete) && row.has(at::participant) && row.has(at::study)))
        return std::nullopt;
    const auto text = [&](std::size_t index) { return value_of(given(row, index)).text; };
    const auto truth = [&](std::size_t index) -> std::optional<bool> {
        const std::optional<double> number = signed_number_at(row, index);
        return number ? std::optional(*number != 0) : std::nullopt;
    };
    StudyRow study;
    study.id = text(at::id);
    study.hash = text(at::study_hash);
    study.run = text(at::run);
    // A title or an id may be "NA".
    study.title = study.run.empty() ? text(at::study) : value_of(row[at::study]).text;
    study.participant = study.run.empty() ? study.id : value_of(row[at::participant]).text;
    study.file = row[at::file] != nullptr ? row[at::file]->text : std::string(file);
    study.order = number_at(row, at::order);
    study.practice = truth(at::practice) == true;
    study.ended = text(at::ended);
    study.ended_ms = number_at(row, at::ended_ms);
    study.complete = truth(at::complete);
    // In results of an earlier release, fields of these names are a survey's own.
    if (row.has(at::study_hash)) {
        study.attempt = number_at(row, at::attempt).value_or(1);
        study.points = number_at(row, at::points);
        study.problems = number_at(row, at::problems);
    }
    if (given(row, at::verdict) == nullptr) {
        study.error = text(at::input_error);
        study.line = count_at(row, at::line);
    }
    return study;
}

Result read_result(const FieldPicker& row, const std::optional<StudyRow>& study) {
    Result result;
    if (given(row, at::verdict) == nullptr) {
        if (given(row, at::input_error) != nullptr) return result;
        if (study && (study->ended == "not_started" || study->ended == "skipped")) {
            result.grade = Result::Grade::failed;
            result.fault = study->ended;
            return result;
        }
    }
    const Verdict verdict = verdict_at(row);
    result.is_list = row.has(at::list) && row.has(at::reasoning_place);
    if (verdict == Verdict::ambiguous) {
        result.grade = Result::Grade::ambiguous;
        return result;
    }
    result.disks = number_at(row, at::disks);
    result.minimum = number_at(row, at::minimum);
    read_grade(row, verdict, result);
    if (verdict == Verdict::illegal) result.first_fault = number_at(row, at::error_move);
    result.first_detour = number_at(row, at::first_detour);
    const Field* notes = row[at::notes];
    result.truncated =
        notes != nullptr && notes->text.find(name(Note::truncated)) != std::string::npos;
    for (std::size_t i = 0; i < count_names.size(); ++i) {
        result.counts[i] = number_at(row, at::counts + i);
    }
    for (std::size_t i = 0; i < time_names.size(); ++i) {
        result.times[i] = number_at(row, at::times + i);
    }
    if (const auto moves = number_at(row, at::own_moves)) {
        result.step_errors = number_at(row, at::violations).value_or(0);
        result.steps = *moves + result.step_errors;
    }
    if (result.is_list) {
        result.place = number_at(row, at::place);
        result.reasoning_place = number_at(row, at::reasoning_place);
    }
    if (study) end_study_trial(*study, result);
    read_tokens(row, result);
    identify_puzzle(row, result);
    return result;
}

}  // namespace hanoi::report
