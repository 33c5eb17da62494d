// Batch files that hold people's trials: rows of positions or moves, and the records of a study.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "batch/file_kinds.hpp"
#include "game/study_format.hpp"
#include "notation/puzzle_json.hpp"
#include "trials/trial.hpp"

namespace hanoi::batch {
namespace {

using trials::RowError;
using trials::StudyRecord;
using trials::StudyTrial;
using trials::Trial;

/// The start and the goal follow the id, and come before the file's other fields.
Fields with_puzzle(Fields fields, const Report& report) {
    const Puzzle& puzzle = *report.puzzle;
    const auto after_id = fields.begin() + (find_field(fields, "id") - fields.data()) + 1;
    fields.insert(after_id, {{"from", {}, to_text(puzzle.start())},
                             {"to", {}, goal_json(puzzle, report.labels).text()}});
    return fields;
}

void grade_record(const StudyRecord& record, const Row& around, const BatchOptions& options,
                  GradingQueue& queue, Results& results) {
    const auto line_in_file = [&](std::uint64_t line) {
        return around.line > 0 ? around.line : line;
    };
    if (!record.error.empty() || record.trials.empty()) {
        queue.flush();
        results.add_error(line_in_file(record.line), around.fields,
                          record.error.empty() ? fmt::format("the record of {} holds no trial",
                                                             quote(record.participant))
                                               : "the record's first line: " + record.error);
    }
    for (const StudyTrial& trial : record.trials) {
        const auto graded = [&](Checker& checker, const Budget& budget) {
            return grade_study_trial(trial, options.defaults, checker, budget);
        };
        queue.add(graded, [&](const Grade& grade) {
            const Fields fields = study_fields(record, trial, around.fields);
            const std::uint64_t line = line_in_file(trial.first_line);
            if (!grade.report) return results.add_error(line, fields, grade.error, true);
            results.add_study_trial(line, fields, *grade.report, record.run, trial);
        });
    }
    queue.flush();
}

}  // namespace

bool is_study_file(Input& stream) { return game::is_study_record(opening_text(stream)); }

void grade_study_file(Input& stream, const Row& around, const BatchOptions& options,
                      GradingQueue& queue, Results& results) {
    trials::read_study_records(stream, [&](const StudyRecord& record) {
        grade_record(record, around, options, queue, results);
    });
}

void grade_trials(Input& stream, const BatchOptions& options, GradingQueue& queue,
                  Results& results) {
    const std::vector<Trial> trials = trials::has_listed_moves(options)
                                          ? trials::read_listed_trials(stream, options)
                                          : trials::read_trials(stream, options);
    const std::string advice = advice_for(trials, options);
    if (!advice.empty()) results.add_advice(advice);
    std::vector<std::uint64_t> faulty_lines(trials.size());
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const auto graded = [&, i](Checker& checker, const Budget& budget) {
            try {
                return grade_trial(trials[i], options, checker, budget);
            } catch (const RowError& error) {
                faulty_lines[i] = error.line;
                throw;
            }
        };
        queue.add(graded, [&, i](Grade grade) {
            const Trial& trial = trials[i];
            if (!grade.report) {
                results.add_error(std::max(faulty_lines[i], trial.rows[0].line), trial.copied,
                                  advice.empty() ? grade.error : grade.error + "; " + advice, true);
                return;
            }
            grade.report->message = advice;
            results.add(trial.rows[0].line, with_puzzle(trial.copied, *grade.report),
                        *grade.report);
        });
    }
    queue.flush();
}

}  // namespace hanoi::batch
