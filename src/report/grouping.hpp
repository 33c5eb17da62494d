// Results, sorted into groups and into the series of the charts.
#pragma once

#include <algorithm>
#include <unordered_map>

#include "report/charts.hpp"

namespace hanoi::report {

/// An item for each list of values, up to a limit.
template <class Item>
class Keyed {
public:
    struct Entry {
        std::vector<Value> values;
        std::size_t number;
        Item item;
    };

    /// Null if that would be one more than `most`.
    Entry* find_or_add(const std::vector<Value>& values, std::size_t most) {
        key_.clear();
        for (const Value& value : values) key_.append(value.text) += '\xFF';  // Never in UTF-8.
        if (const auto found = entries_.find(key_); found != entries_.end()) return &found->second;
        if (entries_.size() == most) return nullptr;
        return &entries_.emplace(key_, Entry{values, entries_.size(), {}}).first->second;
    }

    [[nodiscard]] std::vector<const Entry*> sorted() const {
        std::vector<const Entry*> entries;
        entries.reserve(entries_.size());
        for (const auto& entry : entries_) entries.push_back(&entry.second);
        std::sort(entries.begin(), entries.end(), [](const Entry* a, const Entry* b) {
            return std::lexicographical_compare(a->values.begin(), a->values.end(),
                                                b->values.begin(), b->values.end(), comes_before);
        });
        return entries;
    }

private:
    std::unordered_map<std::string, Entry> entries_;
    std::string key_;
};

/// The index of a field in `by`, in any letter case, or else its size.
std::size_t index_in(const std::vector<std::string>& by, std::string_view key);

class Grouping {
public:
    explicit Grouping(const std::vector<std::string>& by);

    /// `values` are those of the fields `by`. Throws InputError past 100,000 groups.
    void add(Result result, std::vector<Value>& values, const FieldPicker& row);
    /// For a study, whose problem may be in several groups but is only once in the total.
    void add_to_group(Result result, std::vector<Value> values);
    void add_to_total(const Result& result) { total_.add(result); }
    [[nodiscard]] const std::vector<std::string>& by() const { return by_; }
    [[nodiscard]] bool any_graded() const { return any_graded_; }
    /// `means` is the number of the fields of `--mean`.
    [[nodiscard]] Grouped grouped(std::size_t means) const;
    [[nodiscard]] Plots plots() const;

private:
    void tally(Result& result, const std::vector<Value>& values);
    void plot(const Result& result, std::vector<Value>& values);

    std::vector<std::string> by_;
    bool x_is_minimum_;
    std::size_t x_field_;  // An index into `by_`, or its size.

    Keyed<Tally> groups_;
    Tally total_;
    Keyed<Series> series_;
    Series pooled_;
    bool too_many_series_ = false;
    bool any_graded_ = false;
};

}  // namespace hanoi::report
