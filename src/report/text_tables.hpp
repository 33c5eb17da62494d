// The tables that people read, in the terminal and on the page.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "report/statistics.hpp"

namespace hanoi::report {

struct Table {
    std::string title;
    /// The headings, then the groups, then the total if there are several. Names from the data are
    /// as they came. With no rows, the table is only a title over its notes.
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> notes;
    /// How many of the first columns are names.
    std::size_t names = 0;
};

using Cell = std::optional<std::string>;
using Figures = const Statistics&;

struct Column {
    std::string heading;
    std::function<Cell(Figures)> cell;
};

Cell decimal(std::optional<double> value, int places);
Cell in_seconds(std::optional<double> ms);
/// A column in which no group has a value is left out, and with no column the table is empty.
Table make_table(const Grouped& findings, std::string title, const std::vector<Column>& columns);

// Those of a study.
Table study_heading(const StudyFindings& study);
Table score_table(const Grouped& findings);
Table mean_time_table(const Grouped& findings);
Table across_table(const StudyFindings& study);
Table study_notes(const Findings& findings);

/// Calls `show` for each table that has something to say.
void for_each_table(const Findings& findings, const std::function<void(const Table&)>& show);

/// What stands for a value that is missing.
inline std::string shown(const Value& value) { return value.text.empty() ? "(none)" : value.text; }
inline std::string shown_title(const StudyFindings& study) {
    return study.title.empty() ? "A study with no title" : study.title;
}

}  // namespace hanoi::report
