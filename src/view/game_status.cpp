#include "view/game_status.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "view/puzzle_text.hpp"

namespace hanoi {

Answer known_minimum(const Game& game, Answer sought) {
    if (!game.won()) return sought;
    const Natural made = game.moves().size();
    sought.outcome = Outcome::done;
    sought.moves = std::min(made, sought.moves.value_or(made));
    sought.optimal = sought.optimal || made == sought.lower_bound;
    return sought;
}

std::optional<Natural> excess_moves(const Game& game, const Answer& sought) {
    const Answer minimum = known_minimum(game, sought);
    if (!game.won() || !minimum.optimal) return std::nullopt;
    return Natural(game.moves().size()) - *minimum.moves;
}

std::string score_text(const Game& game) {
    const Answer minimum = known_minimum(game, game.minimum());
    const std::string made = counted(game.moves().size(), "move");
    if (!minimum.moves) return made + ", minimum not known";
    return fmt::format("{}, minimum {}{}", made, minimum.optimal ? "" : "at most ",
                       abridged(*minimum.moves));
}

std::string help_text(const Game& game, std::string_view helper) {
    std::string text;
    const auto add = [&](const std::string& sentence) {
        text += (text.empty() ? "" : " ") + sentence;
    };
    if (const std::size_t linked = game.moves_by(Mover::link); linked > 0) {
        add(counted(linked, "move") + " came with a link.");
    }
    if (const std::size_t made = game.moves_by(Mover::game); made > 0) {
        add(fmt::format("The {} made {} for you.", helper, counted(made, "move")));
    }
    if (game.tally().hints > 0) add("You had " + counted(game.tally().hints, "hint") + '.');
    return text;
}

std::string result_text(const Game& game) {
    if (!game.won()) return "Stopped after " + score_text(game) + '.';
    const Answer minimum = known_minimum(game, game.minimum());
    const Natural made = game.moves().size();
    std::string text = "Solved in " + counted(made, "move");
    const std::optional<Natural> excess = excess_moves(game, minimum);
    if (excess == Natural(0)) {
        text += ", the proven minimum.";
    } else if (excess) {
        text += fmt::format(", {} more than the minimum of {}.", abridged(*excess),
                            abridged(*minimum.moves));
    } else {
        text += fmt::format(". The minimum is not proven: it is from {} to {}.",
                            abridged(minimum.lower_bound), abridged(*minimum.moves));
    }
    const std::string help = help_text(game, "game");
    return help.empty() ? text : text + ' ' + help;
}

std::string hint_text(const Advice& advice, const Game& game) {
    if (advice.outcome == Outcome::no_solution) {
        return "The goal cannot be reached from here: undo some moves.";
    }
    if (advice.outcome != Outcome::done) return "No way to the goal was found from here.";
    if (!advice.move) return "The goal is reached: no move is needed.";
    return fmt::format("Hint: move {}. {}{} to go.",
                       move_words(*advice.move, game.labels(), game.puzzle().variant()),
                       advice.optimal ? "" : "At most ", counted(advice.remaining, "move"));
}

std::string refusal_text(const Refusal& refusal) { return "Refused: " + refusal.message + '.'; }

}  // namespace hanoi
