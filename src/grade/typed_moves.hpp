// Moves as a player types them.
#pragma once

#include <functional>
#include <string_view>

#include "hanoi/game.hpp"

namespace hanoi {

/// Reads "A C" or "AC" by the pegs' labels, and anything else as `check` does. Each move is found
/// on the game's board as it then stands, and is given to `play`, which returns whether to go on.
/// Returns false if the line holds no clear list of moves.
bool play_typed_moves(std::string_view line, const Game& game,
                      const std::function<bool(const Move&)>& play);

}  // namespace hanoi
