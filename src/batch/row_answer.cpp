#include "batch/row_answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "hanoi/batch_options.hpp"
#include "hanoi/error.hpp"
#include "rows/cell_values.hpp"

namespace hanoi::batch {
namespace {

using rows::find_field;

/// Where a row that is itself a provider's response, or a line of its results, has the reply.
constexpr std::array wrapping{"response", "result",   "error",   "choices", "candidates",
                              "output",   "message",  "content", "parts",   "messages",
                              "contents", "thinking", "request", "context", "usage_metadata"};

bool is_wrapping(std::string_view name) {
    return std::any_of(wrapping.begin(), wrapping.end(),
                       [&](const char* known) { return models::JsonObject::names(name, known); });
}

void remove_field(Fields& fields, std::string_view name) {
    const Field* field = find_field(fields, name);
    if (field != nullptr) fields.erase(fields.begin() + (field - fields.data()));
}

/// In CSV a cause is text, unlike a count of errors or what stands for none.
void read_error_cell(Fields& fields) {
    for (Field& field : fields) {
        if (!field.json.empty() || rows::key_of(field.name) != "error") continue;
        const std::string cell = rows::key_of(field.text);
        const bool none =
            cell == "na" || cell == "nan" || cell == "none" || cell == "null" || cell == "-";
        if (!none && !rows::read_number(cell).with_point && !rows::read_truth(cell))
            field = rows::text_field(field.name, field.text);
    }
}

void keep_details(Fields& fields, const models::Response& response) {
    add_unless_given(fields, "model", response.model);
    add_unless_given(fields, "usage", response.usage);
}

/// Leaves of a provider's line only what a study needs.
void unwrap(Fields& fields, const models::Response& line) {
    std::erase_if(fields, [](const Field& field) { return is_wrapping(field.name); });
    use_custom_id(fields);
    keep_details(fields, line);
}

models::AnswerValue answer_in_field(const Field* field, const std::string& name) {
    if (field == nullptr)
        throw InputError(
            fmt::format("the field {} is missing: --answer-field names another", quote(name)));
    return models::answer_in(
        *field,
        fmt::format("--answer-field {}.NAME names the one that holds the moves", printable(name)));
}

}  // namespace

models::AnswerValue take_answer(rows::Row& row, const std::string& answer_field) {
    Fields& fields = row.fields;
    const Field* field = find_field(fields, answer_field);
    const bool empty = field == nullptr || field->is_null() || field->text.empty();
    const bool named = answer_field != BatchOptions().answer_field;
    // The row may be a provider's own: if it has no answer, or the user has named a part of it.
    std::optional<models::Response> line;
    if (empty) read_error_cell(fields);
    if (empty || (named && find_field(fields, "custom_id") != nullptr))
        line = models::response_in(models::JsonObject(fields));

    const bool whole =
        line && (!line->choices[0].failure.empty() || !named ||
                 (field != nullptr && is_wrapping(answer_field) && field->is_object()));
    models::AnswerValue answer =
        whole ? models::AnswerValue{*line} : answer_in_field(field, answer_field);
    remove_field(fields, answer_field);
    if (line) {
        unwrap(fields, *line);
        answer.bare = false;
        if (line->choices.size() == 1)
            answer.response.choices[0].stop_reason = line->choices[0].stop_reason;
    }
    keep_details(fields, answer.response);
    return answer;
}

void add_unless_given(Fields& fields, const std::string& name, Field value) {
    if (value.is_null() || find_field(fields, name) != nullptr) return;
    value.name = name;
    fields.push_back(std::move(value));
}

void use_custom_id(Fields& fields) {
    const Field* custom = find_field(fields, "custom_id");
    if (custom == nullptr) return;
    Field id = *custom;
    remove_field(fields, "id");
    add_unless_given(fields, "id", std::move(id));
}

}  // namespace hanoi::batch
