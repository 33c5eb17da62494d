// An ASP solver's answer set. Its `put` atoms come in any order among others, and their numbers
// name pegs and disks alike, so they need no search for a list.
#pragma once

#include <string_view>

#include "read/step.hpp"

namespace hanoi::read {

/// The last answer set in a part of the text, if that has `put` atoms.
std::optional<Reading> read_answer_set(std::string_view text, Span part, const Context& context);

}  // namespace hanoi::read
