// A batch file with one answer in each row.
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/words.hpp"
#include "batch/file_kinds.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"
#include "models/replies.hpp"
#include "rows/row_puzzle.hpp"

namespace hanoi::batch {
namespace {

/// The text to grade: a list of strings is one a line.
std::string answer_text(const Field& field) {
    if (!field.json.starts_with("[\"")) return field.text;
    std::string lines;
    for (const Field& item : parts_of(field)) {
        if (!item.is_string()) return field.text;
        lines += item.text + '\n';
    }
    return lines;
}

/// For a table that lacks a column. It may hold trials.
std::string answers_advice(const Fields& header) {
    const auto has = [&](std::string_view name) { return find_field(header, name) != nullptr; };
    if (has("trial") && has("current") && has("end")) {
        return "for one position a row, use --group sub,trial --state-field current --to-field end";
    }
    if (has("trial") && ((has("from") && has("to")) || (has("source") && has("target")))) {
        return "for trials, --move-fields SOURCE,TARGET reads one move a row, --state-field NAME "
               "one "
               "position a row, and --group tells the trials apart";
    }
    return "--answer-field names the column of answers";
}

Report grade(const Row& row, const BatchOptions& batch, Checker& checker, const Budget& budget) {
    if (!row.error.empty()) throw InputError(row.error);
    const Field* answer = find_field(row.fields, batch.answer_field);
    if (answer == nullptr) {
        throw InputError(fmt::format("the field {} is missing: --answer-field names another",
                                     quote(batch.answer_field)));
    }
    if (key_of(batch.to_field) != "to" && find_field(row.fields, batch.to_field) == nullptr) {
        throw InputError(fmt::format("the field {} is missing", quote(batch.to_field)));
    }
    CheckOptions options = batch.defaults;
    options.budget = budget;
    options.encoding.clear();  // The row is decoded already.
    options.puzzle = puzzle_of_row(row.fields, batch);
    if (!answer->is_null()) return checker.check(answer_text(*answer), options);
    Report report = checker.check("", options);
    report.verdict = Verdict::no_answer;  // Even if the start is the goal.
    report.accepted = false;
    report.excess.reset();
    return report;
}

/// The fields that the output passes on.
Fields copied_fields(Row row, const BatchOptions& options) {
    const Field* answer = find_field(row.fields, options.answer_field);
    Fields copied;
    for (Field& field : row.fields) {
        const std::string key = key_of(field.name);
        const bool reported = key == "disks" || key == "labels";
        if (&field != answer && !reported) copied.push_back(std::move(field));
    }
    return copied;
}

void write_result(Row row, Grade grade, const BatchOptions& options, Results& results) {
    const std::uint64_t line = row.line;
    if (!grade.report) return results.add_error(line, row.fields, grade.error, row.request_failed);
    std::vector<Note>& notes = grade.report->notes;
    if (models::hit_token_limit(row.fields) &&
        std::count(notes.begin(), notes.end(), Note::truncated) == 0) {
        notes.push_back(Note::truncated);
    }
    results.add(line, copied_fields(std::move(row), options), *grade.report);
}

/// Grades the row's answer if it is a study's record, as in a survey's export, and says whether so.
bool grade_held_record(const Row& row, const BatchOptions& options, GradingQueue& queue,
                       Results& results) {
    const Field* answer = find_field(row.fields, options.answer_field);
    if (!row.error.empty() || answer == nullptr || !game::is_study_record(answer->text)) {
        return false;
    }
    Input stream(source_of(answer->text), "");
    grade_study_file(stream, {row.line, copied_fields(row, options), {}}, options, queue, results);
    return true;
}

}  // namespace

void grade_answers(Input& stream, const BatchOptions& options, Tasks& tasks, GradingQueue& queue,
                   Results& results) {
    std::vector<std::string> needed{options.answer_field};
    if (key_of(options.to_field) != "to" && !options.tasks) needed.push_back(options.to_field);
    if (!options.from_field.empty() && !options.tasks) needed.push_back(options.from_field);
    const RowHandler add = [&](Row& read) {
        if (grade_held_record(read, options, queue, results)) return;
        if (options.tasks && (read.error.empty() || read.request_failed)) tasks.join(read);
        const auto row = std::make_shared<Row>(std::move(read));
        const auto graded = [row, &options](Checker& checker, const Budget& budget) {
            return grade(*row, options, checker, budget);
        };
        const auto write = [row, &options, &results](Grade grade) {
            write_result(std::move(*row), std::move(grade), options, results);
        };
        queue.add(graded, write);
    };
    read_rows(stream, {needed, "", answers_advice},
              [&](Row& row) { models::unwrap_replies(row, options, add); });
}

}  // namespace hanoi::batch
