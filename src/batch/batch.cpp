#include "hanoi/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/words.hpp"
#include "batch/replies.hpp"
#include "batch/results.hpp"
#include "batch/row_puzzle.hpp"
#include "batch/tasks.hpp"
#include "game/study_format.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace batch {
namespace {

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
    if (hit_token_limit(row.fields) &&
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

void grade_answers(Input& stream, const BatchOptions& options, Tasks& tasks, GradingQueue& queue,
                   Results& results) {
    std::vector<std::string> needed{options.answer_field};
    if (key_of(options.to_field) != "to" && !options.tasks) needed.push_back(options.to_field);
    if (!options.from_field.empty() && !options.tasks) needed.push_back(options.from_field);
    const RowHandler add = [&](Row read) {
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
    read_rows(stream, needed, [&](Row row) { unwrap_replies(std::move(row), options, add); });
}

bool has_trials(const BatchOptions& options) {
    return !options.state_field.empty() || !options.move_fields.empty();
}

/// Throws InputError if the options do not fit together.
BatchOptions prepared(BatchOptions options) {
    if (options.format != Format::jsonl && options.format != Format::csv) {
        throw InputError("a batch's results are written as jsonl or csv");
    }
    if (options.excel && options.format != Format::csv) {
        throw InputError("--excel writes CSV, so it cannot go with another format");
    }
    require_trial_options(options);
    if (options.tasks && has_trials(options)) {
        throw InputError("--tasks is for answers: the rows of a trial hold their own puzzle");
    }
    options.defaults.keep_moves = options.per_move;
    return options;
}

void grade_file(const Checker::Source& source, const BatchOptions& options, Tasks& tasks,
                GradingQueue& queue, Results& results) {
    // No result waits for further input, and no more than one piece of the input waits for grading.
    const auto after_results = [&](std::span<char> buffer) {
        queue.flush();
        return source(buffer);
    };
    Input stream(after_results, options.defaults.encoding);
    try {
        if (is_study_file(stream)) {
            grade_study_file(stream, {}, options, queue, results);
        } else if (is_log_file(stream)) {
            grade_log_file(stream, options, queue, results);
        } else if (has_trials(options)) {
            grade_trials(stream, options, queue, results);
        } else {
            grade_answers(stream, options, tasks, queue, results);
        }
    } catch (const InputError&) {
        queue.flush();  // The rows before the fault.
        throw;
    }
    queue.flush();
}

BatchSummary summary_of(Results& results, const Tasks& tasks) {
    BatchSummary summary = results.finish();
    summary.unanswered_tasks = tasks.unanswered();
    return summary;
}

}  // namespace
}  // namespace batch

BatchSummary check_batch(const Checker::Source& source, const BatchOptions& options, Sink& sink) {
    const BatchOptions ready = batch::prepared(options);
    batch::Results results(ready, sink);
    batch::GradingQueue queue(ready.defaults.budget);
    batch::Tasks tasks(ready);
    batch::grade_file(source, ready, tasks, queue, results);
    return batch::summary_of(results, tasks);
}

BatchSummary check_batch_files(const std::vector<BatchFile>& files, const BatchOptions& options,
                               Sink& sink) {
    const BatchOptions ready = batch::prepared(options);
    batch::Results results(ready, sink);
    batch::GradingQueue queue(ready.defaults.budget);
    batch::Tasks tasks(ready);
    for (const BatchFile& file : files) {
        results.begin_file(file.name);
        try {
            batch::grade_file(file.source, ready, tasks, queue, results);
        } catch (const InputError& error) {
            results.add_error(1, {}, error.what());
        }
    }
    return batch::summary_of(results, tasks);
}

}  // namespace hanoi
