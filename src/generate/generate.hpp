// What the front ends and the files of rows need of generation beyond the public header.
#pragma once

#include <cstdint>
#include <string>

#include "hanoi/generate.hpp"

namespace hanoi {

/// For random puzzles of this size and these rules. An end that the description gives is kept.
GenerateOptions random_puzzles_like(const Description& description);

/// A solvable puzzle with the same rules and pieces, and a random start and goal that differ. It
/// comes at once at any size, since its minimum is not sought. Throws InputError if nothing can
/// move.
Puzzle scrambled(const Puzzle& like, std::uint64_t seed);

/// "s7-n5-1" for the first puzzle of five disks from seed 7. Where any other option shapes the set,
/// the end of the puzzle's key follows, so that no two sets give one id to different puzzles.
std::string generated_id(const GenerateOptions& options, std::uint64_t number,
                         const Puzzle& puzzle);
/// Whether text has the form of such an id, or of a `unique_key`.
bool is_generated_id(std::string_view text);
bool is_unique_key(std::string_view text);

}  // namespace hanoi
