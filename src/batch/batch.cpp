#include "hanoi/batch.hpp"

#include "batch/file_kinds.hpp"
#include "hanoi/error.hpp"
#include "trials/trial.hpp"

namespace hanoi {
namespace batch {
namespace {

bool has_trials(const BatchOptions& options) {
    return !options.state_field.empty() || !options.move_fields.empty() ||
           trials::has_listed_moves(options);
}

/// Throws InputError if the options do not fit together.
BatchOptions prepared(BatchOptions options) {
    if (options.format != Format::jsonl && options.format != Format::csv) {
        throw InputError("a batch's results are written as jsonl or csv");
    }
    if (options.excel && options.format != Format::csv) {
        throw InputError("--excel writes CSV, so it cannot go with another format");
    }
    trials::require_trial_options(options);
    if (options.tasks && has_trials(options)) {
        throw InputError("--tasks is for answers: the rows of a trial hold their own puzzle");
    }
    if (options.each_list && (options.per_move || has_trials(options))) {
        throw InputError(
            "--each-list is for written answers, and cannot go with --per-move or trials");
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
        } else if (const BatchOptions known =
                       trials::with_known_layout(options, opening_text(stream), stream);
                   has_trials(known)) {
            grade_trials(stream, known, queue, results);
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
