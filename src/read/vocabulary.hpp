// The words that the reader knows: the parts of a move, and a few that label a list. A list in
// any other language is read as a repeated line.
#pragma once

#include <cstdint>
#include <string_view>

namespace hanoi::read {

enum class Cue : std::uint8_t {
    none,
    // Parts of a move.
    from,
    to,
    on,
    verb,
    disk,
    peg,
    filler,   // May stand between a preposition and its peg: "to the top of C".
    several,  // "disks": the phrase is an outline, not a move.
    then,
    // Labels.
    step,
    moves,
    total,
    phase,
    final,
    answer,
    boxed,
    // Values.
    place,     // By index: left, middle, right, source, spare, target.
    size,      // By index: smallest, medium, largest.
    cardinal,  // By index: one, two, ...
    ordinal,
    roman,  // By index: II, III, ...
};

/// The values of `Cue::place`.
enum PlaceName : std::uint8_t { left, middle, right, source, spare, target };

struct Meaning {
    Cue cue = Cue::none;
    std::uint8_t index = 0;
    std::uint32_t hash = 0;  // Tells one word from another.
};

inline constexpr std::uint32_t empty_hash = 2166136261U;
constexpr std::uint32_t mixed(std::uint32_t hash, std::uint32_t value) {
    return (hash ^ value) * 16777619U;
}

constexpr std::uint32_t hash_of_word(std::string_view word) {
    std::uint32_t hash = empty_hash;
    for (const char c : word) hash = mixed(hash, static_cast<unsigned char>(c));
    return hash;
}

/// `word` is in lower case.
Meaning meaning_of(std::string_view word);

}  // namespace hanoi::read
