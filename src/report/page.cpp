// One HTML page, which has no script and loads nothing.
#include <fmt/format.h>

#include <utility>

#include "base/words.hpp"
#include "draw/svg.hpp"
#include "report/text_tables.hpp"
#include "report/writers.hpp"

namespace hanoi::report {
namespace {

// Every rule names the report's class, since a notebook puts the page inside its own.
constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
.hanoi-report{font:15px/1.5 Helvetica,Arial,sans-serif;color:#1b2433;background:#fff;max-width:76em;margin:auto;padding:1em;overflow-wrap:break-word}
.hanoi-report h2{font-size:1.15em;margin:1.8em 0 .4em}
.hanoi-report figure{margin:1.5em 0;break-inside:avoid}
.hanoi-report svg{max-width:100%;height:auto}
.hanoi-report p,.hanoi-report figcaption{color:#566173;max-width:58em}
.hanoi-report a{color:#0b5cad;white-space:nowrap}
.hanoi-report div{overflow-x:auto}
.hanoi-report table{border-collapse:collapse;border-block:2px solid;font-variant-numeric:tabular-nums}
.hanoi-report thead{border-bottom:1px solid}
.hanoi-report tbody tr:nth-child(even){background:#f3f5f8}
.hanoi-report th,.hanoi-report td{padding:.2em .5em;text-align:right}
.hanoi-report td{white-space:nowrap}
.hanoi-report .name{text-align:left;white-space:normal;overflow-wrap:anywhere;min-width:7em;max-width:24em;unicode-bidi:plaintext}
@media print{.hanoi-report a{display:none}}
</style>
)";

std::string data_address(std::string_view svg) {
    std::string address = "data:image/svg+xml,";
    for (const char c : svg) {
        const bool special = std::string_view("\n \"#%&<>").find(c) != std::string_view::npos;
        address += special ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    }
    return address;
}

std::string figure_markup(const Chart& chart) {
    return fmt::format(
        "<figure>\n{}<figcaption>{} <a download=\"{}.svg\" href=\"{}\">Save as SVG</a>"
        "</figcaption>\n</figure>\n",
        chart.svg, draw::escaped(chart.caption), chart.name, data_address(chart.svg));
}

std::string rows_markup(const Table& table) {
    std::string html = "<div tabindex=\"0\"><table>\n";
    for (const auto& row : table.rows) {
        const bool head = &row == table.rows.data();
        html += head ? "<thead><tr>" : "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            html += fmt::format("<{0}{1}>{2}</{0}>", head ? "th" : "td",
                                i < table.names ? " class=\"name\"" : "", draw::escaped(row[i]));
        }
        html += head ? "</tr></thead>\n<tbody>\n" : "</tr>\n";
    }
    return html + "</tbody></table></div>\n";
}

std::string notes_markup(const Table& table) {
    std::string html;
    for (const std::string& note : table.notes) html += "<p>" + draw::escaped(note) + "</p>\n";
    return html;
}

}  // namespace

std::string as_page(const Findings& findings, const std::vector<Chart>& charts) {
    const bool one_study = findings.by_person && findings.studies.size() == 1;
    std::string html(page_head);
    html += fmt::format(
        "<title>{0}</title>\n</head>\n<body>\n<main class=\"hanoi-report\">\n<h1>{0}</h1>\n",
        one_study ? draw::escaped(shown_title(findings.studies[0])) : "Tower of Hanoi results");
    if (one_study) {
        html += notes_markup(study_heading(findings.studies[0]));
    } else if (findings.studies.empty()) {
        html += fmt::format("<p>{} graded, and {} that could not be graded.</p>\n",
                            counted(findings.total.rate.n, "row"), grouped(findings.total.errors));
    }
    for (const Chart& chart : charts) html += figure_markup(chart);
    bool is_heading = one_study;  // The first table, which stands above the charts.
    for_each_table(findings, [&](const Table& table) {
        if (std::exchange(is_heading, false)) return;
        html += fmt::format("<h2>{}</h2>\n{}{}", draw::escaped(table.title),
                            table.rows.empty() ? "" : rows_markup(table), notes_markup(table));
    });
    html += "</main>\n</body>\n</html>\n";
    return html;
}

}  // namespace hanoi::report
