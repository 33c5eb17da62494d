// The third stage: which moves may be steps, as the lines around them show.
#pragma once

#include "read/item.hpp"

namespace hanoi::read {

/// A text's items, with a first reading of each move.
struct Page {
    Items items;
    /// For each item. A list reads its own moves again, by the names that they use.
    std::vector<Step> steps;
    /// For each numbered item: the first of those that are counted together with it.
    Indexes sequence;
};

/// Numbers that fall as often as they rise are disks: "1: A -> C, 2: A -> B, 1: C -> B".
void find_disk_numbers(Items& items);

/// Fills in `steps`, and makes a remark of each move that its own line shows to be no step.
void read_lines(Page& page, const Context& context);

/// Fills in `sequence`. Numbered lines are headings if one of them has a list under it, and plain
/// text if none has a move.
void find_sequences(Page& page);

/// Makes a remark of each move that a heading, a numbered step or a recurring line shows to be one.
void find_remarks(Page& page);

/// The item after those of the line, or of the step within a line, that the item `i` opens.
std::uint32_t end_of_line(const Items& items, std::uint32_t i);
/// A numbered step has all the lines up to the next. The last has those that are set under it.
std::uint32_t end_of_step(const Page& page, std::uint32_t line);

}  // namespace hanoi::read
