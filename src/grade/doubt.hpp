// When a verdict is `ambiguous`, and what it then says.
#pragma once

#include "grade/task.hpp"

namespace hanoi {

/// The first doubt that stands, given the report on a list as it was read. A list that fails is
/// also played in the other ways that an option would ask for.
std::optional<read::Doubt> doubt_about(std::string_view text, const read::StepList& list,
                                       const Report& report, const Task& task);

/// A report that says where the doubt is, what could not be read, and how to settle it.
Report ambiguous_report(const read::Doubt& doubt, Mistake place, const Task& task);
/// The same for a doubt that is already worded.
Report ambiguous_report(Mistake doubt, std::string message, const Task& task);

}  // namespace hanoi
