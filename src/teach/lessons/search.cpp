#include <fmt/format.h>

#include "base/words.hpp"
#include "hanoi/explore.hpp"
#include "teach/lessons/lessons.hpp"

namespace hanoi::teach {
namespace {

constexpr std::uint64_t most_positions = 200'000;  // To visit them all takes a moment.

}  // namespace

void introduce_search(Lesson& lesson) {
    lesson.idea.say(
        "This method knows nothing but the rules. A position is one way to place the pieces on the "
        "pegs. List every position that is one move from the start, then every "
        "new position that is one move from those, and so on, like a ripple on a pond. When the "
        "ripple reaches the goal, trace the way back. This is breadth-first search.");
    lesson.idea.say(
        "It works for any rules and always finds a shortest solution, but each piece multiplies "
        "the positions by the number of pegs or more. To get further, the program sends out a "
        "second ripple from the goal and stops where the two meet.");
    lesson.pseudocode.show({
        "layer 0 = just the start",
        "for d = 1, 2, 3, ... until a layer holds the goal:",
        "    layer d = the positions one move from layer d - 1 that are new",
        "    if layer d is empty: there is no solution",
        "walk back from the goal, to a neighbour in each earlier layer",
    });
}

void run_search(const Subject& subject, Lesson& lesson) {
    const Puzzle& puzzle = subject.puzzle;
    const Natural positions = Natural::power(puzzle.pegs(), puzzle.disks());
    std::vector<std::uint64_t> layers;
    // Six balls on five pegs have 151,200 positions, and no variant of that size has more.
    if (puzzle.variant() != nullptr ? puzzle.disks() <= 6 && puzzle.pegs() <= 5
                                    : positions <= most_positions) {
        layers = explore(puzzle.rules(), puzzle.start(), subject.budget).layers;
    }
    const std::uint64_t length = subject.length().saturated();
    const bool counted_layers = layers.size() > length;
    layers.resize(counted_layers ? length + 1 : 0);

    Table table{{"layer", "positions", "the solution gets there by"}, {"0", "1", "(the start)"}};
    std::vector<JsonValue> steps;
    Cursor cursor(subject.solution.plan);
    for (std::size_t number = 1; number <= subject.shown(); ++number) {
        const Move move = cursor.next().value();
        const Natural size = counted_layers ? layers[number] : 0;
        table.push_back({brief(number), brief(size), subject.words(move)});
        steps.push_back(
            JsonValue::object({{"number", number},
                               {"move", move_json(move, puzzle.variant())},
                               {"positions", counted_layers ? JsonValue(size) : std::nullopt}}));
    }
    if (!counted_layers) {
        for (auto& row : table) row.erase(row.begin() + 1);
    }
    lesson.run.say(fmt::format(
        "Layer d holds the positions that are d moves from the start, and no fewer. A shortest "
        "solution passes through one position of each layer.{}",
        counted_layers ? ""
                       : " (The layers' sizes are left out here; `hanoi explore` counts them.)"));
    lesson.run.tabulate(counted_layers ? "rrl" : "rl", table);
    lesson.trace.emplace_back("steps", steps);
    say_if_moves_remain(subject, subject.shown(), lesson);

    std::string cost = fmt::format("The goal is in layer {}, so the solution has {}.",
                                   grouped(length), counted(length, "move"));
    if (puzzle.variant() == nullptr) {
        cost += fmt::format(" Each disk can be on any peg, so there are {}^{} = {} positions.",
                            puzzle.pegs(), puzzle.disks(), abridged(positions));
    }
    if (counted_layers) {
        std::uint64_t nearer = 0;
        for (std::uint64_t layer = 0; layer < length; ++layer) nearer += layers[layer];
        cost += fmt::format(
            " A search from the start alone would visit {} {} before it came to that layer.",
            grouped(nearer), puzzle.variant() == nullptr ? "of them" : "positions");
    }
    lesson.cost.say(cost);
}

}  // namespace hanoi::teach
