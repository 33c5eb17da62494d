// Takes in rows of results, and gives what a report says of them.
#pragma once

#include <set>

#include "report/grouping.hpp"
#include "report/study_rows.hpp"

namespace hanoi::report {

class Collector {
public:
    /// Throws InputError if a name is empty or repeated.
    Collector(const std::vector<std::string>& by, const std::vector<std::string>& means);

    /// Throws InputError if the row is no result, or is past a limit.
    void add(const rows::Row& row, std::string_view file);
    [[nodiscard]] bool any_graded() const {
        return answers_.any_graded() || lists_.any_graded() || any_of_study_;
    }
    /// Both throw InputError if no row had one of the fields.
    [[nodiscard]] Findings findings() const;
    [[nodiscard]] std::vector<Chart> charts() const;

private:
    [[nodiscard]] bool only_lists() const {
        return lists_.any_graded() && !answers_.any_graded() && studies_.empty();
    }
    [[nodiscard]] bool only_studies() const {
        return !studies_.empty() && !answers_.any_graded() && !lists_.any_graded();
    }
    /// The rows of the main figures, where they are not all of studies. `mixed` may hold them.
    const Grouping& main_rows(std::optional<Grouping>& mixed) const;
    void require_fields() const;

    std::vector<std::string> by_;
    std::vector<std::string> means_;
    FieldPicker row_;  // A result's own fields, then `by_`, then `means_`.
    std::size_t first_by_ = result_fields().size();
    std::size_t file_field_ = index_in(by_, "file");

    // The lists of a reply are no answers, so the two are never counted together.
    Grouping answers_{by_};
    Grouping lists_{by_};
    StudyRows studies_{by_};
    std::vector<Value> values_;  // Of the row in hand.
    std::set<std::string> fault_kinds_;
    bool any_of_study_ = false;  // A row that has no error.
};

}  // namespace hanoi::report
