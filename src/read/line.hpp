// What one line shows by itself: its layout and, where it holds no move, what kind of text it is.
#pragma once

#include <string_view>

#include "read/item.hpp"

namespace hanoi::read {

struct Line : Layout {
    /// The first token after any bullet and number.
    int body = 0;
    bool bulleted = false;
};

/// The line starts at `offset` in `text`, and its tokens are those of `t` from `first` up to `end`.
Line layout_of(std::string_view text, std::size_t offset, Tokens t, int first, int end);

/// Takes a step's number, such as "3.", "(3)" or "Step 3:", from the token `i` on. Returns where it
/// ends, or `i`.
int read_number(Tokens t, int i, Layout& layout);

/// `Layout::phase` for words that start at the token `i`.
std::uint8_t phase_at(Tokens t, int i);

/// Where the prompt ends, if the line from `first` to `end` is one and then goes on as one of the
/// next two lines does: "Enter the number of disks: A -> C". Otherwise `first`.
int end_of_prompt(Tokens t, int first, int end);

/// Whether words that no notation can read are meant as one move: "Move disk 3 from A to", "C ->".
bool looks_like_move(Tokens words);
/// "Move the other disks to B"
bool looks_like_outline(Tokens words);

/// The number in "Total moves: 7", "7 moves", "Solved in 7 moves" or "Here are all 7 moves".
std::optional<std::uint64_t> stated_count(std::string_view text, Tokens line);

}  // namespace hanoi::read
