// The results of studies, gathered into each person's problems.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "report/grouping.hpp"

namespace hanoi::report {

/// Holds every row, since a problem's attempts count as one, and a run may be in several files.
class StudyRows {
public:
    /// `by` are the fields of `--by`.
    explicit StudyRows(std::vector<std::string> by) : by_(std::move(by)) {}

    /// `values` are those of the fields `by`.
    void add(StudyRow row, Result result, std::vector<Value> values);
    /// A row that was not graded, and is not known to be of a study.
    void add_stray(RecordError error, const std::vector<Value>& values) {
        strays_.emplace_back(std::move(error), values);
    }
    [[nodiscard]] bool empty() const { return records_.empty(); }

    /// The findings and the charts, where there are no graded rows but these.
    [[nodiscard]] Findings findings(std::size_t means) const;
    [[nodiscard]] std::vector<Chart> charts() const;
    /// Where there are others too: adds the problems to those, and says what only a study has.
    void add_to(Grouping& grouping) const;
    void describe(Findings& findings, std::size_t means) const;

private:
    struct Attempt {
        StudyRow row;
        Result result;
        std::vector<Value> values;
    };
    using StudyKey = std::pair<std::string, std::string>;  // A title and a hash.
    struct Record {
        StudyKey study;
        std::string participant;
        std::string run;
        /// Where it has no run, this tells it from others of the same name.
        std::string file;
        std::optional<bool> complete;
        std::optional<double> problems;
        /// By order, and then by attempt.
        std::map<double, std::map<double, Attempt>> attempts;
        /// The rows that stand for no trial, by their error.
        std::map<std::string, Attempt> others;
    };
    using ValuesOf = std::function<std::vector<Value>(const Record&, const Attempt&)>;

    void merge(Record& record, Attempt& held, Attempt again);
    /// Each study's records, by their index.
    [[nodiscard]] std::map<StudyKey, std::vector<std::size_t>> studies() const;
    /// Gives the grouping a result for each of the record's problems.
    void feed(Grouping& grouping, std::size_t index, const ValuesOf& values_of) const;
    [[nodiscard]] Grouping grouped_by(const std::vector<std::string>& by) const;
    [[nodiscard]] std::vector<std::string> person_fields() const;
    [[nodiscard]] Value value_named(std::string_view field, const StudyKey& study,
                                    const Record& record) const;

    std::vector<std::string> by_;
    bool groups_practice_ = index_in(by_, "practice") < by_.size();
    std::vector<Record> records_;
    std::map<std::tuple<std::string, std::string, std::string>, std::size_t> indexes_;
    std::vector<std::pair<RecordError, std::vector<Value>>> strays_;
    std::set<std::string> files_without_runs_;
    std::uint64_t repeated_trials_ = 0;
};

}  // namespace hanoi::report
