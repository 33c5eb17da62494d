#include "batch/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/csv_cell.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "batch/json_fields.hpp"
#include "batch/move_rows.hpp"
#include "grade/performed.hpp"
#include "grade/report_json.hpp"

namespace hanoi::batch {
namespace {

constexpr std::size_t most_waiting = 10'000;
/// The columns of CSV that follow the input's own, before those of `performed`. New columns go
/// last, so that none shifts.
constexpr std::array<std::string_view, 8> last_columns{
    "line",          "input_error",  "other",        "lines",
    "skipped_lines", "error_column", "error_length", "stated_count"};

JsonValue value_of(const Field& field) {
    return field.json.empty() ? JsonValue(field.text) : JsonValue::raw(field.json);
}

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
        Fields parts;
        if (field.second.text() != "null") read_members(field.second.text(), parts);
        for (const std::string name : {"move", "line", "reason", "message", "column", "length"}) {
            const Field* part = find_field(parts, name);
            flat.emplace_back("error_" + name, part != nullptr ? value_of(*part) : std::nullopt);
        }
    }
    return flat;
}

/// Whether Excel would take text for a date, a time, or a number with other digits. Such text has
/// no character that could end a formula's string.
bool excel_would_change(std::string_view text) {
    constexpr std::size_t longest_string = 255;  // In a formula.
    constexpr std::size_t most_digits = 15;
    const std::string lower = folded(text);
    if (text.size() > longest_string || text.find_first_of("0123456789") == std::string::npos ||
        lower.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz /:.-+%") !=
            std::string::npos) {
        return false;
    }
    const std::size_t point = std::min(text.find('.'), text.size());
    if (all_digits(text.substr(0, point)) &&
        (point == text.size() || all_digits(text.substr(point + 1)))) {
        return point > most_digits || (point > 1 && text[0] == '0');
    }
    constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun",
                                "jul", "aug", "sep", "oct", "nov", "dec"};
    return is_digit(text[0]) || std::any_of(months.begin(), months.end(), [&](const char* month) {
               return lower.starts_with(month);
           });
}

std::string cell_of(const JsonValue& value, bool excel) {
    const std::string& json = value.text();
    if (json == "null") return {};
    if (!json.starts_with('"')) return json.starts_with('-') ? json : csv_cell(json);
    const std::string text = parse_value(json).get<std::string>();
    if (excel && excel_would_change(text)) return R"("="")" + text + R"(""")";
    const bool negative_number = text.size() > 1 && text[0] == '-' && is_digit(text[1]) &&
                                 text.find_first_not_of("0123456789.", 1) == std::string::npos;
    return negative_number ? text : csv_cell(text);
}

}  // namespace

Results::Results(const BatchOptions& options, Sink& sink)
    : options_(&options),
      sink_(&sink),
      reserved_{"id", "input_error"},
      distances_(options.defaults.budget) {
    if (options.format == Format::csv) reserved_.insert({"line", "other"});
    for (const auto& field : own_fields()) reserved_.insert(field.first);
}

JsonFields Results::own_fields() const {
    if (options_->per_move) return blank_move_fields();
    return options_->format == Format::csv ? flattened(Report()) : report_fields(Report());
}

JsonValue Results::id_of(const Field* id, std::uint64_t line) const {
    if (id != nullptr && !id->is_blank()) return value_of(*id);
    return file_ ? JsonValue(fmt::format("{}:{}", *file_, line)) : JsonValue(line);
}

void Results::add(std::uint64_t line, const Fields& copied, const Report& report) {
    count(report);
    add_report(line, copied, report, nullptr);
}

void Results::add_study_trial(std::uint64_t line, const Fields& copied, const Report& report,
                              const std::string& run, const StudyTrial& trial) {
    if (trial.practice) {
        ++summary_.practice_trials;
    } else {
        count(report);
        if (!study_trials_.emplace(run, trial.order.value_or(0)).second) ++summary_.repeated_trials;
    }
    add_report(line, copied, report, [&](std::size_t index, JsonFields& move) {
        const auto lift = trial.lifts.find(report.performed->actions[index].line);
        move.emplace_back("lift_ms",
                          lift != trial.lifts.end() ? JsonValue(lift->second) : std::nullopt);
    });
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
        add_row(line, copied,
                options_->format == Format::csv ? flattened(report) : report_fields(report));
    }
}

void Results::count(const Report& report) {
    const int disks = report.puzzle ? report.puzzle->disks() : 0;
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
    row.insert(row.end(), graded.begin(), graded.end());
    std::set<std::string> taken = reserved_;
    for (const auto& field : graded) taken.insert(field.first);
    const std::set<std::string> ours = taken;
    for (const Field& field : copied) taken.insert(field.name);
    for (const Field& field : copied) {
        if (&field == id) continue;
        std::string name = field.name;
        if (ours.contains(name)) {
            while (!taken.insert(name).second) name.insert(0, "input_");
        }
        row.emplace_back(std::move(name), value_of(field));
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
            row.emplace_back(key, value_of(field));
        } else if (!reserved_.contains(key) && key != "line" && !(file_ && key == "file")) {
            row.emplace_back(field.name, value_of(field));
        }
    }
    write(std::move(row), false);
}

BatchSummary Results::finish() {
    if (options_->format == Format::csv && columns_.empty()) write_header({});
    return std::move(summary_);
}

void Results::write(JsonFields row, bool graded) {
    if (options_->format != Format::csv) {
        sink_->write(JsonValue::object(row).text() + '\n');
    } else if (columns_.empty() && !graded && waiting_.size() < most_waiting) {
        waiting_.push_back(std::move(row));
    } else {
        if (columns_.empty()) write_header(graded ? row : JsonFields{});
        write_cells(row);
    }
    ++rows_;
    if (options_->on_row) options_->on_row(rows_);
}

void Results::write_header(const JsonFields& first) {
    std::string text = options_->excel ? "\xEF\xBB\xBF" : "";
    const auto add_column = [&](const std::string& name) {
        if (columns_.emplace(name, columns_.size()).second) text += csv_cell(name) + ',';
    };
    const JsonFields own = own_fields();
    const auto is_last = [&](const std::string& name) {
        return std::count(last_columns.begin(), last_columns.end(), name) > 0 ||
               (name.starts_with("performed_") && reserved_.contains(name));
    };
    add_column("id");
    for (const JsonFields* fields : {&own, &first}) {
        for (const auto& field : *fields) {
            if (!is_last(field.first)) add_column(field.first);
        }
    }
    for (const std::string_view name : last_columns) {
        if (reserved_.contains(std::string(name))) add_column(std::string(name));
    }
    for (const auto& field : own) add_column(field.first);
    text.back() = '\n';
    sink_->write(text);
    for (const JsonFields& row : waiting_) write_cells(row);
    waiting_.clear();
}

void Results::write_cells(const JsonFields& row) {
    std::vector<std::string> cells(columns_.size());
    JsonFields other;
    for (const auto& field : row) {
        const auto column = columns_.find(field.first);
        if (column == columns_.end()) {
            other.push_back(field);
        } else {
            cells[column->second] = cell_of(field.second, options_->excel);
        }
    }
    if (!other.empty()) cells[columns_.at("other")] = cell_of(JsonValue::object(other), false);
    std::string text;
    for (const std::string& cell : cells) text += cell + ',';
    text.back() = '\n';
    sink_->write(text);
}

}  // namespace hanoi::batch
