// The third stage: what a line is, as the lines around it show.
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

/// Drops the numbers that count no steps, and the moves that are only headings or restatements.
void settle_structure(Page& page, const Context& context);

}  // namespace hanoi::read
