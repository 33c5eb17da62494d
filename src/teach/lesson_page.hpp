// What `explain` prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hanoi/notation.hpp"
#include "hanoi/solve.hpp"

namespace hanoi {

struct LessonOptions {
    SolveOptions solver;
    /// About how many moves of the run to show. By default, those of five disks.
    std::optional<int> take;
    bool json = false;
};

struct WrittenLesson {
    /// Its method is the one explained.
    Answer answer;
    /// A line of JSON, or a page for people. The page is empty unless the outcome is `done`.
    std::string text;
};

/// Reads a value for `take`. `what` names it in the error.
int parse_lesson_take(std::string_view text, std::string_view what);
/// Throws InputError as `solve` does.
WrittenLesson write_lesson(const Puzzle& puzzle, const Labels& labels,
                           const LessonOptions& options);

}  // namespace hanoi
