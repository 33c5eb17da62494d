// The tables that only a study's report has.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "base/words.hpp"
#include "report/grouping.hpp"
#include "report/study_figures.hpp"
#include "report/text_tables.hpp"

namespace hanoi::report {
namespace {

/// A person's status, or for other groups how many people they hold.
std::vector<Column> people_columns(const Grouped& grouped_rows) {
    const auto is_person = [](const Group& group) { return group.statistics.study.records <= 1; };
    if (index_in(grouped_rows.by, "participant") < grouped_rows.by.size() &&
        std::all_of(grouped_rows.groups.begin(), grouped_rows.groups.end(), is_person)) {
        return {{"status", [](Figures s) -> Cell {
                     if (s.study.records != 1) return std::nullopt;
                     return std::string(status_of(s));
                 }}};
    }
    return {{"participants", [](Figures s) { return grouped(s.study.records); }},
            {"incomplete", [](Figures s) { return grouped(s.study.incomplete); }}};
}

}  // namespace

Table study_heading(const StudyFindings& study) {
    const StudyCounts& all = study.people.total.study;
    std::string text = fmt::format("{}, {} incomplete.", counted(all.records, "participant"),
                                   all.incomplete > 0 ? grouped(all.incomplete) : "none");
    if (study.problems)
        text += fmt::format(" {} problem{} each.", *study.problems, study.problems == 1 ? "" : "s");
    if (!study.hash.empty()) text += fmt::format(" Study {}.", quote(study.hash));
    return {shown_title(study), {}, {text}};
}

Table score_table(const Grouped& findings) {
    std::vector<Column> columns = people_columns(findings);
    columns.push_back({"problems", [](Figures s) { return grouped(s.rate.n); }});
    for (const StudyFigure& figure : study_figures) {
        if (figure.is_time()) continue;
        columns.push_back({std::string(figure.heading),
                           [&figure](Figures s) { return decimal(figure.of(s), 0); }});
    }
    if (findings.total.errors > 0)
        columns.push_back({"errors", [](Figures s) { return grouped(s.errors); }});
    Table table = make_table(findings, "Scores", columns);
    table.notes.emplace_back(
        "The minimum and the excess are those of the solved problems, but all moves are counted.");
    return table;
}

Table mean_time_table(const Grouped& findings) {
    std::vector<Column> columns = people_columns(findings);
    std::size_t index = 0;
    for (const StudyFigure& figure : study_figures) {
        if (!figure.is_time()) continue;
        columns.push_back({std::string(figure.heading),
                           [index](Figures s) { return in_seconds(s.times[index].mean); }});
        columns.push_back(
            {"sd", [index](Figures s) { return in_seconds(s.times[index].deviation); }});
        ++index;
    }
    if (findings.total.times.back().n == 0) columns.clear();
    return make_table(findings, "Mean times in seconds", columns);
}

Table across_table(const StudyFindings& study) {
    Table table{"Over the complete participants", {{"", "n", "mean", "sd", "median"}}, {}, 1};
    for (const StudyFigure& figure : study_figures) {
        const Spread spread = across_people(study, figure);
        if (spread.n < 2) continue;
        std::vector<std::string> row{std::string(figure.heading) + (figure.is_time() ? " (s)" : ""),
                                     grouped(spread.n)};
        for (const std::optional<double> value : {spread.mean, spread.deviation, spread.median})
            row.push_back((figure.is_time() ? in_seconds(value) : decimal(value, 2)).value_or("-"));
        table.rows.push_back(std::move(row));
    }
    if (table.rows.size() == 1) table.rows.clear();
    return table;
}

Table study_notes(const Findings& findings) {
    constexpr std::size_t most_listed = 20;
    Table table{"Left out", {}, {}};
    if (findings.practice_trials > 0) {
        table.notes.push_back(fmt::format(
            "{}, which {}.", counted(findings.practice_trials, "practice trial"),
            findings.practice_grouped ? "(all) does not count" : "--by practice shows"));
    }
    if (findings.repeated_trials > 0) {
        table.notes.push_back(fmt::format("{} that came again, in a run that was given twice.",
                                          counted(findings.repeated_trials, "trial")));
    }
    const std::vector<RecordError>& errors = findings.record_errors;
    for (std::size_t i = 0; i < std::min(errors.size(), most_listed); ++i) {
        table.notes.push_back(fmt::format(
            "{}{}: {}.", quote(errors[i].id),
            errors[i].line ? fmt::format(", on line {}", *errors[i].line) : "", errors[i].message));
    }
    if (errors.size() > most_listed) {
        table.notes.push_back(fmt::format("{}, which --json lists.",
                                          counted(errors.size() - most_listed, "more error")));
    }
    return table;
}

}  // namespace hanoi::report
