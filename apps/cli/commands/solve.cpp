#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"
#include "view/option_words.hpp"

namespace hanoi::cli {
namespace {

Format read_format(const Arguments& arguments) {
    const std::string name =
        arguments.get("format").value_or(arguments.has("json") ? "json" : "text");
    const Format format = parse_format(name);
    if (arguments.has("json") && format != Format::json) {
        throw InputError("--json means --format json, which contradicts --format " + quote(name));
    }
    return format;
}

Status run_solve(const Arguments& arguments) {
    const Description description = read_sized_description(arguments);
    const Labels labels = description.peg_labels();
    const WriteOptions options{read_format(arguments), labels,
                               read_natural(arguments, "skip").value_or(0),
                               read_natural(arguments, "take"), description};
    const SolveOptions solve_options = read_solve_options(arguments);
    Output output(arguments.get("output"));  // Before the search, so that a bad path costs nothing.
    const Puzzle puzzle = description.puzzle();
    const Solution solution = solve(puzzle, solve_options);
    if (const Status status = report(solution, puzzle.variant()); status != Status::done)
        return status;
    output.require_room(least_bytes(solution, options));
    write_moves(solution, options, output);
    output.finish();
    return Status::done;
}

}  // namespace

Command solve_command() {
    return {"solve",
            "Print the moves of a solution.",
            "[DISKS] [options]",
            {"disks"},
            {{"3", "the classic puzzle"},
             {"8 --pegs 4 --format csv", "four pegs, for a spreadsheet"},
             {"--from 3//2,1 --to 2,1//3", "between any two positions"},
             {"64 --skip 10^18 --take 5", "five moves from the middle"}},
            {{"Output",
              {choice_option("format", "F", "{}", words_of(Choice::move_format)),
               json_option(),
               {"skip", "K", "leave out the first K moves"},
               {"take", "M", "print at most M moves"},
               output_option()}},
             puzzle_options(),
             variant_options(),
             rarely(solver_options())},
            run_solve};
}

}  // namespace hanoi::cli
