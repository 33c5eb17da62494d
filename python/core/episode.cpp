// The state behind hanoi.env.Environment.
#include "bridge.hpp"
#include "game/game.hpp"

namespace hanoi::python {
namespace {

/// None where the goal cannot be reached.
std::optional<Natural> distance_left(const Episode& episode) {
    // On three pegs, giving up the GIL would cost more than the work.
    const Answer answer = episode.board().position().pegs() == 3
                              ? episode.distance()
                              : without_gil([&] { return episode.distance(); });
    if (answer.outcome == Outcome::no_solution) return std::nullopt;
    require_done(answer.outcome, &answer);
    return answer.moves;
}

/// The name of the fault, or None.
std::optional<std::string_view> play_move(Episode& episode, std::optional<int> disk, int source,
                                          int target) {
    const Fault fault = episode.play(disk, source, target);
    return fault == Fault::none ? std::nullopt : std::optional(name(fault));
}

std::vector<std::tuple<int, int, int>> moves_allowed(const Episode& episode) {
    std::vector<std::tuple<int, int, int>> moves;
    for (const Move& move : episode.board().legal_moves()) {
        moves.emplace_back(move.disk, move.from, move.to);
    }
    return moves;
}

}  // namespace

void bind_episodes(py::module_& core) {
    py::class_<Episode>(core, "Episode")
        .def(py::init([](const Described& given, const Budget& budget) {
            return Episode(given.puzzle, given.labels, budget);
        }))
        .def("__deepcopy__", [](const Episode& it, const py::object& /*memo*/) { return it; })
        .def("play", &play_move)
        .def("distance", &distance_left)
        .def("text", &Episode::text)
        .def("stacks", [](const Episode& it) { return it.board().position().stacks(); })
        .def("legal_moves", &moves_allowed);
}

}  // namespace hanoi::python
