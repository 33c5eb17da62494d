#include "commands/check_batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <set>

#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "commands/csv_file.hpp"
#include "common.hpp"
#include "hanoi/batch.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "output.hpp"
#include "view/option_words.hpp"

namespace hanoi::cli {
namespace {

using Tally = std::map<Verdict, std::uint64_t>;

constexpr std::array verdicts{Verdict::optimal, Verdict::solved,    Verdict::unfinished,
                              Verdict::illegal, Verdict::no_answer, Verdict::ambiguous};

/// A count of rows on a terminal, rewritten ten times a second and wiped at the end.
class RowCounter {
public:
    RowCounter() = default;
    RowCounter(const RowCounter&) = delete;
    RowCounter& operator=(const RowCounter&) = delete;
    ~RowCounter() {
        if (shown_) os::write_error('\r' + std::string(width_, ' ') + '\r');
    }

    void show(std::uint64_t rows) {
        const auto now = std::chrono::steady_clock::now();
        if (shown_ && now - *shown_ < std::chrono::milliseconds(100)) return;
        shown_ = now;
        const std::string text = "Graded " + counted(rows, "row");
        width_ = text.size();
        os::write_error('\r' + text);
    }

private:
    std::optional<std::chrono::steady_clock::time_point> shown_;
    std::size_t width_ = 0;
};

std::string table_line(const std::string& title, Tally tally, std::uint64_t correct) {
    std::uint64_t rows = 0;
    std::string cells;
    for (const Verdict verdict : verdicts) {
        rows += tally[verdict];
        cells += fmt::format(" {:>10}", grouped(tally[verdict]));
    }
    return fmt::format("{:>5} {:>9}{} {:>6.1f}%\n", title, grouped(rows), cells,
                       100 * static_cast<double>(correct) / static_cast<double>(rows));
}

Status summarise(const BatchSummary& summary) {
    std::string table = fmt::format("{:>5} {:>9}", "disks", "rows");
    for (const Verdict verdict : verdicts) table += fmt::format(" {:>10}", name(verdict));
    table += " correct\n";
    Tally all;
    std::uint64_t correct = 0;
    for (const auto& [disks, tally] : summary.verdicts) {
        table += table_line(std::to_string(disks), tally, summary.correct.at(disks));
        correct += summary.correct.at(disks);
        for (const auto& [verdict, rows] : tally) all[verdict] += rows;
    }
    if (!all.empty()) os::write_error(table + table_line("all", all, correct));
    if (summary.performed > 0) {
        os::write_error(fmt::format(
            "As performed: {} of {} solved by the player's own moves, {} of them perfectly.\n",
            grouped(summary.performed_solved), grouped(summary.performed),
            grouped(summary.performed_perfect)));
    }
    if (summary.records > 0) {
        os::write_error(fmt::format("Records: {}, of which {} did not reach the end.\n",
                                    grouped(summary.records), grouped(summary.incomplete_records)));
    }
    if (!summary.advice.empty()) note(summary.advice.front());
    if (summary.advice.size() > 1) {
        note(fmt::format("the results of {} hold such advice too",
                         counted(summary.advice.size() - 1, "other file")));
    }
    if (summary.practice_trials != 0) {
        fmt::print(stderr, "Left out of this summary: {}.\n",
                   counted(summary.practice_trials, "practice trial"));
    } else if (all.empty() && summary.bad_rows + summary.records == 0) {
        note("the batch has no rows");
    }
    if (summary.repeated_trials != 0) {
        note(fmt::format("a run was given more than once, so {} that came again {} left out",
                         counted(summary.repeated_trials, "trial"),
                         summary.repeated_trials == 1 ? "is" : "are"));
    }
    if (summary.unanswered_tasks != 0) {
        note(fmt::format("no row answers {}", counted(summary.unanswered_tasks, "task")));
    }
    if (summary.bad_rows != 0) {
        note(fmt::format("{} could not be read (see input_error); the first is on {}",
                         counted(summary.bad_rows, "row"), summary.first_error));
    }
    if (all[Verdict::ambiguous] != 0) {
        note(fmt::format(
            "{} could not be read for sure: see `message` for the line, and how to settle it",
            counted(all[Verdict::ambiguous], "answer")));
    }
    return summary.bad_rows + all[Verdict::ambiguous] == 0 ? Status::done : Status::bad_input;
}

void read_trial_options(const Arguments& arguments, BatchOptions& options) {
    options.state_field = arguments.get("state-field").value_or("");
    options.move_fields = read_names(arguments, "move-fields");
    options.group = read_names(arguments, "group");
    options.step_field = arguments.get("step-field").value_or("");
    options.time_field = arguments.get("time-field").value_or("");
    options.time_unit = parse_time_unit(arguments.get("time-unit").value_or("ms"));
    options.time_since = parse_time_since(arguments.get("time-since").value_or("trial"));
}

/// Each file is opened now, so that it is known to exist and cannot become the output. Of several,
/// only the one that is being read is kept open.
std::vector<BatchFile> batch_files(const Arguments& arguments) {
    std::vector<std::string> paths = arguments.list("files...");
    paths.insert(paths.begin(), *arguments.get("batch"));
    if (paths.size() > 1 && std::count(paths.begin(), paths.end(), "-") > 0) {
        throw InputError("standard input can only be the one file of a batch");
    }
    struct OpenFile {
        std::string path;
        std::optional<Input> input;
    };
    const auto current = std::make_shared<OpenFile>();
    const auto open = [current](const std::string& path) -> Input& {
        if (!current->input || current->path != path) current->input.emplace(path);
        current->path = path;
        return *current->input;
    };
    std::vector<BatchFile> files;
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        if (!seen.insert(path).second) throw InputError(quote(path) + " is given twice");
        open(path);
        files.push_back(
            {path, [open, path](std::span<char> buffer) { return open(path).read(buffer); }});
    }
    return files;
}

}  // namespace

bool writes_csv_file(const Arguments& arguments) {
    return folded(arguments.get("output").value_or("")).ends_with(".csv");
}

Format read_batch_format(const Arguments& arguments) {
    if (const auto typed = arguments.get("format")) {
        const bool csv = choose(*typed, {"jsonl", "json", "csv"}, "format") == 2;
        if (csv && arguments.has("json")) throw InputError("--json and --format csv disagree");
        return csv ? Format::csv : Format::jsonl;
    }
    const bool csv = writes_csv_file(arguments) || arguments.has("excel");
    return csv && !arguments.has("json") ? Format::csv : Format::jsonl;
}

OptionGroup batch_options() {
    return {"Many answers",
            {
                {"batch", "FILE", "grade each row of one or more JSONL or CSV files"},
                {"answer-field", "NAME", "the field that holds the answer (default: answer)"},
                {"from-field", "NAME", "the field that holds the start (default: from)"},
                {"tasks", "FILE", "take rows' puzzles from here, by custom_id or id"},
                {"to-field", "NAME", "the field that holds the goal (default: to)"},
                {"per-move", "", "write one row a move, with its time and distance"},
                {"each-list", "", "write one row for each list in a reply or its reasoning"},
                {"excel", "", "write CSV in which Excel turns no id into a date"},
                choice_option("format", "F", "write {} (default: jsonl, or csv for -o NAME.csv)",
                              {"jsonl", "csv"}),
                output_option(),
            }};
}

OptionGroup trial_options() {
    return {"People's trials",
            {
                {"state-field", "NAME", "rows are single positions, held in this field"},
                {"move-fields", "NAMES", "rows are single moves: the fields SOURCE,TARGET"},
                {"group", "NAMES", "the fields that tell trials apart, such as sub,trial"},
                {"step-field", "NAME", "a step number that starts again opens a new trial"},
                {"time-field", "NAME", "the time of a row's move, or of each in its answer's list"},
                choice_option("time-unit", "U", "times are in {} (default: ms)",
                              words_of(Choice::time_unit)),
                choice_option("time-since", "T", "they count from {} (default: trial)",
                              words_of(Choice::time_since)),
            }};
}

bool is_batch(const Arguments& arguments) {
    if (arguments.has("batch")) return true;
    for (const OptionGroup& group : {batch_options(), trial_options()}) {
        for (const Option& option : group.options) {
            if (!arguments.has(option.name)) continue;
            throw InputError(
                fmt::format("--{} is for many answers: name their file with --batch", option.name));
        }
    }
    return false;
}

Status run_batch(const Arguments& arguments, const CheckOptions& defaults) {
    BatchOptions options;
    options.defaults = defaults;
    options.answer_field = arguments.get("answer-field").value_or(options.answer_field);
    options.to_field = arguments.get("to-field").value_or(options.to_field);
    options.from_field = arguments.get("from-field").value_or("");
    read_trial_options(arguments, options);
    options.per_move = arguments.has("per-move");
    options.each_list = arguments.has("each-list");
    options.excel = arguments.has("excel");
    options.format = read_batch_format(arguments);

    const std::vector<BatchFile> files = batch_files(arguments);
    std::optional<Input> tasks;
    if (const auto path = arguments.get("tasks")) {
        if (path == "-" && arguments.get("batch") == "-") {
            throw InputError("--batch and --tasks cannot both read standard input");
        }
        tasks.emplace(*path);
        options.tasks = [&](std::span<char> buffer) { return tasks->read(buffer); };
    }
    Output output(arguments.get("output"));
    CsvFile marked(output);
    const bool may_mark =
        options.format == Format::csv && writes_csv_file(arguments) && !options.excel;
    Sink& sink = may_mark ? static_cast<Sink&>(marked) : output;
    BatchSummary summary;
    {
        RowCounter counter;
        // Rows that go to the terminal are their own progress.
        const bool rows_shown =
            arguments.get("output").value_or("-") == "-" && os::is_terminal(os::Stream::output);
        if (os::is_terminal(os::Stream::error) && !rows_shown) {
            options.on_row = [&](std::uint64_t rows) { counter.show(rows); };
        }
        summary = files.size() == 1 ? check_batch(files[0].source, options, sink)
                                    : check_batch_files(files, options, sink);
    }
    marked.finish();
    output.finish();
    return summarise(summary);
}

}  // namespace hanoi::cli
