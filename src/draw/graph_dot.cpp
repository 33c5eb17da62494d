#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/position_graph.hpp"
#include "draw/svg.hpp"

namespace hanoi {
namespace {

using namespace draw;

/// Graphviz reads both backslashes and HTML entities in a quoted string.
std::string dot_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted += c;
        if (c == '&') quoted += "amp;";
    }
    return quoted + '"';
}

/// Three pegs are pinned to the triangle. Graphviz is slow to lead edges round many nodes.
const char* layout_for(const PositionGraph& graph) {
    if (graph.positions[0].pegs() == 3) return "neato";
    if (graph.edges.size() <= 200) return "neato, overlap=scale, splines=true, sep=\"+10\"";
    return graph.positions.size() <= 300 ? "neato, overlap=scale" : "sfdp";
}

}  // namespace

std::string draw_graph_dot(const Puzzle& puzzle, const Solution& solution,
                           const DrawOptions& options) {
    require_disks_fit(dot_limit(puzzle.pegs()), puzzle.disks());
    const Labels labels = labels_for(puzzle.pegs(), options);
    const PositionGraph graph(puzzle, solution);
    const auto colour = [&](Colour c) { return fmt::format("\"#{:06x}\"", rgb(c, options.theme)); };
    const bool pinned = puzzle.pegs() == 3;
    std::string text = fmt::format(
        "{0} hanoi {{\n  graph [layout={1}, outputorder=edgesfirst, bgcolor={2}, fontcolor={3}, "
        "fontname=Helvetica, labelloc=t, label={4}];\n"
        "  node [shape=box, style=\"rounded,filled\", width=0.3, height=0.3, margin=0.06, "
        "fontname=Helvetica, fontsize=11, fontcolor={3}, color={5}, fillcolor={6}];\n"
        "  edge [color={5}, arrowsize=0.7, fontname=Helvetica, fontsize=11, fontcolor={3}];\n",
        graph.any_one_way ? "digraph" : "graph", layout_for(graph), colour(Colour::paper),
        colour(Colour::ink), dot_string(puzzle_text(puzzle, labels) + ". " + length_text(solution)),
        colour(Colour::stand), colour(Colour::panel));

    std::vector<std::string> words;
    double inches = 1;
    for (const Position& position : graph.positions) {
        words.push_back(word_of(position, labels));
        inches = std::max(inches, 0.7 + text_width(words.back(), 11) / 72);
    }
    for (int i = 0; i < std::ssize(words); ++i) {
        text += fmt::format("  {} [label={}", i, dot_string(words[i]));
        if (pinned) {
            const Point point = lay_out(graph.positions[i]) * inches;
            text += fmt::format(", pos=\"{}!\"", coordinates({point.x, -point.y}));
        }
        if (graph.visited[i]) {
            text += fmt::format(", penwidth=2, color={}, fillcolor={}", colour(Colour::accent),
                                colour(Colour::tint));
        }
        if (i == graph.start || i == graph.goal) {
            const char* role = graph.start == graph.goal ? "start and goal" : "start";
            text += fmt::format(", peripheries=2, xlabel=\"{}\"", i == graph.start ? role : "goal");
        }
        text += "];\n";
    }

    // A move of the solution stands in for its edge, and carries its number.
    const char* link = graph.any_one_way ? "->" : "--";
    std::set<std::pair<int, int>> taken;
    for (int i = 0; i < std::ssize(graph.route); ++i) {
        const Edge& step = graph.route[i];
        taken.insert(std::minmax(step.from, step.to));
        text += fmt::format("  {} {} {} [label={}, dir=forward, penwidth=3, color={}];\n",
                            step.from, link, step.to, i + 1, colour(Colour::accent));
    }
    for (const Edge& edge : graph.edges) {
        if (taken.contains(std::minmax(edge.from, edge.to))) continue;
        text += fmt::format("  {} {} {}{};\n", edge.from, link, edge.to,
                            graph.any_one_way && !edge.one_way ? " [dir=none]" : "");
    }
    return text + "}\n";
}

}  // namespace hanoi
