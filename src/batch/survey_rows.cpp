#include "batch/survey_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"
#include "rows/cell_values.hpp"
#include "rows/row_puzzle.hpp"

namespace hanoi::batch {
namespace {

/// A cell of the last of the three header rows that Qualtrics writes.
bool is_import_id(const Field& cell) { return cell.text.starts_with(R"({"ImportId":)"); }

bool is_record_cell(const Field& cell) {
    return (cell.json.empty() || cell.is_string()) && game::is_study_record(cell.text);
}

/// Also as R and pandas write it.
bool is_empty_cell(const Field& cell) {
    const std::string_view text = trimmed(cell.text);
    return cell.is_null() || text.empty() || text == "NA" || text == "NaN" || text == "nan";
}

/// A field which shows that a model may have written the row's answer.
const Field* model_field(const Fields& fields) {
    for (const Field& field : fields) {
        const std::string key = key_of(field.name);
        if (key == "model" || key == "prompt" || key == "custom_id" || key == "usage")
            return &field;
    }
    return nullptr;
}

bool gives_puzzle(const Row& row, const BatchOptions& options) {
    try {
        return puzzle_of_row(row.fields, options).known_disks().has_value();
    } catch (const InputError&) {
        return false;
    }
}

/// A record brings its own puzzles, so it is refused where a model may have written it, or where
/// the row states another puzzle.
void require_true_records(const std::vector<trials::StudyRecord>& records, const Row& row,
                          const BatchOptions& options) {
    if (const Field* field = model_field(row.fields)) {
        throw InputError(
            fmt::format("the answer has the form of a study's record, but its row has the "
                        "field {}, so a model may have written it: rename that field if none did",
                        quote(field->name)));
    }
    if (options.tasks)
        throw InputError("a study's record has its own puzzles, and answers no task");
    const auto states_puzzle = [](const Field& field) {
        const std::string key = key_of(field.name);
        // A survey may have a `from` or a `goal` of its own.
        const bool end = key == "from" || key == "to" || key == "start" || key == "goal";
        const bool number = !field.is_blank() && all_digits(plain_cell(field.text));
        return (key == "disks" && number) || (end && field.text.starts_with("[["));
    };
    if (std::none_of(row.fields.begin(), row.fields.end(), states_puzzle)) return;
    const Description stated = puzzle_of_row(row.fields, options);
    for (const trials::StudyRecord& record : records) {
        for (const trials::StudyTrial& trial : record.trials)
            game::require_puzzle(game::read_log(game_log_of(trial, 0), stated), stated.puzzle());
    }
}

}  // namespace

bool shows_survey(std::string_view line) {
    const auto holds = [&](std::string_view text) {
        return line.find(text) != std::string_view::npos;
    };
    return holds(game::record_format) || holds(game::packed_prefix) || holds(R"("ImportId")");
}

bool SurveyRows::take(Row& row) {
    constexpr std::size_t most_in_doubt = 10'000;
    Fields& fields = row.fields;
    // One such cell might be a model's answer, which must not hide its row.
    if (std::count_if(fields.begin(), fields.end(), is_import_id) >= (fields.size() > 1 ? 2 : 1)) {
        // The row before it holds the questions, unless that was left out as a copy of the header.
        const auto has_question = [&](const Field& cell) {
            return !is_import_id(cell) ||
                   !is_empty_cell(member(responses_.back().row.fields, cell.name));
        };
        if (!responses_.empty() && responses_.back().records.empty() &&
            std::all_of(fields.begin(), fields.end(), has_question)) {
            responses_.pop_back();
        }
        return is_survey_ = true;
    }
    if (row.error.empty()) {
        if (options_->tasks || model_field(fields) != nullptr) return false;
        const Field* answer = find_field(fields, options_->answer_field);
        const bool has_puzzle = gives_puzzle(row, *options_);
        const bool any_column = options_->answer_field == BatchOptions().answer_field &&
                                (answer == nullptr || !has_puzzle);
        Fields cells;
        for (const Field& cell : fields) {
            if ((any_column || &cell == answer) && is_record_cell(cell)) cells.push_back(cell);
        }
        if (!cells.empty()) {
            std::erase_if(fields,
                          [&](const Field& field) { return !member(cells, field.name).is_null(); });
            hold(row, cells);
            return true;
        }
        const bool answered = answer != nullptr && !is_empty_cell(*answer);
        // The survey has changed the record, as by escaping its quotes.
        is_survey_ |=
            answered && !has_puzzle && answer->text.find(game::record_format) != std::string::npos;
        const bool left = is_survey_ && !answered && options_->defaults.puzzle.known_disks();
        if ((has_puzzle && !left) || (answered && answer->is_list())) return false;
    } else if (responses_.empty()) {
        return false;
    }
    if (!is_survey_ && responses_.size() == most_in_doubt) return false;
    responses_.push_back({std::move(row), {}});
    return true;
}

void SurveyRows::take(Row& row, std::string_view record) {
    hold(row, {{options_->answer_field, std::string(record), {}}});
}

void SurveyRows::hold(Row& row, const Fields& cells) {
    std::vector<trials::StudyRecord> records;
    for (const Field& cell : cells) {
        for (auto& record : trials::read_study_records(as_decoded(cell.text), Decoder(""), true)) {
            record.line = row.line;
            for (trials::StudyTrial& trial : record.trials) trial.file_line = row.line;
            records.push_back(std::move(record));
        }
    }
    require_true_records(records, row, *options_);
    for (const Field& cell : cells) record_columns_.insert(cell.name);
    is_survey_ = true;
    responses_.push_back({std::move(row), std::move(records)});
}

/// Stands for someone who handed in nothing, and takes the record's cell out of their row.
trials::StudyRecord SurveyRows::missing_record(Row& row) const {
    trials::StudyRecord record;
    record.line = row.line;
    if (const Field* named = find_field(row.fields, "participant");
        named != nullptr && !is_empty_cell(*named))
        record.participant = named->text;
    std::erase_if(row.fields, [&](const Field& cell) {
        if (record_columns_.empty() ? key_of(cell.name) != key_of(options_->answer_field)
                                    : !record_columns_.contains(cell.name)) {
            return false;
        }
        if (!is_empty_cell(cell)) {
            record.error = fmt::format("{} holds no record, or one that was cut: {}",
                                       quote(cell.name), quote(cell.text));
        }
        return true;
    });
    if (record.error.empty()) record.complete = false;
    return record;
}

std::vector<Row> SurveyRows::finish(StudyRecords& records) {
    std::vector<Response> responses = std::exchange(responses_, {});
    std::map<std::string, trials::Study> studies;
    for (const Response& response : responses) {
        for (const trials::StudyRecord& record : response.records) {
            if (!record.study.hash.empty()) studies.emplace(record.study.hash, record.study);
        }
    }
    std::vector<Row> others;
    for (Response& response : responses) {
        Row& row = response.row;
        if (!is_survey_ || !row.error.empty()) {
            others.push_back(std::move(row));
            continue;
        }
        if (response.records.empty()) {
            // A second header row, as in the older exports of Qualtrics.
            const auto names_itself = [&](const std::string& column) {
                return member(row.fields, column).text == column;
            };
            if (std::any_of(record_columns_.begin(), record_columns_.end(), names_itself)) continue;
            response.records.push_back(missing_record(row));
            if (studies.size() == 1) response.records[0].study = studies.begin()->second;
        }
        for (trials::StudyRecord& record : response.records)
            records.add(std::move(record), row.fields);
    }
    return others;
}

}  // namespace hanoi::batch
