// Rows that hold one answer each, on their way to the queue and the results.
#pragma once

#include "batch/grading_queue.hpp"
#include "batch/results.hpp"
#include "batch/survey_rows.hpp"
#include "batch/tasks.hpp"

namespace hanoi::batch {

class AnswerRows {
public:
    AnswerRows(const BatchOptions& options, Tasks& tasks, StudyRecords& records,
               GradingQueue& queue, Results& results)
        : options_(&options),
          tasks_(&tasks),
          records_(&records),
          queue_(&queue),
          results_(&results),
          survey_(options) {}

    /// Gives a result for each choice of the row's reply, or passes on its study's record. It may
    /// move from the row.
    void add(Row& row);
    /// Must follow the last row of a file.
    void finish();

    /// Whether any row held a reply that cannot be graded, as after a request that failed.
    [[nodiscard]] bool any_failed_reply() const { return any_failed_reply_; }

private:
    void add_answer(Row& row);
    void add_choice(Row row, Reply reply, bool is_log);

    const BatchOptions* options_;
    Tasks* tasks_;
    StudyRecords* records_;
    GradingQueue* queue_;
    Results* results_;
    SurveyRows survey_;
    bool may_be_survey_ = true;
    bool any_failed_reply_ = false;
};

}  // namespace hanoi::batch
