#include <fmt/format.h>

#include "base/json_writer.hpp"
#include "base/numbers.hpp"
#include "base/text_table.hpp"
#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

std::string time_text(const Natural& moves, const Fraction& rate) {
    const Natural microseconds = moves * rate.denominator * 1'000'000 / rate.numerator;
    const Natural seconds = microseconds / 1'000'000;
    const std::uint64_t rest = (microseconds % 1'000'000).saturated();
    return duration_text(seconds) + (seconds < 60 && rest != 0 ? fmt::format(".{:06}", rest) : "");
}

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
        const Count found = count_for(description, options_);
        const Status status = report(found);
        if (status == Status::done && with_solutions_ && !found.solutions) {
            note("counting the shortest solutions needs a longer search; --exact allows it");
        }
        if (json_) {
            print(JsonValue::object(fields(found)).text() + '\n');
        } else if (status == Status::done) {
            print(sentences(found));
        }
        return status;
    }

    /// Goes on past a size that has no solution, but not past one that exceeds the budget.
    [[nodiscard]] Status count_range(Description description, const IntRange& disks) const {
        Description unsized = description;
        unsized.disks.reset();
        if (disks.first != disks.last && unsized.known_disks())
            throw InputError("a position has one number of disks: for a range, name a peg instead");
        TableRows rows{{"Disks", "Moves", "Time", "Minimum?"}};
        if (with_solutions_) rows[0].insert(rows[0].begin() + 2, "Solutions");
        Status status = Status::done;
        std::optional<Count> stopped;
        for (int size = disks.first; size <= disks.last && !stopped; ++size) {
            description.disks = size;
            SolveOptions options = options_;
            if (options.budget.work_dir) *options.budget.work_dir += fmt::format("/{}-disks", size);
            const Count found = count_for(description, options);
            if (found.outcome == Outcome::no_solution) {
                status = Status::negative;
            } else if (found.outcome != Outcome::done) {
                stopped = found;
            }
            if (json_) {
                JsonFields all = fields(found);
                all.emplace(all.begin(), "disks", size);
                print(JsonValue::object(all).text() + '\n');
            } else {
                rows.push_back(row(size, found));
            }
        }
        if (!json_) print(table_text(rows, with_solutions_ ? ">>>>" : ">>>"));
        return stopped ? report(*stopped) : status;
    }

private:
    [[nodiscard]] Count count_for(const Description& description,
                                  const SolveOptions& options) const {
        return (with_solutions_ ? count_solutions : count)(description.puzzle(), options);
    }

    [[nodiscard]] JsonFields fields(const Count& found) const {
        const bool bounded = found.outcome != Outcome::no_solution;
        const bool done = found.outcome == Outcome::done;
        return {
            {"moves", found.moves},
            {"optimal", found.optimal},
            {"lower_bound", bounded ? JsonValue(found.lower_bound) : std::nullopt},
            {"method", name(found.method)},
            {"solutions", found.solutions},
            {"time", done ? JsonValue(time_text(*found.moves, rate_)) : std::nullopt},
        };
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

Status run_count(const Arguments& arguments) {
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
             {"--from AB --to BA --solutions", "count the shortest solutions too"}},
            {{"Output",
              {{"solutions", "", "also count the shortest solutions"},
               {"rate", "R", "moves a second, for the time (default 1)"},
               json_option()}},
             puzzle_range_options("0 to 10000 disks, or a range such as 1..10"),
             solver_options()},
            run_count};
}

}  // namespace hanoi::cli
