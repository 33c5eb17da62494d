// Chooses the lesson, and writes the parts that all lessons share.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "notation/piece_text.hpp"
#include "solve/methods.hpp"
#include "teach/lessons/lessons.hpp"

namespace hanoi::teach {
namespace {

struct Chapter {
    Method method;
    void (*introduce)(Lesson&);
    void (*run)(const Subject&, Lesson&);
};

constexpr std::array chapters{
    Chapter{Method::recursive, introduce_recursive, run_recursive},
    Chapter{Method::stack, introduce_stack, run_stack},
    Chapter{Method::binary, introduce_binary, run_binary},
    Chapter{Method::ruler, introduce_ruler, run_ruler},
    Chapter{Method::parity, introduce_parity, run_parity},
    Chapter{Method::fractal, introduce_fractal, run_fractal},
    Chapter{Method::three_peg, introduce_three_peg, run_three_peg},
    Chapter{Method::frame_stewart, introduce_frame_stewart, run_frame_stewart},
    Chapter{Method::blocks, introduce_blocks, run_blocks},
    Chapter{Method::search, introduce_search, run_search},
    Chapter{Method::abstraction, introduce_abstraction, run_abstraction},
    Chapter{Method::corridor, introduce_corridor, run_corridor},
};

Chapter chapter_for(Method method, const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules();
    if (method == Method::recursive && puzzle.variant() != nullptr) {
        return {method,
                puzzle.variant()->has_colours() ? introduce_ordered_disks : introduce_equal_disks,
                run_equal_disks};
    }
    if (method == Method::recursive && peg_order(rules) == PegOrder::line) {
        return {method, introduce_line, run_line};
    }
    if (method == Method::recursive && peg_order(rules) == PegOrder::cycle) {
        return {method, introduce_cycle, run_cycle};
    }
    return *std::find_if(chapters.begin(), chapters.end(),
                         [&](const Chapter& chapter) { return chapter.method == method; });
}

std::string task_text(const Puzzle& puzzle, const Labels& labels) {
    const auto from = puzzle.start().tower_peg();
    const auto to = puzzle.goal().tower_peg();
    std::string text =
        fmt::format("Take {} from {} to {}, on {} pegs. {}{}", pieces_text(puzzle),
                    from ? labels[*from] : "the start", to ? labels[*to] : "the goal",
                    puzzle.pegs(), rules_text(puzzle, labels),
                    piece_noun(puzzle.variant()) == "disk" ? " Disk 1 is the smallest." : "");
    const int moving = puzzle.stripped().disks();
    if (moving > 0 && moving < puzzle.disks()) {
        text += fmt::format(
            " Every disk larger than disk {} is already in place and never has to move, so this is "
            "a puzzle of {}.",
            moving, counted(moving, "disk"));
    }
    return text;
}

}  // namespace

Lesson explain(const Puzzle& puzzle, const Labels& labels, const SolveOptions& options, int take) {
    // The options go to `solve` as they are, so that a lesson proves exactly what `count` does.
    Solution solution = solve(puzzle, options);
    if (options.method == Method::automatic && is_classic_puzzle(puzzle)) {
        solution.method = Method::recursive;
    }
    Lesson lesson;
    lesson.answer = static_cast<const Answer&>(solution);
    if (solution.outcome != Outcome::done) return lesson;
    lesson.task = task_text(puzzle, labels);
    const Subject subject{puzzle.stripped(), labels, solution, options.budget, take};
    const Chapter chapter = chapter_for(solution.method, puzzle);
    chapter.introduce(lesson);
    if (puzzle.start() == puzzle.goal()) {
        lesson.run.say("The start is the goal, so there is nothing to do: 0 moves.");
        return lesson;
    }
    chapter.run(subject, lesson);
    if (lesson.cost.blocks.empty()) explain_classic_cost(subject, lesson);
    if (lesson.minimum.blocks.empty()) explain_minimum(subject, lesson);
    if (puzzle.variant() == nullptr) explain_disk_moves(subject, lesson);
    return lesson;
}

}  // namespace hanoi::teach
