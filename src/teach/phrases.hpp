// Words that the lessons and the panels share.
#pragma once

#include <string>

#include "hanoi/natural.hpp"
#include "hanoi/notation.hpp"

namespace hanoi::teach {

/// A number for a table: "1,023", "2^64 - 1" or "about 1.23e45".
std::string brief(const Natural& number);
/// "1 move", "2^64 - 1 moves"
std::string brief_moves(const Natural& number);
/// "A to C"
std::string way_text(int from, int to, const Labels& labels);
/// "disk 1 from A to C"
std::string move_text(const Move& move, const Labels& labels, const Variant* variant = nullptr);
/// The rules, in a sentence or two.
std::string rules_text(const Puzzle& puzzle, const Labels& labels);
/// "odd" or "even"
std::string parity_text(int number);

}  // namespace hanoi::teach
