// The pieces of a puzzle in words, and a variant's positions as people and programs write them.
// A null variant stands for the classic disks.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/puzzle.hpp"

namespace hanoi {

/// "disk" or "ball"
std::string_view piece_noun(const Variant* variant);
/// "2", "2a" or "R"
std::string piece_name(int piece, const Variant* variant);
/// "disk 2a" or "ball R"
std::string piece_text(int piece, const Variant* variant);
/// The name as JSON: a number, unless it has a letter. It is 0 if there is no such piece.
std::string piece_json(int piece, const Variant* variant);
/// From bottom to top, with `separator` between the names.
std::string stack_text(const std::vector<int>& stack, const Variant* variant,
                       std::string_view separator);
/// A variant's position in its shortest form: "2a,2b//1a,1b" or "GR/B/".
std::string slashed_text(const Position& position);

/// "Tower of Hanoi" or "Tower of London"
std::string_view puzzle_name(const Variant* variant);
/// "3 disks", "6 disks in 3 sizes" or "3 balls"
std::string pieces_text(const Puzzle& puzzle);
/// "3 pegs", or "pegs that hold 3, 2 and 1"
std::string pegs_phrase(const Puzzle& puzzle);
/// "3, 2 and 1".
std::string capacities_text(const Variant& variant);

/// Reads one name: "2", "2a"; or for a ball "R", "red" or "1", which is the first of the usual
/// colours. Nothing if it is none.
std::optional<Variant::Piece> parse_piece(std::string_view name, bool ball);
/// The pieces that a name may mean. A size alone means any disk of that size.
Variant::Range pieces_named(std::string_view name, const Variant& variant);

/// Of those, the one that a move from this peg would mean. 0 if the name is no piece's.
int piece_meant(std::string_view name, const Board& board, int from);

/// Reads stacks: "2,2//1,1", "GR/B/", "|21|3||" or [["green","red"],["blue"],[]].
using PieceStacks = std::vector<std::vector<Variant::Piece>>;
PieceStacks parse_pieces(std::string_view text, bool balls);
/// Gives each piece its number. Throws InputError unless they are just those of the variant.
Stacks numbered(const PieceStacks& pieces, const Variant& variant);

}  // namespace hanoi
