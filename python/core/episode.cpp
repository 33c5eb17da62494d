// The state behind hanoi.env.Environment, and the turns that hanoi.eval plays in it.
#include "bridge.hpp"
#include "game/game.hpp"
#include "models/models.hpp"

namespace hanoi::python {
namespace {

/// None where the goal cannot be reached.
std::optional<Natural> distance_left(Episode& episode) {
    // On three pegs, giving up the GIL would cost more than the work.
    const Answer answer =
        episode.board().position().pegs() == 3 && episode.board().position().variant() == nullptr
            ? episode.distance()
            : without_gil([&] { return episode.distance(); });
    if (answer.outcome == Outcome::no_solution) return std::nullopt;
    require_done(answer.outcome, &answer);
    return answer.moves;
}

Episode::Refused play_move(Episode& episode, std::uint64_t milliseconds, const PieceName& disk,
                           int source, int target) {
    episode.set_time(milliseconds);
    return episode.play(name_text(disk), source, target);
}

Episode::Refused play_text(Episode& episode, std::uint64_t milliseconds, std::string_view text) {
    episode.set_time(milliseconds);
    return episode.play(text);
}

/// The text of a provider's response, and the name and the arguments of each tool call.
std::pair<py::bytes, std::vector<std::pair<py::bytes, py::bytes>>> read_turn(
    std::string_view json) {
    const Turn turn = turn_in_response(json);
    std::vector<std::pair<py::bytes, py::bytes>> calls;
    calls.reserve(turn.calls.size());
    for (const ToolCall& call : turn.calls) calls.emplace_back(call.name, call.arguments);
    return {turn.text, calls};
}

py::list moves_allowed(const Episode& episode) {
    py::list moves;
    for (const Move& move : episode.board().legal_moves())
        moves.append(move_value(move, episode.board().position().variant()));
    return moves;
}

}  // namespace

void bind_episodes(py::module_& core) {
    core.def("read_turn", &read_turn);
    py::class_<Episode>(core, "Episode")
        .def(py::init([](const Described& given, const Budget& budget) {
            return Episode(given.puzzle, given.labels, budget);
        }))
        .def("__deepcopy__", [](const Episode& it, const py::object& /*memo*/) { return it; })
        .def("play", &play_move)
        .def("play_text", &play_text)
        .def("log", &Episode::log)
        .def("distance", &distance_left)
        .def("text", &Episode::text)
        .def("stacks", [](const Episode& it) { return stacks_value(it.board().position()); })
        .def("legal_moves", &moves_allowed);
}

}  // namespace hanoi::python
