// Solving, counting, hints and exploring.
#include <unordered_map>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "batch/batch.hpp"
#include "bridge.hpp"
#include "hanoi/draw.hpp"
#include "hanoi/error.hpp"
#include "hanoi/explore.hpp"
#include "hanoi/solve.hpp"
#include "hanoi/write.hpp"

namespace hanoi::python {
namespace {

constexpr std::uint64_t longest_text = 1 << 30;

Budget make_budget(const std::optional<std::string>& threads,
                   const std::optional<std::string>& memory, std::optional<double> seconds,
                   const std::optional<std::string>& work_dir) {
    Budget budget = interruptible();
    if (threads) budget.threads = parse_int(*threads, "threads", 1, 1024);
    if (memory) budget.memory = parse_size(*memory, "memory");
    if (seconds && !(*seconds > 0)) throw InputError("time_limit must be above 0 seconds");
    budget.seconds = seconds;
    budget.work_dir = work_dir;
    return budget;
}

template <auto& question>
auto ask(const Described& given, std::string_view method, bool exact, std::string_view effort,
         const Budget& budget) {
    const SolveOptions options{parse_method(method), exact, budget,
                               parse_int(effort, "effort", 1, max_effort)};
    auto found = without_gil([&] { return question(given.puzzle, options); });
    require_done(found.outcome, &found);
    return found;
}

py::tuple count_moves(const Described& given, std::string_view method, bool exact,
                      std::string_view effort, const Budget& budget, bool solutions) {
    const Count found =
        (solutions ? ask<count_solutions> : ask<count>)(given, method, exact, effort, budget);
    return py::make_tuple(found.moves, found.optimal, found.lower_bound, name(found.method),
                          found.solutions);
}

/// Returns JSON Lines.
py::bytes count_rows(const py::object& pieces, const Description& defaults, std::string_view method,
                     bool exact, std::string_view effort, const Budget& budget, bool solutions,
                     const std::string& encoding) {
    const CountOptions options{
        defaults,
        {parse_method(method), exact, budget, parse_int(effort, "effort", 1, max_effort)},
        solutions,
        "1",
        Format::jsonl,
        encoding};
    TextSink sink;
    without_gil([&] { return count_batch(Pieces(pieces), options, sink); });
    return sink.text;
}

py::tuple best_moves(const Described& given, std::string_view method, bool exact,
                     std::string_view effort, const Budget& budget) {
    const Hint found = ask<hint>(given, method, exact, effort, budget);
    py::list best;
    for (const Move& move : found.best) best.append(move_value(move, given.puzzle.variant()));
    return py::make_tuple(found.moves, found.optimal, best, found.complete);
}

py::tuple explore_layers(const Described& given, const Budget& budget) {
    const Exploration found =
        without_gil([&] { return explore(given.puzzle.rules(), given.puzzle.start(), budget); });
    require_done(found.outcome);
    return py::make_tuple(found.states(), found.radius(), found.width(), found.layers);
}

/// Hands out a plan's moves in lists. Equal moves are one object, so most cost no allocation.
class MoveReader {
public:
    MoveReader(const Solution& solution, const Natural& skip, py::object move_type)
        : cursor_(solution.plan, skip),
          variant_(solution.plan.start().variant()),
          move_type_(std::move(move_type)) {}

    py::list read(std::size_t count) {
        std::vector<Move> moves(count);
        moves.resize(cursor_.read(moves));
        py::list objects(moves.size());
        Py_ssize_t filled = 0;
        for (const Move& move : moves) {
            py::object& made =
                made_[(std::int64_t{move.disk} * max_pegs + move.from) * max_pegs + move.to];
            if (!made) made = move_type_(piece_value(move.disk, variant_), move.from, move.to);
            PyList_SET_ITEM(objects.ptr(), filled++, made.inc_ref().ptr());
        }
        return objects;
    }

private:
    Cursor cursor_;
    const Variant* variant_;  // The cursor's plan keeps it.
    py::object move_type_;
    std::unordered_map<std::int64_t, py::object> made_;
};

std::string moves_text(const Solution& solution, const Described& given, std::string_view format,
                       const Natural& skip, const Natural& take) {
    WriteOptions options;
    options.format = parse_format(format);
    if (given.labels.chosen()) options.labels = given.labels;
    options.skip = skip;
    options.take = take;
    options.problem = given.description;
    if (least_bytes(solution, options) > longest_text) {
        throw InputError("the text of " + counted(take, "move") +
                         " is past the limit of 1 GiB: take a slice, or iterate");
    }
    TextSink sink;
    return without_gil([&] {
        write_moves(solution, options, sink);
        return std::move(sink.text);
    });
}

std::string puzzle_text(const Described& given, std::string_view format) {
    const PuzzleFormat chosen = parse_puzzle_format(format);
    const SolveOptions options{Method::automatic, false, interruptible()};
    TextSink sink;
    const std::optional<Count> steps =
        without_gil([&] { return write_puzzle(given.description, chosen, sink, options); });
    if (steps) require_done(steps->outcome, &*steps);
    return std::move(sink.text);
}

std::string moves_picture(const Solution& solution, const Described& given, const Natural& skip,
                          const Natural& take) {
    return draw_animation(given.puzzle, solution,
                          {Theme::automatic, given.labels, skip, take, std::nullopt});
}

}  // namespace

void bind_solving(py::module_& core) {
    py::class_<Budget>(core, "Budget").def(py::init(&make_budget));
    py::class_<Solution>(core, "Solution")
        .def("summary",
             [](const Solution& it) {
                 return py::make_tuple(it.moves, it.optimal, it.lower_bound, name(it.method));
             })
        .def("move",
             [](const Solution& it, const Natural& k) {
                 return move_value(it.plan.move(k), it.plan.start().variant());
             })
        .def("position", [](const Solution& it,
                            const Natural& k) { return stacks_value(it.plan.position_after(k)); })
        .def("text", &moves_text)
        .def("picture", &moves_picture);
    py::class_<MoveReader>(core, "MoveReader")
        .def(py::init<const Solution&, const Natural&, py::object>())
        .def("read", &MoveReader::read);
    core.def("solve", &ask<solve>);
    core.def("count", &count_moves);
    core.def("count_batch", &count_rows);
    core.def("hint", &best_moves);
    core.def("explore", &explore_layers);
    core.def("export", &puzzle_text);
}

}  // namespace hanoi::python
