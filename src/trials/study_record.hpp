// A study's record, as the web page writes it: a heading, then each trial and its events.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hanoi/check.hpp"
#include "rows/row.hpp"

namespace hanoi::trials {

using namespace rows;

/// One trial of a record, divided into the game that was played and what only a study records.
struct StudyTrial {
    /// Of the record, from 1.
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    std::optional<int> order;
    std::optional<int> number;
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
    /// Empty if the record stops before the trial ends.
    std::string ended;
    /// The time of its end, or else of its last event.
    double ms = 0;
    std::uint64_t reloads = 0;
    double hidden_ms = 0;
    /// The record's last line was cut off.
    bool cut_off = false;
    /// If set, the trial is damaged at `last_line`.
    std::string error;
};

struct StudyRecord {
    std::uint64_t line = 0;
    std::string title;
    std::string participant;
    /// Tells this record from any other, even of the same participant.
    std::string run;
    /// Whether every trial of the study has ended.
    bool complete = false;
    std::vector<StudyTrial> trials;
    /// If set, the heading is damaged or of a later version, and there are no trials.
    std::string error;
};

/// Reads one record after another, so that files may have been joined.
void read_study_records(Input& stream, const std::function<void(const StudyRecord&)>& handle);

/// A trial's game as a log, with this many empty lines between the puzzle and the events.
std::string game_log_of(const StudyTrial& trial, std::uint64_t empty_lines);

/// Throws InputError if the trial is damaged.
Report grade_study_trial(const StudyTrial& trial, CheckOptions options, Checker& checker,
                         const Budget& budget);
/// The fields that a trial's result has beside the verdict. `around` are those of the row that held
/// the record, and one whose name is taken gets a prefix.
Fields study_fields(const StudyRecord& record, const StudyTrial& trial, const Fields& around);

}  // namespace hanoi::trials
