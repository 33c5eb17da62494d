// The pictures that show pegs: a position, a sheet of steps, an animation.

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/peg_layout.hpp"
#include "draw/svg.hpp"
#include "notation/piece_text.hpp"

namespace hanoi {
namespace {

using namespace draw;

std::vector<std::string> stacks_in_words(const Position& position, const Labels& labels) {
    std::vector<std::string> sentences;
    const Stacks stacks = position.stacks();
    for (int peg = 0; peg < position.pegs(); ++peg) {
        const std::string disks = stack_text(stacks[peg], position.variant(), " ");
        sentences.push_back(fmt::format("{}: {}.", labels[peg], disks.empty() ? "empty" : disks));
    }
    return sentences;
}

/// The position after a move, with the disk's outline where it was and an arrow over the pegs.
void paint_step(Svg& svg, const PegLayout& layout, const AnimatedMove& step) {
    paint_position(svg, layout, step.after, step.move.disk);
    svg.box(layout.disk_box(step.move.disk, step.route[0]), Colour::panel,
            Pen{Colour::muted, 1.2, true});
    const Point from = step.route[1] + Point{0, 10};
    const Point to = step.route[2] + Point{0, 10};
    const Point crest = between(from, to, 0.5) - Point{0, 40};
    svg.stroke(Path().move(from).curve(crest, between(to, crest, 8 / length(to - crest))),
               {Colour::accent, 2});
    svg.fill(Path().arrowhead(crest, to, 12), Colour::accent);
}

/// A short solution is a strip for a slide; a longer one takes the shape of an upright page.
int columns_for(int panels, Size panel) {
    const double shape = panels <= 8 ? 2.2 : 0.75;
    const auto misfit = [&](int columns) {
        const int rows = (panels + columns - 1) / columns;
        const double gaps = static_cast<double>(rows * columns - panels) / panels;
        return std::abs(std::log(columns * panel.width / (rows * panel.height) / shape)) + 2 * gaps;
    };
    int best = 1;
    for (int columns = 2; columns <= panels; ++columns) {
        if (misfit(columns) < misfit(best)) best = columns;
    }
    return best;
}

std::string key_time(double seconds, const Timing& timing) {
    return fmt::format("{:.6f}", seconds / timing.total);
}

/// SMIL rather than CSS, whose key frames have names that two pictures on a page would share.
std::string disk_motion(int disk, const MoveRange& range, const Timing& timing) {
    std::string places;
    std::string times = "0";
    std::string easing;
    const auto add = [&](Point place, const std::string& time) {
        places += ';' + coordinates(place);
        times += ';' + time;
        easing += ";.4 0 .6 1";
    };
    std::optional<Point> rest;
    for (int i = 0; i < std::ssize(range.steps); ++i) {
        const AnimatedMove& step = range.steps[i];
        if (step.move.disk != disk) continue;
        if (!rest) places = coordinates(step.route[0]);
        const std::array<double, 4> passes = Timing::passes(step);
        for (std::size_t k = 0; k < passes.size(); ++k) {
            add(step.route[k],
                key_time(Timing::opening + (i + passes[k]) * timing.per_move, timing));
        }
        rest = step.route.back();
    }
    if (!rest) return "";
    add(*rest, "1");
    return fmt::format(
        R"(<animateTransform attributeName="transform" type="translate" dur="{:.3f}s" )"
        R"(repeatCount="indefinite" calcMode="spline" values="{}" keyTimes="{}" keySplines="{}"/>)",
        timing.total, places, times, easing.substr(1));
}

void paint_ticker(Svg& svg, const StatusLine& status_line, const Timing& timing) {
    const int lines = static_cast<int>(status_line.lines.size());
    const auto start_of = [&](int line) {
        return key_time(Timing::opening + (line - 1) * timing.per_move, timing);
    };
    for (int line = 0; line < lines; ++line) {
        std::string values = line == 0 ? "inline" : "none;inline";
        std::string times = line == 0 ? "0" : "0;" + start_of(line);
        if (line + 1 < lines) {
            values += ";none";
            times += ';' + start_of(line + 1);
        }
        svg.markup(
            fmt::format(R"(<g class="hanoi-ticker" display="{}"><animate attributeName="display" )"
                        R"(dur="{:.3f}s" repeatCount="indefinite" calcMode="discrete" values="{}" )"
                        R"(keyTimes="{}"/>)",
                        line == 0 ? "inline" : "none", timing.total, values, times));
        status_line.paint(svg, line);
        svg.close();
    }
}

}  // namespace

std::string draw_position(const Position& position, const DrawOptions& options) {
    require_disks_fit(position_limit, position.disks());
    const PegLayout layout(position, labels_for(position.pegs(), options), PegLayout::Use::still);
    Svg svg(options.theme);
    paint_position(svg, layout, position);
    return svg.finish(layout.size(),
                      {fmt::format("{}: each peg's {}s, from bottom to top",
                                   puzzle_name(position.variant()), piece_noun(position.variant())),
                       stacks_in_words(position, layout.labels()), false});
}

std::string draw_steps(const Puzzle& puzzle, const Solution& solution, const DrawOptions& options) {
    constexpr double padding = 14;
    constexpr double gap = 12;
    constexpr double heading = 30;
    constexpr double heading_size = 16;
    require_plan(puzzle, solution);
    require_fit(steps_limit, puzzle, &solution, options);
    const PegLayout layout(puzzle.start(), labels_for(puzzle.pegs(), options),
                           PegLayout::Use::panel);
    const MoveRange range(layout, solution.plan, options);

    std::vector<std::string> headings{range.opening};
    for (const AnimatedMove& step : range.steps) {
        headings.push_back(abridged(step.number) + ". " +
                           to_text(step.move, layout.labels(), puzzle.variant()));
    }
    Size panel{layout.size().width, layout.size().height + heading + 1.5 * padding};
    for (const std::string& text : headings) {
        panel.width = std::max(panel.width, std::ceil(text_width(text, heading_size)));
    }
    panel.width += 2 * padding;
    const int panels = static_cast<int>(headings.size());
    const int columns = columns_for(panels, panel);
    const auto corner = [&](int column, int row) {
        return Point{column * (panel.width + gap), row * (panel.height + gap)};
    };

    Svg svg(options.theme);
    for (int i = 0; i < panels; ++i) {
        svg.open("step", corner(i % columns, i / columns));
        svg.box({{panel.width / 2, panel.height / 2}, panel, 10}, Colour::panel,
                Pen{Colour::faint});
        svg.text({padding, padding + 7}, headings[i], {heading_size, Colour::ink, Align::left});
        svg.open("stand", {(panel.width - layout.size().width) / 2, padding + heading});
        if (i == 0) {
            paint_position(svg, layout, range.start);
        } else {
            paint_step(svg, layout, range.steps[i - 1]);
        }
        svg.close();
        svg.close();
    }
    std::string note = length_text(solution);
    if (!range.steps.empty() && range.steps.size() != solution.plan.length()) {
        note +=
            fmt::format(" This sheet shows moves {} to {}.", abridged(range.steps.front().number),
                        abridged(range.steps.back().number));
    }
    const Point end = corner(columns, (panels + columns - 1) / columns);
    return svg.finish({end.x - gap, end.y - gap}, {puzzle_text(puzzle, layout.labels()), {note}});
}

std::string draw_animation(const Puzzle& puzzle, const Solution& solution,
                           const DrawOptions& options) {
    require_plan(puzzle, solution);
    require_fit(animation_limit, puzzle, &solution, options);
    const PegLayout layout(puzzle.start(), labels_for(puzzle.pegs(), options),
                           PegLayout::Use::animation);
    const MoveRange range(layout, solution.plan, options);
    const Timing timing(range.steps.size(), options);
    const StatusLine status_line(layout, range, solution.plan);

    Svg svg(options.theme);
    svg.open("stand", status_line.layout_origin);
    layout.paint_pegs(svg);
    for (int disk = puzzle.disks(); disk >= 1; --disk) {
        svg.open("disk", layout.place(range.start, disk));
        svg.markup(disk_motion(disk, range, timing));
        layout.paint_disk(svg, disk, {});
        svg.close();
    }
    svg.close();
    paint_ticker(svg, status_line, timing);
    return svg.finish(status_line.size, {fmt::format("{}: {}", puzzle_name(puzzle.variant()),
                                                     puzzle_text(puzzle, layout.labels())),
                                         {length_text(solution)},
                                         false});
}

}  // namespace hanoi
