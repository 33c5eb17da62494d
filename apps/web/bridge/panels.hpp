// The data of the panels that stand beside the pegs. Each is null where it is no part of the
// sequence's method. `Method::automatic` stands for an overview, with every picture that fits.
#pragma once

#include "base/json_writer.hpp"
#include "view/move_sequence.hpp"

namespace hanoi {

/// The sequence of a solution, to be shown with its panels. `asked` is the method that was chosen:
/// the automatic one gives the overview of a classic puzzle.
MoveSequence sequence_with_panels(const Puzzle& puzzle, const Solution& solution, Method asked);

/// The moves around this one, for a variant's recurrence, which has no other panel; otherwise an
/// empty list.
JsonValue nearby_json(const MoveSequence& sequence, const Natural& step);
JsonValue stack_json(const MoveSequence& sequence, const Natural& step);
JsonValue tree_json(const MoveSequence& sequence, const Natural& step);
JsonValue counter_json(const MoveSequence& sequence, const Natural& step);
/// The fractal method's figure.
JsonValue figure_json(const MoveSequence& sequence);
/// The graph of positions on three pegs, and the solution's route through it.
JsonValue graph_json(const MoveSequence& sequence);
/// Where a position lies in that graph.
JsonValue dot_json(const MoveSequence& sequence, const Position& position);

}  // namespace hanoi
