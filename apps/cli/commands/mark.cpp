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

std::vector<std::string> marks_format_names() { return {"table", "csv", "json", "gradescope"}; }

MarksFormat read_marks_format(const Arguments& arguments) {
    const std::string path = folded(arguments.get("output").value_or(""));
    if (path.ends_with(".xlsx") || path.ends_with(".ods"))
        throw InputError(
            "a gradebook is written as CSV, which a spreadsheet opens: end -o in .csv");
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

/// The length of the best solution that is known, if any is.
std::optional<Natural> known_length(const Description& description) {
    constexpr std::uint64_t most_moves = 1 << 22;
    const Count found = count(description.puzzle());
    if (found.outcome == Outcome::no_solution)
        throw InputError(
            fmt::format("with -n {}, these rules allow no way from the start to the goal",
                        description.puzzle().sizes()));
    const Natural moves = found.moves.value_or(found.lower_bound);
    if (moves > most_moves) {
        throw InputError(fmt::format("{} take {}, which is past the limit of {} for one run",
                                     counted(*description.disks, "disk"), counted(moves, "move"),
                                     grouped(most_moves)));
    }
    return found.moves;
}

/// With a line end for each \n, and one at the end.
std::string read_program_input(std::string text) {
    for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;)
        text.replace(at, 2, "\n");
    if (text.size() > 2000) throw InputError("--input is past the limit of 2,000 bytes");
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

Assignment read_assignment(const Arguments& arguments) {
    auto [description, typed] = read_described_range(arguments);
    const std::optional<int> known = description.known_disks();
    const IntRange disks = typed.value_or(known ? IntRange{*known, *known} : IntRange{1, 8});
    Assignment assignment;
    MarkOptions& options = assignment.options;
    for (int size = disks.first; size <= disks.last; ++size) {
        description.disks = assignment.sizes.emplace_back(size);
        if (const auto length = known_length(description)) options.known_lengths[size] = *length;
    }
    description.disks = disks.first;
    options.check = read_check_options(arguments, description);
    options.allow_longer = arguments.has("allow-longer");
    options.input_advice = "--input can answer a menu.";
    // Here the budget's options are the programs', and not those of the grader's searches.
    const Budget budget = std::exchange(options.check.budget, {});
    assignment.seconds = budget.seconds.value_or(10);
    assignment.memory = budget.memory.value_or(1 << 30);
    assignment.threads = budget.threads;
    Checker().check("", options.check);  // Refuses wrong options before anything runs.
    assignment.program_name = arguments.get("program").value_or("");
    if (const auto input = arguments.get("input")) assignment.input = read_program_input(*input);
    assignment.points =
        parse_positive(arguments.get("points").value_or("100"), "--points").approximately;
    assignment.shared = read_names(arguments, "share");
    for (const std::string& path : assignment.shared) {
        if (!os::name_exists(path))
            throw InputError(fmt::format("--share: there is no {}", quote(path)));
    }
    assignment.on_progress = show_progress;
    return assignment;
}

/// Who is marked.
struct Marked {
    enum class Form : std::uint8_t { command, each, one_student, whole_class };

    Form form = Form::command;
    std::vector<Student> students = {};
    /// A whole class's.
    std::string folder = {};
};

Marked read_marked(const Arguments& arguments, MarksFormat format) {
    using Form = Marked::Form;
    const std::vector<std::string> words = arguments.list("command...");
    const std::optional<std::string> pattern = arguments.get("each");
    if (words.empty()) {
        throw InputError(
            "the program is missing: give a class's folder, a student's file, or a command as in "
            "-- python3 hanoi.py {n}");
    }
    if (pattern.has_value() != holds_placeholder(words, "{file}"))
        throw InputError(
            "--each and {file} go together, as in --each 'class/*.py' -- python3 {file}");
    if (pattern) {
        std::vector<Student> students = students_matching(*pattern);
        if (students.empty()) throw InputError("no file matches " + quote(*pattern));
        if (students.size() > 1 && format == MarksFormat::gradescope)
            throw InputError("Gradescope's results are one student's, but several files match " +
                             quote(*pattern));
        return {Form::each, std::move(students)};
    }
    const std::string& path = words[0];
    const bool is_work = os::is_folder(path) || language_of(path) || is_packed(path);
    if (arguments.has("--") || (!is_work && os::find_program(path))) return {};
    if (words.size() > 1)
        throw InputError(
            fmt::format("unexpected argument {}: give one folder that holds the whole class, or a "
                        "command after --",
                        quote(words[1])));
    if (!os::name_exists(path))
        throw InputError(
            fmt::format("there is no folder or file {}; a command goes after --", quote(path)));
    if (!os::is_folder(path) && !language_of(path))
        throw InputError(
            fmt::format("{} is neither a folder nor a program's source: unpack an archive first, "
                        "and give a command after --",
                        quote(path)));
    if (!os::is_folder(path) || format == MarksFormat::gradescope)
        return {Form::one_student, {student_at(path)}};
    auto [students, passed_over] = roster_of(path);
    if (students.empty())
        throw InputError(fmt::format("the folder {} holds no student's work", quote(path)));
    std::erase_if(passed_over, [&](const std::string& name) {
        return os::resolved_path(path + '/' + name) ==
               os::resolved_path(arguments.get("output").value_or("-"));
    });
    for (const std::string& name : passed_over)
        note(quote(name) + " is not taken for a student's work");
    return {Form::whole_class, std::move(students), path};
}

/// Keeps an `Output` from replacing a file under any of its names.
void count_as_input(const std::string& path) {
    try {
        if (path != "-" && os::kind_of(path) == os::PathKind::regular_file)
            static_cast<void>(Input(path));
    } catch (const std::system_error&) {
        return;  // A program need not be readable to run.
    }
}

/// The paths of `work` are resolved.
void refuse_among_work(const std::string& option, const std::string& path,
                       const std::vector<HandedIn>& work) {
    const std::string written = os::resolved_path(path);
    for (const HandedIn& part : work) {
        if (!os::is_within(written, part.path)) continue;
        throw InputError(fmt::format("{} {} is {} a student's work: write it elsewhere", option,
                                     quote(path),
                                     part.name.empty() ? "among" : "the same file as"));
    }
}

/// Refuses what would change a student's work, and gives the path of each student's feedback.
std::vector<std::string> prepare_outputs(const Arguments& arguments, const Marked& marked) {
    for (const std::string& word : arguments.list("command...")) count_as_input(word);
    std::vector<HandedIn> work;
    for (const Student& student : marked.students) {
        count_as_input(student.file);
        for (const HandedIn& part : student.work)
            work.push_back({os::resolved_path(part.path), part.name});
    }
    const std::string gradebook = arguments.get("output").value_or("-");
    if (gradebook != "-") refuse_among_work("-o", gradebook, work);
    // With one command, any source file may be a part of the program.
    if (language_of(gradebook))
        throw InputError(
            fmt::format("-o {} has the name of a program, and may be the same file as one: give it "
                        "another ending",
                        quote(gradebook)));
    const std::optional<std::string> folder = arguments.get("feedback");
    if (!folder) return {};
    if (marked.students.empty())
        throw InputError("--feedback needs students: give a folder, or --each");
    if (marked.form == Marked::Form::whole_class &&
        os::is_within(os::resolved_path(*folder), os::resolved_path(marked.folder)))
        throw InputError(
            fmt::format("--feedback {} is in the class's folder, where it would be taken for a "
                        "student: put it beside that folder",
                        quote(*folder)));
    std::vector<std::string> paths = feedback_names(marked.students);
    for (std::string& path : paths) {
        path.insert(0, *folder + '/');
        refuse_among_work("--feedback", path, work);
        if (os::resolved_path(path) == os::resolved_path(gradebook))
            throw InputError("-o names a student's feedback file");
        if (os::name_exists(path) && !is_feedback(read_file(path)))
            throw InputError(
                fmt::format("{} is not as mark wrote it, and would be replaced: move it, or choose "
                            "another folder",
                            quote(path)));
    }
    os::make_folders(*folder);
    return paths;
}

Status run_mark(const Arguments& arguments) {
    using Form = Marked::Form;
    Assignment assignment = read_assignment(arguments);
    const MarksFormat format = read_marks_format(arguments);
    const Marked marked = read_marked(arguments, format);
    if (marked.form == Form::command || marked.form == Form::each)
        assignment.command = arguments.list("command...");
    const std::vector<std::string> feedback_paths = prepare_outputs(arguments, marked);
    for (const std::string& path : {marked.folder, arguments.get("output").value_or(""),
                                    arguments.get("feedback").value_or("")}) {
        if (!path.empty()) assignment.hidden.push_back(os::resolved_path(path));
    }
    if (const std::vector<std::string> gaps = os::Sandbox::gaps(); !gaps.empty()) {
        note(fmt::format(
            "this system cannot confine a program, which may {}; on Linux 5.13 or later it can",
            listed(gaps, "and")));
    }
    std::vector<Submission> submissions;
    {
        Output output(arguments.get("output"));
        submissions = marked.form == Form::command ? std::vector{mark_by_command(assignment)}
                                                   : mark_class(assignment, marked.students);
        const bool is_class = marked.form == Form::each || marked.form == Form::whole_class;
        const std::string text =
            is_class ? class_text(submissions, format, marked.form == Form::whole_class)
                     : runs_text(submissions[0], format);
        write_whole(output, text,
                    format == MarksFormat::csv && arguments.get("output").value_or("-") != "-");
    }
    for (std::size_t i = 0; i < feedback_paths.size(); ++i) {
        Output output(feedback_paths[i]);
        write_whole(output, feedback_text(submissions[i]), false);
    }
    const auto unsure = std::count_if(submissions.begin(), submissions.end(),
                                      [](const Submission& one) { return one.needs_review; });
    if (unsure > 0 && marked.form == Form::whole_class)
        note(fmt::format("{} could not be marked with certainty, and should be reviewed",
                         counted(unsure, "submission")));
    const bool passed = std::all_of(submissions.begin(), submissions.end(),
                                    [](const Submission& one) { return one.marking.passed(); });
    return passed ? Status::done : Status::negative;
}

}  // namespace

Command mark_command() {
    return {"mark",
            "Build, run and mark students' programs.",
            "[options] FOLDER | FILE | -- COMMAND...",
            {"command..."},
            {{"class -o marks.csv", "a class from Moodle or Canvas"},
             {"towers.py", "one program, for 1 to 8 disks"},
             {"-n 1..12 -- ./towers {n}", "any language, by your own command"},
             {"--each 'class/*.rb' -- ruby {file}", "that command for each student"}},
            {{"Marking",
              {{"input", "TEXT", "a program's input, such as '1\\n{n}' for a menu"},
               {"time-limit", "SECONDS", "for each run (default 10)"},
               {"memory", "SIZE", "for each run (default 1G)"},
               {"allow-longer", "", "pass solutions that are longer than a known one"},
               {"points", "N", "for a program that passes every size (default 100)"},
               {"feedback", "DIR", "write a text file for each student"},
               choice_option("format", "F", "{} (default: by -o)", marks_format_names()),
               json_option(),
               output_option()}},
             puzzle_range_options("a range (default 1..8)"),
             variant_options(),
             rarely({"Finding and running programs",
                     {{"program", "PATTERN", "its name, where several files could be the program"},
                      {"each", "PATTERN", "run the command for each match; it replaces {file}"},
                      {"share", "PATHS", "more files and folders that programs may read"},
                      {"threads", "N", "programs to run at a time (default: all cores)"}}}),
             rarely({"Reading its output", reading_options()})},
            run_mark};
}

}  // namespace hanoi::cli
