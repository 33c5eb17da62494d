#pragma once

#include "hanoi/notation.hpp"
#include "terminal/canvas.hpp"
#include "terminal/disk_animation.hpp"

namespace hanoi::cli::terminal {

/// Everything that `draw_pegs` shows.
struct Scene {
    const Position& position;
    const Labels& labels;
    LiftedDisk hand = {};
    /// Noted under the pegs.
    const Puzzle* puzzle = nullptr;
    std::optional<int> cursor = {};
    /// Its pegs are marked with arrows.
    std::optional<Move> hint = {};
};

/// Draws the richest picture that fits: thick disks, thin disks, stacks whose lower disks are one
/// slab, or a line of numbers a peg. Offers each peg to the mouse as `key::first_peg + peg`.
void draw_pegs(Canvas& canvas, const Area& area, const Scene& scene);

}  // namespace hanoi::cli::terminal
