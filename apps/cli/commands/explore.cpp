#include "hanoi/explore.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

std::string why_unfinished(const Exploration& found, const Variant* variant) {
    if (!found.bytes_needed) {
        return fmt::format("{} after {} within {}; {}", what_ran_out(found.outcome),
                           counted(found.states(), "position"), counted(found.radius(), "move"),
                           what_to_try(found.outcome, variant));
    }
    const double bytes = *found.bytes_needed;
    return fmt::format("this search would need more memory than it may use, over {}; {}",
                       size_text(static_cast<std::uint64_t>(std::min(bytes, 1e18))),
                       what_to_try(found.outcome, variant));
}

void print_table(const Exploration& found) {
    std::string text = fmt::format("{}\nRadius: {}\nWidth: {}\n\n{:>8}  {:>18}\n",
                                   counted(found.states(), "position"), grouped(found.radius()),
                                   grouped(found.width()), "Distance", "Positions");
    for (std::size_t depth = 0; depth < found.layers.size(); ++depth) {
        text += fmt::format("{:>8}  {:>18}\n", depth, grouped(found.layers[depth]));
        if (text.size() > 1 << 16) print(std::exchange(text, {}));
    }
    print(text);
}

Status run_explore(const Arguments& arguments) {
    const Puzzle puzzle = read_start_setup(arguments).puzzle;
    const Exploration found = explore(puzzle.rules(), puzzle.start(), read_budget(arguments));
    const bool done = found.outcome == Outcome::done;
    if (!done) note(why_unfinished(found, puzzle.variant()));
    if (arguments.has("json")) {
        const auto if_done = [&](std::uint64_t value) {
            return done ? JsonValue(value) : std::nullopt;
        };
        print(JsonValue::object({{"states", if_done(found.states())},
                                 {"radius", if_done(found.radius())},
                                 {"width", if_done(found.width())},
                                 {"layers", done ? JsonValue(found.layers) : std::nullopt}})
                  .text() +
              '\n');
    } else if (done) {
        print_table(found);
    }
    return done ? Status::done : Status::out_of_budget;
}

}  // namespace

Command explore_command() {
    return {
        "explore",
        "Visit every position that can be reached, and count them by distance.",
        "[DISKS] [options]",
        {"disks"},
        {{"15 --pegs 4", "a billion positions"},
         {"--from ABCD --pegs 4 --json", "from any position"}},
        {{"Output", {json_option()}}, puzzle_options(), variant_options(), large_search_options()},
        run_explore};
}

}  // namespace hanoi::cli
