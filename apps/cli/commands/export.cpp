#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"
#include "view/option_words.hpp"

namespace hanoi::cli {
namespace {

Status run_export(const Arguments& arguments) {
    const std::string name = arguments.get("format").value_or("json");
    const PuzzleFormat format = parse_puzzle_format(name);
    if (arguments.has("json") && format != PuzzleFormat::json) {
        throw InputError("--json means --format json, which contradicts --format " + quote(name));
    }
    const Description description = format == PuzzleFormat::pddl_domain
                                        ? read_description(arguments)
                                        : read_setup(arguments).description;
    const SolveOptions options = read_solve_options(arguments);
    Output output(arguments.get("output"));
    const std::optional<Count> steps = write_puzzle(description, format, output, options);
    const Status status = steps ? report(*steps, nullptr) : Status::done;
    if (status == Status::done) output.finish();
    return status;
}

}  // namespace

Command export_command() {
    return {"export",
            "Write the puzzle for planners and other tools.",
            "[DISKS] [options]",
            {"disks"},
            {{"5 --format pddl -o problem.pddl", "a problem for a planner"},
             {"--format pddl-domain -o domain.pddl", "the domain that goes with it"},
             {"6 --pegs 4 --format asp", "facts for clingo, with the number of steps"}},
            {{"Output",
              {choice_option("format", "F", "{} (default json)", words_of(Choice::puzzle_format)),
               json_option(), output_option()}},
             puzzle_options(),
             variant_options(),
             rarely(solver_options())},
            run_export};
}

}  // namespace hanoi::cli
