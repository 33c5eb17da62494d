#include "rows/row_writer.hpp"

#include <algorithm>
#include <array>

#include "base/csv_cell.hpp"
#include "base/json_reader.hpp"
#include "base/unicode.hpp"

namespace hanoi::rows {
namespace {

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
    const std::string text = parse_json(json).text;
    if (excel && excel_would_change(text)) return R"("="")" + text + R"(""")";
    const bool negative_number = text.size() > 1 && text[0] == '-' && is_digit(text[1]) &&
                                 text.find_first_not_of("0123456789.", 1) == std::string::npos;
    return negative_number ? text : csv_cell(text);
}

}  // namespace

void RowWriter::write(JsonFields row, bool typical) {
    constexpr std::size_t most_waiting = 10'000;
    if (!layout_) {
        sink_->write(JsonValue::object(row).text() + '\n');
    } else if (columns_.empty() && !typical && waiting_.size() < most_waiting) {
        waiting_.push_back(std::move(row));
    } else {
        if (columns_.empty()) write_header(typical ? row : JsonFields{});
        write_cells(row);
    }
}

void RowWriter::finish() {
    if (layout_ && columns_.empty()) write_header({});
}

void RowWriter::write_header(const JsonFields& typical) {
    std::string text = layout_->excel ? "\xEF\xBB\xBF" : "";
    const auto add_column = [&](const std::string& name) {
        if (columns_.emplace(name, columns_.size()).second) text += csv_cell(name) + ',';
    };
    for (const std::string& name : layout_->first) add_column(name);
    for (const auto& field : typical) add_column(field.first);
    for (const std::string& name : layout_->last) add_column(name);
    add_column("other");
    text.back() = '\n';
    sink_->write(text);
    for (const JsonFields& row : waiting_) write_cells(row);
    waiting_.clear();
}

void RowWriter::write_cells(const JsonFields& row) {
    std::vector<std::string> cells(columns_.size());
    JsonFields other;
    for (const auto& field : row) {
        const auto column = columns_.find(field.first);
        if (column == columns_.end()) {
            other.push_back(field);
        } else {
            cells[column->second] = cell_of(field.second, layout_->excel);
        }
    }
    if (!other.empty()) cells[columns_.at("other")] = cell_of(JsonValue::object(other), false);
    std::string text;
    for (const std::string& cell : cells) text += cell + ',';
    text.back() = '\n';
    sink_->write(text);
}

}  // namespace hanoi::rows
