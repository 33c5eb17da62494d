#include "report/collector.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi::report {
namespace {

std::vector<std::string> checked_fields(const std::vector<std::string>& typed_names,
                                        std::string_view option, std::string_view example) {
    std::vector<std::string> names;
    std::set<std::string> keys;
    for (const std::string& typed : typed_names) {
        const std::string& name = names.emplace_back(trimmed(typed));
        if (name.empty())
            throw InputError(
                fmt::format("{} has an empty name: write it like {}", option, example));
        if (!keys.insert(rows::key_of(name)).second)
            throw InputError(fmt::format("{} names {} twice", option, quote(name)));
    }
    return names;
}

std::vector<std::string> fields_to_pick(const std::vector<std::string>& by,
                                        const std::vector<std::string>& means) {
    std::vector<std::string> names = result_fields();
    names.insert(names.end(), by.begin(), by.end());
    names.insert(names.end(), means.begin(), means.end());
    return names;
}

}  // namespace

Collector::Collector(const std::vector<std::string>& by, const std::vector<std::string>& means)
    : by_(checked_fields(by, "--by", "model,disks")),
      means_(checked_fields(means, "--mean", "legal_moves,output_tokens")),
      row_(fields_to_pick(by_, means_)) {}

void Collector::add(const rows::Row& row, std::string_view file) {
    constexpr std::size_t most_fault_kinds = 100;
    row_.pick(row);
    std::optional<StudyRow> study = read_study_row(row_, file);
    Result result = read_result(row_, study);
    fault_kinds_.insert(result.fault);
    if (fault_kinds_.size() > most_fault_kinds)
        throw InputError("the rows are past the limit of 100 kinds of fault");
    for (std::size_t i = 0; i < means_.size() && result.graded(); ++i)
        result.numbers.push_back(signed_number_at(row_, first_by_ + by_.size() + i));
    values_.clear();
    for (std::size_t i = 0; i < by_.size(); ++i) {
        const Field* field = row_[first_by_ + i];
        values_.push_back(field == nullptr && i == file_field_ ? Value{std::string(file)}
                                                               : value_of(field));
    }
    if (study) {
        any_of_study_ |= result.graded();
        return studies_.add(std::move(*study), std::move(result), values_);
    }
    // A row that could not be read may be of any kind.
    if (result.grade == Result::Grade::input_error && !answers_.any_graded() &&
        !lists_.any_graded())
        studies_.add_stray(read_error(row_), values_);
    if (result.grade == Result::Grade::input_error) lists_.add(result, values_, row_);
    Grouping& grouping = result.is_list ? lists_ : answers_;
    grouping.add(std::move(result), values_, row_);
}

const Grouping& Collector::main_rows(std::optional<Grouping>& mixed) const {
    if (studies_.empty()) return only_lists() ? lists_ : answers_;
    studies_.add_to(mixed.emplace(answers_));
    return *mixed;
}

Findings Collector::findings() const {
    require_fields();
    Findings findings;
    if (only_studies()) {
        findings = studies_.findings(means_.size());
    } else {
        std::optional<Grouping> mixed;
        static_cast<Grouped&>(findings) = main_rows(mixed).grouped(means_.size());
        studies_.describe(findings, means_.size());
    }
    findings.means = means_;
    findings.only_lists = only_lists();
    if (lists_.any_graded()) findings.lists = lists_.grouped(0);
    return findings;
}

std::vector<Chart> Collector::charts() const {
    require_fields();
    if (only_studies()) return studies_.charts();
    std::optional<Grouping> mixed;
    Plots plots = main_rows(mixed).plots();
    if (only_lists()) plots.remark += " Each row is one list of a reply.";
    std::vector<Chart> charts;
    add_line_charts(plots, charts);
    add_list_chart(lists_.plots(), charts);
    add_histograms(plots, charts);
    return charts;
}

void Collector::require_fields() const {
    if (!any_graded()) return;
    for (std::size_t i = 0; i < by_.size() + means_.size(); ++i) {
        if ((i == file_field_ && i < by_.size()) || row_.ever_found(first_by_ + i)) continue;
        const std::string& name = row_.name(first_by_ + i);
        throw InputError(fmt::format("no row has the field {}{}", quote(name),
                                     suggestion(name, row_.names_seen())));
    }
}

}  // namespace hanoi::report
