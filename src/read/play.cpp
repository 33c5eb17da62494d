#include "read/play.hpp"

#include <algorithm>

namespace hanoi::read {

Move move_of(const Step& step, const Board& board) {
    const Position& position = board.position();
    Move move{step.disk == Step::unnamed ? 1 : disk_on(step.disk, board), step.from.peg,
              step.to.peg};
    const auto peg_under = [&](int disk) {
        if (disk == 0) move.disk = 0;
        return disk == 0 ? 0 : position.peg_of(disk);
    };
    if (names_disk(step.from)) move.from = peg_under(disk_on(step.from.disk, board));
    if (names_disk(step.to)) move.to = peg_under(disk_on(step.to.disk, board));
    if (move.from == Place::unnamed) move.from = peg_under(move.disk);
    if (move.to == Place::leftwards) move.to = (move.from + position.pegs() - 1) % position.pegs();
    if (move.to == Place::rightwards) move.to = (move.from + 1) % position.pegs();
    // For an empty source, disk 1 stands in, so that the board finds the true fault.
    if (step.disk == Step::unnamed && move.from < position.pegs() && board.top(move.from) > 0 &&
        move.disk > 0)
        move.disk = board.top(move.from);
    return move;
}

bool agree(const Step& a, const Step& b) {
    const auto same = [](const Place& x, const Place& y) {
        return x.peg == y.peg || x.peg == Place::unnamed || y.peg == Place::unnamed;
    };
    // "The largest disk" may be any but the smallest.
    const bool disk = a.disk == b.disk || a.disk == Step::unnamed || b.disk == Step::unnamed ||
                      (std::min(a.disk, b.disk) == -1 && std::max(a.disk, b.disk) > 1);
    const bool shared = (a.to.peg == b.to.peg && a.to.peg != Place::unnamed) ||
                        (a.disk == b.disk && a.disk != Step::unnamed);
    return shared && disk && same(a.from, b.from) && same(a.to, b.to);
}

}  // namespace hanoi::read
