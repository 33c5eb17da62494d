// Writes a list of moves in a style.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/puzzle.hpp"
#include "style.hpp"

namespace hanoi::test {

/// Words that make a step sound optional: round a phrase, or in place of a row's note.
struct Hedge {
    std::string_view before;
    std::string_view after;
    std::string_view note;
};

struct ListItem {
    Move move;
    /// What a heading above it says.
    Move announced;
    /// Ignored by a style without phases. The first item always opens one.
    bool opens_phase = false;
    /// Lines that follow the item.
    std::string remark = {};
    Hedge hedge = {};
};

struct WrittenList {
    std::string text;
    /// For each item, the number of line breaks in `text` before it.
    std::vector<std::uint64_t> breaks_before;
};

/// A position beside an illegal move is the one before it.
WrittenList write_list(const Puzzle& puzzle, std::span<const ListItem> items, const Names& names,
                       const Style& style);
/// "A: [3, 2], B: [], C: [1]"
std::string position_text(const Position& position, const Names& names);
/// `text` with `value` in place of every `slot`.
std::string filled(std::string text, std::string_view slot, std::string_view value);
std::uint64_t line_breaks(std::string_view text);

}  // namespace hanoi::test
