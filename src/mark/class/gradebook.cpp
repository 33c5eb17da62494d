#include "mark/class/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/csv_cell.hpp"
#include "base/text_table.hpp"
#include "base/words.hpp"

namespace hanoi {
namespace {

std::size_t runs_passed(const Marking& marking) {
    return std::count_if(marking.runs.begin(), marking.runs.end(),
                         [](const MarkedRun& run) { return run.passed; });
}

std::string json_line(const Submission& submission) {
    constexpr std::array ends{"exited", "crashed", "out_of_time", "too_much_output", "not_started"};
    std::vector<JsonValue> runs;
    for (const MarkedRun& run : submission.marking.runs) {
        const RunEnd& end = submission.ends[runs.size()];
        JsonFields fields = marked_run_fields(run);
        fields.emplace_back("end", ends.at(static_cast<std::size_t>(end.how)));
        fields.emplace_back("exit_status", end.how == os::ProcessResult::End::exited
                                               ? JsonValue(end.exit_status)
                                               : std::nullopt);
        runs.push_back(JsonValue::object(fields));
    }
    JsonFields fields = marking_fields(submission.marking);
    if (submission.file) fields.emplace(fields.begin(), "file", *submission.file);
    fields.emplace_back("runs", runs);
    return JsonValue::object(fields).text() + '\n';
}

std::string csv_text(const TableRows& rows) {
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) text += csv_cell(cell) + ',';
        text.back() = '\n';
    }
    return text;
}

std::string untried_text(const Submission& submission) {
    return submission.ends.size() < submission.sizes ? " Larger sizes were not tried." : "";
}

std::string slip_text(const Marking& marking) {
    return (marking.slips.size() == 1 ? "Likely slip: " : "") + marking.diagnosis;
}

/// All that a student needs to read: the smallest failure, and the slip.
std::string student_feedback(const Submission& submission) {
    const Marking& marking = submission.marking;
    if (marking.passed()) return "Right for every size.";
    const auto failed = std::find_if(marking.runs.begin(), marking.runs.end(),
                                     [](const MarkedRun& run) { return !run.passed; });
    std::string text = fmt::format("With {}: {}", counted(failed->disks, "disk"), failed->feedback);
    if (const MarkedRun& last = marking.runs.back();
        &last != &*failed && !untried_text(submission).empty())
        text += fmt::format(" With {}: {}", counted(last.disks, "disk"), last.feedback);
    text += untried_text(submission);
    return marking.diagnosis.empty() ? text : text + ' ' + slip_text(marking);
}

std::string runs_csv(const Marking& marking) {
    TableRows rows{
        {"disks", "passed", "verdict", "legal_moves", "minimum", "feedback", "diagnosis"}};
    for (const MarkedRun& run : marking.runs) {
        const Report& report = run.report;
        rows.push_back({std::to_string(run.disks), fmt::to_string(run.passed),
                        std::string(name(report.verdict)), std::to_string(report.legal_moves),
                        report.minimum ? report.minimum->to_string() : "", run.feedback,
                        run.passed ? "" : marking.diagnosis});
    }
    return csv_text(rows);
}

std::string class_csv(const std::vector<Submission>& submissions) {
    TableRows rows{
        {"file", "passed", "sizes_passed", "sizes", "smallest_failing", "slips", "feedback"}};
    for (const Submission& submission : submissions) {
        const Marking& marking = submission.marking;
        rows.push_back({printable(*submission.file), fmt::to_string(marking.passed()),
                        std::to_string(runs_passed(marking)), std::to_string(submission.sizes),
                        marking.passed() ? "" : std::to_string(*marking.smallest_failing),
                        fmt::to_string(fmt::join(marking.slips, " ")),
                        student_feedback(submission)});
    }
    return csv_text(rows);
}

}  // namespace

std::string runs_text(const Submission& submission, MarksFormat format) {
    const Marking& marking = submission.marking;
    if (format == MarksFormat::json) return json_line(submission);
    if (format == MarksFormat::csv) return runs_csv(marking);
    TableRows rows{{"Disks", "Result", "Feedback"}};
    for (const MarkedRun& run : marking.runs)
        rows.push_back({std::to_string(run.disks), run.passed ? "pass" : "FAIL", run.feedback});
    std::string text = table_text(rows, "><") + '\n';
    std::string summary =
        fmt::format("Passed {} of {}.", runs_passed(marking), counted(submission.sizes, "size"));
    if (marking.smallest_failing) {
        summary +=
            fmt::format(" The smallest that fails is {}.{}",
                        counted(*marking.smallest_failing, "disk"), untried_text(submission));
    }
    text += table_text({{summary}}, "");
    return marking.diagnosis.empty() ? text : text + table_text({{slip_text(marking)}}, "");
}

std::string class_text(const std::vector<Submission>& submissions, MarksFormat format) {
    if (format == MarksFormat::csv) return class_csv(submissions);
    std::string json;
    TableRows rows{{"File", "Result", "Sizes", "Feedback"}};
    std::size_t passed = 0;
    for (const Submission& submission : submissions) {
        const Marking& marking = submission.marking;
        if (format == MarksFormat::json) json += json_line(submission);
        passed += marking.passed() ? 1 : 0;
        rows.push_back({printable(*submission.file), marking.passed() ? "pass" : "FAIL",
                        fmt::format("{}/{}", runs_passed(marking), submission.sizes),
                        student_feedback(submission)});
    }
    if (format == MarksFormat::json) return json;
    return fmt::format("{}\n{} of {} passed.\n", table_text(rows, "<<>"), passed,
                       counted(submissions.size(), "program"));
}

}  // namespace hanoi
