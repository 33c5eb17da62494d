// Why a written step cannot be played.
#pragma once

#include "hanoi/check.hpp"
#include "read/play.hpp"

namespace hanoi {

/// Whether the step is right about what lies under the disk, before and after a legal move.
bool places_hold(const read::Step& step, const Move& move, const Board& board);

/// The reason and the message for a step that cannot be played. A plan's are in its own names.
Mistake mistake_in(const read::Step& step, const Board& board, const read::StepList& list,
                   const PlannerNames* names);

}  // namespace hanoi
