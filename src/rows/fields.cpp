// What a row's fields mean.
#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/description_json.hpp"
#include "rows/cell_values.hpp"
#include "rows/row.hpp"

namespace hanoi::rows {

std::string key_of(std::string_view name) { return folded(trimmed(name)); }

const Field* find_field(const Fields& fields, std::string_view name) {
    for (const Field& field : fields) {
        if (field.name == name) return &field;
    }
    const std::string key = key_of(name);
    for (const Field& field : fields) {
        if (key_of(field.name) == key) return &field;
    }
    return nullptr;
}

bool is_puzzle_key(std::string_view key) {
    const auto& keys = puzzle_keys();
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

Description describe_row(const Fields& fields, std::string_view to_field) {
    const std::string goal = key_of(to_field);
    Fields object;
    for (const Field& field : fields) {
        std::string key = key_of(field.name);
        if (key == goal) {
            key = "to";
        } else if (key == "to" || !is_puzzle_key(key)) {
            continue;
        }
        if (find_field(object, key) != nullptr)
            throw InputError("the key " + quote(key) + " appears twice");
        object.push_back(
            {key, field.json.empty() ? plain_cell(field.text) : field.text, field.json});
        if (const auto truth = key == "distinct" ? read_truth(field.text) : std::nullopt)
            object.back() = json_field(key, *truth);
    }
    return describe(object);
}

Field text_field(std::string name, const std::string& text) {
    return {std::move(name), text, JsonValue(text).text()};
}

Field json_field(std::string name, const JsonValue& value) {
    return {std::move(name), value.text(), value.text()};
}

JsonValue json_value(const Field& field) {
    return field.json.empty() ? JsonValue(field.text) : JsonValue::raw(field.json);
}

std::string lines_taken(std::uint64_t first, std::uint64_t last) {
    return fmt::format("; lines {} to {} were taken as this row, and none of them is graded", first,
                       last);
}

}  // namespace hanoi::rows
