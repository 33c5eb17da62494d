// The ways of naming pegs and disks, and of laying out a list of moves.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/puzzles.hpp"

namespace hanoi::test {

struct Names {
    std::vector<std::string> pegs;
    /// Whether disks are A, B, C, ... from the smallest.
    bool lettered_disks = false;
    /// Whether the pegs' order cannot be known unless the options give it.
    bool need_labels = false;

    [[nodiscard]] std::string disk(int number) const;
    [[nodiscard]] const std::string& peg(int index) const;
};

enum class Layout : std::uint8_t { lines, one_line, table, data };

/// Templates, in which {n} is a step's number, {d} its disk, {f} and {t} its pegs, {state} the
/// position after it, {other} another disk, {time} a clock and {note} a few words on it.
struct Style {
    Layout layout = Layout::lines;
    /// What comes before the first item, between two items and after the last.
    std::string head = {};
    std::string separator = "\n";
    std::string tail = {};
    /// One step. {move} stands for `move`, which is the part that a hedge goes round.
    std::string item = {};
    std::string move = {};
    /// What comes before phase number {n}, and before a later phase; empty if the list has none.
    /// The heading may state the move under it.
    std::string phase_heading = {};
    std::string phase_break = {};
    /// Whether each phase has its own `head`, and whether it numbers its steps from 1.
    bool head_each_phase = false;
    bool restart_numbers = false;
    bool has_remarks = false;

    [[nodiscard]] bool numbered() const { return item.find("{n}") != std::string::npos; }
    [[nodiscard]] bool names_disks() const {
        return (has_remarks ? move : item + move).find("{d}") != std::string::npos;
    }
};

Names draw_names(Random& random, int pegs);
/// With `steps_only`, as between answer tags, a line is a step, a header, a heading or a comment.
Style draw_style(Random& random, const Names& names, bool steps_only);

}  // namespace hanoi::test
