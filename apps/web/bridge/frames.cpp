#include <memory>
#include <utility>

#include "bridge.hpp"
#include "notation/notation.hpp"
#include "panels.hpp"
#include "reasoning.hpp"
#include "solve/solve.hpp"

namespace hanoi::web {

JsonValue solve_puzzle(Session& session, const Request& request) {
    const Puzzle puzzle = request.puzzle();
    const Method method = parse_method(request.text("method"));
    auto [solution, workings] = solve_with_workings(puzzle, {method, false, request.budget});
    session.sequence = sequence_with_panels(puzzle, solution, method);
    session.sequence->workings = std::make_shared<const Workings>(std::move(workings));
    return JsonValue::object({{"length", length_json(solution)},
                              {"figure", figure_json(*session.sequence)},
                              {"graph", graph_json(*session.sequence)}});
}

JsonValue frame_at(Session& session, const Request& request) {
    const MoveSequence& sequence = session.sequence.value();
    const Natural step = parse_natural(request.text("step"));
    const Position position = sequence.plan.position_after(step);
    return JsonValue::object({
        {"step", step},
        {"state", position.stacks()},
        {"move", step == 0 ? std::nullopt : JsonValue(sequence.plan.move(step))},
        {"timeLeft", duration_text(sequence.plan.length() - step)},
        {"reasoning", reasoning_json(sequence, step)},
        {"nearby", nearby_json(sequence, step)},
        {"stack", stack_json(sequence, step)},
        {"tree", tree_json(sequence, step)},
        {"counter", counter_json(sequence, step)},
        {"dot", dot_json(sequence, position)},
    });
}

}  // namespace hanoi::web
