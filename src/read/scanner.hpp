// The second stage: each line becomes items, by the first notation that can read it.
#pragma once

#include "read/notations/notations.hpp"

namespace hanoi::read {

/// Adds the items of a part of `text`. `table` is the one that the text before it has left open.
void scan(std::string_view text, Span part, const Context& context, Table& table, Items& items);

}  // namespace hanoi::read
