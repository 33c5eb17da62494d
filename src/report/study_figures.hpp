// The figures of a study's report, which every format shares.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "report/statistics.hpp"

namespace hanoi::report {

struct StudyFigure {
    /// In JSON and CSV, and in the tables.
    std::string_view name;
    std::string_view heading;
    std::optional<double> (*of)(const Statistics&);

    [[nodiscard]] bool is_time() const { return name.ends_with("_ms"); }
};

/// What a paper gives for each person.
inline constexpr std::array<StudyFigure, 10> study_figures{{
    {"solved", "solved", [](const Statistics& s) { return std::optional<double>(s.rate.solved); }},
    {"perfect", "perfect",
     [](const Statistics& s) { return s.rate.n == 0 ? 0.0 : s.performed[0]; }},
    {"points", "points", [](const Statistics& s) { return s.study.points.value(); }},
    {"total_moves", "moves", [](const Statistics& s) { return std::optional(s.study.moves); }},
    {"total_minimum", "minimum", [](const Statistics& s) { return s.study.minimum.value(); }},
    {"total_excess", "excess", [](const Statistics& s) { return s.study.excess.value(); }},
    {"violations", "violations",
     [](const Statistics& s) { return s.rate.n == 0 ? 0.0 : s.performed[2]; }},
    {"mean_first_move_ms", "first move", [](const Statistics& s) { return s.times[0].mean; }},
    {"mean_execution_ms", "execution", [](const Statistics& s) { return s.times[1].mean; }},
    {"mean_total_ms", "total", [](const Statistics& s) { return s.times[2].mean; }},
}};

/// A figure's spread over the people whose records are complete and have no error.
inline Spread across_people(const StudyFindings& study, const StudyFigure& figure) {
    std::vector<double> values;
    for (const Group& person : study.people.groups) {
        const Statistics& own = person.statistics;
        const std::optional<double> value = figure.of(own);
        if (value && own.study.complete == own.study.records && own.errors == 0)
            values.push_back(*value);
    }
    return spread_of(values);
}

/// How far one person's record goes.
inline std::string_view status_of(const Statistics& person) {
    if (person.study.incomplete > 0) return "incomplete";
    return person.study.complete > 0 ? "complete" : "unknown";
}

}  // namespace hanoi::report
