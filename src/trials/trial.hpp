// A person's attempt at one puzzle, which psychology software logs as one row a position or a move.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/batch_options.hpp"
#include "hanoi/error.hpp"
#include "rows/row.hpp"

namespace hanoi::trials {

using namespace rows;

struct TrialRow {
    std::uint64_t line = 0;
    /// The position, or the move's fields in the order of `BatchOptions::move_fields`.
    Fields cells;
    /// The time's cell, and its value in the file's unit.
    std::string time_text;
    std::optional<double> time = std::nullopt;
};

/// A trial as it is written. Its positions are still text, so that it can be read in several ways.
struct Trial {
    /// The fields that its result passes on.
    Fields copied;
    /// From its first row, without the defaults.
    Description description;
    /// Later rows that write the puzzle in another way, with their lines.
    std::vector<std::pair<std::uint64_t, Description>> restated;
    std::vector<TrialRow> rows;
    /// If set, it is about the last of `rows`.
    std::string error;
    /// The step number of its first row.
    std::optional<int> first_step;
    /// Whether its file has words that are shorter than their puzzles.
    bool short_words = false;
};

/// Reads a whole file, and returns its trials in the order of their first rows.
std::vector<Trial> read_trials(Input& stream, const BatchOptions& options);

/// Whether each row is a whole trial, whose answer is a list of moves.
bool has_listed_moves(const BatchOptions& options);
/// Reads such a file. Each move of a list is one of its trial's `rows`.
std::vector<Trial> read_listed_trials(Input& stream, const BatchOptions& options);

/// The options, with the names of the columns if the input is one of the Tower of London logs that
/// PEBL and jsPsych write. `opening` is its first line.
BatchOptions with_known_layout(BatchOptions options, std::string_view opening, Input& stream);
/// Whether a position is plainly one of balls.
bool shows_balls(std::string_view position);
/// Gives the rules "london" to a puzzle that has none, if its position shows balls. Throws
/// InputError if it then lacks the capacities, which such logs do not hold.
void imply_london(Description& puzzle, std::string_view position);

/// A fault in one line of a trial.
class RowError : public InputError {
public:
    RowError(std::uint64_t at, const std::string& message) : InputError(message), line(at) {}

    std::uint64_t line;
};

/// What a trial's rows show.
struct Attempt {
    Puzzle puzzle = Puzzle::classic(0);
    Labels labels;
    /// Their states are filled only under `keep_moves`.
    std::vector<Action> actions;
    /// For each action, its index in `Trial::rows`.
    std::vector<std::size_t> rows;
    /// The legal moves from the start, without any that were made from an illegal position.
    std::vector<Move> standing;
    /// Whether the first row only shows the start.
    bool has_start_row = false;
    /// Whether the person went on from an illegal position, which was never taken back.
    bool violation_stands = false;
};

/// Throws RowError.
Attempt read_attempt(const Trial& trial, const BatchOptions& options);

/// Gives each row its `time`, or its trial an error. What 4,200 means depends on the whole column,
/// and on the file's separator.
void read_times(std::vector<Trial>& trials, char separator, const BatchOptions& options);
/// For each row, the milliseconds since the trial began. A running clock counts from the first row.
/// Throws RowError if time runs backwards.
std::vector<std::optional<double>> elapsed_times(const Trial& trial, bool has_start_row,
                                                 const BatchOptions& options);

/// Throws InputError if the options for trials do not fit together.
void require_trial_options(const BatchOptions& options);
/// Throws RowError.
Report grade_trial(const Trial& trial, const BatchOptions& batch, Checker& checker,
                   const Budget& budget);

/// If most trials fail in a way that an option would mend, a sentence that names it; else nothing.
std::string advice_for(const std::vector<Trial>& trials, const BatchOptions& options);

}  // namespace hanoi::trials
