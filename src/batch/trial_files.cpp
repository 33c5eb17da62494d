// Batch files that hold people's trials: rows of positions or moves.
#include <algorithm>

#include "batch/file_kinds.hpp"
#include "notation/puzzle_json.hpp"
#include "trials/trial.hpp"

namespace hanoi::batch {
namespace {

using trials::RowError;
using trials::Trial;

/// The start and the goal follow the id, and come before the file's other fields.
Fields with_puzzle(Fields fields, const Report& report) {
    const Puzzle& puzzle = *report.puzzle;
    const auto after_id = fields.begin() + (find_field(fields, "id") - fields.data()) + 1;
    fields.insert(after_id, {{"from", {}, to_text(puzzle.start())},
                             {"to", {}, goal_json(puzzle, report.labels).text()}});
    return fields;
}

}  // namespace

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
