#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "draw/svg.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace {

using namespace draw;

constexpr Size plot{768, 320};
constexpr double tick_size = 13;
constexpr std::size_t most_bars = 768;

/// The least of 1, 2, 5, 10, 20, ... that covers `range` in at most `most` steps.
std::uint64_t tick_step(std::uint64_t range, std::uint64_t most) {
    for (std::uint64_t power = 1;; power *= 10) {
        for (const std::uint64_t step : {power, 2 * power, 5 * power}) {
            if ((range + step - 1) / step <= most) return step;
        }
    }
}

/// The bar chart of how many positions lie at each distance.
class LayerChart {
public:
    explicit LayerChart(const Exploration& found)
        : layers_(&found.layers),
          per_bar_((found.layers.size() + most_bars - 1) / most_bars),
          step_(tick_step(found.width(), 6)),
          ceiling_((found.width() + step_ - 1) / step_ * step_),
          corner_{text_width(grouped(ceiling_), tick_size) + 12, 44} {}

    [[nodiscard]] Size size() const {
        return {corner_.x + plot.width + 16, corner_.y + plot.height + 52};
    }
    [[nodiscard]] std::size_t layers_per_bar() const { return per_bar_; }

    void paint_axes(Svg& svg) const {
        Path grid;
        for (std::uint64_t count = 0; count <= ceiling_; count += step_) {
            grid.move({corner_.x, y_of(count)}).line({corner_.x + plot.width, y_of(count)});
            svg.text({corner_.x - 10, y_of(count)}, grouped(count),
                     {tick_size, Colour::muted, Align::right});
        }
        svg.stroke(grid, {Colour::faint});
        Path axis;
        axis.move({corner_.x, y_of(0)}).line({corner_.x + plot.width, y_of(0)});
        const std::uint64_t radius = layers_->size() - 1;
        const std::uint64_t step = tick_step(radius, radius < 100 ? 20 : 10);
        for (std::uint64_t depth = 0; depth <= radius; depth += step) {
            const double x = x_of(depth) + slot() / 2;
            axis.move({x, y_of(0)}).line({x, y_of(0) + 5});
            svg.text({x, y_of(0) + 17}, grouped(depth), {tick_size, Colour::muted});
        }
        svg.stroke(axis, {Colour::muted});
        svg.text({0, 8}, "Positions", {14, Colour::ink, Align::left});
        svg.text({corner_.x + plot.width / 2, y_of(0) + 43}, "Moves from the start", {});
    }

    void paint_bars(Svg& svg) const {
        const std::vector<std::uint64_t>& layers = *layers_;
        const double inset = slot() >= 5 ? slot() * 0.1 : 0;
        Path bars;
        for (std::size_t first = 0; first < layers.size(); first += per_bar_) {
            const std::size_t end = std::min(first + per_bar_, layers.size());
            const double top = y_of(*std::max_element(layers.data() + first, layers.data() + end));
            const double left = x_of(first) + inset;
            const double right = x_of(end) - inset;
            bars.polygon({{left, y_of(0)}, {left, top}, {right, top}, {right, y_of(0)}});
        }
        svg.open("bars");
        svg.fill(bars, Colour::bar);
        svg.close();
    }

    /// Every bar's count where they all fit, else the first of the largest.
    void paint_counts(Svg& svg) const {
        const std::vector<std::uint64_t>& layers = *layers_;
        const std::size_t widest = std::max_element(layers.begin(), layers.end()) - layers.begin();
        const double room = text_width(grouped(layers[widest]), tick_size);
        const bool all = room + 2 <= slot();
        svg.open("counts");
        for (std::size_t depth = all ? 0 : widest; depth < (all ? layers.size() : widest + 1);
             ++depth) {
            const double x = std::min(x_of(depth) + slot() / 2, size().width - room / 2);
            svg.text({x, y_of(layers[depth]) - 11}, grouped(layers[depth]), {tick_size});
        }
        svg.close();
    }

private:
    [[nodiscard]] double slot() const { return plot.width / static_cast<double>(layers_->size()); }
    [[nodiscard]] double x_of(std::size_t depth) const {
        return corner_.x + slot() * static_cast<double>(depth);
    }
    [[nodiscard]] double y_of(std::uint64_t count) const {
        return corner_.y +
               plot.height * (1 - static_cast<double>(count) / static_cast<double>(ceiling_));
    }

    const std::vector<std::uint64_t>* layers_;
    std::size_t per_bar_;
    std::uint64_t step_;
    std::uint64_t ceiling_;
    Point corner_;
};

}  // namespace

std::string draw_layers(const Puzzle& puzzle, const Exploration& found,
                        const DrawOptions& options) {
    if (found.outcome != Outcome::done || found.width() == 0) {
        throw InputError("the search did not finish, so there are no layers to draw");
    }
    const LayerChart chart(found);
    Svg svg(options.theme);
    chart.paint_axes(svg);
    chart.paint_bars(svg);
    chart.paint_counts(svg);
    Caption caption{
        puzzle_text(puzzle, labels_for(puzzle.pegs(), options)) + ": positions by distance",
        {fmt::format("{} can be reached, the farthest in {}. The largest layer holds {}.",
                     counted(found.states(), "position"), counted(found.radius(), "move"),
                     grouped(found.width()))}};
    if (chart.layers_per_bar() > 1) {
        caption.notes.push_back(fmt::format("Each bar shows the largest of {} neighbouring layers.",
                                            grouped(chart.layers_per_bar())));
    }
    return svg.finish(chart.size(), caption);
}

}  // namespace hanoi
