#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/svg.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace {

using namespace draw;

using Lines = std::vector<std::string>;

constexpr Pen outline{Colour::muted, 1.4};
constexpr double box_height = 52;
constexpr double row = 82;

/// A symbol that has been drawn, for arrows to meet.
struct Symbol {
    Point centre;
    Size size;

    [[nodiscard]] Point top() const { return centre - Point{0, size.height / 2}; }
    [[nodiscard]] Point bottom() const { return centre + Point{0, size.height / 2}; }
    [[nodiscard]] Point left() const { return centre - Point{size.width / 2, 0}; }
    [[nodiscard]] Point right() const { return centre + Point{size.width / 2, 0}; }
};

/// Draws the customary flowchart symbols, and the arrows between them.
class Flowchart {
public:
    explicit Flowchart(Svg& svg) : svg_(&svg) {}

    Symbol terminal(Point at, const std::string& text) {
        const Size size{text_width(text, 15) + 36, 36};
        svg_->box({at, size, 18}, Colour::ink, std::nullopt);
        svg_->text(at, text, {15, Colour::paper});
        return {at, size};
    }
    Symbol action(Point at, double width, const Lines& lines, bool moves_a_disk = false) {
        const Size size{width, box_height};
        svg_->box({at, size, 3}, moves_a_disk ? Colour::tint : Colour::panel,
                  moves_a_disk ? Pen{Colour::accent, 2.2} : outline);
        write(at, lines);
        return {at, size};
    }
    Symbol call(Point at, double width, const Lines& lines) {
        const Symbol symbol = action(at, width, lines);
        const Point half{0, box_height / 2};
        for (const Point side : {symbol.left() + Point{9, 0}, symbol.right() - Point{9, 0}}) {
            svg_->stroke(Path().through({side - half, side + half}), outline);
        }
        return symbol;
    }
    Symbol decision(Point at, const std::string& question) {
        const Symbol symbol{at, {std::max(150.0, 1.45 * text_width(question, 15)), 58}};
        svg_->fill(Path().polygon({symbol.top(), symbol.right(), symbol.bottom(), symbol.left()}),
                   Colour::panel, outline);
        write(at, {question});
        return symbol;
    }

    /// `answer` stands beside the arrow's tail.
    void link(const std::vector<Point>& points, std::string_view answer = "") {
        svg_->arrow(points, outline);
        if (answer.empty()) return;
        const Point way = points[1] - points[0];
        const Point offset = way.x == 0 ? Point{20, 9} : Point{way.x > 0 ? 16.0 : -16.0, -12};
        svg_->text(points[0] + offset, answer, {13, Colour::muted});
    }
    void heading(double x, std::string_view text) {
        svg_->text({x, 12}, text, {17, Colour::ink, Align::centre, true});
    }

private:
    /// The second line is a remark on the first.
    void write(Point at, const Lines& lines) {
        svg_->text(at - Point{0, lines.size() > 1 ? 9.0 : 0}, lines[0], {15});
        if (lines.size() > 1) svg_->text(at + Point{0, 11}, lines[1], {13, Colour::muted});
    }

    Svg* svg_;
};

Point in_row(double x, int index) { return {x, 56 + row * index}; }

/// Each chart returns its width.
double paint_recursive(Flowchart& chart) {
    constexpr double width = 290;
    constexpr double x = width / 2;
    chart.heading(x, "Recursive");
    const Symbol entry = chart.terminal(in_row(x, 0), "hanoi(n, from, to, spare)");
    const Symbol empty = chart.decision(in_row(x, 1), "n = 0?");
    const Symbol clear = chart.call(
        in_row(x, 2), width, {"hanoi(n − 1, from, spare, to)", "clear the smaller disks away"});
    const Symbol move = chart.action(in_row(x, 3), width,
                                     {"Move disk n: from → to", "nothing is in its way"}, true);
    const Symbol restore = chart.call(
        in_row(x, 4), width, {"hanoi(n − 1, spare, to, from)", "put the smaller disks on top"});
    const Symbol exit = chart.terminal(in_row(x, 5), "Return");
    chart.link({entry.bottom(), empty.top()});
    chart.link({empty.bottom(), clear.top()}, "no");
    chart.link({clear.bottom(), move.top()});
    chart.link({move.bottom(), restore.top()});
    chart.link({restore.bottom(), exit.top()});
    constexpr double bypass = width + 24;
    chart.link({empty.right(), {bypass, empty.centre.y}, {bypass, exit.centre.y}, exit.right()},
               "yes");
    return bypass;
}

double paint_iterative(Flowchart& chart, const std::string& odd_round,
                       const std::string& even_round, const std::string& goal) {
    const double choice = std::max(170.0, text_width(odd_round, 15) + 24);
    const double x = choice + 30;
    constexpr double width = 290;
    chart.heading(x, "Iterative");
    const Symbol entry = chart.terminal(in_row(x, 0), "Start, with n ≥ 1 disks");
    const Symbol parity = chart.decision(in_row(x, 1), "n odd?");
    const Symbol odd =
        chart.action(in_row(choice / 2, 2), choice, {"Disk 1 will circle", odd_round});
    const Symbol even =
        chart.action(in_row(2 * x - choice / 2, 2), choice, {"Disk 1 will circle", even_round});
    const Symbol small = chart.action(in_row(x, 3) + Point{0, 8}, width,
                                      {"Move disk 1", "one peg further round its circle"}, true);
    const Symbol done = chart.decision(in_row(x, 4) + Point{0, 8}, "All on " + goal + "?");
    const Symbol other = chart.action(in_row(x, 5) + Point{0, 8}, width,
                                      {"Move another disk", "only one such move is legal"}, true);
    const Symbol exit = chart.terminal({done.right().x + 84, done.centre.y}, "Stop");
    chart.link({entry.bottom(), parity.top()});
    chart.link({parity.left(), {odd.centre.x, parity.centre.y}, odd.top()}, "yes");
    chart.link({parity.right(), {even.centre.x, parity.centre.y}, even.top()}, "no");
    const double join = odd.bottom().y + 14;
    for (const Symbol& branch : {odd, even}) {
        chart.link({branch.bottom(), {branch.centre.x, join}, {x, join}, small.top()});
    }
    chart.link({small.bottom(), done.top()});
    chart.link({done.right(), exit.left()}, "yes");
    chart.link({done.bottom(), other.top()}, "no");
    const double back = other.left().x - 30;
    chart.link({other.left(), {back, other.centre.y}, {back, small.centre.y}, small.left()});
    return std::max(2 * x, exit.right().x);
}

}  // namespace

std::string draw_flowchart(const Puzzle& puzzle, const DrawOptions& options) {
    require_classic(puzzle, "the flowchart");
    const ShortNames short_names(labels_for(3, options), 10);
    const Labels& names = short_names.names;
    const int from = puzzle.start().tower_peg().value_or(0);
    const int to = puzzle.goal().tower_peg().value_or(2);
    if (from == to) throw InputError("the tower is on its goal already: give --to another peg");
    const int spare = 3 - from - to;

    Svg svg(options.theme);
    Flowchart chart(svg);
    svg.open("recursive");
    const double left = paint_recursive(chart) + 60;
    svg.close();
    svg.open("iterative", {left, 0});
    const double right = paint_iterative(chart, joined(names, {from, to, spare, from}, " → "),
                                         joined(names, {from, spare, to, from}, " → "), names[to]);
    svg.close();
    return svg.finish(
        {left + right, in_row(0, 5).y + 36},
        {fmt::format("Two ways to move a tower from {} to {}", names[from], names[to]),
         {fmt::format("Both make the same moves: hanoi({}, {}) makes {}.", puzzle.disks(),
                      joined(names, {from, to, spare}, ", "), abridged(*count(puzzle).moves)),
          short_names.key}});
}

}  // namespace hanoi
