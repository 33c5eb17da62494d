#include "report/grouping.hpp"

#include <fmt/format.h>

#include "hanoi/error.hpp"
#include "report/text_tables.hpp"

namespace hanoi::report {

std::size_t index_in(const std::vector<std::string>& by, std::string_view key) {
    const auto same = [&](const std::string& name) { return rows::key_of(name) == key; };
    return std::find_if(by.begin(), by.end(), same) - by.begin();
}

Grouping::Grouping(const std::vector<std::string>& by)
    : by_(by),
      x_is_minimum_(index_in(by, "minimum") < by.size() && index_in(by, "disks") == by.size()),
      x_field_(index_in(by, x_is_minimum_ ? "minimum" : "disks")) {}

void Grouping::add(Result result, std::vector<Value>& values, const FieldPicker& row) {
    tally(result, values);
    total_.add(result);
    if (!result.graded()) return;
    if (by_.empty()) values = model_of(row);
    plot(result, values);
}

void Grouping::add_to_group(Result result, std::vector<Value> values) {
    tally(result, values);
    if (!result.graded() || result.practice || result.study->role != StudyPart::Role::problem)
        return;
    if (by_.empty()) values.resize(2);  // No model and no mode.
    plot(result, values);
}

void Grouping::tally(Result& result, const std::vector<Value>& values) {
    constexpr std::size_t most_groups = 100'000;
    auto* group = groups_.find_or_add(values, most_groups);
    if (group == nullptr)
        throw InputError("the rows are past the limit of 100,000 groups: give --by fewer fields");
    // Two groups' tries at one puzzle are never pooled, not even in the total.
    result.puzzle = mixed(result.puzzle, group->number);
    result.puzzle_and_id = mixed(result.puzzle_and_id, group->number);
    group->item.add(result);
}

/// A series is a group without the field on the x axis. With no fields at all, it is a model.
void Grouping::plot(const Result& result, std::vector<Value>& values) {
    any_graded_ = true;
    if (x_field_ < by_.size()) values.erase(values.begin() + x_field_);
    const std::optional<double> x = x_is_minimum_ ? result.minimum : result.disks;
    pooled_.add(result, x);
    auto* series = series_.find_or_add(values, most_series);
    too_many_series_ |= series == nullptr;
    if (series != nullptr) series->item.add(result, x);
}

Grouped Grouping::grouped(std::size_t means) const {
    Grouped grouped{by_, {}, total_.statistics(means)};
    const auto groups = groups_.sorted();
    grouped.groups.reserve(groups.size());
    for (const auto* group : groups)
        grouped.groups.push_back({group->values, group->item.statistics(means)});
    return grouped;
}

Plots Grouping::plots() const {
    Plots plots{{}, x_is_minimum_ ? "Minimum number of moves" : "Number of disks", ""};
    if (too_many_series_) {
        plots.series.push_back(pooled_);
        plots.remark = fmt::format(
            " All rows are drawn together, since there would be more than {} series.", most_series);
        return plots;
    }
    std::vector<std::string> fields = by_.empty() ? std::vector<std::string>{"model", "mode"} : by_;
    if (x_field_ < by_.size()) fields.erase(fields.begin() + x_field_);
    const auto entries = series_.sorted();
    for (const auto* entry : entries) {
        std::string& name = plots.series.emplace_back(entry->item).name;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const Value& value = entry->values[i];
            const bool shared = std::all_of(entries.begin(), entries.end(), [&](const auto* other) {
                return other->values[i].text == value.text;
            });
            if (shared && (value.text.empty() || (by_.empty() && i > 0))) continue;
            // "7" or "true" says little without its field.
            name += (name.empty() ? "" : ", ") + (value.bare ? fields[i] + ' ' : "") + shown(value);
        }
    }
    return plots;
}

}  // namespace hanoi::report
