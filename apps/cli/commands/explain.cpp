#include "commands/commands.hpp"
#include "common.hpp"
#include "output.hpp"
#include "teach/teach.hpp"

namespace hanoi::cli {
namespace {

Status run_explain(const Arguments& arguments) {
    const Setup setup = read_setup(arguments);
    const auto typed = arguments.get("take");
    LessonOptions options;
    if (typed) options.take = parse_lesson_take(*typed, "--take");
    options.solver = read_solve_options(arguments);
    options.json = arguments.has("json");
    const WrittenLesson lesson =
        write_lesson(with_nearest_goal(setup.puzzle, options.solver), setup.labels, options);
    const Status status = report(lesson.answer, setup.puzzle.variant());
    print(lesson.text);
    return status;
}

}  // namespace

Command explain_command() {
    return {"explain",
            "Teach a method on your own puzzle: idea, pseudocode, run and cost.",
            "[DISKS] [options]",
            {"disks"},
            {{"3", "recursion, call by call"},
             {"4 --method binary", "the moves from counting in binary"},
             {"6 --pegs 4", "how to use a fourth peg"},
             {"3 --method abstraction", "how a planner finds the structure"}},
            {{"Output",
              {{"take", "M", "abridge a run of more than M moves (default 31)"}, json_option()}},
             puzzle_options(),
             variant_options(),
             rarely(solver_options())},
            run_explain};
}

}  // namespace hanoi::cli
