// Reads the files of a report, and grades those that are not yet graded.
#include <fmt/format.h>

#include <mutex>
#include <utility>

#include "base/words.hpp"
#include "batch/answer_rows.hpp"
#include "batch/file_kinds.hpp"
#include "hanoi/error.hpp"
#include "hanoi/report.hpp"
#include "report/collector.hpp"
#include "report/writers.hpp"

namespace hanoi {
namespace report {

/// Grades as `check --batch` does, and collects each result.
class FileGrader : Sink {
public:
    FileGrader(const BatchOptions& options, batch::Tasks& tasks, batch::StudyRecords& records,
               std::string_view file, Collector& rows)
        : file_(file),
          rows_(&rows),
          options_(&options),
          records_(&records),
          results_(options, *this),
          queue_(options.defaults.budget),
          answers_(options, tasks, records, queue_, results_) {
        results_.replies = &replies_;
    }

    void add_answer(rows::Row& row) { answers_.add(row); }

    /// Throws InputError if the file held nothing to grade. Requests that failed are only errors.
    /// Returns the first fault in the rows of a survey's export, if it is one.
    std::string finish_file(std::size_t records_before) {
        answers_.finish();
        queue_.flush();
        const BatchSummary graded = results_.finish();
        if (graded.verdicts.empty() && records_->size() == records_before &&
            !answers_.any_failed_reply())
            throw InputError(graded.first_error);
        return records_->size() > records_before ? graded.first_error : "";
    }

    BatchSummary grade_records() {
        records_->grade(*options_, queue_, results_);
        return results_.finish();
    }

private:
    void write(std::string_view line) override {
        rows::Row row;
        read_members(line, row.fields);
        rows_->add(row, file_);
    }

    std::string_view file_;
    Collector* rows_;
    const BatchOptions* options_;
    batch::StudyRecords* records_;
    const BatchOptions usual_;
    batch::Results replies_{usual_, *this};
    batch::Results results_;
    batch::GradingQueue queue_;
    batch::AnswerRows answers_;
};

bool is_result(const rows::Row& row) {
    return rows::find_field(row.fields, "verdict") != nullptr ||
           rows::find_field(row.fields, "input_error") != nullptr;
}

BatchOptions grading_options(const SummaryOptions& summary) {
    BatchOptions options;
    if (!summary.answer_field.empty()) options.answer_field = summary.answer_field;
    options.tasks = summary.tasks;
    options.each_list = summary.each_list;
    return options;
}

}  // namespace report

struct Summary::State {
    State(const std::vector<std::string>& by, const SummaryOptions& options)
        : rows(by, options.means), grading(report::grading_options(options)) {}

    /// Records wait until the report is asked for, since a later file may hold more of a run.
    const report::Collector& settled() {
        const std::lock_guard lock(settling);
        if (records.size() > 0) {
            const BatchSummary graded =
                report::FileGrader(grading, tasks, records, {}, rows).grade_records();
            repeated_trials += graded.repeated_trials;
            if (record_error.empty() && graded.bad_rows > 0) record_error = graded.first_error;
        }
        if (!record_error.empty() && !rows.any_graded()) throw InputError(record_error);
        return rows;
    }

    report::Collector rows;
    BatchOptions grading;
    batch::Tasks tasks{grading};
    batch::StudyRecords records;
    std::mutex settling;
    std::uint64_t repeated_trials = 0;
    std::string record_error;
};

SummaryFormat parse_summary_format(std::string_view text) {
    return static_cast<SummaryFormat>(choose(text, {"table", "json", "csv", "html"}, "format"));
}

Summary::Summary(const std::vector<std::string>& by, const SummaryOptions& options)
    : state_(std::make_unique<State>(by, options)) {}
Summary::Summary(Summary&& other) noexcept = default;
Summary& Summary::operator=(Summary&& other) noexcept = default;
Summary::~Summary() = default;

void Summary::read(const Checker::Source& source, std::string_view file,
                   std::string_view encoding) {
    rows::Input stream(source, encoding);
    std::optional<report::FileGrader> grader;
    state_->records.begin_file(std::string(file));
    const std::size_t records_before = state_->records.size();
    bool first = true;
    std::uint64_t line = 0;  // Of the result in hand.
    const auto add = [&](rows::Row& row) {
        if (std::exchange(first, false) && row.error.empty() && !report::is_result(row))
            grader.emplace(state_->grading, state_->tasks, state_->records, file, state_->rows);
        if (grader) return grader->add_answer(row);
        line = row.line;
        if (!row.error.empty()) throw InputError(row.error);
        state_->rows.add(row, file);
        line = 0;
    };
    const auto advice = [](const Fields& /*header*/) {
        return "a report reads the results of 'hanoi check --batch', or answers in a column "
               "'answer', or in the one that --answer-field names";
    };
    const std::string& answer_field = state_->grading.answer_field;
    rows::Reading reading{{"verdict"}, answer_field, advice, 0};
    if (answer_field == BatchOptions().answer_field) reading.shows_table = batch::shows_survey;
    try {
        if (batch::is_study_file(stream)) {
            state_->records.read(stream);
        } else {
            rows::read_rows(stream, reading, add);
        }
        if (!grader) return;
        const std::string fault = grader->finish_file(records_before);
        if (state_->record_error.empty()) state_->record_error = fault;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}{}: {}", printable(file),
                                     line == 0 ? "" : fmt::format(", line {}", line),
                                     error.what()));
    }
}

std::string Summary::text(SummaryFormat format) const {
    report::Findings findings = state_->settled().findings();
    findings.repeated_trials += state_->repeated_trials;
    if (format == SummaryFormat::json) return report::as_json(findings);
    if (format == SummaryFormat::csv) return report::as_csv(findings);
    if (format == SummaryFormat::html) return report::as_page(findings, charts());
    return report::as_text(findings);
}

std::vector<Chart> Summary::charts() const { return state_->settled().charts(); }

std::string Summary::record_error() const {
    state_->settled();
    return state_->record_error;
}

}  // namespace hanoi
