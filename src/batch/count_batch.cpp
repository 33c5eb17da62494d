// Counting the moves of each puzzle in a file.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "batch/batch.hpp"
#include "hanoi/error.hpp"
#include "hanoi/generate.hpp"
#include "rows/row_puzzle.hpp"
#include "rows/row_writer.hpp"

namespace hanoi {
namespace {

struct Counted {
    Count found;
    int disks = 0;
    int pegs = 0;
    Usage usage = {};
    double seconds = 0;
};

Counted count_puzzle(const Puzzle& puzzle, const CountOptions& options) {
    Counted counted{{}, puzzle.sizes(), puzzle.pegs()};
    SolveOptions solver = options.solver;
    solver.budget.usage = &counted.usage;
    if (puzzle.variant() != nullptr) solver.budget.work_dir.reset();
    if (solver.budget.work_dir) *solver.budget.work_dir += '/' + unique_key(puzzle);
    const auto began = std::chrono::steady_clock::now();
    counted.found = (options.solutions ? count_solutions : count)(puzzle, solver);
    counted.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return counted;
}

JsonFields counted_fields(const Counted& counted, const Fraction& rate) {
    constexpr std::array outcomes{"done",        "no_solution", "out_of_memory",
                                  "out_of_time", "cancelled",   "not_proven"};
    JsonFields fields{{"disks", counted.disks},
                      {"pegs", counted.pegs},
                      {"outcome", outcomes.at(static_cast<std::size_t>(counted.found.outcome))}};
    for (auto& field : count_fields(counted.found, rate)) fields.push_back(std::move(field));
    fields.insert(fields.end(), {{"positions", counted.usage.positions},
                                 {"seconds", std::round(counted.seconds * 1e6) / 1e6},
                                 {"peak_memory", counted.usage.peak_bytes}});
    return fields;
}

/// Passes on the row's other fields. One whose name is taken gets a prefix.
void add_own_fields(const rows::Row& row, JsonFields& result) {
    const auto is_taken = [&](const std::string& name) {
        return std::any_of(result.begin(), result.end(),
                           [&](const auto& field) { return field.first == name; }) ||
               name == "line" || name == "input_error" || name == "other";
    };
    for (const Field& field : row.fields) {
        const std::string key = rows::key_of(field.name);
        if (key == "id" || key == "disks" || key == "pegs") continue;
        std::string name = field.name;
        while (is_taken(name)) name.insert(0, "input_");
        result.emplace_back(std::move(name), rows::json_value(field));
    }
}

}  // namespace

std::string time_text(const Natural& moves, const Fraction& rate) {
    const Natural microseconds = moves * rate.denominator * 1'000'000 / rate.numerator;
    const Natural seconds = microseconds / 1'000'000;
    const std::uint64_t rest = (microseconds % 1'000'000).saturated();
    return duration_text(seconds) + (seconds < 60 && rest != 0 ? fmt::format(".{:06}", rest) : "");
}

JsonFields count_fields(const Count& found, const Fraction& rate) {
    const bool bounded = found.outcome != Outcome::no_solution;
    const bool timed = found.outcome == Outcome::done && found.moves;
    return {
        {"moves", found.moves},
        {"optimal", found.optimal},
        {"lower_bound", bounded ? JsonValue(found.lower_bound) : std::nullopt},
        {"method", name(found.method)},
        {"solutions", found.solutions},
        {"time", timed ? JsonValue(time_text(*found.moves, rate)) : std::nullopt},
    };
}

CountSummary count_batch(const Checker::Source& source, const CountOptions& options, Sink& sink) {
    if (options.format != Format::jsonl && options.format != Format::csv)
        throw InputError("a batch's results are written as jsonl or csv");
    const Fraction rate = parse_positive(options.rate, "the rate");
    BatchOptions reading;
    reading.defaults.puzzle = options.defaults;
    std::optional<rows::TableLayout> layout;
    if (options.format == Format::csv) {
        layout = {{"id"}, {"line", "input_error"}};
        for (const auto& field : counted_fields({}, rate)) layout->first.push_back(field.first);
    }
    rows::RowWriter writer(sink, layout);
    CountSummary summary;
    bool cancelled = false;
    const auto count_row = [&](const rows::Row& row) {
        if (cancelled) return;
        ++summary.rows;
        const auto bad_before = summary.bad_rows;
        const Field* id = rows::find_field(row.fields, "id");
        JsonFields result{
            {"id", id != nullptr && !id->is_blank() ? rows::json_value(*id) : row.line}};
        try {
            if (!row.error.empty()) throw InputError(row.error);
            const Counted counted =
                count_puzzle(rows::puzzle_of_row(row.fields, reading).puzzle(), options);
            const Outcome outcome = counted.found.outcome;
            cancelled = outcome == Outcome::cancelled;
            summary.unfinished +=
                outcome != Outcome::done && outcome != Outcome::no_solution ? 1 : 0;
            for (auto& field : counted_fields(counted, rate)) result.push_back(std::move(field));
        } catch (const InputError& error) {
            if (summary.bad_rows++ == 0)
                summary.first_error = fmt::format("line {}: {}", row.line, error.what());
            result.insert(result.end(), {{"line", row.line}, {"input_error", error.what()}});
        }
        add_own_fields(row, result);
        writer.write(std::move(result), summary.bad_rows == bad_before);
    };
    rows::Input stream(source, options.encoding);
    const auto advice = [](const Fields& /*header*/) {
        return "each puzzle needs that, or its start as 'from'";
    };
    rows::read_rows(stream, {{"disks"}, "from", advice}, count_row);
    writer.finish();
    return summary;
}

}  // namespace hanoi
