// From a list of steps to a verdict.
#pragma once

#include "grade/replay.hpp"
#include "grade/task.hpp"

namespace hanoi {

/// Gives a mistake the place and the words of a piece of `text`, whose first line is `first_line`.
void locate(Mistake& mistake, std::string_view text, std::string_view piece,
            std::uint64_t first_line = 1);
Mistake unreadable_step();

/// The report on a list that has been played as far as `mistake`, or to its end.
Report conclude(const Task& task, const read::Reading& reading, Replay& replay,
                std::optional<Mistake> mistake);

/// Plays what was read from `text`, or with no text what was given as steps.
Report grade(std::string_view text, read::Reading reading, const Task& task, Distances& distances);

/// The first lines that hold these spans, without those of the spans in `played`.
std::vector<std::uint64_t> skipped_lines(std::string_view text, const read::Reading& reading);

}  // namespace hanoi
