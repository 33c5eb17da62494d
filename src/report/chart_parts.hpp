// What the charts share: colours, markers, axes, legends and panels.
#pragma once

#include <functional>

#include "draw/svg.hpp"
#include "report/charts.hpp"

namespace hanoi::report {

using draw::Align;
using draw::Colour;
using draw::Path;
using draw::Point;
using draw::Size;
using draw::Svg;

inline constexpr double label_size = 13;
inline constexpr double left_margin = 70;
inline constexpr double bottom_margin = 50;

/// A name that is too wide loses its middle, since names often differ only at one end.
std::string fitted(const std::string& name, double width);

/// Each series has its own colour and shape.
void paint_area(Svg& svg, const Path& path, std::size_t series, double opacity = 1);
void paint_line(Svg& svg, const Path& path, std::size_t series);
void add_marker(Path& path, Point at, std::size_t series);

/// The left axis, from 0 to `top`.
struct Scale {
    double top = 1;
    int steps = 5;
    bool percent = true;
};

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in so many steps.
double tick_step(double span, int steps);
/// Axes from the origin to `size`.
void draw_axes(Svg& svg, Size size, const Scale& scale, bool labelled);
void draw_tick(Svg& svg, Point at, std::string_view label);
/// For plots that fill `size`, to the right of the left margin.
void draw_axis_titles(Svg& svg, Size size, std::string_view x, std::string_view y);
/// Leaves out the series that have no name, and returns its width.
double draw_legend(Svg& svg, const std::vector<std::string>& names, Point origin);

/// Sets a panel for each series in a grid, under its name, and returns the size of all. `paint`
/// draws a plot of the given size, and returns the line that goes above it.
Size draw_panels(Svg& svg, const std::vector<Series>& series, const Scale& scale,
                 std::size_t columns, Size plot,
                 const std::function<std::string(std::size_t)>& paint);

}  // namespace hanoi::report
