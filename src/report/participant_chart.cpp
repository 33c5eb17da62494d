// A bar for each participant of a study, which grows downwards and so has room for a whole class.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "report/chart_parts.hpp"
#include "report/study_figures.hpp"
#include "report/text_tables.hpp"

namespace hanoi::report {
namespace {

/// The parts of a bar differ in strength, so that they can be told apart in grey.
struct BarPart {
    std::string_view name;
    std::size_t series;
    double opacity;
};
constexpr std::array<BarPart, 3> bar_parts{
    {{"perfect", 0, 1}, {"solved", 0, 0.5}, {"not solved", 6, 0.13}}};

void paint_bar(Svg& svg, const BarPart& part, double left, double right, double y) {
    constexpr double half = 6.5;
    if (right <= left) return;
    paint_area(
        svg,
        Path().polygon({{left, y - half}, {right, y - half}, {right, y + half}, {left, y + half}}),
        part.series, part.opacity);
}

}  // namespace

void add_participant_chart(const StudyFindings& study, std::vector<Chart>& charts) {
    constexpr double pitch = 19;
    constexpr double width = 380;
    constexpr double top = 74;
    constexpr double widest_name = 220;
    const std::vector<Group>& people = study.people.groups;
    std::vector<std::string> names;
    double most = std::clamp(study.problems.value_or(1), 1.0, 1e6);
    double left = 0;
    for (const Group& person : people) {
        std::string name = shown(person.values[0]);
        if (person.values.size() > 1) name += ' ' + person.values[1].text;
        names.push_back(fitted(name, widest_name));
        left = std::max(left, draw::text_width(names.back(), label_size) + 8);
        most = std::max<double>(most, person.statistics.rate.n);
    }
    const double height = pitch * people.size();
    const std::string title = shown_title(study);

    Svg svg(Theme::light);
    svg.text({left + width / 2, 6}, fitted(title, width),
             {label_size, Colour::ink, Align::centre, true});
    svg.open("plot", {left, top});
    double x = 40;
    for (const BarPart& part : bar_parts) {
        paint_bar(svg, part, x, x + 20, -42);
        svg.text({x + 26, -42}, part.name, {label_size, Colour::ink, Align::left});
        x += 46 + draw::text_width(part.name, label_size);
    }
    Path grid;
    const double step = tick_step(most, 14);
    for (int i = 0; i * step <= most; ++i) {
        x = width * i * step / most;
        grid.move({x, 0}).line({x, height});
        svg.text({x, -11}, fmt::format("{}", i * step), {label_size});
        draw_tick(svg, {x, height}, fmt::format("{}", i * step));
    }
    svg.stroke(grid, {Colour::faint, 0.6});
    for (std::size_t i = 0; i < people.size(); ++i) {
        const Statistics& own = people[i].statistics;
        const double y = pitch * (i + 0.5);
        svg.text({-8, y}, names[i], {label_size, Colour::ink, Align::right});
        const double solved = own.rate.solved;
        const std::array<double, 4> ends{0, std::min(own.performed[0].value_or(0), solved), solved,
                                         static_cast<double>(own.rate.n)};
        for (std::size_t part = 0; part < bar_parts.size(); ++part)
            paint_bar(svg, bar_parts[part], width * ends[part] / most,
                      width * ends[part + 1] / most, y);
        const std::string_view remark = own.errors > 0 ? "has errors" : status_of(own);
        if (remark != "complete")
            svg.text({width + 8, y}, remark, {label_size, Colour::ink, Align::left, true});
    }
    svg.text({width / 2, height + bottom_margin - 8}, "Problems", {label_size + 2});
    svg.close();
    const std::string caption =
        "Each participant's problems. The bar of someone who did not reach the end stops short.";
    charts.push_back(
        {charts.empty() ? "participants" : fmt::format("participants-{}", charts.size() + 1),
         caption,
         svg.finish({left + width + 90, top + height + bottom_margin}, {title, {caption}, false})});
}

}  // namespace hanoi::report
