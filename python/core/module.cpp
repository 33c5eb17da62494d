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
Description describe_puzzle(const Text& disks, const Text& pegs, const Text& rules,
                            const Place& start, const Place& goal, const Text& labels,
                            const Text& variant) {
    Description description = variant ? Description::from_json(*variant) : Description();
    if (disks) description.disks = parse_int(*disks, "disks", 0, max_disks);
    if (pegs) description.pegs = parse_int(*pegs, "pegs", min_pegs, max_pegs);
    if (labels) description.labels = Labels::parse(*labels);
    if (rules) description.rules = rules;
    description.from = start;
    description.to = goal;
    return description;
}

Description read_description(std::string_view bytes) {
    return without_gil([&] { return Description::from_file(bytes); });
}

py::list nearest_goal(const Described& given) {
    if (given.puzzle.goal_pegs().empty()) return stacks_value(given.puzzle.goal());
    const SolveOptions options{Method::automatic, false, interruptible()};
    return stacks_value(
        without_gil([&] { return with_nearest_goal(given.puzzle, options); }).goal());
}

/// A JSON object with the keys that make the puzzle a variant, or None.
Text variant_json(const Described& given) {
    if (given.puzzle.variant() == nullptr) return std::nullopt;
    JsonFields fields = variant_fields(given.puzzle);
    if (given.puzzle.variant()->has_balls()) fields.emplace_back("rules", "london");
    return JsonValue::object(fields).text();
}

std::string position_picture(const Description& start) {
    DrawOptions options;
    options.labels = start.peg_labels();
    return draw_position(start.at_start().start(), options);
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
        .def("disks", [](const Described& it) { return it.puzzle.sizes(); })
        .def("variant", &variant_json)
        .def("rules", [](const Described& it) { return rules_name(it.puzzle, it.labels); })
        .def("start", [](const Described& it) { return stacks_value(it.puzzle.start()); })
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
