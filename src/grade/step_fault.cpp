#include "grade/step_fault.hpp"

#include <fmt/format.h>

#include "notation/fault_text.hpp"
#include "notation/piece_text.hpp"
#include "planning/object_names.hpp"
#include "read/pieces.hpp"

namespace hanoi {
namespace {

using planning::Object;
using read::disk_on;
using read::Place;
using read::Step;

/// What a place names. Of a variant's pieces that it may mean, that is `there` if possible.
Object object_of(const Place& place, const Board& board, Object there = {}) {
    if (!names_disk(place)) return {0, place.peg};
    const Variant* variant = board.position().variant();
    if (variant == nullptr) return {disk_on(place.disk, board), 0};
    const Variant::Range pieces = read::pieces_meant(place.disk, *variant);
    return pieces.holds(there.disk) ? there : Object{pieces.first, 0};
}

std::string plan_fault_text(Fault fault, const Move& move, const planning::Naming& name,
                            const Board& board) {
    switch (fault) {
        case Fault::no_such_peg:
            return "the problem has no such peg";
        case Fault::no_such_disk:
            return "the problem has no such disk";
        case Fault::same_peg:
            return fmt::format("the move leaves {0} for {0}", name.peg(move.from));
        case Fault::move_not_allowed:
            return fmt::format("the rules allow no move from {} to {}", name.peg(move.from),
                               name.peg(move.to));
        case Fault::empty_source:
            return fmt::format("{} is empty", name.peg(move.from));
        case Fault::disk_not_on_that_peg:
            return fmt::format("{} lies on {}", name.disk(move.disk),
                               name(planning::under(board, move.disk)));
        case Fault::disk_not_on_top:
            return fmt::format("{} is under {}", name.disk(move.disk),
                               name.disk(board.top(move.from)));
        default:
            return fmt::format("{} cannot go on the smaller disk {}", name.disk(move.disk),
                               name.disk(board.top(move.to)));
    }
}

template <class Name>
std::string mismatch_text(const Step& step, const Move& move, const Board& board, Name name) {
    const Object under = planning::under(board, move.disk);
    const Object top = planning::top_of(board, move.to);
    if (step.from.disk != 0 && object_of(step.from, board, under) != under) {
        return fmt::format("{} lies on {}, not on {}", name({move.disk, 0}), name(under),
                           name(object_of(step.from, board)));
    }
    if (step.to.disk != 0 && object_of(step.to, board, top) != top) {
        return fmt::format("{} is not clear: {} is on top there", name(object_of(step.to, board)),
                           name(top));
    }
    return fmt::format("the disk goes from {} to {}, which are not the pegs given",
                       name({0, move.from}), name({0, move.to}));
}

}  // namespace

bool places_hold(const Step& step, const Move& move, const Board& board) {
    const auto holds = [&](const Place& place, Object there, int peg) {
        return (place.disk == 0 || object_of(place, board, there) == there) &&
               (place.stated_peg == Place::unnamed || place.stated_peg == peg);
    };
    return holds(step.from, planning::under(board, move.disk), move.from) &&
           holds(step.to, planning::top_of(board, move.to), move.to);
}

Mistake mistake_in(const Step& step, const Board& board, const read::StepList& list,
                   const PlannerNames* names) {
    const Move move = move_of(step, board);
    Fault fault = board.judge(move);
    if (fault == Fault::no_such_disk && step.disk == Step::unnamed && is_plain(step))
        fault = Fault::empty_source;
    Mistake mistake;
    mistake.reason = fault == Fault::none ? "state_mismatch" : name(fault);
    if ((list.notation == Notation::pddl || list.notation == Notation::asp) &&
        board.position().variant() == nullptr) {
        const auto language =
            list.notation == Notation::pddl ? planning::Language::pddl : planning::Language::asp;
        const planning::Naming naming(language, names, board.position().pegs(),
                                      board.position().disks());
        mistake.message =
            fault == Fault::none
                ? mismatch_text(step, move, board, [&](Object object) { return naming(object); })
                : plan_fault_text(fault, move, naming, board);
    } else if (fault == Fault::none) {
        mistake.message = mismatch_text(step, move, board, [&](Object object) {
            return object.disk > 0 ? piece_text(object.disk, board.position().variant())
                                   : "peg " + list.labels[object.peg];
        });
    } else {
        mistake.message = fault_text(fault, move, board, list.labels);
    }
    return mistake;
}

}  // namespace hanoi
