// The lessons' parts. `introduce` writes the idea and the pseudocode. `run` writes the run and the
// trace, and the cost unless it is the classic one.
#pragma once

#include "teach/calls.hpp"
#include "teach/lesson.hpp"
#include "teach/phrases.hpp"

namespace hanoi::teach {

/// The puzzle and the solution that a lesson is about.
struct Subject {
    Puzzle puzzle;  // Stripped. A run has at least one disk.
    Labels labels;
    Solution solution;
    Budget budget;
    int take = 0;

    [[nodiscard]] const Natural& length() const { return solution.plan.length(); }
    /// How many moves a table of the run shows.
    [[nodiscard]] std::size_t shown() const {
        return std::min<Natural>(length(), take).saturated();
    }
    /// "A to C"
    [[nodiscard]] std::string way(int from, int to) const { return way_text(from, to, labels); }
    /// "disk 1 from A to C"
    [[nodiscard]] std::string words(const Move& move) const {
        return move_text(move, labels, puzzle.variant());
    }
};

void introduce_recursive(Lesson& lesson);
void run_recursive(const Subject& subject, Lesson& lesson);
void introduce_line(Lesson& lesson);
void run_line(const Subject& subject, Lesson& lesson);
void introduce_cycle(Lesson& lesson);
void run_cycle(const Subject& subject, Lesson& lesson);
void introduce_stack(Lesson& lesson);
void run_stack(const Subject& subject, Lesson& lesson);
void introduce_binary(Lesson& lesson);
void run_binary(const Subject& subject, Lesson& lesson);
void introduce_ruler(Lesson& lesson);
void run_ruler(const Subject& subject, Lesson& lesson);
void introduce_parity(Lesson& lesson);
void run_parity(const Subject& subject, Lesson& lesson);
void introduce_fractal(Lesson& lesson);
void run_fractal(const Subject& subject, Lesson& lesson);
void introduce_three_peg(Lesson& lesson);
void run_three_peg(const Subject& subject, Lesson& lesson);
void introduce_frame_stewart(Lesson& lesson);
void run_frame_stewart(const Subject& subject, Lesson& lesson);
void introduce_blocks(Lesson& lesson);
void run_blocks(const Subject& subject, Lesson& lesson);
void introduce_search(Lesson& lesson);
void run_search(const Subject& subject, Lesson& lesson);
void introduce_abstraction(Lesson& lesson);
void run_abstraction(const Subject& subject, Lesson& lesson);
void introduce_corridor(Lesson& lesson);
void run_corridor(const Subject& subject, Lesson& lesson);

void introduce_equal_disks(Lesson& lesson);
void introduce_ordered_disks(Lesson& lesson);
void run_equal_disks(const Subject& subject, Lesson& lesson);

// cost.cpp and minimum.cpp
void explain_classic_cost(const Subject& subject, Lesson& lesson);
void explain_minimum(const Subject& subject, Lesson& lesson);
void explain_disk_moves(const Subject& subject, Lesson& lesson);

// outline.cpp
/// The plan's calls, indented, to as great a depth as there is room for.
void show_outline(const Subject& subject, const Calls& calls, Lesson& lesson);
/// "7 + 1 + 7 = 15": the lengths of the whole solution's parts.
std::string sum_of_parts(const Calls& calls);

// pieces.cpp
/// Marks the lesson as abridged, and says what was left out and how to see more.
void say_abridged(std::string_view what, Lesson& lesson);
/// The same, if `shown` is not all the moves.
void say_if_moves_remain(const Subject& subject, std::size_t shown, Lesson& lesson);
/// The moves that the lesson's classic method makes first, from its own implementation.
std::vector<Move> first_classic_moves(const Subject& subject);

}  // namespace hanoi::teach
