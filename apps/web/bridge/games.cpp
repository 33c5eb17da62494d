#include <fmt/format.h>

#include "base/words.hpp"
#include "bridge.hpp"
#include "hanoi/error.hpp"
#include "notation/notation.hpp"
#include "view/game_status.hpp"

namespace hanoi::web {
namespace {

constexpr std::size_t most_linked_moves = 2'000;

/// Two letters a move, as a link holds them. Nothing for a game that is too long for a link.
std::optional<std::string> linked_moves(const Game& game) {
    if (game.moves().size() > most_linked_moves) return std::nullopt;
    const Labels letters(game.puzzle().pegs());
    std::string text;
    for (const Move& move : game.moves()) text += letters[move.from] + letters[move.to];
    return text;
}

void play_linked_moves(Game& game, std::string_view text) {
    if (text.size() > 2 * most_linked_moves) {
        throw InputError("a link holds at most " + counted(most_linked_moves, "move"));
    }
    if (text.size() % 2 != 0) throw InputError("its last move is cut off");
    for (std::size_t at = 0; at < text.size(); at += 2) {
        const auto peg = [&](std::size_t i) {
            return game.labels().find(text.substr(i, 1)).value_or(-1);
        };
        if (const auto refusal = game.play(peg(at), peg(at + 1), Mover::link)) {
            throw InputError(fmt::format("move {}: {}", at / 2 + 1, refusal->message));
        }
    }
}

/// A request that gives `minimum` keeps this worker from searching. It is null while another
/// worker still looks for it.
Answer sought_minimum(const Game& game, const Request& request) {
    if (!request.fields.contains("minimum")) return game.minimum();
    const Json& given = request.fields.at("minimum");
    if (!given.is_null()) return read_length(given);
    Answer unknown;
    unknown.outcome = Outcome::not_proven;
    return unknown;
}

Move given_move(const Json& move) { return {move.at(0), move.at(1), move.at(2)}; }

/// The game as it stands, with the lines that its log has gained since the last reply.
JsonValue game_json(Session& session, const Request& request, JsonFields fields = {}) {
    const Game& game = *session.game;
    const Answer sought = sought_minimum(game, request);
    const JsonFields standing{
        {"puzzle", puzzle_json(game.puzzle(), game.labels())},
        {"rest", puzzle_json(game.puzzle().from(game.board().position()), game.labels())},
        {"minimum", length_json(known_minimum(game, sought))},
        {"state", game.board().position().stacks()},
        {"legal", game.board().legal_moves()},
        {"moves", game.moves().size()},
        {"linkedMoves", linked_moves(game)},
        {"canRedo", game.can_redo()},
        {"won", game.won()},
        {"excess", excess_moves(game, sought)},
        {"help", help_text(game, "page")},
        {"milliseconds", game.tally().milliseconds},
        {"logged", std::string_view(game.log()).substr(session.log_sent)},
    };
    session.log_sent = game.log().size();
    fields.insert(fields.end(), standing.begin(), standing.end());
    return JsonValue::object(fields);
}

JsonValue adopt(Session& session, const Request& request, Game game) {
    session.game = std::move(game);
    session.log_sent = 0;
    return game_json(session, request);
}

}  // namespace

JsonValue start_game(Session& session, const Request& request) {
    const Puzzle puzzle = request.puzzle();
    Game game(puzzle, Labels(puzzle.pegs()), request.budget);
    play_linked_moves(game, request.text("moves"));
    return adopt(session, request, std::move(game));
}

JsonValue resume_game(Session& session, const Request& request) {
    Game game = Game::resume(request.text("log"), request.description(), request.budget);
    require_drawable(game.puzzle());
    return adopt(session, request, std::move(game));
}

JsonValue act_in_game(Session& session, const Request& request) {
    Game& game = session.game.value();
    game.set_time(request.fields.at("milliseconds").get<std::uint64_t>());
    const std::string action = request.text("action");
    JsonFields result;
    if (action == "move") {
        const auto refusal = game.play(request.number("from"), request.number("to"));
        if (refusal) result.emplace_back("refusal", refusal->message);
        if (!refusal) result.emplace_back("move", game.moves().back());
    } else if (action == "undo" || action == "redo") {
        const std::optional<Move> move = action == "undo" ? game.undo() : game.redo();
        if (move) result.emplace_back("move", move);
    } else if (action == "restart") {
        game.restart();
    } else if (action == "hint" || action == "advice") {
        result.emplace_back("advice", advice_json(action == "hint" ? game.hint() : game.advice()));
    } else if (action == "assist") {
        for (int left = request.number("count"); left > 0 && game.assist().move;) --left;
    } else if (action == "hinted") {
        game.log_hint(given_move(request.fields.at("move")));
    } else if (action == "follow") {
        for (const Json& move : request.fields.at("moves")) {
            const auto refusal = game.play(given_move(move), Mover::game);
            if (refusal) throw InputError(refusal->message);
        }
    } else if (action != "look") {
        throw InputError("unknown action " + quote(action));
    }
    return game_json(session, request, std::move(result));
}

}  // namespace hanoi::web
