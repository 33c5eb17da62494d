#include "hanoi/report.hpp"

#include <algorithm>

#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "commands/commands.hpp"
#include "commands/csv_file.hpp"
#include "common.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

SummaryFormat read_summary_format(const Arguments& arguments) {
    if (const auto typed = arguments.get("format")) {
        const SummaryFormat format = parse_summary_format(*typed);
        if (format != SummaryFormat::json && arguments.has("json")) {
            throw InputError("--json and --format disagree: keep one");
        }
        return format;
    }
    const std::string path = folded(arguments.get("output").value_or(""));
    if (arguments.has("json") || path.ends_with(".json")) return SummaryFormat::json;
    if (path.ends_with(".csv")) return SummaryFormat::csv;
    if (path.ends_with(".html") || path.ends_with(".htm")) return SummaryFormat::html;
    for (const std::string_view ending : {".svg", ".png", ".pdf", ".xlsx"}) {
        if (!path.ends_with(ending)) continue;
        throw InputError(
            "a report is written as .txt, .json, .csv or .html; each chart of the "
            "page can be saved as SVG");
    }
    return SummaryFormat::table;
}

Status run_report(const Arguments& arguments) {
    std::vector<std::string> paths = arguments.list("files...");
    if (paths.empty() && os::is_terminal(os::Stream::input)) {
        throw InputError("name a file of results, of a model's replies, or a study's record");
    }
    if (paths.empty()) paths.emplace_back("-");
    const SummaryFormat format = read_summary_format(arguments);
    SummaryOptions options{read_names(arguments, "mean"), nullptr, arguments.has("each-list"),
                           arguments.get("answer-field").value_or("")};
    std::optional<Input> tasks;
    if (const auto path = arguments.get("tasks")) {
        if (path == "-" && std::count(paths.begin(), paths.end(), "-") > 0)
            throw InputError("the replies and --tasks cannot both be read from standard input");
        tasks.emplace(*path);
        options.tasks = [&](std::span<char> buffer) { return tasks->read(buffer); };
    }
    Summary summary(read_names(arguments, "by"), options);

    // There may be more files than can be open at once.
    Output output(arguments.get("output"));
    for (const std::string& path : paths) {
        Input input(path);
        output.refuse_if_read();
        summary.read([&](std::span<char> buffer) { return input.read(buffer); },
                     path == "-" ? input.name() : path, arguments.get("encoding").value_or(""));
    }
    const std::string text = summary.text(format);
    const bool to_file = arguments.get("output").value_or("-") != "-";
    write_whole(output, text, format == SummaryFormat::csv && to_file);
    const std::string error = summary.record_error();
    if (error.empty()) return Status::done;
    note("not every record could be read whole; the first fault is on " + error);
    return Status::bad_input;
}

}  // namespace

Command report_command() {
    return {"report",
            "Summarise answers or trials, in tables and charts.",
            "FILE... [--by FIELDS] [-o FILE]",
            {"files..."},
            {
                {"graded.jsonl --by model,disks", "accuracy, faults and moves"},
                {"replies.jsonl --each-list -o report.html", "grade, and draw charts"},
                {"scores.csv --by sub -o people.csv", "a row a participant"},
                {"records/* -o class.html", "a study, with a row for each person"},
            },
            {{"Options",
              {
                  {"by", "FIELDS", "the fields that tell groups apart, such as model,disks"},
                  {"mean", "FIELDS", "add the mean, deviation and median of numeric fields"},
                  encoding_option(),
                  choice_option("format", "F", "{} (default: by -o's ending)",
                                {"table", "json", "csv", "html"}),
                  json_option(),
                  output_option(),
              }},
             {"Answers that are not yet graded",
              {{"answer-field", "NAME", "the field that holds the answer or the record"},
               {"tasks", "FILE", "take rows' puzzles from here, by custom_id or id"},
               {"each-list", "", "also show where right and wrong lists fall in the reasoning"}}}},
            run_report};
}

}  // namespace hanoi::cli
