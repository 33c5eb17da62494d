// What the front ends need beyond the public pictures: early refusals, the frames of a GIF, and the
// geometry of the graph of positions.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "draw/position_graph.hpp"
#include "draw/sierpinski.hpp"
#include "hanoi/draw.hpp"
#include "hanoi/generate.hpp"

namespace hanoi {

/// The pictures that show a solution. Each has its own limits on disks and moves.
enum class Picture : std::uint8_t { position, steps, animation, gif, tree, graph, graph_dot };

/// Solves a puzzle for a picture. Throws InputError, naming the largest size that works: for too
/// many disks before the solving, and for too many moves after it.
Solution solve_for(Picture picture, const Puzzle& puzzle, const DrawOptions& options,
                   const SolveOptions& solver);
/// Throws InputError if exploring the puzzle would take more than about a second.
void require_quick_to_explore(const Puzzle& puzzle);

/// Fills a worksheet with the puzzles that `generate` gives for each size, and their shortest
/// solutions. Returns why that stopped, or else `done`. Throws InputError, before any work, if
/// they are too many or too large.
Outcome generate_worksheet(const std::vector<GenerateOptions>& sizes, Worksheet& worksheet);

/// An animation as frames of indexed pixels, ready for a GIF encoder.
struct GifFrames {
    /// Pixels row by row, and how long they show, in hundredths of a second.
    using Show = std::function<void(const std::vector<std::uint8_t>& pixels, int hundredths)>;

    int width = 0;
    int height = 0;
    /// Red, green and blue for each index.
    std::vector<std::uint8_t> palette;
    /// Whether letters stand in for labels that are not ASCII, or too long to be read.
    bool relabelled = false;
    /// Paints the frames in order.
    std::function<void(const Show&)> play;
};

/// Throws InputError if the animation is too large.
GifFrames gif_frames(const Puzzle& puzzle, const Solution& solution, const DrawOptions& options);

}  // namespace hanoi
