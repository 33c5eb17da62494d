// Sorts rows into groups, and into the series of the charts.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "batch/file_kinds.hpp"
#include "hanoi/error.hpp"
#include "hanoi/report.hpp"
#include "report/charts.hpp"
#include "report/text_tables.hpp"
#include "report/writers.hpp"

namespace hanoi {
namespace report {

constexpr std::size_t most_groups = 100'000;
constexpr std::size_t most_fault_kinds = 100;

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

std::vector<std::string> checked_fields(const std::vector<std::string>& by) {
    std::vector<std::string> names;
    std::set<std::string> keys;
    for (const std::string& typed : by) {
        const std::string& name = names.emplace_back(trimmed(typed));
        if (name.empty()) throw InputError("--by has an empty name: write it like model,disks");
        if (!keys.insert(rows::key_of(name)).second) {
            throw InputError(fmt::format("--by names {} twice", quote(name)));
        }
    }
    return names;
}

/// A result's own fields, then the groups', then "model".
std::vector<std::string> fields_to_pick(const std::vector<std::string>& by) {
    std::vector<std::string> names = result_fields();
    names.insert(names.end(), by.begin(), by.end());
    names.emplace_back("model");
    return names;
}

class Collector {
public:
    explicit Collector(const std::vector<std::string>& by)
        : by_(checked_fields(by)), row_(fields_to_pick(by_)), file_field_(index_of("file")) {
        x_is_minimum_ = index_of("minimum") < by_.size() && index_of("disks") == by_.size();
        x_field_ = index_of(x_is_minimum_ ? "minimum" : "disks");
    }

    void add(const rows::Row& row, std::string_view file) {
        row_.pick(row);
        Result result = read_result(row_);
        if (result.practice) {
            ++practice_trials_;
            if (!groups_practice_) return;
        } else if (result.study_trial && !study_trials_.insert(*result.study_trial).second) {
            ++repeated_trials_;
        }
        fault_kinds_.insert(result.fault);
        if (fault_kinds_.size() > most_fault_kinds) {
            throw InputError("the rows are past the limit of 100 kinds of fault");
        }
        values_.clear();
        for (std::size_t i = 0; i < by_.size(); ++i) {
            const Field* field = row_[first_by_ + i];
            values_.push_back(field == nullptr && i == file_field_ ? Value{std::string(file)}
                                                                   : value_of(field));
        }
        auto* group = groups_.find_or_add(values_, most_groups);
        if (group == nullptr) {
            throw InputError(
                "the rows are past the limit of 100,000 groups: give --by fewer fields");
        }
        // Two groups' tries at one puzzle are never pooled, not even in the total.
        result.puzzle = mixed(result.puzzle, group->number);
        result.puzzle_and_id = mixed(result.puzzle_and_id, group->number);
        group->item.add(result);
        if (result.practice) return;
        total_.add(result);
        if (result.graded()) add_to_series(result);
    }

    [[nodiscard]] Findings findings() const {
        require_fields();
        Findings findings{
            by_, {}, total_.statistics(), practice_trials_, groups_practice_, repeated_trials_};
        const auto groups = groups_.sorted();
        findings.groups.reserve(groups.size());
        for (const auto* group : groups) {
            findings.groups.push_back({group->values, group->item.statistics()});
        }
        return findings;
    }

    [[nodiscard]] std::vector<Chart> charts() const {
        require_fields();
        const std::string x_title = x_is_minimum_ ? "Minimum number of moves" : "Number of disks";
        if (too_many_series_) {
            return draw_charts({pooled_}, x_title,
                               fmt::format(" All rows are drawn together, since there would be "
                                           "more than {} series.",
                                           most_series));
        }
        const auto entries = series_.sorted();
        std::vector<Series> series;
        for (const auto* entry : entries) {
            std::string& name = series.emplace_back(entry->item).name;
            for (std::size_t i = 0; i < entry->values.size(); ++i) {
                const Value& value = entry->values[i];
                if (value.text.empty() && entries.size() == 1) continue;
                // "7" or "true" says little without its field.
                const std::string field = value.bare ? series_field(i) + ' ' : "";
                name += (name.empty() ? "" : ", ") + field + shown(value);
            }
        }
        return draw_charts(series, x_title, "");
    }

private:
    [[nodiscard]] std::size_t index_of(std::string_view key) const {
        const auto same = [&](const std::string& name) { return rows::key_of(name) == key; };
        return std::find_if(by_.begin(), by_.end(), same) - by_.begin();
    }

    [[nodiscard]] std::string series_field(std::size_t i) const {
        return by_.empty() ? "model" : by_[i < x_field_ ? i : i + 1];
    }

    /// A series is a group without the field on the x axis. With no fields at all, it is a model.
    void add_to_series(const Result& result) {
        if (x_field_ < by_.size()) values_.erase(values_.begin() + x_field_);
        if (by_.empty()) values_.push_back(value_of(row_[first_by_]));
        const std::optional<double> x = x_is_minimum_ ? result.minimum : result.disks;
        pooled_.add(result, x);
        any_graded_ = true;
        auto* series = series_.find_or_add(values_, most_series);
        too_many_series_ |= series == nullptr;
        if (series != nullptr) series->item.add(result, x);
    }

    void require_fields() const {
        for (std::size_t i = 0; any_graded_ && i < by_.size(); ++i) {
            if (i == file_field_ || row_.ever_found(first_by_ + i)) continue;
            throw InputError(fmt::format("no row has the field {}{}", quote(by_[i]),
                                         suggestion(by_[i], row_.names_seen())));
        }
    }

    std::vector<std::string> by_;
    FieldPicker row_;
    std::size_t first_by_ = result_fields().size();
    // Indexes into `by_`, or its size.
    std::size_t file_field_;
    std::size_t x_field_ = 0;
    bool x_is_minimum_ = false;
    bool groups_practice_ = index_of("practice") < by_.size();

    std::vector<Value> values_;  // Of the row in hand.
    std::set<std::string> fault_kinds_;
    Keyed<Tally> groups_;
    Tally total_;
    Keyed<Series> series_;
    Series pooled_;
    bool too_many_series_ = false;
    bool any_graded_ = false;
    std::set<std::uint64_t> study_trials_;
    std::uint64_t practice_trials_ = 0;
    std::uint64_t repeated_trials_ = 0;
};

/// Grades a study's records as `check --batch` does, and adds each result. Throws InputError if no
/// trial can be graded.
void add_study_file(rows::Input& stream, std::string_view file, Collector& rows) {
    class RowSink : public Sink {
    public:
        RowSink(std::string_view file, Collector& rows) : file_(file), rows_(&rows) {}
        void write(std::string_view line) override {
            rows::Row row;
            read_members(line, row.fields);
            rows_->add(row, file_);
        }

    private:
        std::string_view file_;
        Collector* rows_;
    };
    RowSink sink(file, rows);
    const BatchOptions options;
    batch::Results results(options, sink);
    batch::GradingQueue queue(options.defaults.budget);
    batch::grade_study_file(stream, {}, options, queue, results);
    const BatchSummary graded = results.finish();
    if (graded.performed + graded.practice_trials == 0) throw InputError(graded.first_error);
}

}  // namespace report

struct Summary::State {
    report::Collector rows;
};

SummaryFormat parse_summary_format(std::string_view text) {
    return static_cast<SummaryFormat>(choose(text, {"table", "json", "csv", "html"}, "format"));
}

Summary::Summary(const std::vector<std::string>& by)
    : state_(std::make_unique<State>(State{report::Collector(by)})) {}
Summary::Summary(Summary&& other) noexcept = default;
Summary& Summary::operator=(Summary&& other) noexcept = default;
Summary::~Summary() = default;

void Summary::read(const Checker::Source& source, std::string_view file,
                   std::string_view encoding) {
    rows::Input stream(source, encoding);
    std::uint64_t line = 0;  // Of the row in hand.
    try {
        if (batch::is_study_file(stream)) return report::add_study_file(stream, file, state_->rows);
        const auto add = [&](const rows::Row& row) {
            line = row.line;
            if (!row.error.empty()) throw InputError(row.error);
            state_->rows.add(row, file);
            line = 0;
        };
        const auto advice = [](const Fields& /*header*/) {
            return "a report reads the results of 'hanoi check --batch'";
        };
        rows::read_rows(stream, {{"verdict"}, "", advice, 0}, add);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}{}: {}", printable(file),
                                     line == 0 ? "" : fmt::format(", line {}", line),
                                     error.what()));
    }
}

std::string Summary::text(SummaryFormat format) const {
    const report::Findings findings = state_->rows.findings();
    if (format == SummaryFormat::json) return report::as_json(findings);
    if (format == SummaryFormat::csv) return report::as_csv(findings);
    if (format == SummaryFormat::html) return report::as_page(findings, charts());
    return report::as_text(findings);
}

std::vector<Chart> Summary::charts() const { return state_->rows.charts(); }

}  // namespace hanoi
