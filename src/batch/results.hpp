#pragma once

#include <set>

#include "base/json_writer.hpp"
#include "hanoi/batch.hpp"
#include "rows/row.hpp"
#include "rows/row_writer.hpp"
#include "solve/distances.hpp"
#include "trials/study_record.hpp"

namespace hanoi::batch {

using namespace rows;

/// Writes the rows of output, and counts them.
class Results {
public:
    Results(const BatchOptions& options, Sink& sink);

    /// `copied` are the input's fields to pass on. One whose name the report uses gets a prefix.
    void add(std::uint64_t line, const Fields& copied, const Report& report);
    /// A row for each list, with its number and place. With no list, the reply has the one row.
    void add_lists(std::uint64_t line, const Fields& copied, const Report& reply,
                   const std::vector<FoundList>& lists);
    /// As `add`, but practice is not counted, and a move's row says when its disk was lifted.
    void add_study_trial(std::uint64_t line, const Fields& copied, const Report& report,
                         const trials::StudyTrial& trial);
    /// A study's row in which there is nothing to grade, so that the verdict's fields are null.
    void add_ungraded(std::uint64_t line, const Fields& copied);
    void count_record(bool complete) {
        ++summary_.records;
        if (!complete) ++summary_.incomplete_records;
    }
    void count_repeated(std::uint64_t trials) { summary_.repeated_trials += trials; }
    /// With `copy`, the fields are passed on too, so that the error can be counted in its group.
    void add_error(std::uint64_t line, const Fields& fields, const std::string& message,
                   bool copy = false);
    /// Later rows get the field `file`.
    void begin_file(const std::string& name) { file_ = name; }
    void add_advice(const std::string& advice);
    BatchSummary finish();

    /// If set, it is given each reply of `add_lists` too, as `add` would write that.
    Results* replies = nullptr;

private:
    void count(const Report& report);
    /// `add_to_move` may add fields to the row of the report's move of that index.
    void add_report(std::uint64_t line, const Fields& copied, const Report& report,
                    const std::function<void(std::size_t, JsonFields&)>& add_to_move);
    [[nodiscard]] JsonValue id_of(const Field* id, std::uint64_t line) const;
    void add_row(std::uint64_t line, const Fields& copied, JsonFields graded);
    void write(JsonFields row, bool graded);

    const BatchOptions* options_;
    rows::RowWriter writer_;
    BatchSummary summary_;
    std::uint64_t rows_ = 0;
    std::set<std::string> reserved_;
    std::optional<std::string> file_;
    Distances distances_;  // For the rows of single moves.
};

}  // namespace hanoi::batch
