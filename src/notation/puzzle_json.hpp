// Moves, positions and puzzles, written as JSON.
#pragma once

#include "base/json_writer.hpp"
#include "hanoi/notation.hpp"

namespace hanoi {

/// [disk, from, to]
JsonValue json_of(const Move& move);
/// The same with the name of a variant's piece: ["R",0,2].
JsonValue move_json(const Move& move, const Variant* variant);
/// The stacks: [[3,2],[],[1]]
JsonValue json_of(const Position& position);
/// The stacks, or for several goals a string such as "B+C".
JsonValue goal_json(const Puzzle& puzzle, const Labels& labels);
/// Those of "copies", "distinct" and "capacities" that the puzzle needs. Lists are strings:
/// "3,2,1".
JsonFields variant_fields(const Puzzle& puzzle);
/// The keys of a puzzle file.
JsonFields puzzle_fields(const Puzzle& puzzle, const Labels& labels);

}  // namespace hanoi
