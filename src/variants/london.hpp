// What makes a Tower of London problem hard, in the measures that psychologists use.
#pragma once

#include <string>

#include "hanoi/measures.hpp"
#include "variants/search.hpp"

namespace hanoi::variants {

/// `paths` are all the shortest solutions of the puzzle.
Measures measures_of(const Puzzle& puzzle, const Paths& paths);

Hierarchy hierarchy_of(const Position& position);

/// The same text for two puzzles exactly if one is the other in other colours.
std::string colourless_key(const Puzzle& puzzle);

/// The puzzle with each ball in the colour that comes `steps` later among those that it has.
Puzzle recoloured(const Puzzle& puzzle, int steps);

}  // namespace hanoi::variants
