// Puzzles, moves and positions in words, as a player sees them.
#pragma once

#include <string>

#include "hanoi/notation.hpp"

namespace hanoi {

/// "5 disks, 4 pegs, moves only between neighbours"
std::string puzzle_title(const Puzzle& puzzle, const Labels& labels);

/// "disk 1 from A to C"
std::string move_words(const Move& move, const Labels& labels, const Variant* variant);
/// The pegs as plain text, indented, between empty lines.
std::string pegs_picture(const Position& position, const Labels& labels);
/// The shortest text that `Description` reads back as this position: a label, a word or, for
/// equal disks and balls, stacks.
std::string place_text(const Position& position, const Labels& labels);

/// The same for the goal, or for several goals a set such as "B+C".
std::string goal_place_text(const Puzzle& puzzle, const Labels& labels);

}  // namespace hanoi
