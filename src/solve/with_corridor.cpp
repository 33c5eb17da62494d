#include "search/engine.hpp"
#include "solve/corridor/corridor.hpp"
#include "solve/findings.hpp"

namespace hanoi {
namespace {

/// The moves of the construction that `found` describes.
std::vector<Move> constructed_moves(const Puzzle& puzzle, const plan::Builder* builder,
                                    const Findings& found) {
    plan::Builder own = builder != nullptr ? *builder : plan::Builder();
    const plan::NodeId node = builder != nullptr ? found.node : by_construction(puzzle, &own).node;
    std::vector<Move> moves(found.moves->saturated());
    Cursor(std::move(own).finish(node, puzzle.start())).read(moves);
    return moves;
}

}  // namespace

void improve_by_corridor(const Puzzle& puzzle, plan::Builder* builder, int effort,
                         const Budget& budget, Findings& found) {
    if (found.optimal || found.outcome != Outcome::done) return;
    corridor::Request request{{},
                              found.lower_bound.saturated(),
                              corridor::usual_work(puzzle) * effort,
                              search::Switches::from_environment().kernel};
    if (!corridor::can_afford(puzzle, found.moves.value_or(found.lower_bound), request.work))
        return;
    if (found.moves) request.known = constructed_moves(puzzle, builder, found);

    const corridor::Result result = corridor::improve(puzzle, std::move(request), budget);
    found.outcome = result.outcome;
    if (result.moves.empty()) return;
    if (!found.moves || *found.moves > result.moves.size()) {
        found.method = Method::corridor;
        found.moves = result.moves.size();
        if (builder != nullptr) found.node = builder->add_moves(result.moves);
    }
    if (result.proven) found.lower_bound = *found.moves;
    found.optimal = *found.moves == found.lower_bound;
    found.near_minimum = true;
}

}  // namespace hanoi
