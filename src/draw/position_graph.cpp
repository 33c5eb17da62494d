#include "draw/position_graph.hpp"

#include <utility>

#include "draw/limits.hpp"
#include "draw/sierpinski.hpp"

namespace hanoi::draw {

PositionGraph::PositionGraph(const Puzzle& puzzle, const Solution& solution) {
    std::vector<int> weights;
    int count = 1;
    const Puzzle reached = solved_puzzle(puzzle, solution);
    for (int disk = 1; disk <= puzzle.disks(); ++disk) {
        weights.push_back(count);
        start += puzzle.start().peg_of(disk) * count;
        goal += reached.goal().peg_of(disk) * count;
        count *= puzzle.pegs();
    }
    const auto edge = [&](int from, const Move& move, bool one_way) {
        return Edge{from, from + (move.to - move.from) * weights[move.disk - 1], move.disk,
                    one_way};
    };
    for (int index = 0; index < count; ++index) {
        std::vector<std::uint8_t> pegs(weights.size());
        for (std::size_t i = 0; i < pegs.size(); ++i) {
            pegs[i] = static_cast<std::uint8_t>(index / weights[i] % puzzle.pegs());
        }
        positions.emplace_back(puzzle.pegs(), std::move(pegs));
        for (const Move& move : Board(puzzle.rules(), positions.back()).legal_moves()) {
            const bool one_way = !puzzle.rules().allows(move.to, move.from);
            if (one_way || move.from < move.to) edges.push_back(edge(index, move, one_way));
            any_one_way = any_one_way || one_way;
        }
    }
    visited.resize(positions.size());
    if (solution.outcome != Outcome::done) return;
    require_plan(puzzle, solution);
    Cursor cursor(solution.plan);
    while (const std::optional<Move> move = cursor.next()) {
        route.push_back(edge(route.empty() ? start : route.back().to, *move, true));
        visited[route.back().from] = visited[route.back().to] = true;
    }
}

Point lay_out(const Position& position) {
    if (position.pegs() == 3) {
        return sierpinski_point(position) * (std::ldexp(1, position.disks()) - 1);
    }
    const double half_turn = std::acos(-1.0);
    const double sector = half_turn / position.pegs();
    Point point;
    double extent = 0;
    for (int disk = 1; disk <= position.disks(); ++disk) {
        const double radius = (disk == 1 ? 0.5 : 0.9 * extent + 0.65) / std::sin(sector);
        const double angle = half_turn / 2 + sector * (2 * position.peg_of(disk) + 1);
        point = point + Point{std::cos(angle), std::sin(angle)} * radius;
        extent += radius;
    }
    return point;
}

}  // namespace hanoi::draw
