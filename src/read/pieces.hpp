// The names of a variant's pieces in an answer, and the pieces that they mean on a board.
#pragma once

#include <optional>
#include <string_view>

#include "read/item.hpp"

namespace hanoi::read {

/// Makes one token of each name, from `first` on: "2a", "red", and the letter in "ball B". The word
/// "ball" then stands where "disk" would.
void find_pieces(std::string_view text, const Context& context, std::vector<Token>& tokens,
                 int first);

/// A ball that is known by a letter or a number, as `Step::disk` has it.
int ball_in(const Slot& slot, const Variant& variant);

/// The pieces that a `Step::disk` may mean.
Variant::Range pieces_meant(int disk, const Variant& variant);

/// `move_of`, for a variant.
Move move_of_piece(const Step& step, const Board& board);

/// The position that written stacks show, if they hold every piece of `like` in a legal order.
std::optional<Position> pieces_position(const Stacks& written, const Position& like);

}  // namespace hanoi::read
