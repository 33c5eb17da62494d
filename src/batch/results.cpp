#include "batch/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/words.hpp"
#include "batch/move_rows.hpp"
#include "grade/performed.hpp"
#include "grade/report_json.hpp"

namespace hanoi::batch {
namespace {

/// A report for a table, in which `error` and `performed` are a column for each of their parts.
JsonFields flattened(const Report& report) {
    JsonFields flat;
    for (const auto& field : report_fields(report)) {
        if (field.first == "performed") {
            for (const auto& part : performed_fields(report.performed.value_or(Performed()))) {
                flat.emplace_back("performed_" + part.first,
                                  report.performed ? part.second : std::nullopt);
            }
            continue;
        }
        if (field.first == "doubt") continue;  // `message` says the same.
        if (field.first != "error") {
            flat.push_back(field);
            continue;
        }
        const Fields parts = parts_of({{}, {}, field.second.text()});
        for (const std::string name : {"move", "line", "reason", "message", "column", "length"}) {
            flat.emplace_back("error_" + name, json_value(member(parts, name)));
        }
    }
    return flat;
}

/// Adds a list's number, from 1, and its places; or nulls.
JsonFields with_list(JsonFields fields, std::optional<std::size_t> number, const FoundList* list) {
    const auto rounded = [](double share) { return std::round(share * 1e6) / 1e6; };
    const bool thought = list != nullptr && list->reasoning_place;
    fields.insert(
        fields.end(),
        {{"list", number},
         {"place", list != nullptr ? JsonValue(rounded(list->place)) : std::nullopt},
         {"reasoning_place", thought ? JsonValue(rounded(*list->reasoning_place)) : std::nullopt}});
    return fields;
}

JsonFields fields_of(const Report& report, const BatchOptions& options) {
    return options.format == Format::csv ? flattened(report) : report_fields(report);
}

/// The fields that every graded row has.
JsonFields own_fields(const BatchOptions& options) {
    if (options.per_move) return blank_move_fields();
    const JsonFields fields = fields_of(Report(), options);
    return options.each_list ? with_list(fields, {}, nullptr) : fields;
}

std::optional<rows::TableLayout> layout_of(const BatchOptions& options) {
    if (options.format != Format::csv) return std::nullopt;
    rows::TableLayout layout{{"id"}, {"line", "input_error"}, options.excel};
    for (const auto& field : own_fields(options)) layout.first.push_back(field.first);
    return layout;
}

}  // namespace

Results::Results(const BatchOptions& options, Sink& sink)
    : options_(&options),
      writer_(sink, layout_of(options)),
      reserved_{"id", "input_error"},
      distances_(options.defaults.budget) {
    if (options.format == Format::csv) reserved_.insert({"line", "other"});
    for (const auto& field : own_fields(options)) reserved_.insert(field.first);
}

JsonValue Results::id_of(const Field* id, std::uint64_t line) const {
    if (id != nullptr && !id->is_blank()) return json_value(*id);
    return file_ ? JsonValue(fmt::format("{}:{}", *file_, line)) : JsonValue(line);
}

void Results::add(std::uint64_t line, const Fields& copied, const Report& report) {
    count(report);
    add_report(line, copied, report, nullptr);
}

void Results::add_lists(std::uint64_t line, const Fields& copied, const Report& reply,
                        const std::vector<FoundList>& lists) {
    if (replies != nullptr) replies->add(line, copied, reply);
    if (lists.empty()) {
        count(reply);
        add_row(line, copied, with_list(fields_of(reply, *options_), 0, nullptr));
    }
    for (std::size_t i = 0; i < lists.size(); ++i) {
        count(lists[i].report);
        add_row(line, copied, with_list(fields_of(lists[i].report, *options_), i + 1, &lists[i]));
    }
}

void Results::add_study_trial(std::uint64_t line, const Fields& copied, const Report& report,
                              const trials::StudyTrial& trial) {
    if (trial.practice) {
        ++summary_.practice_trials;
    } else {
        count(report);
    }
    add_report(line, copied, report, [&](std::size_t index, JsonFields& move) {
        const auto lift = trial.lifts.find(report.performed->actions[index].line);
        move.emplace_back("lift_ms",
                          lift != trial.lifts.end() ? JsonValue(lift->second) : std::nullopt);
    });
}

void Results::add_ungraded(std::uint64_t line, const Fields& copied) {
    if (options_->per_move) return;
    JsonFields blank = fields_of(Report(), *options_);
    for (auto& field : blank) field.second = std::nullopt;
    add_row(line, copied, std::move(blank));
}

void Results::add_report(std::uint64_t line, const Fields& copied, const Report& report,
                         const std::function<void(std::size_t, JsonFields&)>& add_to_move) {
    if (options_->per_move) {
        std::size_t index = 0;
        for_each_move(report, distances_, [&](JsonFields move) {
            if (add_to_move) add_to_move(index++, move);
            add_row(line, copied, std::move(move));
        });
    } else {
        add_row(line, copied, fields_of(report, *options_));
    }
}

void Results::count(const Report& report) {
    const int disks = report.puzzle ? report.puzzle->sizes() : 0;
    ++summary_.verdicts[disks][report.verdict];
    bool correct = report.verdict == Verdict::optimal || report.verdict == Verdict::solved;
    if (const auto& performed = report.performed) {
        correct = performed->solved;
        ++summary_.performed;
        if (performed->solved) ++summary_.performed_solved;
        if (performed->perfect.value_or(false)) ++summary_.performed_perfect;
    }
    summary_.correct[disks] += correct ? 1 : 0;
}

void Results::add_advice(const std::string& advice) {
    summary_.advice.push_back(file_ ? fmt::format("in {}, {}", quote(*file_), advice) : advice);
}

void Results::add_row(std::uint64_t line, const Fields& copied, JsonFields graded) {
    const Field* id = find_field(copied, "id");
    JsonFields row{{"id", id_of(id, line)}};
    if (file_) graded.emplace_back("file", *file_);
    row.insert(row.end(), std::make_move_iterator(graded.begin()),
               std::make_move_iterator(graded.end()));
    const auto own = static_cast<std::ptrdiff_t>(row.size());
    const auto is_ours = [&](const std::string& name) {
        return reserved_.contains(name) ||
               std::any_of(row.begin(), row.begin() + own,
                           [&](const auto& field) { return field.first == name; });
    };
    std::set<std::string> renamed;
    for (const Field& field : copied) {
        if (&field == id) continue;
        std::string name = field.name;
        if (is_ours(name)) {
            while (is_ours(name) || member(copied, name).name == name ||
                   !renamed.insert(name).second)
                name.insert(0, "input_");
        }
        row.emplace_back(std::move(name), json_value(field));
    }
    write(std::move(row), true);
}

void Results::add_error(std::uint64_t line, const Fields& fields, const std::string& message,
                        bool copy) {
    if (summary_.bad_rows++ == 0) {
        summary_.first_error =
            fmt::format("line {}{}: {}", line, file_ ? " of " + quote(*file_) : "", message);
    }
    JsonFields row{
        {"id", id_of(find_field(fields, "id"), line)}, {"line", line}, {"input_error", message}};
    if (file_) row.emplace_back("file", *file_);
    for (const Field& field : fields) {
        if (!copy) break;
        const std::string key = key_of(field.name);
        if (key == "disks" || key == "labels" || key == "minimum") {
            row.emplace_back(key, json_value(field));
        } else if (key != "id") {
            std::string name = field.name;
            const bool ours = reserved_.contains(key) || key == "line" || (file_ && key == "file");
            while (ours && (name == "input_error" || find_field(fields, name) != nullptr))
                name.insert(0, "input_");
            row.emplace_back(std::move(name), json_value(field));
        }
    }
    write(std::move(row), false);
}

BatchSummary Results::finish() {
    writer_.finish();
    return std::move(summary_);
}

void Results::write(JsonFields row, bool graded) {
    writer_.write(std::move(row), graded);
    ++rows_;
    if (options_->on_row) options_->on_row(rows_);
}

}  // namespace hanoi::batch
