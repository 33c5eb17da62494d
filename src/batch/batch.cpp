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

/// Grades one file after another.
class Batch {
public:
    Batch(const BatchOptions& options, Sink& sink)
        : options_(prepared(options)),
          results_(options_, sink),
          queue_(options_.defaults.budget),
          tasks_(options_) {}

    void add(const Checker::Source& source) {
        try {
            grade_file(source);
        } catch (const InputError&) {
            grade_waiting();  // The rows before the fault.
            throw;
        }
    }

    void add(const BatchFile& file) {
        results_.begin_file(file.name);
        records_.begin_file(file.name);
        try {
            grade_file(file.source);
        } catch (const InputError& error) {
            queue_.flush();
            results_.add_error(1, {}, error.what());
        }
        queue_.flush();
    }

    BatchSummary finish() {
        grade_waiting();
        BatchSummary summary = results_.finish();
        summary.unanswered_tasks = tasks_.unanswered();
        return summary;
    }

private:
    void grade_file(const Checker::Source& source) {
        // No answer's result waits for further input, and no more than one piece of the input waits
        // for grading.
        const auto after_results = [&](std::span<char> buffer) {
            queue_.flush();
            return source(buffer);
        };
        Input stream(after_results, options_.defaults.encoding);
        if (is_study_file(stream)) {
            records_.read(stream);
        } else if (is_log_file(stream)) {
            grade_log_file(stream, options_, queue_, results_);
        } else if (const BatchOptions known =
                       trials::with_known_layout(options_, opening_text(stream), stream);
                   has_trials(known)) {
            grade_trials(stream, known, queue_, results_);
        } else {
            grade_answers(stream, options_, tasks_, records_, queue_, results_);
        }
    }

    void grade_waiting() {
        queue_.flush();
        records_.grade(options_, queue_, results_);
    }

    const BatchOptions options_;
    Results results_;
    GradingQueue queue_;
    Tasks tasks_;
    StudyRecords records_;
};

}  // namespace
}  // namespace batch

BatchSummary check_batch(const Checker::Source& source, const BatchOptions& options, Sink& sink) {
    batch::Batch all(options, sink);
    all.add(source);
    return all.finish();
}

BatchSummary check_batch_files(const std::vector<BatchFile>& files, const BatchOptions& options,
                               Sink& sink) {
    batch::Batch all(options, sink);
    for (const BatchFile& file : files) all.add(file);
    return all.finish();
}

}  // namespace hanoi
