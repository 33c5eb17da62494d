// Pegs drawn in plain ASCII.
#pragma once

#include <string>
#include <vector>

#include "hanoi/notation.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi {

struct TextArea {
    int columns = 80;
    int rows = 16;
};

/// How many pieces a peg's picture has room for, and how many the tallest peg's has.
int levels_on(const Position& position, int peg);
int most_levels(const Position& position);

/// The lines of a picture: disks as bars with their numbers, above the pegs' labels. Where that
/// does not fit `area`, a line a peg lists its disks, as "A: 64-9 4 1"; a long one loses its
/// middle. The number of lines depends only on the numbers of disks and pegs, the labels and the
/// area.
std::vector<std::string> text_pegs(const Position& position, const Labels& labels,
                                   const TextArea& area = {});

}  // namespace hanoi
