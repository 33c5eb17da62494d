// How the rows of a batch are read, and how its results are written.
#pragma once

#include <cstdint>
#include <functional>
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
    /// Without `state_field` or `move_fields`, each row is a trial. Its answer then lists the
    /// moves, and this is the key of each one's time.
    std::string time_field = {};
    TimeUnit time_unit = TimeUnit::ms;
    TimeSince time_since = TimeSince::trial;
    /// Write one row for each move or other action, not one for each answer or trial.
    bool per_move = false;
    /// CSV gets a byte-order mark, and text such as 7/1 is written so that Excel leaves it as it
    /// is.
    bool excel = false;
    /// If set, a file of puzzles. A row takes the fields of the one whose `id`, or else `key`, is
    /// the row's `custom_id`, or else its `id` or `key`. The puzzles are held in memory.
    Checker::Source tasks = nullptr;
    /// Write one row for each list of moves in an answer, reasoning included.
    bool each_list = false;
};

}  // namespace hanoi
