// The rows of a survey's export, each of which holds a study's record in a cell, or lacks it.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "batch/study_records.hpp"

namespace hanoi::batch {

/// Whether a line of a table shows that it is a survey's export.
bool shows_survey(std::string_view line);

/// Only a record shows that the rows before it were headers, or people who left. So rows that could
/// not be graded as answers are held, until a record or an answer says which they are.
class SurveyRows {
public:
    explicit SurveyRows(const BatchOptions& options) : options_(&options) {}

    /// Moves from the row if it is a survey's, or may be, and says whether it did.
    bool take(Row& row);
    /// The same for a row whose answer, which is taken out of it, is `record`. Throws InputError
    /// where a model may have written that, or where the row states another puzzle.
    void take(Row& row, std::string_view record);
    [[nodiscard]] bool is_survey() const { return is_survey_; }

    /// Passes on the records that it holds, and returns the rows that turned out to be no survey's.
    std::vector<Row> finish(StudyRecords& records);

private:
    struct Response {
        Row row;
        std::vector<trials::StudyRecord> records;
    };

    void hold(Row& row, const Fields& cells);
    [[nodiscard]] trials::StudyRecord missing_record(Row& row) const;

    const BatchOptions* options_;
    std::vector<Response> responses_;
    std::set<std::string> record_columns_;
    bool is_survey_ = false;
};

}  // namespace hanoi::batch
