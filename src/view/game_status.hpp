// How a game stands, in numbers and in words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hanoi/game.hpp"

namespace hanoi {

/// `sought`, which is what a search found out about the minimum, with what a won game adds to it.
Answer known_minimum(const Game& game, Answer sought);
/// How many moves more than the minimum a won game took. Nothing unless the minimum is proven,
/// which a win in as many moves as the lower bound does.
std::optional<Natural> excess_moves(const Game& game, const Answer& sought);

/// "3 moves, minimum 7"
std::string score_text(const Game& game);
/// "The game made 3 moves for you. You had 1 hint." It counts the moves that stand, but every hint,
/// since none can be taken back. Empty if the player had no help.
std::string help_text(const Game& game, std::string_view helper);
/// "Solved in 7 moves, the proven minimum." or "Stopped after ..."
std::string result_text(const Game& game);
std::string hint_text(const Advice& advice, const Game& game);
std::string refusal_text(const Refusal& refusal);

}  // namespace hanoi
