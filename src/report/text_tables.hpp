// The tables that people read, in the terminal and on the page.
#pragma once

#include "report/statistics.hpp"

namespace hanoi::report {

struct Table {
    std::string title;
    /// The headings, then the groups, then the total if there are several. Names from the data are
    /// as they came. The first columns are the groups' fields.
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> notes;
};

/// Calls `show` for each table that has something to say.
void for_each_table(const Findings& findings, const std::function<void(const Table&)>& show);

/// What stands for a value that is missing.
inline std::string shown(const Value& value) { return value.text.empty() ? "(none)" : value.text; }

}  // namespace hanoi::report
