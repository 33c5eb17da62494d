// The tables, for a terminal.
#include <algorithm>
#include <cstddef>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "report/text_tables.hpp"
#include "report/writers.hpp"

namespace hanoi::report {
namespace {

std::string aligned(const Table& table) {
    constexpr int widest = 60;  // One long name does not push every row out.
    std::vector<int> widths(table.rows[0].size());
    for (const auto& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], std::min(width_of(printable(row[i])), widest));
        }
    }
    std::string text;
    for (const auto& row : table.rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = printable(row[i]);
            const std::string padding(std::max(0, widths[i] - width_of(cell)), ' ');
            text += (i == 0 ? "" : "  ") + (i < table.names ? cell + padding : padding + cell);
        }
        text += '\n';
    }
    return text;
}

std::string paragraph(std::string_view note) {
    constexpr std::size_t columns = 80;
    std::string text;
    while (note.size() > columns) {
        std::size_t end = note.rfind(' ', columns);
        if (end == std::string_view::npos) end = note.find(' ');
        if (end == std::string_view::npos) break;
        text += std::string(note.substr(0, end)) + '\n';
        note.remove_prefix(end + 1);
    }
    return text + std::string(note) + '\n';
}

}  // namespace

std::string as_text(const Findings& findings) {
    if (findings.groups.empty()) return "There are no rows.\n";
    std::string text;
    for_each_table(findings, [&](const Table& table) {
        text += (text.empty() ? "" : "\n") + printable(table.title) + '\n';
        if (!table.rows.empty()) text += aligned(table);
        for (const std::string& note : table.notes) text += paragraph(printable(note));
    });
    return text;
}

}  // namespace hanoi::report
