// What the command and the web page both tell a person about a report.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/check.hpp"

namespace hanoi {

/// A sentence for each note, the first detour, disks that count from 0, and the lines that were
/// graded and skipped. `budget` is for finding the minimum to a wrong peg.
std::vector<std::string> report_remarks(const Report& report, const Budget& budget);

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
