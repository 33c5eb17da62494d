// Towers with several disks of a size, such as the doubled tower.
#include "variants/equal_disks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "notation/piece_text.hpp"
#include "teach/lessons/lessons.hpp"

namespace hanoi::teach {
namespace {

void show_moves(const Subject& subject, Lesson& lesson) {
    const Puzzle& puzzle = subject.puzzle;
    const bool small = slashed_text(puzzle.start()).size() <= 40;
    Table table{{"move", "", small ? "the pegs, bottom to top" : ""}};
    std::vector<JsonValue> steps;
    Board board(puzzle.rules(), puzzle.start());
    Cursor cursor(subject.solution.plan);
    for (std::size_t number = 1; number <= subject.shown(); ++number) {
        const Move move = cursor.next().value();
        board.play(move);
        table.push_back({std::to_string(number), subject.words(move),
                         small ? slashed_text(board.position()) : ""});
        steps.push_back(
            JsonValue::object({{"number", number}, {"move", move_json(move, puzzle.variant())}}));
    }
    if (!puzzle.start().tower_peg()) {
        lesson.run.say(
            "This start is no tower, so the sizes are gathered in turn, from the smallest. Each "
            "needs the "
            "tower of the smaller disks out of its way, on the peg that it neither leaves nor goes "
            "to.");
    }
    lesson.run.say(
        "Watch how the disks of one size move in a run, while the smaller ones wait on the "
        "remaining peg.");
    lesson.run.tabulate("rll", table);
    lesson.trace.emplace_back("steps", steps);
    say_if_moves_remain(subject, subject.shown(), lesson);
}

void show_recurrences(const Variant& variant, Lesson& lesson) {
    constexpr int most_rows = 6;
    const bool ordered = variant.has_colours();
    lesson.cost.say(
        "Let A(n) be the number of moves for a tower of n sizes, and m the number of its largest "
        "disks. "
        "The smaller tower moves twice, and those disks once each:");
    lesson.cost.show({"A(n) = 2A(n-1) + m", "A(0) = 0"});
    if (ordered) {
        lesson.cost.say(
            "Let B(n) be the number with the order kept. The largest disks now move twice each, "
            "and the smaller tower three times:");
        lesson.cost.show({"B(n) = 2A(n-1) + 2m + B(n-1)", "B(1) = 2m - 1", "B(n) = A(n) if m = 1"});
    }
    Table table{{"n", "m", "A(n)", ordered ? "B(n)" : ""}};
    variants::TowerLength length;
    for (int size = 1; size <= variant.sizes(); ++size) {
        const int copies = variant.find({size}).count();
        length = length.over(copies);
        if (size == most_rows && size < variant.sizes()) table.push_back({"..."});
        if (size < most_rows || size == variant.sizes())
            table.push_back({grouped(size), grouped(copies), brief(length.any_order),
                             ordered ? brief(length.in_order) : ""});
    }
    lesson.cost.tabulate("rrrr", table);
    lesson.cost.say(ordered ? "With two disks of each size, A(n) = 2^(n+1) - 2, and so B(n) = "
                              "B(n-1) + 2^(n+1). From B(1) = 3 that adds up to "
                              "B(n) = 2^(n+2) - 5: keeping the order takes almost twice as long."
                            : "With two disks of each size, every move of the classic puzzle is "
                              "made twice, so A(n) = 2(2^n - 1) = 2^(n+1) - 2.");
}

}  // namespace

void introduce_equal_disks(Lesson& lesson) {
    lesson.idea.say(
        "Think of all the disks of one size as one thick disk, which takes a move for each of its "
        "layers. Then this is the classic "
        "puzzle: move the smaller disks to the spare peg, move the largest ones to the goal, and "
        "move the smaller ones on top of them.");
    lesson.idea.say(
        "Moving a pile one disk at a time turns it upside down. The largest disks move once, and "
        "so arrive reversed. All others move an even "
        "number of times, and arrive as they were. If equal disks look alike, nobody can tell.");
    lesson.pseudocode.show({
        "tower(n, from, to, spare):",
        "    if n = 0: return",
        "    tower(n - 1, from, spare, to)",
        "    move each disk of size n from `from` to `to`",
        "    tower(n - 1, spare, to, from)",
    });
}

void introduce_ordered_disks(Lesson& lesson) {
    introduce_equal_disks(lesson);
    lesson.idea.say(
        "Here the letters do tell. So the largest disks must be reversed a second time: they go to "
        "the spare peg first, and from there to the "
        "goal. The smaller tower steps aside for both trips, which reverses its own largest disks "
        "twice. Then it follows in order, which is the same puzzle with one size fewer.");
    lesson.pseudocode.show({
        "in_order(n, from, to, spare):",
        "    if there is only one disk of size n:",
        "        tower(n, from, to, spare)",
        "    else if n = 1:",
        "        move all but the last to `spare`, and that one to `to`",
        "        move the others from `spare` to `to`",
        "    else:",
        "        tower(n - 1, from, to, spare)",
        "        move each disk of size n from `from` to `spare`",
        "        tower(n - 1, to, from, spare)",
        "        move each disk of size n from `spare` to `to`",
        "        in_order(n - 1, from, to, spare)",
    });
}

void run_equal_disks(const Subject& subject, Lesson& lesson) {
    show_moves(subject, lesson);
    show_recurrences(*subject.puzzle.variant(), lesson);
    lesson.cost.say(fmt::format("This puzzle takes {}.", brief_moves(subject.length())));
    lesson.minimum.say(
        "No, by induction. Each of the largest disks must reach the goal, and one can move only "
        "while all smaller disks stand as a tower on the remaining "
        "peg. So that tower must move whenever the largest disks change the pair of pegs that they "
        "use, and this solution changes it as seldom as pays.");
    if (!subject.puzzle.variant()->has_colours()) return;
    lesson.minimum.say(
        "With one pair the largest disks arrive reversed. Two pairs are the way shown here. Three "
        "pairs save one move of the largest disks, but the "
        "smaller tower then moves four times, which costs at least one move more.");
}

}  // namespace hanoi::teach
