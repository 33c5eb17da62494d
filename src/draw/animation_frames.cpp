#include "draw/animation_frames.hpp"

#include <algorithm>

#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/stroke_font.hpp"

namespace hanoi::draw {
namespace {

constexpr double frame_margin = 20;
constexpr double frames_a_second = 25;
// Encoding takes time in proportion to this, so a long animation has fewer frames to a move.
constexpr double most_pixels = 2.5e8;

PegLayout checked_stand(const Puzzle& puzzle, const Solution& solution,
                        const DrawOptions& options) {
    constexpr double widest = 2000;
    require_plan(puzzle, solution);
    require_fit(gif_limit, puzzle, &solution, options);
    PegLayout labelled(puzzle.start(), labels_for(puzzle.pegs(), options),
                       PegLayout::Use::animation);
    PegLayout lettered(puzzle.start(), Labels(puzzle.pegs()), PegLayout::Use::animation);
    const bool legible = can_letter(labelled.labels().to_string()) &&
                         labelled.size().width <= std::max(widest, lettered.size().width);
    return legible ? labelled : lettered;
}

double scale_for(Size size) {
    // A GIF cannot be scaled up later without blurring, so it is drawn enlarged. A wide picture is
    // scaled down, but only as far as it stays legible.
    return std::clamp(800 / (size.width + 2 * frame_margin), 0.8, 1.5);
}

Point place_at(const AnimatedMove& step, double share) {
    const std::array<double, 4> passes = Timing::passes(step);
    for (std::size_t i = 1; i < passes.size(); ++i) {
        if (share >= passes[i]) continue;
        const double t = (share - passes[i - 1]) / (passes[i] - passes[i - 1]);
        return between(step.route[i - 1], step.route[i], t * t * (3 - 2 * t));
    }
    return step.route.back();
}

}  // namespace

AnimationFrames::AnimationFrames(const Puzzle& puzzle, const Solution& solution,
                                 const DrawOptions& options)
    : layout_(checked_stand(puzzle, solution, options)),
      range_(layout_, solution.plan, options),
      timing_(range_.steps.size(), options),
      status_line_(layout_, range_, solution.plan),
      palette_(options.theme),
      scale_(scale_for(status_line_.size)),
      width_(static_cast<int>((status_line_.size.width + 2 * frame_margin) * scale_)),
      height_(static_cast<int>((status_line_.size.height + 2 * frame_margin) * scale_)) {}

void AnimationFrames::play(const Show& show) {
    const Point corner{frame_margin, frame_margin};
    Raster pegs(palette_, width_, height_, scale_);
    pegs.set_origin(corner + status_line_.layout_origin);
    layout_.paint_pegs(pegs);
    const auto still = [&](const Position& position, int without, std::size_t line) {
        Raster raster = pegs;
        raster.set_origin(corner);
        status_line_.paint(raster, line);
        raster.set_origin(corner + status_line_.layout_origin);
        for (int disk = position.disks(); disk >= 1; --disk) {
            if (disk != without) layout_.paint_disk(raster, disk, layout_.place(position, disk));
        }
        return raster;
    };
    // Delays are differences of rounded times, so that the rounding does not add up.
    int shown = 0;
    const auto show_until = [&](const Raster& raster, double seconds) {
        const int end = static_cast<int>(std::lround(seconds * 100));
        show(raster.pixels(), end - shown);
        shown = end;
    };

    const int moves = static_cast<int>(range_.steps.size());
    show_until(still(range_.start, 0, 0), moves == 0 ? timing_.total : Timing::opening);
    const double affordable = most_pixels / width_ / height_ / std::max(moves, 1);
    const int frames =
        std::max(1, static_cast<int>(std::min(frames_a_second * timing_.per_move, affordable)));
    Raster frame = pegs;
    for (int i = 0; i < moves; ++i) {
        const AnimatedMove& step = range_.steps[i];
        const Raster others = still(step.after, step.move.disk, i + 1);
        for (int k = 1; k <= frames; ++k) {
            const double share = static_cast<double>(k) / frames;
            const bool landed = share >= Timing::passes(step).back();
            frame = others;
            layout_.paint_disk(frame, step.move.disk, place_at(step, share));
            const double end = Timing::opening + (i + (landed ? 1 : share)) * timing_.per_move;
            show_until(frame, landed && i + 1 == moves ? timing_.total : end);
            if (landed) break;
        }
    }
}

}  // namespace hanoi::draw
