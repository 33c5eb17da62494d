// The panels in which a method shows how it arrives at a move.
#pragma once

#include "base/json_writer.hpp"
#include "view/move_sequence.hpp"

namespace hanoi {

/// A list of up to two panels. Each has a `title`, a `caption`, and a `kind` that says how its
/// `items` are drawn; the web page's protocol.ts gives the shapes.
JsonValue reasoning_json(const MoveSequence& sequence, const Natural& step);

}  // namespace hanoi
