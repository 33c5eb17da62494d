#include "read/play.hpp"

#include <algorithm>

#include "read/pieces.hpp"

namespace hanoi::read {

Move move_of(const Step& step, const Board& board) {
    const Position& position = board.position();
    if (position.variant() != nullptr) return move_of_piece(step, board);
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

Step step_of(const Move& move, const Variant* variant) {
    const int disk = std::max(move.disk, 0);
    const bool piece = variant != nullptr && disk >= 1 && disk <= variant->pieces();
    return {piece ? Step::piece + disk : (variant != nullptr ? 0 : disk), Place::at(move.from),
            Place::at(move.to)};
}

std::optional<Move> move_between(const Position& before, const Position& after) {
    std::optional<Move> move;
    if (before.variant() == nullptr) {
        for (int disk = 1; disk <= before.disks(); ++disk) {
            if (before.peg_of(disk) == after.peg_of(disk)) continue;
            if (move) return std::nullopt;
            move = Move{disk, before.peg_of(disk), after.peg_of(disk)};
        }
        return move;
    }
    // Which of several alike pieces is which cannot be seen, so this goes by the stacks' heights.
    const Stacks later = after.stacks();
    Stacks stacks = before.stacks();
    const auto peg_that = [&](int gained) {
        int peg = 0;
        while (peg < before.pegs() && std::ssize(later[peg]) - std::ssize(stacks[peg]) != gained)
            ++peg;
        return peg;
    };
    const int from = peg_that(-1);
    const int to = peg_that(1);
    if (std::max(from, to) == before.pegs()) return std::nullopt;
    const int piece = stacks[from].back();
    stacks[from].pop_back();
    // A position has no disk on a smaller one, so there it went under those.
    before.variant()->put(piece, stacks[to]);
    if (Position(before.shared_variant(), stacks) == after) move = Move{piece, from, to};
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
