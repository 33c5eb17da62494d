// A written step on a board.
#pragma once

#include "read/step.hpp"

namespace hanoi::read {

/// Whether a step names its pegs outright, as nearly all do.
inline bool is_plain(const Step& step) {
    return (step.from.disk | step.to.disk) == 0 && (step.from.peg | step.to.peg) >= 0;
}

inline bool names_disk(const Place& place) { return place.disk != 0 && place.disk != Place::none; }

/// A disk that is numbered like `Step::disk`, by its number on the board; 0 if there is none.
inline int disk_on(int disk, const Board& board) {
    const int disks = board.position().disks();
    if (disk < 0) disk += disks + 1;
    return disk >= 1 && disk <= disks ? disk : 0;
}

/// The board supplies what a step leaves out: the top disk of its source, the peg of its disk, or
/// the peg of a disk that it names as a place.
Move move_of(const Step& step, const Board& board);

inline Move plain_move_of(const Step& step, const Board& board) {
    if (step.disk >= 0) return {step.disk, step.from.peg, step.to.peg};
    if (step.disk != Step::unnamed || step.from.peg == Place::unknown) return move_of(step, board);
    return {board.top(step.from.peg), step.from.peg, step.to.peg};
}

/// The step that says all of a move.
Step step_of(const Move& move, const Variant* variant);

/// The move of the one disk by which two positions differ, if that is all. It need not be legal.
std::optional<Move> move_between(const Position& before, const Position& after);

/// Whether two steps could be one move: they name the same disk or target, and differ in nothing.
bool agree(const Step& a, const Step& b);

}  // namespace hanoi::read
