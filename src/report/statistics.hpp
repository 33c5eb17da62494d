// Results, added up.
#pragma once

#include <map>
#include <set>

#include "report/result.hpp"

namespace hanoi::report {

struct Interval {
    double low = 0;
    double high = 0;
};

/// The value below which this share of the values lie, with linear interpolation.
std::optional<double> quantile(std::vector<double> values, double share);
/// Wilson's interval, at 95%, for so many hits among `n`, which is above 0.
Interval wilson_interval(double hits, double n);

struct Spread {
    std::uint64_t n = 0;
    std::optional<double> mean;
    /// That of a sample, so it needs two values.
    std::optional<double> deviation;
    std::optional<double> median;
};

Spread spread_of(const std::vector<double>& values);

/// Where the right lists and the wrong ones stand in their replies.
class ListPlaces {
public:
    void add(const Result& result);
    /// The places of all lists in their replies, or those of the lists in the reasoning within
    /// that.
    [[nodiscard]] const std::vector<double>& of(bool right, bool in_reasoning) const {
        return places_.at(2 * std::size_t{in_reasoning} + std::size_t{right});
    }
    [[nodiscard]] bool any_in_reasoning() const {
        return !of(true, true).empty() || !of(false, true).empty();
    }

private:
    std::array<std::vector<double>, 4> places_;
};

/// How many of `n` graded rows were solved.
struct Rate {
    std::uint64_t n = 0;
    std::uint64_t solved = 0;
    /// The rows are all of one person who left a study, so their share says little.
    bool partial = false;

    void add(const Result& result) {
        ++n;
        solved += result.solved() ? 1 : 0;
    }
    /// Both are empty if `n` is 0 or the rate is partial. The interval is Wilson's, at 95%.
    [[nodiscard]] std::optional<double> accuracy() const;
    [[nodiscard]] std::optional<Interval> interval() const;
};

/// The moves before `move`, as a share of the minimum.
std::optional<double> share_before(std::optional<double> move, std::optional<double> minimum);

/// A sum that is known only if all its parts are.
class Sum {
public:
    void add(std::optional<double> part) {
        total_ += part.value_or(0);
        known_ &= part.has_value();
    }
    [[nodiscard]] std::optional<double> value() const {
        return known_ ? std::optional(total_) : std::nullopt;
    }

private:
    double total_ = 0;
    bool known_ = true;
};

/// What only the rows of a study have.
struct StudyCounts {
    /// A record that cannot be read is neither complete nor incomplete.
    std::uint64_t records = 0;
    std::uint64_t complete = 0;
    std::uint64_t incomplete = 0;
    std::uint64_t problems = 0;
    Sum points;
    double moves = 0;
    /// Of the solved problems.
    Sum minimum;
    Sum excess;
};

/// What needs no more than a running count.
struct Counts {
    Rate rate;
    std::uint64_t optimal = 0;
    /// Rows that were not graded, and the ambiguous ones among them.
    std::uint64_t errors = 0;
    std::uint64_t ambiguous = 0;
    std::uint64_t truncated = 0;
    std::map<std::string, std::uint64_t> faults;
    double steps = 0;
    double step_errors = 0;
    /// In the order of `count_names`.
    std::array<std::optional<double>, count_names.size()> performed;
    StudyCounts study;
};

/// Where something first happened: in how many rows, and the medians of the move and its share.
struct Place {
    std::uint64_t rows = 0;
    std::optional<double> move;
    std::optional<double> share;
};

struct Statistics : Counts {
    std::uint64_t puzzles = 0;
    /// By k. Empty unless every puzzle was tried at least twice.
    std::map<int, double> pass_at;
    Spread excess;
    Spread tokens;
    Spread reasoning_tokens;
    /// Of the lists in the reasoning, or of all lists if there are none.
    Spread right_places;
    Spread wrong_places;
    /// For each field of `--mean`.
    std::vector<Spread> means;
    Place first_fault;
    Place first_detour;
    /// In the order of `time_names`.
    std::array<Spread, time_names.size()> times;

    [[nodiscard]] std::optional<double> step_error_rate() const {
        return steps > 0 ? std::optional(step_errors / steps) : std::nullopt;
    }
};

/// Keeps 8 bytes a row for each median, so that medians are exact, and 16 for pass@k.
class Tally {
public:
    void add(const Result& result);
    [[nodiscard]] Statistics statistics(std::size_t means) const;

private:
    struct Places {
        std::vector<double> moves;
        std::vector<double> shares;
    };

    void add_of_study(const Result& result);

    Counts counts_;
    std::set<std::size_t> records_;
    bool any_points_ = false;
    std::vector<double> excess_;
    std::vector<double> tokens_;
    std::vector<double> reasoning_tokens_;
    std::vector<std::vector<double>> numbers_;
    ListPlaces lists_;
    Places faults_;
    Places detours_;
    std::array<std::vector<double>, time_names.size()> times_;
    // For each row, a hash of `Result` whose lowest bit says whether it was solved.
    std::vector<std::uint64_t> puzzles_;
    std::vector<std::uint64_t> puzzles_and_ids_;
};

struct Group {
    std::vector<Value> values;
    Statistics statistics;
};

struct Grouped {
    std::vector<std::string> by;
    std::vector<Group> groups;
    Statistics total;
};

struct StudyFindings {
    std::string title;
    std::string hash;
    /// How many each participant is given, apart from practice.
    std::optional<double> problems;
    /// A group for each record.
    Grouped people;
};

/// All that a report says in numbers.
struct Findings : Grouped {
    /// The fields of `--mean`.
    std::vector<std::string> means;
    /// The rows from `--each-list`. They are in the other figures only if there are no other rows.
    std::optional<Grouped> lists;
    bool only_lists = false;
    /// A study's practice trials, which are never in the total, and whether they have groups.
    std::uint64_t practice_trials = 0;
    bool practice_grouped = false;
    /// A study's trials that came again, and are counted once.
    std::uint64_t repeated_trials = 0;
    std::vector<StudyFindings> studies;
    std::vector<RecordError> record_errors;
    /// There are only studies and no fields were asked for, so the groups are their people.
    bool by_person = false;
};

/// Those that any group has.
inline std::set<std::string> fault_kinds(const Grouped& findings) {
    std::set<std::string> kinds;
    for (const Group& group : findings.groups) {
        for (const auto& fault : group.statistics.faults) kinds.insert(fault.first);
    }
    return kinds;
}

}  // namespace hanoi::report
