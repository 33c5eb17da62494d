#include <fmt/format.h>

#include "commands/commands.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "notation/notation.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

std::string stacks_text(const Position& position, const Labels& labels) {
    std::string text = "Then, from bottom to top:\n";
    const Stacks stacks = position.stacks();
    for (int peg = 0; peg < position.pegs(); ++peg) {
        text += fmt::format("  {}:", labels[peg]);
        for (const int disk : stacks[peg]) text += ' ' + piece_name(disk, position.variant());
        text += '\n';
    }
    return text;
}

Status run_at(const Arguments& arguments) {
    const Description description = read_sized_description(arguments);
    const Labels labels = description.peg_labels();
    const std::optional<Natural> number = read_natural(arguments, "move");
    if (!number) throw InputError("the move number is missing: give --move K, counting from 1");
    const Puzzle puzzle = description.puzzle();
    const Solution solution = solve(puzzle, read_solve_options(arguments));
    const Status status = report(solution, puzzle.variant());
    std::optional<Move> move;
    std::optional<Position> state;
    if (status == Status::done) {
        move = solution.plan.move(*number);
        state = solution.plan.position_after(*number);
    }
    if (arguments.has("json")) {
        print(JsonValue::object({{"move", move ? move_json(*move, puzzle.variant()) : std::nullopt},
                                 {"state", state}})
                  .text() +
              '\n');
    } else if (move) {
        print(to_text(*move, labels, puzzle.variant()) + '\n' + stacks_text(*state, labels));
    }
    return status;
}

}  // namespace

Command at_command() {
    return {"at",
            "Jump to one move of the solution, and show the position after it.",
            "[DISKS] --move K [options]",
            {"disks"},
            {{"64 --move 10^18", "one move, at once"},
             {"1000 --move 2^999 --json", "the largest disk's only move"}},
            {{"Output", {{"move", "K", "the move's number, from 1"}, json_option()}},
             puzzle_options(),
             variant_options(),
             rarely(solver_options())},
            run_at};
}

}  // namespace hanoi::cli
