#include <fmt/format.h>

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "base/text_table.hpp"
#include "base/words.hpp"
#include "batch/batch.hpp"
#include "commands/check_batch.hpp"
#include "commands/commands.hpp"
#include "commands/csv_file.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "notation/notation.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

/// Counts as the options ask, and words the results.
class Counter {
public:
    explicit Counter(const Arguments& arguments)
        : typed_rate_(arguments.get("rate").value_or("1")),
          rate_(parse_positive(typed_rate_, "--rate")),
          with_solutions_(arguments.has("solutions")),
          json_(arguments.has("json")),
          options_(read_solve_options(arguments)) {}

    [[nodiscard]] Status count_one(const Description& description) const {
        const Puzzle puzzle = description.puzzle();
        const Count found = count_for(puzzle, options_);
        const Status status = report(found, puzzle.variant());
        if (status == Status::done && with_solutions_ && !found.solutions) {
            note("counting the shortest solutions needs a longer search; --exact allows it");
        }
        if (json_) {
            print(JsonValue::object(count_fields(found, rate_)).text() + '\n');
        } else if (status == Status::done) {
            print(sentences(found));
        }
        return status;
    }

    /// Goes on past a size that has no solution, but not past one that exceeds the budget.
    [[nodiscard]] Status count_range(Description description, const IntRange& disks) const {
        Description unsized = description;
        unsized.disks.reset();
        const bool only_usual = is_london(unsized) && !unsized.from && !unsized.to;
        if (disks.first != disks.last && !only_usual && unsized.known_disks())
            throw InputError("a position has one number of disks: for a range, name a peg instead");
        TableRows rows{{"Disks", "Moves", "Time", "Minimum?"}};
        if (with_solutions_) rows[0].insert(rows[0].begin() + 2, "Solutions");
        Status status = Status::done;
        std::optional<Count> stopped;
        for (int size = disks.first; size <= disks.last && !stopped; ++size) {
            description.disks = size;
            SolveOptions options = options_;
            if (options.budget.work_dir) *options.budget.work_dir += fmt::format("/{}-disks", size);
            const Count found = count_for(description.puzzle(), options);
            if (found.outcome == Outcome::no_solution) {
                status = Status::negative;
            } else if (found.outcome != Outcome::done) {
                stopped = found;
            }
            if (json_) {
                JsonFields all = count_fields(found, rate_);
                all.emplace(all.begin(), "disks", size);
                print(JsonValue::object(all).text() + '\n');
            } else {
                rows.push_back(row(size, found));
            }
        }
        if (!json_) print(table_text(rows, with_solutions_ ? ">>>>" : ">>>"));
        return stopped ? report(*stopped, description.puzzle().variant()) : status;
    }

private:
    [[nodiscard]] Count count_for(const Puzzle& puzzle, const SolveOptions& options) const {
        return (with_solutions_ ? count_solutions : count)(puzzle, options);
    }

    [[nodiscard]] std::string sentences(const Count& found) const {
        std::string text = fmt::format(
            "{} move{} ({}; method: {})\nAt {} move{} a second: {}\n", grouped(*found.moves),
            *found.moves == 1 ? "" : "s", found.optimal ? "the proven minimum" : "an upper bound",
            name(found.method), printable(typed_rate_), typed_rate_ == "1" ? "" : "s",
            time_text(*found.moves, rate_));
        if (!with_solutions_) return text;
        return text + fmt::format("Shortest solutions: {}\n", solutions_text(found));
    }

    [[nodiscard]] std::vector<std::string> row(int disks, const Count& found) const {
        const bool done = found.outcome == Outcome::done;
        std::vector<std::string> cells{std::to_string(disks), done ? grouped(*found.moves) : "-"};
        if (with_solutions_) cells.push_back(done ? solutions_text(found) : "-");
        cells.push_back(done ? time_text(*found.moves, rate_) : "-");
        if (found.outcome == Outcome::no_solution) {
            cells.emplace_back("no solution");
        } else {
            cells.push_back(done && found.optimal ? "proven"
                                                  : "at least " + grouped(found.lower_bound));
        }
        return cells;
    }

    static std::string solutions_text(const Count& found) {
        return found.solutions ? grouped(*found.solutions) : "not known";
    }

    std::string typed_rate_;
    Fraction rate_;
    bool with_solutions_;
    bool json_;
    SolveOptions options_;
};

Status count_file(const Arguments& arguments) {
    if (default_budget().cluster != nullptr)
        throw InputError("hanoi-mpi counts one puzzle at a time: use hanoi for --batch");
    const CountOptions options{
        read_description(arguments),  read_solve_options(arguments),
        arguments.has("solutions"),   arguments.get("rate").value_or("1"),
        read_batch_format(arguments), arguments.get("encoding").value_or("")};
    Input input(*arguments.get("batch"));
    Output output(arguments.get("output"));
    CsvFile marked(output);
    const bool may_mark = options.format == Format::csv && writes_csv_file(arguments);
    const CountSummary summary =
        count_batch([&](std::span<char> buffer) { return input.read(buffer); }, options,
                    may_mark ? static_cast<Sink&>(marked) : output);
    marked.finish();
    output.finish();
    if (summary.rows == 0) note("the batch has no rows");
    if (summary.unfinished > 0)
        note(fmt::format("the budget ran out for {} of {} (see outcome)",
                         grouped(summary.unfinished), counted(summary.rows, "row")));
    if (summary.bad_rows == 0) return summary.unfinished > 0 ? Status::out_of_budget : Status::done;
    note(fmt::format("{} could not be read (see input_error); the first is on {}",
                     counted(summary.bad_rows, "row"), summary.first_error));
    return Status::bad_input;
}

Status run_count(const Arguments& arguments) {
    if (arguments.has("batch")) return count_file(arguments);
    for (const char* option : {"format", "output", "encoding"}) {
        if (arguments.has(option))
            throw InputError(
                fmt::format("--{} is for many puzzles: name their file with --batch", option));
    }
    if (arguments.get("disks").value_or("").find("..") == std::string::npos) {
        const Description description = read_sized_description(arguments);
        return Counter(arguments).count_one(description);
    }
    const auto [description, disks] = read_described_range(arguments);
    return Counter(arguments).count_range(description, *disks);
}

}  // namespace

Command count_command() {
    return {"count",
            "Count the moves, and say whether that is the proven minimum.",
            "[DISKS] [options]",
            {"disks"},
            {{"64", "how long the monks need"},
             {"1..10", "a table"},
             {"100 --pegs 4 --json", "for a script"},
             {"--from AB --to BA --solutions", "count the shortest solutions too"},
             {"--batch puzzles.jsonl --exact -o table.csv", "a table for a paper"}},
            {{"Output",
              {{"solutions", "", "also count the shortest solutions"},
               {"rate", "R", "moves a second, for the time (default 1)"},
               json_option()}},
             {"Many puzzles",
              {{"batch", "FILE", "a table for the puzzles of a JSONL or CSV file"},
               choice_option("format", "F", "write {} (default: jsonl, or csv for -o NAME.csv)",
                             {"jsonl", "csv"}),
               encoding_option(),
               output_option()}},
             puzzle_range_options("0 to 10000 disks, or a range such as 1..10"),
             variant_options(),
             solver_options()},
            run_count};
}

}  // namespace hanoi::cli
