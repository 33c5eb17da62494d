// A study's record, as the web page writes it: a heading, then each trial and its events.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/check.hpp"
#include "rows/row.hpp"
#include "trials/study_definition.hpp"

namespace hanoi::trials {

using namespace rows;

/// One attempt at a problem, divided into the game that was played and what only a study records.
struct StudyTrial {
    /// Of the record, from 1.
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    /// Where it begins in its file, in which many lines of a record may be one.
    std::uint64_t file_line = 0;
    std::optional<int> order;
    std::optional<int> number;
    int attempt = 1;
    bool practice = false;
    /// Its first line's fields.
    Fields opening;
    /// The game's events as lines of its log, each as far below `first_line` as in the record.
    std::string events;
    /// These have no states.
    std::vector<Action> put_backs;
    /// By the line of an action that put a disk down, the time at which the disk was lifted.
    std::map<std::uint64_t, double> lifts;
    std::optional<double> first_lift_ms;
    /// As the results give it. Empty only while the trial is being read.
    std::string ended;
    /// The time of its end or its stop, or else of its last event.
    double ms = 0;
    std::uint64_t reloads = 0;
    double hidden_ms = 0;
    /// If set, the trial is damaged or cut at `last_line`.
    std::string error;

    /// Whether the stopping rule kept the problem from appearing.
    [[nodiscard]] bool skipped() const { return ended == "skipped"; }
};

struct StudyRecord {
    /// Of its file.
    std::uint64_t line = 0;
    Study study;
    std::string participant;
    /// Tells this record from any other, even of the same participant. Empty if it is not known.
    std::string run;
    /// Whether the record reaches the end of the study. Empty if it cannot be read at all.
    std::optional<bool> complete;
    std::vector<StudyTrial> trials;
    /// A hash of each line after the heading, or 0 for one that is damaged.
    std::vector<std::uint64_t> events;
    bool cut = false;
    /// A fault that lies in none of its trials.
    std::string error;
};

/// The records in decoded text, plain or packed, with or without their line breaks. `decoder` words
/// the error for bad bytes, and `posted` is as for `RecordReader`.
std::vector<StudyRecord> read_study_records(std::string_view text, const Decoder& decoder,
                                            bool posted);

/// A trial's game as a log, with this many empty lines between the puzzle and the events.
std::string game_log_of(const StudyTrial& trial, std::uint64_t empty_lines);

}  // namespace hanoi::trials
