// Grading one answer, and a batch.
#include <algorithm>
#include <tuple>
#include <utility>
#include <variant>

#include "batch/batch.hpp"
#include "bridge.hpp"
#include "hanoi/batch.hpp"
#include "hanoi/check.hpp"
#include "hanoi/error.hpp"
#include "view/option_words.hpp"

namespace hanoi::python {
namespace {

using namespace py::literals;

/// How text is read: notation, strict, encoding, disk order, word order and read_reasoning.
using Reading = std::tuple<std::string, bool, std::string, std::string, std::string, bool>;

CheckOptions check_options(Description puzzle, const Reading& reading) {
    const auto& [notation, strict, encoding, disk_order, word_order, read_reasoning] = reading;
    CheckOptions options;
    options.puzzle = std::move(puzzle);
    options.notation = parse_notation(notation);
    options.strict = strict;
    options.budget = interruptible();
    options.encoding = encoding;
    options.disk_order = parse_order(disk_order, "disk order");
    options.word_order = parse_order(word_order, "word order");
    options.read_reasoning = read_reasoning;
    return options;
}

/// Runs `work` without the GIL. Each thread keeps its searches for its next answer.
Report with_checker(const std::function<Report(Checker&)>& work) {
    thread_local Checker kept;
    // Taken out while in use, since a signal's handler may check an answer too.
    Checker checker = std::exchange(kept, Checker());
    Report report = without_gil([&] { return work(checker); });
    kept = std::move(checker);
    return report;
}

py::dict mistake_values(const Mistake& error) {
    const auto in_text = [&](std::uint64_t value) {
        return error.column > 0 ? std::optional(value) : std::nullopt;
    };
    return py::dict("move"_a = error.move, "line"_a = error.line, "reason"_a = error.reason,
                    "message"_a = error.message, "column"_a = in_text(error.column),
                    "length"_a = in_text(error.length));
}

py::dict doubt_values(const Mistake& doubt) {
    py::dict values = mistake_values(doubt);
    values.attr("pop")("move");
    return values;
}

py::dict performed_values(const Performed& did) {
    return py::dict("solved"_a = did.solved, "perfect"_a = did.perfect, "moves"_a = did.moves,
                    "put_backs"_a = did.put_backs, "violations"_a = did.violations,
                    "undos"_a = did.undos, "hints"_a = did.hints, "assisted"_a = did.assisted,
                    "first_move_ms"_a = did.first_move_ms, "execution_ms"_a = did.execution_ms,
                    "total_ms"_a = did.total_ms);
}

py::dict report_values(const Report& report) {
    const py::object none = py::none();
    const std::optional<LineRange>& lines = report.lines;
    py::list notes;
    for (const Note note : report.notes) notes.append(name(note));
    return py::dict(
        "verdict"_a = name(report.verdict), "accepted"_a = report.accepted,
        "legal_moves"_a = report.legal_moves,
        "error"_a = report.error ? py::object(mistake_values(*report.error)) : none,
        "notes"_a = py::tuple(notes), "minimum"_a = report.minimum, "excess"_a = report.excess,
        "remaining"_a = report.remaining, "first_detour"_a = report.first_detour,
        "state"_a = report.state ? py::object(stacks_value(*report.state)) : none,
        "notation"_a = report.notation ? py::cast(name(*report.notation)) : none,
        "labels"_a = report.labels.to_string(), "assumed"_a = py::tuple(py::cast(report.assumed)),
        "format_ok"_a = report.format_ok,
        "message"_a = report.message.empty() ? none : py::cast(report.message),
        "lines"_a = lines ? py::object(py::make_tuple(lines->first, lines->last)) : none,
        "skipped_lines"_a = py::tuple(py::cast(report.skipped_lines)),
        "stated_count"_a = report.stated_count,
        "performed"_a = report.performed ? py::object(performed_values(*report.performed)) : none,
        "doubt"_a = report.doubt ? py::object(doubt_values(*report.doubt)) : none);
}

py::dict check_text(const Described& given, std::string_view answer, const Reading& reading) {
    const CheckOptions options = check_options(given.description, reading);
    return report_values(
        with_checker([&](Checker& checker) { return checker.check(answer, options); }));
}

py::dict check_json(const Described& given, std::string_view json, const Reading& reading) {
    const CheckOptions options = check_options(given.description, reading);
    return report_values(
        with_checker([&](Checker& checker) { return check_value(json, options, checker); }));
}

/// Items are (disk or None, source, target), and a peg is an index or a label. Reading stops soon
/// after a fault, so that an endless generator of wrong moves gets its verdict.
std::vector<Move> read_moves(const Described& given, const py::iterable& items) {
    constexpr std::size_t moves_a_piece = 4096;
    constexpr std::size_t most_moves = 1 << 26;
    using Peg = std::variant<int, std::string>;
    const int pegs = given.puzzle.pegs();
    const auto index = [&](const Peg& peg) {
        const std::string* label = std::get_if<std::string>(&peg);
        return label == nullptr ? std::get<int>(peg) : given.labels.find(*label).value_or(pegs);
    };
    Board board(given.puzzle.rules(), given.puzzle.start());
    std::vector<Move> moves;
    std::size_t played = 0;
    const auto play_the_rest = [&] {
        for (; played < moves.size(); ++played) {
            Move move = moves[played];
            if (move.disk == Checker::top_disk && move.from < pegs)
                move.disk = board.top(move.from);
            if (board.play(move) != Fault::none) return false;
        }
        return true;
    };
    for (const py::handle item : items) {
        if (moves.size() == most_moves) {
            throw InputError("the list is past the limit of 2**26 moves: use the command");
        }
        const auto [disk, source, target] = item.cast<std::tuple<PieceName, Peg, Peg>>();
        Move& move = moves.emplace_back(Move{Checker::top_disk, index(source), index(target)});
        if (given.puzzle.variant() != nullptr) {
            // A size alone may mean any of several disks, so the board must keep up.
            if (disk) move.disk = piece_meant(*name_text(disk), board, move.from);
            if (!play_the_rest()) break;
        } else if (disk) {
            move.disk = std::holds_alternative<int>(*disk) ? std::get<int>(*disk) : 0;
        }
        if (moves.size() % moves_a_piece == 0 && !without_gil(play_the_rest)) break;
    }
    return moves;
}

/// The report names pegs by their indexes, whatever the puzzle's labels.
py::dict check_moves(const Described& given, const py::iterable& items) {
    const std::vector<Move> moves = read_moves(given, items);
    const Puzzle& puzzle = given.puzzle;
    std::vector<std::string> indexes(puzzle.pegs());
    std::generate(indexes.begin(), indexes.end(),
                  [peg = 0]() mutable { return std::to_string(peg++); });
    CheckOptions options;
    options.budget = interruptible();
    options.puzzle.labels = Labels(indexes);
    Report report =
        with_checker([&](Checker& checker) { return checker.check_moves(puzzle, moves, options); });
    if (report.error) report.error->line = report.error->move;
    report.notation.reset();
    report.format_ok.reset();
    return report_values(report);
}

/// from_field, move_fields, step_field, time_field, time_unit, time_since, per_move and each_list.
using RowKeywords = std::tuple<std::string, std::vector<std::string>, std::string, std::string,
                               std::string, std::string, bool, bool>;

/// Each file is its name and an iterator of bytes. One file alone may have no name.
using Files = std::vector<std::pair<std::optional<std::string>, py::object>>;

/// Returns JSON Lines.
py::bytes check_rows(const Files& files, const Description& defaults, const Reading& reading,
                     const std::string& answer_field, const std::string& to_field,
                     const std::string& state_field, const std::vector<std::string>& group,
                     const RowKeywords& keywords, const py::object& tasks) {
    BatchOptions options;
    options.defaults = check_options(defaults, reading);
    options.answer_field = answer_field;
    options.to_field = to_field;
    options.state_field = state_field;
    options.group = group;
    if (!tasks.is_none()) options.tasks = Pieces(tasks);
    std::string unit;
    std::string since;
    std::tie(options.from_field, options.move_fields, options.step_field, options.time_field, unit,
             since, options.per_move, options.each_list) = keywords;
    options.time_unit = parse_time_unit(unit);
    options.time_since = parse_time_since(since);
    std::vector<BatchFile> sources;
    for (const auto& file : files)
        sources.push_back({file.first.value_or(""), Pieces(file.second)});
    TextSink sink;
    without_gil([&] {
        return files.at(0).first ? check_batch_files(sources, options, sink)
                                 : check_batch(sources[0].source, options, sink);
    });
    return sink.text;
}

}  // namespace

void bind_grading(py::module_& core) {
    core.def("check_text", &check_text);
    core.def("check_json", &check_json);
    core.def("check_moves", &check_moves);
    core.def("check_batch", &check_rows);
}

}  // namespace hanoi::python
