#pragma once

#include <string>
#include <string_view>

#include "hanoi/check.hpp"

namespace hanoi::cli {

/// A report for a person: the verdict, then what went wrong, where, and what was best there.
/// `answer` is the decoded text, or its start, in which the faulty move is marked.
std::string diagnosis(const Report& report, std::string_view answer, const CheckOptions& options);

}  // namespace hanoi::cli
