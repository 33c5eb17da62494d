// Figures against the size of the puzzle, with a line and a band for each series.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "report/chart_parts.hpp"

namespace hanoi::report {
namespace {

struct Mark {
    double value = 0;
    Interval band;
};

using Line = std::map<double, Mark>;

/// More bands than this make one block.
constexpr std::size_t most_bands = 4;

struct LineChart {
    std::string_view name;
    std::string_view title;
    std::string_view caption;
    /// A share's axis is in per cent, and that of accuracy always ends at 100.
    enum : std::uint8_t { count, share, whole_share } axis;
    std::optional<Mark> (*mark)(const Slice&);
};

std::optional<Mark> quartiles(const std::vector<double>& values) {
    if (values.empty()) return std::nullopt;
    return Mark{*quantile(values, 0.5), {*quantile(values, 0.25), *quantile(values, 0.75)}};
}

std::optional<Mark> proportion(double hits, double n) {
    return n > 0 && n < 1e300 ? std::optional(Mark{hits / n, wilson_interval(hits, n)})
                              : std::nullopt;
}

constexpr std::array<LineChart, 5> line_charts{{
    {"accuracy", "Accuracy",
     "The share of graded rows that were solved, with its 95% Wilson interval.",
     LineChart::whole_share,
     [](const Slice& slice) { return proportion(slice.rate.solved, slice.rate.n); }},
    {"tokens", "Tokens written",
     "The median number of tokens that a model wrote, reasoning included. The band holds the "
     "middle "
     "half of the rows.",
     LineChart::count, [](const Slice& slice) { return quartiles(slice.tokens); }},
    {"reasoning-tokens", "Tokens of reasoning",
     "The median number of tokens in the reasoning, where the provider counts them. The band holds "
     "the "
     "middle half of the rows.",
     LineChart::count, [](const Slice& slice) { return quartiles(slice.reasoning_tokens); }},
    {"first-fault-move", "Move of the first fault",
     "The median number of the first move that could not be played, among the rows that have one. "
     "The "
     "band holds the middle half of them.",
     LineChart::count, [](const Slice& slice) { return quartiles(slice.first_faults); }},
    {"step-errors", "Errors a step",
     "The share of steps that were illegal or unreadable, and so not played, with its 95% Wilson "
     "interval.",
     LineChart::share,
     [](const Slice& slice) { return proportion(slice.step_errors, slice.steps); }},
}};

Scale scale_for(double highest, const LineChart& chart) {
    if (chart.axis == LineChart::whole_share) return {};
    const double unit = chart.axis == LineChart::share ? 1000 : 1;
    const double step = tick_step(highest * unit, 6);
    const int steps = std::max(1, static_cast<int>(std::ceil(highest * unit / step)));
    return {steps * step / unit, steps, chart.axis == LineChart::share};
}

void draw_lines(Svg& svg, Size plot, const std::vector<Line>& lines, const std::set<double>& xs,
                double top) {
    constexpr double inset = 18;
    const double least = *xs.begin();
    const double span = *xs.rbegin() - least;
    // With one value on the axis, the series stand side by side.
    const auto point = [&](double x, double value, std::size_t index) {
        const double aside = 24 * (index - (lines.size() - 1) / 2.0);
        return Point{span == 0 ? plot.width / 2 + aside
                               : inset + (plot.width - 2 * inset) * ((x - least) / span),
                     plot.height * (1 - value / top)};
    };
    if (span == 0) {
        draw_tick(svg, {plot.width / 2, plot.height}, fmt::format("{}", least));
    } else {
        const double step = tick_step(least + span < 1000 ? span : 3 * span, 14);
        for (int i = 0; i <= 14; ++i) {
            const double x = (std::ceil(least / step) + i) * step;
            if (x <= least + span) draw_tick(svg, point(x, 0, 0), fmt::format("{:g}", x));
        }
    }
    std::vector<Path> paths(lines.size());
    std::vector<Path> markers(lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::vector<Point> line;
        std::vector<Point> band;
        std::vector<Point> lows;
        for (const auto& [x, mark] : lines[i]) {
            line.push_back(point(x, mark.value, i));
            band.push_back(point(x, mark.band.high, i));
            lows.push_back(point(x, mark.band.low, i));
            add_marker(markers[i], line.back(), i);
        }
        band.insert(band.end(), lows.rbegin(), lows.rend());
        if (line.size() > 1 && lines.size() <= most_bands)
            paint_area(svg, Path().polygon(band), i, 0.15);
        // One point has no band, so its line is its interval.
        if (!line.empty()) paths[i].through(line.size() > 1 ? line : band);
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].empty()) continue;
        paint_line(svg, paths[i], i);
        paint_area(svg, markers[i], i);
    }
}

std::optional<Chart> draw_line_chart(const Plots& plots, const LineChart& chart) {
    constexpr Size plot{480, 290};
    std::vector<Line> lines;
    std::vector<std::string> names;
    std::set<double> xs;  // Of all rows, so that the charts share their x axis.
    double highest = 0;
    bool above_zero = chart.axis == LineChart::whole_share;
    for (const Series& series : plots.series) {
        Line& line = lines.emplace_back();
        for (const auto& [x, slice] : series.slices) {
            xs.insert(x);
            const std::optional<Mark> mark = chart.mark(slice);
            if (!mark) continue;
            line[x] = *mark;
            highest = std::max(highest, mark->band.high);
            above_zero |= mark->value > 0;
        }
        names.push_back(line.empty() ? "" : series.name);
    }
    if (xs.empty() || !above_zero) return std::nullopt;
    const Scale scale = scale_for(highest, chart);
    Svg svg(Theme::light);
    svg.open("plot", {left_margin, 0});
    draw_axes(svg, plot, scale, true);
    draw_lines(svg, plot, lines, xs, scale.top);
    svg.close();
    draw_axis_titles(svg, plot, plots.x_title, chart.title);
    double width = left_margin + plot.width;
    if (!plots.series[0].name.empty()) width += 20 + draw_legend(svg, names, {width + 20, 0});
    std::string caption = std::string(chart.caption) + plots.remark;
    if (lines.size() > most_bands && xs.size() > 1)
        caption += " The bands are left out, since so many would hide one another.";
    return Chart{std::string(chart.name), caption,
                 svg.finish({width, plot.height + bottom_margin},
                            {std::string(chart.title), {caption}, false})};
}

}  // namespace

void add_line_charts(const Plots& plots, std::vector<Chart>& charts) {
    for (const LineChart& kind : line_charts) {
        if (auto chart = draw_line_chart(plots, kind)) charts.push_back(std::move(*chart));
    }
}

}  // namespace hanoi::report
