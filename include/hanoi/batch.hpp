#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "hanoi/check.hpp"
#include "hanoi/write.hpp"

namespace hanoi {

enum class TimeUnit : std::uint8_t { ms, s };

/// What a trial's times count from: its beginning, the row before, or a clock's own zero.
enum class TimeSince : std::uint8_t { trial, move, clock };

struct BatchOptions {
    /// Its puzzle stands for whatever a row leaves out, and its encoding is the whole input's.
    CheckOptions defaults;
    /// Field names are matched in any letter case.
    std::string answer_field = "answer";
    std::string to_field = "to";
    /// If not empty, each row holds one position in this field, and the rows that agree in the
    /// `group` fields are one trial. A file's trials are held in memory.
    std::string state_field;
    std::vector<std::string> group;
    /// `Format::jsonl` or `Format::csv`.
    Format format = Format::jsonl;
    /// Called after each row of output, with the number so far. To stop, throw.
    std::function<void(std::uint64_t)> on_row;
    /// The field that holds a trial's start, if it is not `from`.
    std::string from_field = {};
    /// Instead of `state_field`, the fields of a row's move: source and target, or the disk first.
    std::vector<std::string> move_fields = {};
    /// A step number that starts again opens a new trial.
    std::string step_field = {};
    std::string time_field = {};
    TimeUnit time_unit = TimeUnit::ms;
    TimeSince time_since = TimeSince::trial;
    /// Write one row for each move or other action, not one for each answer or trial.
    bool per_move = false;
    /// CSV gets a byte-order mark, and text such as 7/1 is written so that Excel leaves it as it
    /// is.
    bool excel = false;
    /// If set, a file of puzzles. A row takes the fields of the one whose `id`, or else `key`, is
    /// the row's `custom_id`, or else its `id`. The puzzles are held in memory.
    Checker::Source tasks = nullptr;
};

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
    /// A study's trials that came again, because the same record was given more than once.
    std::uint64_t repeated_trials = 0;
};

struct BatchFile {
    std::string name;
    Checker::Source source;
};

/// Grades JSON Lines, a JSON array or CSV, one row at a time, and writes one row for each. A bad
/// row is reported in its place. A study's record gives a row for each trial. Throws InputError if
/// the input as a whole is not a batch.
BatchSummary check_batch(const Checker::Source& source, const BatchOptions& options, Sink& sink);
/// The same for several files in turn. Each result has the field `file`, and a file that is not a
/// batch is reported as one bad row.
BatchSummary check_batch_files(const std::vector<BatchFile>& files, const BatchOptions& options,
                               Sink& sink);

/// Calls `handle` with the puzzle of each row, in a file such as `generate` writes. Throws
/// InputError, with the line, for a row that gives none.
void read_puzzles(const Checker::Source& source, const std::function<void(const Puzzle&)>& handle);
/// The same, with the row's `id`, which is empty if it has none.
void read_named_puzzles(const Checker::Source& source,
                        const std::function<void(const std::string& id, const Puzzle&)>& handle);

}  // namespace hanoi
