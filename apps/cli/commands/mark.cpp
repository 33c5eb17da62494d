#include "mark/mark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "base/os/paths.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "commands/commands.hpp"
#include "commands/csv_file.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace hanoi::cli {
namespace {

std::vector<std::string> marks_format_names() { return {"table", "csv", "json"}; }

MarksFormat read_marks_format(const Arguments& arguments) {
    const std::string path = folded(arguments.get("output").value_or(""));
    const bool json = arguments.has("json");
    const std::string usual = json || path.ends_with(".json") || path.ends_with(".jsonl") ? "json"
                              : path.ends_with(".csv")                                    ? "csv"
                                                                                          : "table";
    const auto format = static_cast<MarksFormat>(
        choose(arguments.get("format").value_or(usual), marks_format_names(), "format"));
    if (json && format != MarksFormat::json)
        throw InputError("--json and --format disagree: keep one");
    return format;
}

/// A program may print some lines for each move of a good solution, and a little more.
RunSize run_size(const Description& description) {
    constexpr std::uint64_t most_moves = 1 << 22;
    const Count found = count(description.puzzle());
    if (found.outcome == Outcome::no_solution)
        throw InputError("these rules allow no way from the start to the goal");
    const Natural moves = found.moves.value_or(found.lower_bound);
    if (moves > most_moves) {
        throw InputError(fmt::format("{} take {}, which is past the limit of {} for one run",
                                     counted(*description.disks, "disk"), counted(moves, "move"),
                                     grouped(most_moves)));
    }
    const std::uint64_t mebibytes = std::min<std::uint64_t>(4 + moves.saturated() / 4096, 256);
    return {*description.disks, static_cast<std::size_t>(mebibytes << 20)};
}

Assignment read_assignment(const Arguments& arguments) {
    auto [description, typed] = read_described_range(arguments);
    const std::optional<int> known = description.known_disks();
    const IntRange disks = typed.value_or(known ? IntRange{*known, *known} : IntRange{1, 8});
    Assignment assignment{arguments.list("command..."), {}, 0, {}, show_progress};
    for (description.disks = disks.first; description.disks <= disks.last; ++*description.disks)
        assignment.sizes.push_back(run_size(description));
    description.disks = disks.first;
    assignment.options = {read_check_options(arguments, description),
                          arguments.has("allow-longer")};
    // Here --time-limit is the program's, and not that of the grader's searches.
    assignment.seconds = std::exchange(assignment.options.check.budget.seconds, {}).value_or(10);
    Checker().check("", assignment.options.check);  // Refuses wrong options before anything runs.
    if (assignment.command.empty())
        throw InputError("the program is missing: give it last, as in -- python3 hanoi.py {n}");
    if (arguments.has("each") != holds_placeholder(assignment.command, "{file}")) {
        throw InputError(
            "--each and {file} go together, as in --each 'class/*.py' -- python3 {file}");
    }
    return assignment;
}

/// Keeps -o from replacing a student's work.
void count_as_input(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        try {
            if (path != "-" && os::kind_of(path) == os::PathKind::regular_file)
                static_cast<void>(Input(path));
        } catch (const std::system_error&) {
            continue;  // A program need not be readable to run.
        }
    }
}

Status run_mark(const Arguments& arguments) {
    const Assignment assignment = read_assignment(arguments);
    const MarksFormat format = read_marks_format(arguments);
    const std::optional<std::string> pattern = arguments.get("each");
    const std::vector<std::string> files =
        pattern ? paths_matching(*pattern) : std::vector<std::string>();
    if (pattern && files.empty()) throw InputError("no file matches " + quote(*pattern));
    count_as_input(assignment.command);
    count_as_input(files);
    Output output(arguments.get("output"));

    std::vector<Submission> submissions;
    if (!pattern) submissions.push_back(mark_submission(assignment, std::nullopt));
    for (const std::string& file : files) submissions.push_back(mark_submission(assignment, file));
    const std::string text =
        pattern ? class_text(submissions, format) : runs_text(submissions[0], format);
    const bool to_file = arguments.get("output").value_or("-") != "-";
    write_whole(output, text, format == MarksFormat::csv && to_file);
    const bool passed = std::all_of(submissions.begin(), submissions.end(),
                                    [](const Submission& one) { return one.marking.passed(); });
    return passed ? Status::done : Status::negative;
}

}  // namespace

Command mark_command() {
    return {"mark",
            "Run and mark students' programs. No sandbox: they run as you.",
            "[options] -- COMMAND...",
            {"command..."},
            {{"-- python3 towers.py {n}", "mark a program for 1 to 8 disks"},
             {"--disks 1..12 --to any -- ./towers", "it reads n from standard input"},
             {"--each 'class/*.py' -o marks.csv -- python3 {file}", "a row for each student"}},
            {{"Marking",
              {{"each", "PATTERN", "mark every file that matches; it replaces {file}"},
               {"time-limit", "SECONDS", "for each run (default 10)"},
               {"allow-longer", "", "pass solutions that are longer than the minimum"},
               choice_option("format", "F", "{} (default: by -o's ending)", marks_format_names()),
               json_option(),
               output_option()}},
             puzzle_range_options("a range (default 1..8); each number replaces {n}, or else is "
                                  "the program's standard input"),
             rarely({"Reading its output", reading_options()})},
            run_mark};
}

}  // namespace hanoi::cli
