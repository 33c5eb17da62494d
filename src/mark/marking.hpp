// Marks a program by what it did for several numbers of disks, and names its likely slip.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/json_writer.hpp"
#include "hanoi/check.hpp"

namespace hanoi {

/// What a program did for one number of disks.
struct ProgramRun {
    int disks = 0;
    /// The bytes that it printed, or the moves that it made, whose disk may be `Checker::top_disk`.
    /// Give all of them: those after an illegal move tell one slip from another.
    std::variant<std::string, std::vector<Move>> output;
    /// A sentence on why it did not end well, such as a crash or a limit. Empty if it did.
    std::string failure = {};
};

struct MarkOptions {
    /// Each run's number of disks replaces the puzzle's.
    CheckOptions check;
    /// Pass a solution that is longer than the proven minimum.
    bool allow_longer = false;
};

struct MarkedRun {
    int disks = 0;
    Report report;
    /// The program ended well, its moves solve the puzzle and are not known to be too many, and any
    /// count that it states is right.
    bool passed = false;
    /// Sentences for the program's author, such as "Solved in 7 moves, the minimum."
    std::string feedback;
};

struct Marking {
    /// In the order given.
    std::vector<MarkedRun> runs;
    /// The fewest disks for which the program failed. Empty if it passed every run.
    std::optional<int> smallest_failing;
    /// The names of the slips that would print the same moves in every run, such as
    /// "first_call_swapped". Only a tower on three pegs under the classic rules has any.
    std::vector<std::string> slips;
    /// Those slips in sentences. Empty if there are none.
    std::string diagnosis;

    [[nodiscard]] bool passed() const { return !smallest_failing; }
};

/// Throws InputError if the options are wrong, but never for what a program printed.
Marking mark_program(std::span<const ProgramRun> runs, const MarkOptions& options);

/// The line that best says what went wrong, among those that a program wrote to standard error:
/// shortened, and safe to print. Empty if it wrote none.
std::string error_line(std::string_view bytes);

/// `disks`, `passed`, `feedback`, and the other fields of `check --json`.
JsonFields marked_run_fields(const MarkedRun& run);
/// `passed`, `smallest_failing`, `diagnosis` and `slips`. The caller adds `runs`.
JsonFields marking_fields(const Marking& marking);

}  // namespace hanoi
