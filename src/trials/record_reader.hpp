#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "trials/study_record.hpp"

namespace hanoi::trials {

/// Gathers lines into records, one after another, so that files may have been joined.
class RecordReader {
public:
    /// `posted` records came by way of a survey, which is only given those that finish or stop.
    RecordReader(std::vector<StudyRecord>& records, bool posted)
        : records_(&records), posted_(posted) {}

    void add(Row row, std::uint64_t file_line);
    /// Ends the record in hand. `cut` says so, if it is known to have been cut.
    void finish(std::string cut = {});

private:
    /// How a trial stood when its participant pressed Stop.
    struct Stop {
        double ms = 0;
        double hidden_ms = 0;
        std::uint64_t reloads = 0;
    };

    [[nodiscard]] bool in_trial() const;
    void read_heading(const Row& row);
    void take(const Row& row);
    void read_finish(const Row& row);
    void begin_trial(std::uint64_t line);
    void read_opening(const Row& row, StudyTrial& trial);
    void read_event(const Row& row, StudyTrial& trial);
    void add_to_game(const Row& row, StudyTrial& trial);
    void show(double ms);
    void end_open_trial(const std::string& cut);
    [[nodiscard]] bool reaches_end() const;

    std::vector<StudyRecord>* records_;
    bool posted_;
    std::uint64_t file_line_ = 0;
    /// Only the next line shows that a broken one was not merely the record's last, cut off.
    std::optional<Row> broken_;

    struct Reading {
        StudyRecord record;
        bool has_heading = false;
        int version = 1;
        Field definition;
        std::vector<int> planned;
        std::pair<int, int> last_place;  // An order and an attempt.
        bool out_of_order = false;
        bool finished = false;
        bool stop_is_last = false;
    };
    std::optional<Reading> reading_;

    // Of the trial in hand.
    std::uint64_t written_line_ = 0;
    std::optional<double> lifted_ms_;
    std::optional<double> hidden_since_;
    std::optional<Stop> stop_;
};

}  // namespace hanoi::trials
