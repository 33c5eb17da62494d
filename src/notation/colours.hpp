// The colours that the letters of pieces stand for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "hanoi/variant.hpp"

namespace hanoi {

struct NamedColour {
    char letter;
    std::string_view name;
    /// 0xRRGGBB. Each is light enough for a dark letter.
    std::uint32_t shade;
    /// The emoji of such a ball, if there is one.
    std::string_view emoji = {};
};

/// In the order of `ball_letters`.
inline constexpr std::array<NamedColour, 16> named_colours{{
    {'R', "red", 0xff6b62, "🔴"},
    {'G', "green", 0x58c970, "🟢"},
    {'B', "blue", 0x64a8ff, "🔵"},
    {'Y', "yellow", 0xf7dc4a, "🟡"},
    {'P', "purple", 0xb58cf5, "🟣"},
    {'O', "orange", 0xffa647, "🟠"},
    {'W', "white", 0xf6f6f2, "⚪"},
    {'T', "teal", 0x3fc1b0},
    {'M', "magenta", 0xf27de0},
    {'C', "cyan", 0x7fe6f5},
    {'L', "lime", 0xbfec6a},
    {'V', "violet", 0xd6b3ff},
    {'N', "brown", 0xc79a6b, "🟤"},
    {'I', "pink", 0xffb8cf},
    {'K', "black", 0x858b96, "⚫"},
    {'E', "grey", 0xc3c8d0},
}};

/// The letter of a colour's name, which is given in lower case.
inline std::optional<char> colour_letter(std::string_view name) {
    for (const NamedColour& colour : named_colours) {
        if (colour.name == (name == "gray" ? "grey" : name)) return colour.letter;
    }
    return std::nullopt;
}

/// The index in `named_colours` of what a piece is painted with, if it has a letter. Disks with the
/// letters a and b are blue and orange, which nearly everyone can tell apart.
inline std::optional<std::size_t> paint_of(const Variant* variant, int piece) {
    constexpr std::string_view of_disks = "BOGPYRTW";
    if (variant == nullptr || !variant->has_colours()) return std::nullopt;
    const char letter = variant->piece(piece).colour;
    const char paint = variant->has_balls() ? letter : of_disks[(letter - 'a') % of_disks.size()];
    return ball_letters.find(paint) % named_colours.size();
}

}  // namespace hanoi
