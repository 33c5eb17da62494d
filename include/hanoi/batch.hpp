#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "hanoi/batch_options.hpp"
#include "hanoi/check.hpp"
#include "hanoi/solve.hpp"
#include "hanoi/write.hpp"

namespace hanoi {

struct BatchSummary {
    /// How often each verdict was given, by number of disks.
    std::map<int, std::map<Verdict, std::uint64_t>> verdicts;
    /// Rows that could not be read, and the line and the cause of the first.
    std::uint64_t bad_rows = 0;
    std::string first_error;
    /// By number of disks, the answers that solve their puzzle. A trial or a game counts if
    /// `Performed::solved` says so.
    std::map<int, std::uint64_t> correct = {};
    /// The trials and games, and how many of them were solved and were perfect as performed.
    std::uint64_t performed = 0;
    std::uint64_t performed_solved = 0;
    std::uint64_t performed_perfect = 0;
    /// Sentences that name an option which would mend most of a file's trials.
    std::vector<std::string> advice = {};
    /// Tasks that no row named.
    std::uint64_t unanswered_tasks = 0;
    /// A study's practice trials, which have their rows but are in no other count.
    std::uint64_t practice_trials = 0;
    /// A study's trials that came again in another record of the same run. They have no rows.
    std::uint64_t repeated_trials = 0;
    /// A study's records, and those of them that do not reach its end. A survey's row that lacks
    /// its record counts in both.
    std::uint64_t records = 0;
    std::uint64_t incomplete_records = 0;
};

struct BatchFile {
    std::string name;
    Checker::Source source;
};

/// Grades JSON Lines, a JSON array or CSV, one row at a time, and writes one row for each. A bad
/// row is reported in its place. A study's record gives a row for each trial, once all input is
/// read. Throws InputError if the input as a whole is not a batch.
BatchSummary check_batch(const Checker::Source& source, const BatchOptions& options, Sink& sink);
/// The same for several files in turn. Each result has the field `file`, and a file that is not a
/// batch is reported as one bad row.
BatchSummary check_batch_files(const std::vector<BatchFile>& files, const BatchOptions& options,
                               Sink& sink);

struct CountOptions {
    /// It stands for whatever a row leaves out.
    Description defaults;
    /// Each puzzle has the whole budget, and a folder of its own within any `work_dir`.
    SolveOptions solver;
    /// Count the shortest solutions too.
    bool solutions = false;
    /// Moves a second, as a decimal number, for the field `time`.
    std::string rate = "1";
    /// `Format::jsonl` or `Format::csv`.
    Format format = Format::jsonl;
    /// As in `CheckOptions`.
    std::string encoding = {};
};

struct CountSummary {
    std::uint64_t rows = 0;
    /// Puzzles that were over their budget.
    std::uint64_t unfinished = 0;
    /// Rows that give no puzzle, and the line and the cause of the first.
    std::uint64_t bad_rows = 0;
    std::string first_error;
};

/// Counts the moves of each row's puzzle, one after another, and writes a row for each with what
/// its search used. Throws InputError if the input as a whole is not a file of rows.
CountSummary count_batch(const Checker::Source& source, const CountOptions& options, Sink& sink);

/// Calls `handle` with the puzzle of each row, in a file such as `generate` writes. Throws
/// InputError, with the line, for a row that gives none.
void read_puzzles(const Checker::Source& source, const std::function<void(const Puzzle&)>& handle);
/// The same, with the row's `id`, which is empty if it has none.
void read_named_puzzles(const Checker::Source& source,
                        const std::function<void(const std::string& id, const Puzzle&)>& handle);

}  // namespace hanoi
