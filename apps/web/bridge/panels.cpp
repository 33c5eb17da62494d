#include "panels.hpp"

#include <algorithm>
#include <utility>

#include "draw/draw.hpp"
#include "notation/notation.hpp"
#include "solve/solve.hpp"
#include "teach/teach.hpp"

namespace hanoi {
namespace {

// Past these sizes a panel shows a part, or a coarser picture.
constexpr int moves_listed = 7;
constexpr std::uint64_t most_tree_moves = 63;
constexpr std::size_t most_tree_nodes = 190;
constexpr int most_figure_disks = 6;
constexpr int most_graph_disks = 5;
constexpr int close_up_disks = 3;
constexpr std::uint64_t most_route_steps = 729;

JsonValue point_json(const Position& position) {
    const draw::Point point = draw::sierpinski_point(position);
    return std::vector{point.x, point.y};
}

/// Every position of this many disks under the rules, and every move between them.
draw::PositionGraph lattice_of(const Rules& rules, int disks) {
    const Position tower = Position::tower(disks, rules.pegs(), 0);
    Solution none;
    none.outcome = Outcome::not_proven;
    return {{rules, tower, tower}, none};
}

JsonFields lattice_fields(const draw::PositionGraph& graph) {
    std::vector<JsonValue> points;
    std::vector<std::vector<int>> edges;
    points.reserve(graph.positions.size());
    edges.reserve(graph.edges.size());
    for (const Position& position : graph.positions) points.push_back(point_json(position));
    for (const draw::Edge& edge : graph.edges) edges.push_back({edge.from, edge.to});
    return {{"disks", graph.positions.front().disks()}, {"points", points}, {"edges", edges}};
}

/// Each position's distance from the start, and to the goal. It is null where a search never comes:
/// out of reach, or with a disk moved that it leaves alone.
JsonValue distances_json(const Puzzle& puzzle, const std::vector<Position>& positions) {
    const Puzzle moving = puzzle.stripped();
    std::vector<JsonValue> sides;
    for (const auto& table : {distances_from(moving.rules(), moving.start()),
                              distances_from(moving.rules().reversed(), moving.goal())}) {
        std::vector<JsonValue> distances;
        distances.reserve(positions.size());
        for (const Position& position : positions) {
            const bool searched = puzzle.from(position).stripped().disks() <= moving.disks();
            const auto distance = table[number_of(position.smallest(moving.disks()))];
            distances.push_back(searched && distance != unreachable ? JsonValue(distance)
                                                                    : std::nullopt);
        }
        sides.emplace_back(distances);
    }
    return sides;
}

bool is_by(const MoveSequence& sequence, std::initializer_list<Method> methods) {
    return std::find(methods.begin(), methods.end(), sequence.method) != methods.end();
}

/// The plan has calls whatever the method, but five of the classic methods make none.
bool shows_calls(const MoveSequence& sequence) {
    return sequence.calls &&
           (sequence.method == Method::recursive || !classic_run(sequence.method));
}

bool has_graph(const MoveSequence& sequence) {
    return sequence.is_solution && sequence.puzzle.pegs() == 3 &&
           sequence.puzzle.variant() == nullptr;
}

}  // namespace

MoveSequence sequence_with_panels(const Puzzle& puzzle, const Solution& solution, Method asked) {
    MoveSequence sequence = MoveSequence::of_solution(puzzle, Labels(puzzle.pegs()), solution);
    if (is_classic_puzzle(puzzle)) sequence.method = asked;
    return sequence;
}

JsonValue nearby_json(const MoveSequence& sequence, const Natural& step) {
    std::vector<JsonValue> moves;
    if (sequence.puzzle.variant() == nullptr || sequence.method == Method::search) return moves;
    const Natural last =
        std::min(sequence.plan.length(), std::max<Natural>(step + moves_listed / 2, moves_listed));
    Natural number = last > moves_listed ? last - moves_listed : 0;
    for (Cursor cursor(sequence.plan, number); number < last;) {
        number += 1;
        moves.push_back(JsonValue::object({{"step", number}, {"move", cursor.next()}}));
    }
    return moves;
}

JsonValue stack_json(const MoveSequence& sequence, const Natural& step) {
    if (!shows_calls(sequence)) return std::nullopt;
    std::vector<JsonValue> calls;
    for (const StackedCall& call : sequence.call_stack(step)) {
        calls.push_back(JsonValue::object({{"text", call.text}, {"disk", call.largest_disk}}));
    }
    return calls;
}

// The outermost call in progress that is small enough to be drawn whole, else the innermost, level
// by level for as long as there is room.
JsonValue tree_json(const MoveSequence& sequence, const Natural& step) {
    if (!shows_calls(sequence)) return std::nullopt;
    const std::vector<teach::Call> stack =
        step == 0 ? std::vector{*sequence.calls->root()} : sequence.calls->stack_at(step);
    const auto root = std::find_if(stack.begin(), stack.end() - 1, [](const teach::Call& call) {
        return call.length() <= most_tree_moves;
    });
    std::vector<teach::TreeNode> nodes{{*root}};
    for (std::size_t begin = 0, end = 1; begin < end; begin = std::exchange(end, nodes.size())) {
        for (std::size_t i = begin; i < end; ++i) {
            for (teach::Call& call : sequence.calls->inside(nodes[i].call, most_tree_nodes)) {
                nodes.push_back({std::move(call), static_cast<int>(i)});
            }
        }
        if (nodes.size() > most_tree_nodes) nodes.resize(end);
    }
    std::vector<JsonValue> drawn;
    drawn.reserve(nodes.size());
    for (const teach::TreeNode& node : nodes) {
        drawn.push_back(JsonValue::object({{"parent", node.parent},
                                           {"depth", node.call.depth - root->depth},
                                           {"disk", node.call.largest},
                                           {"first", node.call.first},
                                           {"last", node.call.last},
                                           {"isMove", node.call.move.has_value()}}));
    }
    const teach::CallStyle style = teach::call_style(sequence.puzzle, sequence.method);
    return JsonValue::object({{"root", to_text(*root, sequence.labels, style)},
                              {"depth", root->depth},
                              {"nodes", drawn}});
}

JsonValue counter_json(const MoveSequence& sequence, const Natural& step) {
    if (!is_by(sequence, {Method::automatic, Method::binary, Method::ruler})) return std::nullopt;
    const auto counter = sequence.counter(step);
    if (!counter || counter->bits.empty()) return std::nullopt;
    return JsonValue::object(
        {{"bits", counter->bits}, {"deciding", counter->deciding}, {"disk", counter->disk}});
}

// A larger figure repeats that of its smallest disks, with one taller stroke between the copies.
JsonValue figure_json(const MoveSequence& sequence) {
    if (!is_by(sequence, {Method::automatic, Method::fractal})) return std::nullopt;
    const int disks = sequence.puzzle.stripped().disks();
    if (disks == 0 || !fits(Method::fractal, sequence.puzzle)) return std::nullopt;
    const teach::Figure figure =
        teach::figure_of(Puzzle::classic(std::min(disks, most_figure_disks)));
    std::vector<std::vector<int>> strokes;
    std::vector<std::vector<int>> crossbars;
    strokes.reserve(figure.strokes.size());
    crossbars.reserve(figure.crossbars.size());
    for (const teach::Stroke& stroke : figure.strokes) strokes.push_back({stroke.x, stroke.top});
    for (const teach::Crossbar& bar : figure.crossbars) {
        crossbars.push_back({bar.left, bar.right, bar.y});
    }
    return JsonValue::object({{"width", figure.width},
                              {"height", figure.height},
                              {"whole", disks == figure.height},
                              {"strokes", strokes},
                              {"crossbars", crossbars}});
}

JsonValue graph_json(const MoveSequence& sequence) {
    if (!has_graph(sequence)) return std::nullopt;
    const Rules& rules = sequence.puzzle.rules();
    const int disks = sequence.puzzle.disks();
    const Natural& length = sequence.plan.length();
    const std::uint64_t steps = std::min(length.saturated(), most_route_steps);
    std::vector<JsonValue> route{point_json(sequence.puzzle.start())};
    for (std::uint64_t i = 1; i <= steps; ++i) {
        route.push_back(point_json(sequence.plan.position_after(length * i / steps)));
    }
    const draw::PositionGraph lattice = lattice_of(rules, std::min(disks, most_graph_disks));
    const bool searched =
        sequence.method == Method::search && length > 0 && disks <= most_graph_disks;
    JsonFields fields = lattice_fields(lattice);
    fields.emplace_back(
        "distances", searched ? distances_json(sequence.puzzle, lattice.positions) : std::nullopt);
    fields.emplace_back("route", route);
    fields.emplace_back("closeUp",
                        disks > most_graph_disks
                            ? JsonValue::object(lattice_fields(lattice_of(rules, close_up_disks)))
                            : std::nullopt);
    return JsonValue::object(fields);
}

JsonValue dot_json(const MoveSequence& sequence, const Position& position) {
    if (!has_graph(sequence)) return std::nullopt;
    const Position small = position.smallest(std::min(position.disks(), close_up_disks));
    return JsonValue::object({{"whole", point_json(position)}, {"closeUp", point_json(small)}});
}

}  // namespace hanoi
