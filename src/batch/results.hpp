#pragma once

#include <map>
#include <set>

#include "base/json_writer.hpp"
#include "batch/grading_queue.hpp"
#include "batch/row.hpp"
#include "batch/study_record.hpp"
#include "hanoi/batch.hpp"
#include "solve/distances.hpp"

namespace hanoi::batch {

/// Writes the rows of output, and counts them.
class Results {
public:
    Results(const BatchOptions& options, Sink& sink);

    /// `copied` are the input's fields to pass on. One whose name the report uses gets a prefix.
    void add(std::uint64_t line, const Fields& copied, const Report& report);
    /// As `add`, but practice is not counted, and a move's row says when its disk was lifted.
    void add_study_trial(std::uint64_t line, const Fields& copied, const Report& report,
                         const std::string& run, const StudyTrial& trial);
    /// With `copy`, the fields are passed on too, so that the error can be counted in its group.
    void add_error(std::uint64_t line, const Fields& fields, const std::string& message,
                   bool copy = false);
    /// Later rows get the field `file`.
    void begin_file(const std::string& name) { file_ = name; }
    void add_advice(const std::string& advice);
    BatchSummary finish();

private:
    void count(const Report& report);
    /// `add_to_move` may add fields to the row of the report's move of that index.
    void add_report(std::uint64_t line, const Fields& copied, const Report& report,
                    const std::function<void(std::size_t, JsonFields&)>& add_to_move);
    /// The fields that every graded row has.
    [[nodiscard]] JsonFields own_fields() const;
    [[nodiscard]] JsonValue id_of(const Field* id, std::uint64_t line) const;
    void add_row(std::uint64_t line, const Fields& copied, JsonFields graded);
    void write(JsonFields row, bool graded);
    void write_header(const JsonFields& first);
    void write_cells(const JsonFields& row);

    const BatchOptions* options_;
    Sink* sink_;
    BatchSummary summary_;
    std::uint64_t rows_ = 0;
    std::set<std::string> reserved_;
    std::map<std::string, std::size_t> columns_;  // Those of the first graded row.
    std::vector<JsonFields> waiting_;             // Bad rows before it.
    std::optional<std::string> file_;
    std::set<std::pair<std::string, int>> study_trials_;  // By run and order.
    Distances distances_;                                 // For the rows of single moves.
};

/// The start of the input, by which a log or a record is known. It consumes nothing.
std::string_view opening_text(Input& stream);

/// Whether the input is one game's log.
bool is_log_file(Input& stream);
void grade_log_file(Input& stream, const BatchOptions& options, GradingQueue& queue,
                    Results& results);

/// Whether the input holds records of a study.
bool is_study_file(Input& stream);
/// Writes a result for each trial. If the input is a row's answer, `around` is the rest of that
/// row.
void grade_study_file(Input& stream, const Row& around, const BatchOptions& options,
                      GradingQueue& queue, Results& results);

/// Throws InputError if the options for trials do not fit together.
void require_trial_options(const BatchOptions& options);
/// Gathers rows of one position or move each into trials, and grades those.
void grade_trials(Input& stream, const BatchOptions& options, GradingQueue& queue,
                  Results& results);

}  // namespace hanoi::batch
