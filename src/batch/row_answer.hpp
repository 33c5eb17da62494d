// Finding a row's answer.
#pragma once

#include "models/answer_value.hpp"
#include "rows/row.hpp"

namespace hanoi::batch {

/// Takes the answer out of the row, with any provider's wrapping, and leaves the `model` and the
/// `usage` that came with it. Throws InputError if the row has no answer.
models::AnswerValue take_answer(rows::Row& row, const std::string& answer_field);

/// Gives a row that has no field of this name the value, unless that is null.
void add_unless_given(Fields& fields, const std::string& name, Field value);

/// A provider's own id names no request, so a line of its results takes the `custom_id` instead.
void use_custom_id(Fields& fields);

}  // namespace hanoi::batch
