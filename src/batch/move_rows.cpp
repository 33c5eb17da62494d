#include "batch/move_rows.hpp"

#include "grade/performed.hpp"
#include "notation/piece_text.hpp"
#include "notation/puzzle_json.hpp"

namespace hanoi::batch {
namespace {

JsonFields move_fields(std::uint64_t number, const Action& action, std::optional<double> before,
                       const std::optional<Natural>& remaining, const Labels& labels) {
    const JsonValue null = std::nullopt;
    const std::optional<Move>& move = action.move;
    const auto peg = [&](int index) {
        return index >= 0 && index < labels.pegs() ? JsonValue(labels[index]) : null;
    };
    return {
        {"number", number},
        {"event", name(action.kind)},
        {"disk", move && move->disk > 0
                     ? JsonValue::raw(piece_json(move->disk, action.state.variant()))
                     : null},
        {"source", move ? peg(move->from) : null},
        {"target", move ? peg(move->to) : null},
        {"ms", action.ms},
        {"duration_ms", action.ms && before ? JsonValue(rounded_ms(*action.ms - *before)) : null},
        {"remaining", remaining},
        {"state", action.state},
        {"line", action.line > 0 ? JsonValue(action.line) : null},
    };
}

}  // namespace

JsonFields blank_move_fields() { return move_fields(0, {}, {}, {}, Labels()); }

void for_each_move(const Report& report, Distances& distances,
                   const std::function<void(JsonFields)>& handle) {
    if (!report.puzzle) return;
    const Puzzle& puzzle = *report.puzzle;
    std::uint64_t number = 0;
    std::optional<double> before = 0;
    const auto add = [&](const Action& action) {
        const auto known = action.state.overfull_peg()
                               ? std::nullopt
                               : distances.distance(puzzle.from(action.state));
        const auto remaining =
            known && known->solvable ? std::optional(known->moves) : std::nullopt;
        handle(move_fields(++number, action, before, remaining, report.labels));
        before = action.ms;
    };
    if (report.performed) {
        for (const Action& action : report.performed->actions) add(action);
        return;
    }
    Board board(puzzle.rules(), puzzle.start());
    for (const Move& move : report.moves) {
        board.play(move);
        add({Action::Kind::move, move, {}, 0, board.position()});
    }
    if (report.error) add({Action::Kind::violation, {}, {}, report.error->line, board.position()});
}

}  // namespace hanoi::batch
