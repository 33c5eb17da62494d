// Each kind of file that a batch may be, and how its rows reach the queue and the results.
#pragma once

#include "batch/grading_queue.hpp"
#include "batch/results.hpp"
#include "batch/study_records.hpp"
#include "batch/tasks.hpp"

namespace hanoi::batch {

/// The start of the input, by which a log or a record is known. It consumes nothing.
std::string_view opening_text(Input& stream);

/// Whether the input is one game's log.
bool is_log_file(Input& stream);
void grade_log_file(Input& stream, const BatchOptions& options, GradingQueue& queue,
                    Results& results);

/// Whether the input holds records of a study.
bool is_study_file(Input& stream);

/// Gathers rows of one position or move each into trials, and grades those.
void grade_trials(Input& stream, const BatchOptions& options, GradingQueue& queue,
                  Results& results);

/// Grades one answer a row. Those that are records of a study go to `records` instead.
void grade_answers(Input& stream, const BatchOptions& options, Tasks& tasks, StudyRecords& records,
                   GradingQueue& queue, Results& results);

}  // namespace hanoi::batch
