// The searches of Play, which run in a worker of their own so that no move waits for them.
#include <algorithm>
#include <span>
#include <vector>

#include "bridge.hpp"
#include "notation/notation.hpp"

namespace hanoi::web {
namespace {

Game& advised_game(Session& session, const Puzzle& puzzle, const Budget& budget) {
    if (!session.advised || session.advised->puzzle() != puzzle) {
        session.advised.emplace(puzzle, Labels(puzzle.pegs()), budget);
    }
    return *session.advised;
}

/// Undoes and plays until `moves` are the ones that stand.
void catch_up(Game& game, std::span<const Move> moves) {
    const std::span<const Move> own = game.moves();
    const auto shared = static_cast<std::size_t>(
        std::mismatch(own.begin(), own.end(), moves.begin(), moves.end()).first - own.begin());
    while (game.moves().size() > shared) game.undo();
    for (const Move& move : moves.subspan(shared)) game.play(move);
}

}  // namespace

JsonValue advice_json(const Advice& advice) {
    return JsonValue::object({{"outcome", outcome_name(advice.outcome)},
                              {"move", advice.move},
                              {"remaining", advice.remaining},
                              {"optimal", advice.optimal}});
}

JsonValue seek_minimum(Session& session, const Request& request) {
    return length_json(advised_game(session, request.puzzle(), request.budget).minimum());
}

JsonValue advise(Session& session, const Request& request) {
    const Game played = Game::resume(request.text("log"));
    Game& game = advised_game(session, played.puzzle(), request.budget);
    catch_up(game, played.moves());
    const Advice advice = game.advice();
    std::vector<Move> way;
    if (advice.remaining <= Natural(request.number("mostMoves"))) {
        while (const std::optional<Move> move = game.assist().move) way.push_back(*move);
    }
    return JsonValue::object({{"advice", advice_json(advice)}, {"way", way}});
}

}  // namespace hanoi::web
