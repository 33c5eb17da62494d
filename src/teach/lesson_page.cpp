#include "teach/lesson_page.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"
#include "notation/text_pegs.hpp"
#include "teach/lesson.hpp"

namespace hanoi {

namespace {

std::string titled_pegs(std::string_view title, const Position& position, const Labels& labels) {
    std::string text = fmt::format("\n{}:\n", title);
    for (const std::string& line : text_pegs(position, labels, {teach::page_width - 2, 9})) {
        text += "  " + line + '\n';
    }
    return text;
}

std::string lesson_page(const teach::Lesson& lesson, const Puzzle& puzzle, const Labels& labels) {
    const std::string title = fmt::format("The {}: the {} method", puzzle_name(puzzle.variant()),
                                          name(lesson.answer.method));
    std::string text = fmt::format("{}\n{}\n{}", title, std::string(title.size(), '='),
                                   teach::wrapped(lesson.task));
    if (puzzle.disks() > 0) {
        text += titled_pegs("Start", puzzle.start(), labels);
        if (tower_goals(puzzle).empty()) {
            text += titled_pegs("Goal", puzzle.goal(), labels);
        }
    }
    std::string others;
    for (const Method method : methods_for(puzzle)) {
        if (method == Method::automatic || method == lesson.answer.method) continue;
        others += fmt::format("{}{}", others.empty() ? "" : ", ", name(method));
    }
    text += to_text(lesson);
    if (others.empty()) return text;
    return text + '\n' +
           teach::wrapped("Other values of --method for this puzzle: " + others + '.');
}

}  // namespace

int parse_lesson_take(std::string_view text, std::string_view what) {
    return parse_int(text, what, 1, teach::most_take);
}

WrittenLesson write_lesson(const Puzzle& puzzle, const Labels& labels,
                           const LessonOptions& options) {
    teach::Lesson lesson =
        teach::explain(puzzle, labels, options.solver, options.take.value_or(teach::usual_take));
    if (options.json) return {lesson.answer, to_json(lesson).text() + '\n'};
    teach::compare_with_automatic(lesson, puzzle, options.solver);
    const bool done = lesson.answer.outcome == Outcome::done;
    return {lesson.answer, done ? lesson_page(lesson, puzzle, labels) : ""};
}

}  // namespace hanoi
