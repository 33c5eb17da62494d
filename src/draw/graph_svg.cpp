#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/position_graph.hpp"
#include "draw/svg.hpp"

namespace hanoi {
namespace {

using namespace draw;

/// Draws the graph of all positions as SVG, with the solution marked.
class GraphPainter {
public:
    GraphPainter(const PositionGraph& graph, Svg& svg) : graph_(&graph), svg_(&svg) {
        Point least{1e9, 1e9};
        Point most{-1e9, -1e9};
        for (const Position& position : graph.positions) {
            const Point point = points_.emplace_back(lay_out(position));
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
        const double span = std::max(most.x - least.x, 1.0);
        const bool triangle = graph.positions[0].pegs() == 3;
        unit_ = worded() ? std::clamp((triangle ? 520 : 800) / span, 70.0, 130.0)
                         : (span > 64 ? 1400 : 1000) / span;
        radius_ = worded() ? 11 + 2.8 * std::max(graph.positions[0].disks(), 2) : unit_ * 0.16;
        const double border = worded() ? radius_ + 30 : 40;
        for (Point& point : points_) point = (point - least) * unit_ + Point{border, border};
        size_ = {(most.x - least.x) * unit_ + 2 * border, (most.y - least.y) * unit_ + 2 * border};
    }

    [[nodiscard]] Size size() const { return size_; }
    /// Whether there is room for each position's word.
    [[nodiscard]] bool worded() const { return graph_->positions.size() <= 81; }

    void paint(const Labels& names) {
        const double thin = std::clamp(unit_ / 24, 0.7, graph_->edges.size() > 400 ? 0.9 : 1.4);
        paint_edges("edges", graph_->edges, {Colour::stand, thin}, std::min(9.0, unit_ * 0.36));
        paint_edges("route", graph_->route, {Colour::accent, std::clamp(unit_ / 7, 3.2, 4.0)},
                    unit_ > 24 ? std::min(14.0, unit_ * 0.42) : 0);
        paint_positions(names);
        mark_end(graph_->start, graph_->start == graph_->goal ? "start and goal" : "start", names);
        if (graph_->start != graph_->goal) mark_end(graph_->goal, "goal", names);
    }

private:
    /// How far an edge's middle leaves the straight line: as little as keeps it clear of other
    /// positions, which it would seem to join. The triangle needs none.
    [[nodiscard]] Point bow_of(const Edge& edge) const {
        if (graph_->positions[0].pegs() == 3 || edge.disk == 1) return {};
        const Point from = points_[std::min(edge.from, edge.to)];
        const Point along = points_[std::max(edge.from, edge.to)] - from;
        const double span = length(along);
        const Point across = Point{along.y, -along.x} * (1 / span);
        std::vector<Point> others;  // As a share of the way along, and a distance across.
        for (const Point point : points_) {
            const double share = dot(point - from, along) / (span * span);
            if (share > 0.01 && share < 0.99) others.push_back({share, dot(point - from, across)});
        }
        Point best;
        double most_room = -1;
        for (int attempt = 0; attempt <= 32 && most_room < radius_ + 0.1 * unit_; ++attempt) {
            const int steps = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
            const double bow = steps * span / 60;
            const Point crest = from + along * 0.5 + across * bow;
            if (std::min({crest.x, crest.y, size_.width - crest.x, size_.height - crest.y}) < 4) {
                continue;
            }
            double room = span;
            for (const Point other : others) {
                const double gap = other.y - 4 * bow * other.x * (1 - other.x);
                const double slope = 4 * bow * (1 - 2 * other.x) / span;
                room = std::min(room, std::abs(gap) / length({1, slope}));
            }
            if (room > most_room) {
                most_room = room;
                best = across * bow;
            }
        }
        return best;
    }

    void paint_edges(std::string_view part, const std::vector<Edge>& edges, Pen pen, double head) {
        Path lines;
        Path heads;
        for (const Edge& edge : edges) {
            const Point from = points_[edge.from];
            const Point to = points_[edge.to];
            Point middle = between(from, to, 0.5);
            lines.move(from);
            const Point bow = bow_of(edge);
            if (length(bow) == 0) {
                lines.line(to);
            } else {
                lines.curve(middle + bow * 2, to);
            }
            middle = middle + bow;
            if (!edge.one_way || head == 0) continue;
            heads.arrowhead(middle, middle + (to - from) * (0.55 * head / length(to - from)), head);
        }
        svg_->open(part);
        svg_->stroke(lines, pen);
        svg_->fill(heads, pen.colour);
        svg_->close();
    }

    void paint_positions(const Labels& names) {
        Path passed;
        Path others;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            (graph_->visited[i] ? passed : others).circle(points_[i], radius_);
        }
        svg_->open("positions");
        if (worded()) {
            svg_->fill(others, Colour::panel, Pen{Colour::stand, 1.2});
            svg_->fill(passed, Colour::tint, Pen{Colour::accent, 2.5});
            for (std::size_t i = 0; i < points_.size(); ++i) {
                const std::string word = word_of(graph_->positions[i], names);
                const double fitting = (2 * radius_ - 4) / std::max(text_width(word, 1), 1.0);
                svg_->text(points_[i], word, {std::min(14.0, fitting)});
            }
        } else {
            svg_->fill(others, Colour::muted);
            svg_->fill(passed, Colour::accent);
        }
        svg_->close();
    }

    void mark_end(int index, const std::string& role, const Labels& names) {
        const Point point = points_[index];
        const double ring = radius_ + 5;
        const std::string text =
            worded() ? role : role + ' ' + word_of(graph_->positions[index], names);
        const Size tag{1.13 * text_width(text, 12) + 12, 19};
        const Point centre = tag_place(point, ring, tag);
        svg_->open("end");
        svg_->stroke(Path().circle(point, ring), {Colour::ink, 1.6});
        svg_->box({centre, tag, 9}, Colour::ink, std::nullopt);
        svg_->text(centre, text, {12, Colour::paper, Align::centre, true});
        svg_->close();
    }

    /// The side of the ring on which a tag crowds the fewest positions and stays in the picture.
    [[nodiscard]] Point tag_place(Point point, double ring, Size tag) const {
        const Point reach{tag.width / 2, tag.height / 2};
        const double clearance = radius_ + unit_ / 4;
        Point best;
        std::size_t fewest = SIZE_MAX;
        for (const Point side : {Point{0, 1}, Point{0, -1}, Point{-1, 0}, Point{1, 0}}) {
            Point centre = point + Point{side.x * (ring + reach.x), side.y * (ring + reach.y)};
            if (side.x == 0)
                centre.x = std::max(reach.x, std::min(centre.x, size_.width - reach.x));
            if (side.x != 0 && (centre.x < reach.x || centre.x > size_.width - reach.x)) continue;
            const std::size_t crowded = std::count_if(points_.begin(), points_.end(), [&](Point p) {
                return std::abs(p.x - centre.x) < reach.x + clearance &&
                       std::abs(p.y - centre.y) < reach.y + clearance;
            });
            if (crowded < fewest) {
                fewest = crowded;
                best = centre;
            }
        }
        return best;
    }

    const PositionGraph* graph_;
    Svg* svg_;
    std::vector<Point> points_;
    Size size_;
    double unit_;
    double radius_;
};

}  // namespace

std::string draw_graph(const Puzzle& puzzle, const Solution& solution, const DrawOptions& options) {
    require_disks_fit(graph_limit(puzzle.pegs()), puzzle.disks());
    const Labels labels = labels_for(puzzle.pegs(), options);
    const ShortNames short_names(labels, 1);
    const PositionGraph graph(puzzle, solution);
    Svg svg(options.theme);
    GraphPainter painter(graph, svg);
    painter.paint(short_names.names);
    return svg.finish(
        painter.size(),
        {fmt::format("{}: {}", puzzle_text(puzzle, labels),
                     counted(graph.positions.size(), "position")),
         {fmt::format("Each line is a move{}. A word gives each disk's peg, largest disk first.",
                      graph.any_one_way ? ", one-way if it has an arrow" : ""),
          (graph.route.empty() ? "" : "The heavy line is the solution: ") + length_text(solution),
          short_names.key}});
}

}  // namespace hanoi
