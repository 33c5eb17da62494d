#include <algorithm>

#include "search/engine.hpp"
#include "solve/corridor/corridor.hpp"
#include "solve/findings.hpp"

namespace hanoi {
namespace {

std::vector<Move> listed_moves(const Plan& plan) {
    std::vector<Move> moves(plan.length().saturated());
    Cursor(plan).read(moves);
    return moves;
}

/// The moves of the construction that `found` describes.
std::vector<Move> constructed_moves(const Puzzle& puzzle, const plan::Builder* builder,
                                    const Findings& found) {
    plan::Builder own = builder != nullptr ? *builder : plan::Builder();
    const plan::NodeId node = builder != nullptr ? found.node : by_construction(puzzle, &own).node;
    return listed_moves(std::move(own).finish(node, puzzle.start()));
}

}  // namespace

void improve_by_corridor(const Puzzle& puzzle, const Question& question, int effort,
                         const Budget& budget, Findings& found) {
    if (found.optimal || found.outcome != Outcome::done) return;
    plan::Builder* builder = question.builder;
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
    if (question.workings != nullptr) question.workings->corridor = result.stages;
    if (!found.moves || *found.moves > result.moves.size()) {
        found.method = Method::corridor;
        found.moves = result.moves.size();
        if (builder != nullptr) found.node = builder->add_moves(result.moves);
    }
    if (result.proven) found.lower_bound = *found.moves;
    found.optimal = *found.moves == found.lower_bound;
    found.near_minimum = true;
}

std::vector<corridor::Stage> corridor_round(const Puzzle& puzzle, const Plan& solution,
                                            const Budget& budget) {
    // There is nothing to gain, so a moment's work must do.
    const std::uint64_t work = std::min<std::uint64_t>(corridor::usual_work(puzzle), 200'000'000);
    if (!corridor::can_afford(puzzle, solution.length(), work)) return {};
    return corridor::improve(puzzle, {listed_moves(solution), 0, work, ""}, budget).stages;
}

}  // namespace hanoi
