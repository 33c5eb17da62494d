// hanoi._core, the private half of the package, and its puzzles. Results cross as plain values;
// the Python files give them their public types.
#include <system_error>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "bridge.hpp"
#include "hanoi/draw.hpp"
#include "hanoi/generate.hpp"
#include "notation/notation.hpp"

namespace hanoi::python {
namespace {

using Text = std::optional<std::string>;
using Place = std::optional<Description::Place>;

/// Numbers come as text, so that one of any size gets the library's own refusal.
Described describe_puzzle(const Text& disks, const Text& pegs, const Text& rules,
                          const Place& start, const Place& goal, const Text& labels) {
    Description description;
    if (disks) description.disks = parse_int(*disks, "disks", 0, max_disks);
    if (pegs) description.pegs = parse_int(*pegs, "pegs", min_pegs, max_pegs);
    if (labels) description.labels = Labels::parse(*labels);
    description.rules = rules;
    description.from = start;
    description.to = goal;
    return Described(std::move(description));
}

Description read_description(std::string_view bytes) {
    return without_gil([&] { return Description::from_file(bytes); });
}

Stacks nearest_goal(const Described& given) {
    if (given.puzzle.goal_pegs().empty()) return given.puzzle.goal().stacks();
    const SolveOptions options{Method::automatic, false, interruptible()};
    return without_gil([&] { return with_nearest_goal(given.puzzle, options).goal().stacks(); });
}

std::string position_picture(const Stacks& stacks, const Text& labels) {
    DrawOptions options;
    if (labels) options.labels = Labels::parse(*labels);
    return draw_position(Position::from_stacks(stacks), options);
}

void translate_system_error(std::exception_ptr thrown) {
    try {
        if (thrown) std::rethrow_exception(std::move(thrown));
    } catch (const std::system_error& error) {
        PyErr_SetObject(PyExc_OSError,
                        py::make_tuple(error.code().value(), printable(error.what())).ptr());
    }
}

}  // namespace

void bind_puzzles(py::module_& core) {
    py::class_<Description>(core, "Description")
        .def(py::init(&read_description))
        .def("ignored", &ignored_keys_text);
    py::class_<Described>(core, "Puzzle")
        .def(py::init<Description>())
        .def_readonly("description", &Described::description)
        .def("disks", [](const Described& it) { return it.puzzle.disks(); })
        .def("rules", [](const Described& it) { return to_text(it.puzzle.rules(), it.labels); })
        .def("start", [](const Described& it) { return it.puzzle.start().stacks(); })
        .def("goal", &nearest_goal)
        .def("goal_pegs", [](const Described& it) { return it.puzzle.goal_pegs(); })
        .def("goal_text", [](const Described& it) { return goal_text(it.puzzle, it.labels); })
        .def("labels", [](const Described& it) { return it.labels.to_string(); })
        .def("labels_chosen", [](const Described& it) { return it.labels.chosen(); })
        .def("prompt", [](const Described& it, const Text& text) {
            return text ? prompt(it.puzzle, it.labels, *text) : prompt(it.puzzle, it.labels);
        });
    core.def("describe", &describe_puzzle);
    core.def("draw_position", &position_picture);
    core.def("abridged", &abridged);
}

}  // namespace hanoi::python

PYBIND11_MODULE(_core, core) {
    core.attr("version") = HANOI_VERSION;
    pybind11::register_local_exception_translator(&hanoi::python::translate_system_error);
    hanoi::python::bind_puzzles(core);
    hanoi::python::bind_solving(core);
    hanoi::python::bind_grading(core);
    hanoi::python::bind_generating(core);
    hanoi::python::bind_episodes(core);
    hanoi::python::bind_summary(core);
    hanoi::python::bind_output(core);
}
