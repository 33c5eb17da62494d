#include <fmt/format.h>

#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "notation/notation.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

std::string hint_text(const Hint& found, const Puzzle& puzzle, const Labels& labels) {
    if (*found.moves == 0) return "The goal is reached: no move is needed.\n";
    std::string text;
    for (const Move& move : found.best) text += to_text(move, labels, puzzle.variant()) + '\n';
    text += fmt::format("{} to go ({}).", counted(*found.moves, "move"),
                        found.optimal ? "the proven minimum" : "an upper bound");
    if (found.best.size() > 1) text += " These moves are equally good.";
    if (!found.complete) text += " Other moves may be as good.";
    if (!puzzle.goal_pegs().empty()) {
        // After a move, "any" would also allow the peg that the tower came from.
        text += fmt::format("\nThe goal is a tower on {}: for the next hint, give --to {}.",
                            goal_pegs_text(puzzle, labels), goal_text(puzzle, labels));
    }
    return text + '\n';
}

Status run_hint(const Arguments& arguments) {
    const Description description = read_sized_description(arguments);
    const Labels labels = description.peg_labels();
    const Puzzle puzzle = description.puzzle();
    const Hint found = hint(puzzle, read_solve_options(arguments));
    const Status status = report(found, puzzle.variant());
    if (status == Status::done && !found.optimal) {
        note("hints keep to a longer way that never leads in a circle; `solve` is usually shorter");
    }
    if (arguments.has("json")) {
        std::vector<JsonValue> best;
        best.reserve(found.best.size());
        for (const Move& move : found.best) best.push_back(move_json(move, puzzle.variant()));
        JsonFields fields{{"remaining", found.moves},
                          {"optimal", found.optimal},
                          {"best", best},
                          {"complete", found.complete}};
        if (!puzzle.goal_pegs().empty()) fields.emplace_back("to", goal_text(puzzle, labels));
        print(JsonValue::object(fields).text() + '\n');
    } else if (status == Status::done) {
        print(hint_text(found, puzzle, labels));
    }
    return status;
}

}  // namespace

Command hint_command() {
    return {"hint",
            "Show the best next moves from a position.",
            "[DISKS] [options]",
            {"disks"},
            {{"--from 3,2//1", "what to do next"},
             {"--from ABC --to B --rules line", "with another goal and rules"}},
            {{"Output", {json_option()}},
             puzzle_options(),
             variant_options(),
             rarely(solver_options())},
            run_hint};
}

}  // namespace hanoi::cli
