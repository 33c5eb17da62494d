// The tree grows from left to right, a row for each move, so that the moves read as a list.

#include <algorithm>

#include "draw/captions.hpp"
#include "draw/limits.hpp"
#include "draw/svg.hpp"
#include "teach/calls.hpp"

namespace hanoi {
namespace {

using namespace draw;
using teach::Call;
using teach::TreeNode;

constexpr double row_height = 30;
constexpr double call_height = 24;
constexpr double column_gap = 32;
constexpr double font_size = 13;

double y_of(const Natural& move) {
    return (static_cast<double>(move.saturated()) - 0.5) * row_height;
}

/// A call stands level with its own move if it makes just one, else in the middle of its moves.
std::vector<double> heights(const std::vector<TreeNode>& nodes) {
    std::vector<double> ys(nodes.size());
    std::vector<int> own_moves(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        ys[i] = (y_of(nodes[i].call.first) + y_of(nodes[i].call.last)) / 2;
        if (nodes[i].call.move && nodes[i].parent >= 0) ++own_moves[nodes[i].parent];
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const int parent = nodes[i].parent;
        if (nodes[i].call.move && parent >= 0 && own_moves[parent] == 1) ys[parent] = ys[i];
    }
    return ys;
}

std::string box_text(const Call& call, const Labels& labels, teach::CallStyle style) {
    std::string text = to_text(call, labels, style);
    if (style == teach::CallStyle::words) return text;
    // Their order is the point, so the pegs must read from left to right in any script.
    const classic::Task task{call.largest, *call.from, *call.to};
    text.erase(text.find(' ') + 1);
    return text + joined(labels, {task.from, task.to, task.spare()}, ", ") + ')';
}

/// Where each depth's column of calls starts, and last the column of moves.
std::vector<double> columns(const std::vector<TreeNode>& nodes, const Labels& labels,
                            teach::CallStyle style) {
    std::vector<double> widths;
    for (const TreeNode& node : nodes) {
        if (node.call.move) continue;
        const std::size_t depth = node.call.depth;
        if (widths.size() <= depth) widths.resize(depth + 1);
        widths[depth] =
            std::max(widths[depth], text_width(box_text(node.call, labels, style), font_size));
    }
    std::vector<double> xs{0};
    for (const double width : widths) xs.push_back(xs.back() + std::ceil(width) + 14 + column_gap);
    return xs;
}

/// The disk, one of `disks`, and then the move in words. Returns where the line ends.
double paint_move(Svg& svg, Point at, const Call& call, int disks, const Labels& labels) {
    const double growth = std::min(10.0, 64.0 / disks);
    const double width = 24 + growth * (call.move->disk - 1);
    const Point centre = at + Point{width / 2, 0};
    const Point words = at + Point{24 + growth * disks + 4, 0};
    const std::string text = call.first.to_string() + ". " + to_text(*call.move, labels);
    svg.open("move");
    svg.box({centre, {width, 20}, 7}, disk_colour(call.move->disk), Pen{Colour::disk_ink});
    svg.text(centre, std::to_string(call.move->disk),
             {font_size, Colour::disk_ink, Align::centre, true});
    svg.text(words, text, {14, Colour::ink, Align::left});
    svg.close();
    return words.x + text_width(text, 14);
}

}  // namespace

std::string draw_tree(const Puzzle& puzzle, const Solution& solution, const DrawOptions& options) {
    require_plan(puzzle, solution);
    require_fit(tree_limit, puzzle, &solution, options);
    const Labels labels = labels_for(puzzle.pegs(), options);
    const std::vector<TreeNode> nodes = *teach::Calls(solution.plan).tree(tree_limit.moves);
    const std::vector<double> ys = heights(nodes);
    const teach::CallStyle style = teach::call_style(puzzle, solution.method);
    const std::vector<double> xs = columns(nodes, labels, style);

    Svg svg(options.theme);
    Path branches;
    Path leaders;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].parent < 0) continue;
        const double column = xs[nodes[i].call.depth];
        const Point caller{column - column_gap, ys[nodes[i].parent]};
        const Point fork{column - column_gap / 2, ys[i]};
        branches.through({caller, {fork.x, caller.y}, fork});
        if (nodes[i].call.move) {
            leaders.through({fork, {xs.back(), fork.y}});
        } else {
            branches.line({column, fork.y});
        }
    }
    svg.stroke(leaders, {Colour::stand, 1.2, true});
    svg.stroke(branches, {Colour::muted, 1.4});

    Size size{0, y_of(solution.plan.length()) + row_height / 2};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Call& call = nodes[i].call;
        if (call.move) {
            size.width = std::max(
                size.width, paint_move(svg, {xs.back(), ys[i]}, call, puzzle.disks(), labels));
            continue;
        }
        const double width = xs[call.depth + 1] - xs[call.depth] - column_gap;
        const Point centre{xs[call.depth] + width / 2, ys[i]};
        svg.open("call");
        svg.box({centre, {width, call_height}, 5}, Colour::panel, Pen{Colour::muted, 1.2});
        svg.text(centre, box_text(call, labels, style), {font_size});
        svg.close();
    }

    Caption caption{puzzle_text(puzzle, labels) + ": the recursion tree", {length_text(solution)}};
    if (!teach::makes_calls(solution.method)) {
        caption.notes[0] += " Search found them, so there is no recursion.";
    } else if (!nodes.empty()) {
        caption.notes[0] += " Each box is a call; a dashed line leads to a move of its own.";
        if (style == teach::CallStyle::code) {
            caption.notes.emplace_back("The arguments are hanoi(disks, from, to, spare).");
        }
    }
    return svg.finish(size, caption);
}

}  // namespace hanoi
