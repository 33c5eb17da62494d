// The results of a study's trials.
#pragma once

#include "hanoi/check.hpp"
#include "trials/study_record.hpp"

namespace hanoi::trials {

/// Throws InputError if the trial is damaged.
Report grade_study_trial(const StudyTrial& trial, CheckOptions options, Checker& checker,
                         const Budget& budget);

/// The fields that a result has beside the verdict, the same in every row. There is no `trial` in a
/// row that stands for its whole record, and no `report` if the trial could not be graded. `around`
/// are the fields of the row that held the record, and one whose name is taken gets a prefix.
Fields study_fields(const StudyRecord& record, const StudyTrial* trial, const Report* report,
                    const Fields& around);

}  // namespace hanoi::trials
