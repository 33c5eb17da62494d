#include "diagnosis.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "grade/grade.hpp"
#include "view/puzzle_text.hpp"

namespace hanoi::cli {
namespace {

std::string mistake_text(const Report& report, std::string_view answer) {
    const Mistake& error = *report.error;
    std::string text = fmt::format("  line {}: {}\n", error.line, error.text);
    const std::optional<MoveInLine> found = move_in_line(answer, error);
    const bool alone = found && trimmed(found->before + found->after).empty();
    if (needs_column(report) && !alone) {
        text = fmt::format("  line {}, column {}: {}\n", error.line, error.column, error.text);
        if (found) {
            text += fmt::format("    {}{}{}\n    {}{}\n", found->before, found->move, found->after,
                                std::string(width_of(found->before), ' '),
                                std::string(width_of(found->move), '^'));
        }
    }
    return text + fmt::format("  {}: {}\n", error.reason, error.message);
}

}  // namespace

std::string diagnosis(const Report& report, std::string_view answer, const CheckOptions& options) {
    const VerdictText said = verdict_text(report, options);
    std::string text = said.headline + '\n';
    if (report.error) text += mistake_text(report, answer);
    for (const std::string& remark : said.remarks) text += remark + '\n';
    if (report.verdict != Verdict::illegal && report.verdict != Verdict::unfinished) return text;
    text += report.error ? "\nThe pegs before that move:\n" : "\nThe pegs at the end:\n";
    text += pegs_picture(*report.state, report.labels);
    for (const std::string& line : said.way_on) text += line + '\n';
    return text;
}

}  // namespace hanoi::cli
