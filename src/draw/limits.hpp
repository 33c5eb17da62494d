// How large each picture may be, and the refusal that names the largest size that works.
#pragma once

#include <cstdint>
#include <string_view>

#include "hanoi/draw.hpp"

namespace hanoi::draw {

/// The most disks and moves that one kind of picture can show.
struct Limit {
    std::string_view picture;
    int disks;
    /// The most moves shown; 0 if their number does not matter.
    std::uint64_t moves = 0;
    /// Whether `skip` and `take` choose the moves.
    bool stretches = false;
    /// Whether it can show a variant.
    bool variants = false;
};

inline constexpr Limit position_limit{"a picture of a position", 64, 0, false, true};
inline constexpr Limit steps_limit{"a sheet of steps", 64, 127, true, true};
inline constexpr Limit animation_limit{"an animation", 64, 1023, true, true};
inline constexpr Limit gif_limit{"a GIF", 20, 255, true, true};
inline constexpr Limit tree_limit{"a recursion tree", 32, 63};
inline constexpr Limit fractal_limit{"a picture of the fractal", 7};
inline constexpr Limit worksheet_limit{"a worksheet", 10, 127};
Limit graph_limit(int pegs);
Limit dot_limit(int pegs);

/// The most disks that have no more than this many positions.
int most_disks(int pegs, std::uint64_t positions);
/// "the largest size that works is 8 disks"
std::string largest_size_text(int disks);

void require_disks_fit(const Limit& limit, int disks);
/// Throws InputError if the picture would be too large. With no solution, it refuses only what a
/// quick count shows to be far too long. To name the largest size it counts the moves of smaller
/// puzzles, as `solver` says.
void require_fit(const Limit& limit, const Puzzle& puzzle, const Solution* solution,
                 const DrawOptions& options, const SolveOptions& solver = {});
/// Throws InputError if a worksheet cannot hold so many puzzles of this size.
void require_worksheet_fits(std::uint64_t puzzles, int disks, int pegs);
/// Throws InputError unless the solution is a finished one of this puzzle.
void require_plan(const Puzzle& puzzle, const Solution& solution);
/// Throws InputError unless the puzzle has three pegs and the classic rules, from tower to tower.
void require_classic(const Puzzle& puzzle, std::string_view picture);

}  // namespace hanoi::draw
