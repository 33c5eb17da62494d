#include <fmt/format.h>

#include <array>
#include <memory>

#include "base/words.hpp"
#include "draw/animation_frames.hpp"
#include "draw/captions.hpp"
#include "draw/draw.hpp"
#include "draw/limits.hpp"
#include "hanoi/error.hpp"

namespace hanoi {

namespace {

draw::Limit limit_of(Picture picture, int pegs) {
    const std::array limits{draw::position_limit, draw::steps_limit, draw::animation_limit,
                            draw::gif_limit,      draw::tree_limit,  draw::graph_limit(pegs),
                            draw::dot_limit(pegs)};
    return limits.at(static_cast<std::size_t>(picture));
}

/// A chart has room for any search, so this limit is only of time: about a second.
int quickly_explored_disks(const Rules& rules) {
    // Three pegs have few positions to a layer, and restricted rules many more layers.
    if (rules.pegs() == 3) return rules.is_classic() ? 15 : 12;
    return draw::most_disks(rules.pegs(), rules.pegs() <= 6 ? 1 << 26 : 1 << 20);
}

}  // namespace

Solution solve_for(Picture picture, const Puzzle& puzzle, const DrawOptions& options,
                   const SolveOptions& solver) {
    const draw::Limit limit = limit_of(picture, puzzle.pegs());
    draw::require_fit(limit, puzzle, nullptr, options, solver);
    Solution solution = solve(puzzle, solver);
    draw::require_fit(limit, puzzle, &solution, options, solver);
    return solution;
}

void require_quick_to_explore(const Puzzle& puzzle) {
    // Eight balls on three pegs have 1.8 million positions, and each further peg multiplies them.
    const int most = puzzle.variant() != nullptr ? std::max(11 - puzzle.pegs(), 3)
                                                 : quickly_explored_disks(puzzle.rules());
    if (puzzle.disks() <= most) return;
    throw InputError(fmt::format(
        "{} are too many to explore at once: {}, or --time-limit SECONDS allows a longer search",
        counted(puzzle.disks(), "disk"), draw::largest_size_text(most)));
}

Outcome generate_worksheet(const std::vector<GenerateOptions>& sizes, Worksheet& worksheet) {
    const GenerateOptions& largest = sizes.back();
    draw::require_worksheet_fits((Natural(largest.count) * sizes.size()).saturated(),
                                 largest.variant ? largest.variant->pieces() : largest.disks,
                                 largest.rules.pegs());
    worksheet.name = fmt::format("Seed {}", largest.seed);
    for (const GenerateOptions& size : sizes) {
        const Generated made = generate(size);
        if (made.outcome != Outcome::done) return made.outcome;
        for (const GeneratedPuzzle& one : made.puzzles) {
            worksheet.puzzles.push_back(with_nearest_goal(one.puzzle));
            worksheet.solutions.push_back(
                solve(worksheet.puzzles.back(), {Method::automatic, true, size.budget}));
            const Outcome outcome = worksheet.solutions.back().outcome;
            if (outcome != Outcome::done) return outcome;
        }
    }
    return Outcome::done;
}

GifFrames gif_frames(const Puzzle& puzzle, const Solution& solution, const DrawOptions& options) {
    const auto frames = std::make_shared<draw::AnimationFrames>(puzzle, solution, options);
    const Labels asked = draw::labels_for(puzzle.pegs(), options);
    return {frames->width(), frames->height(), frames->palette().bytes(),
            frames->labels().to_string() != asked.to_string(),
            [frames](const GifFrames::Show& show) { frames->play(show); }};
}

}  // namespace hanoi
