// What a puzzle's editor asks for.
#pragma once

#include "hanoi/notation.hpp"

namespace hanoi {

/// `shown` with the start, goal and rules that were `typed`. A typed position sets the number of
/// disks, and typed stacks that of the pegs; an end that was not typed follows. Throws InputError.
Puzzle edited_puzzle(const Puzzle& shown, Description typed);
/// `position` with one disk put on another peg, in its place by size.
Position with_disk_on(const Position& position, int disk, int peg);

}  // namespace hanoi
