// Fields that lie inside others, named by paths such as `choices.0.text`.
#pragma once

#include "rows/row.hpp"

namespace hanoi::rows {

/// For each name that is no field's but leads to a nested value, adds a field of that name.
void add_nested_fields(Fields& fields, const std::vector<std::string>& names);

}  // namespace hanoi::rows
