// The records of studies in a batch.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "batch/grading_queue.hpp"
#include "batch/results.hpp"
#include "trials/study_record.hpp"

namespace hanoi::batch {

/// Holds records until all input is read, since a longer one of the same run may follow.
class StudyRecords {
public:
    /// Later records are from this file.
    void begin_file(const std::string& name) { file_ = name; }
    /// `around` are the other fields of the row that held the record.
    void add(trials::StudyRecord record, Fields around);
    /// Adds those of a file that holds nothing else.
    void read(Input& stream);
    [[nodiscard]] std::size_t size() const { return held_.size(); }

    /// Writes the results of each run's longest record, and forgets all records.
    void grade(const BatchOptions& options, GradingQueue& queue, Results& results);

private:
    struct Held {
        trials::StudyRecord record;
        Fields around;
        std::optional<std::string> file;
        bool left_out = false;
    };

    static void settle(Held& longest, Held& other, Results& results);
    static void drop_repeated_dropouts(std::vector<Held>& all);

    std::optional<std::string> file_;
    std::vector<Held> held_;
};

}  // namespace hanoi::batch
