#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/svg.hpp"
#include "teach/figure.hpp"

namespace hanoi {
namespace {

using namespace draw;

/// Under the figure, each stroke's disk; and where there is room, its pegs.
double paint_order(Svg& svg, const teach::Figure& figure, double pitch, double top,
                   const Labels& names) {
    const double side = std::min(pitch - 2, 28.0);
    const bool roomy = pitch >= 24;
    svg.open("order");
    for (const teach::Stroke& stroke : figure.strokes) {
        const Point centre{stroke.x * pitch, top + 14};
        svg.box({centre, {side, std::max(side, 20.0)}, side / 4}, disk_colour(stroke.move.disk),
                Pen{Colour::disk_ink});
        svg.text(centre, std::to_string(stroke.move.disk),
                 {std::min(side + 1, 15.0), Colour::disk_ink, Align::centre, true});
    }
    svg.close();
    svg.text({-4, top + 14}, "disk", {13, Colour::muted, Align::right});
    if (!roomy) return top + 28;
    svg.open("pegs");
    for (const teach::Stroke& stroke : figure.strokes) {
        svg.text({stroke.x * pitch, top + 44}, names[stroke.move.from], {});
        svg.text({stroke.x * pitch, top + 66}, names[stroke.move.to], {});
    }
    svg.close();
    svg.text({-4, top + 44}, "from", {13, Colour::muted, Align::right});
    svg.text({-4, top + 66}, "to", {13, Colour::muted, Align::right});
    return top + 76;
}

}  // namespace

std::string draw_fractal(const Puzzle& puzzle, const DrawOptions& options) {
    constexpr double gutter = 40;
    require_classic(puzzle, "the fractal");
    require_disks_fit(fractal_limit, puzzle.disks());
    const teach::Figure figure = teach::figure_of(puzzle);
    const ShortNames short_names(labels_for(3, options), 1);
    const double pitch = std::clamp(std::floor(880.0 / std::max(figure.width, 1)), 13.0, 80.0);
    const double rise = std::clamp(220.0 / std::max(figure.height, 1), 36.0, 48.0);
    const double middle = figure.height * rise;
    const auto at = [&](int x, int y) { return Point{x * pitch, middle - y * rise}; };
    const double top = 2 * middle + 18;

    Svg svg(options.theme);
    svg.open("figure", {gutter, 0});
    Path guides;
    std::vector<Path> generations(figure.height);
    for (const teach::Stroke& stroke : figure.strokes) {
        generations[stroke.generation - 1].through(
            {at(stroke.x, stroke.top), at(stroke.x, -stroke.top)});
        guides.through({at(stroke.x, -stroke.top), {stroke.x * pitch, top}});
    }
    for (const teach::Crossbar& bar : figure.crossbars) {
        generations[bar.generation - 1].through({at(bar.left, bar.y), at(bar.right, bar.y)});
    }
    svg.stroke(guides, {Colour::faint, 1, true});
    Path crossings;
    for (const teach::Stroke& stroke : figure.strokes) {
        crossings.circle(at(stroke.x, 0), std::min(pitch / 4, 5.0));
    }
    // The smallest first, so that each crossbar lies on the strokes that it carries.
    for (int disk = 1; disk <= figure.height; ++disk) {
        const Path& path = generations[figure.height - disk];
        const double width = std::min(pitch / 6, 4.0) + 0.5 * disk;
        svg.stroke(path, {Colour::disk_ink, width + 1.6});
        svg.stroke(path, {disk_colour(disk), width});
    }
    svg.arrow({{-gutter / 2, middle}, at(figure.width, 0) + Point{gutter / 2, 0}},
              {Colour::ink, 2});
    svg.fill(crossings, Colour::ink);
    const double bottom = paint_order(svg, figure, pitch, top, short_names.names);
    svg.close();

    Caption caption{fmt::format("The fractal of {}", counted(figure.height, "generation")),
                    {"The line meets the strokes in the order in which the disks move: the "
                     "taller the stroke, the larger the disk."}};
    if (!figure.strokes.empty()) {
        const Move& first = figure.strokes[0].move;
        caption.notes.push_back(fmt::format(
            "Each disk goes to the next peg that can take it, round the circle {}.",
            joined(short_names.names, {first.from, first.to, 3 - first.from - first.to, first.from},
                   " → ")));
        caption.notes.push_back(short_names.key);
    }
    return svg.finish({figure.width * pitch + 2 * gutter, bottom}, caption);
}

}  // namespace hanoi
