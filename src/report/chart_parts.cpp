#include "report/chart_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/unicode.hpp"
#include "base/words.hpp"

namespace hanoi::report {
namespace {

constexpr double axis_title_size = 15;

/// Okabe and Ito's colours for colour-blind readers, without the yellow that is faint on white.
constexpr std::array<std::string_view, 7> series_colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                         "#e69f00", "#56b4e9", "#000000"};

std::string_view colour_of(std::size_t series) {
    return series_colours[series % series_colours.size()];
}

std::string scale_label(double value, const Scale& scale) {
    if (scale.percent) return fmt::format("{:.3g}%", 100 * value);
    return value < 1e6 ? grouped(static_cast<std::uint64_t>(value)) : fmt::format("{:.2g}", value);
}

}  // namespace

std::string fitted(const std::string& name, double width) {
    if (draw::text_width(name, label_size) <= width) return name;
    const std::vector<std::string_view> letters = characters(name);
    std::string head;
    std::string tail;
    for (std::size_t i = 0; draw::text_width(head + tail, label_size) < width - 3 * label_size;
         ++i) {
        head += letters[i];
        tail.insert(0, letters[letters.size() - 1 - i]);
    }
    return head + "…" + tail;
}

void paint_area(Svg& svg, const Path& path, std::size_t series, double opacity) {
    svg.markup(fmt::format("<path d=\"{}\" fill=\"{}\" fill-opacity=\"{}\"/>\n", path.data(),
                           colour_of(series), opacity));
}

void paint_line(Svg& svg, const Path& path, std::size_t series) {
    svg.markup(fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"1.8\"{}/>\n",
                           path.data(), colour_of(series),
                           series < series_colours.size() ? "" : " stroke-dasharray=\"5 4\""));
}

/// Shapes differ too, for print in grey.
void add_marker(Path& path, Point at, std::size_t series) {
    struct Shape {
        int corners;
        double turn;
        double radius;
    };
    constexpr std::array<Shape, 6> shapes{
        {{16, 0, 4}, {4, 0.5, 5}, {3, 0, 5.6}, {4, 0, 5.2}, {3, 0.5, 5.6}, {3, 0.75, 5.6}}};
    const Shape& shape = shapes[series % shapes.size()];
    std::vector<Point> corners;
    for (int i = 0; i < shape.corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + shape.turn) / shape.corners;
        corners.push_back(at + Point{std::sin(angle), -std::cos(angle)} * shape.radius);
    }
    path.polygon(corners);
}

double tick_step(double span, int steps) {
    for (double power = 1;; power *= 10) {
        for (const double step : {power, 2 * power, 5 * power}) {
            if (span <= steps * step) return step;
        }
    }
}

void draw_axes(Svg& svg, Size size, const Scale& scale, bool labelled) {
    Path grid;
    for (int step = 0; step <= scale.steps; ++step) {
        const double y = size.height * (scale.steps - step) / scale.steps;
        if (step > 0) grid.move({0, y}).line({size.width, y});
        if (!labelled) continue;
        svg.text({-8, y}, scale_label(scale.top * step / scale.steps, scale),
                 {label_size, Colour::ink, Align::right});
    }
    svg.stroke(grid, {Colour::faint, 0.6});
    svg.stroke(Path().through({{0, 0}, {0, size.height}, {size.width, size.height}}), {});
}

void draw_tick(Svg& svg, Point at, std::string_view label) {
    svg.stroke(Path().move(at).line(at + Point{0, 4}), {});
    svg.text(at + Point{0, 16}, label, {label_size});
}

void draw_axis_titles(Svg& svg, Size size, std::string_view x, std::string_view y) {
    svg.text({left_margin + size.width / 2, size.height + bottom_margin - 8}, x, {axis_title_size});
    svg.markup(fmt::format("<g transform=\"translate({}) rotate(-90)\">\n",
                           draw::coordinates({2, size.height / 2})));
    svg.text({}, y, {axis_title_size});
    svg.close();
}

double draw_legend(Svg& svg, const std::vector<std::string>& names, Point origin) {
    double width = 0;
    svg.open("legend", origin);
    double y = -15;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].empty()) continue;
        y += 23;
        const std::string name = fitted(names[i], 280);
        Path marker;
        add_marker(marker, {14, y}, i);
        paint_line(svg, Path().move({0, y}).line({28, y}), i);
        paint_area(svg, marker, i);
        svg.text({36, y}, name, {label_size, Colour::ink, Align::left});
        width = std::max(width, 36 + draw::text_width(name, label_size));
    }
    svg.close();
    return width;
}

Size draw_panels(Svg& svg, const std::vector<Series>& series, const Scale& scale,
                 std::size_t columns, Size plot,
                 const std::function<std::string(std::size_t)>& paint) {
    const Size gap{32, 40};
    const double heading = series[0].name.empty() ? 20 : 38;
    Size all;
    for (std::size_t i = 0; i < series.size(); ++i) {
        const std::size_t row = i / columns;
        const Point corner{(i % columns) * (plot.width + gap.width),
                           heading + row * (heading + plot.height + gap.height)};
        svg.open("plot", corner + Point{left_margin, 0});
        if (!series[i].name.empty()) {
            svg.text({plot.width / 2, -30}, fitted(series[i].name, plot.width),
                     {label_size, Colour::ink, Align::centre, true});
        }
        draw_axes(svg, plot, scale, i % columns == 0);
        const std::string line = paint(i);
        svg.text({plot.width / 2, -13}, line, {label_size - 1, Colour::muted});
        svg.close();
        all = {std::max(all.width, corner.x + plot.width), corner.y + plot.height};
    }
    return all;
}

}  // namespace hanoi::report
