// What the command and the web page both tell a person about a report.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/check.hpp"

namespace hanoi {

struct VerdictText {
    /// "Optimal", "No answer" and so on.
    std::string title;
    /// What stands under the title, such as "7 moves, the proven minimum".
    std::string summary;
    /// Empty unless the number of disks is the answer's own.
    std::string assumption;
    /// Those three as one line, without the cause of a fault.
    std::string headline;
    /// Sentences on the form, a game's course, each note, the first detour, what was assumed, and
    /// the lines that were graded and skipped.
    std::vector<std::string> remarks;
    /// After a failure, sentences on the best move and the distance from where the moves led.
    std::vector<std::string> way_on;
};

/// The options' budget is for finding the minimum to a wrong peg.
VerdictText verdict_text(const Report& report, const CheckOptions& options = {});

/// A faulty move with some of its line on either side, shortened and safe to print.
struct MoveInLine {
    std::string before;
    std::string move;
    std::string after;
};

/// Whether the line's number is too little to find the faulty move: the whole list is on that line,
/// or the move stands far into it.
bool needs_column(const Report& report);
/// `text` is the decoded answer. Empty if it does not reach as far as the move.
std::optional<MoveInLine> move_in_line(std::string_view text, const Mistake& mistake);

}  // namespace hanoi
