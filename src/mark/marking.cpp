#include "mark/marking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "grade/report_json.hpp"
#include "hanoi/solve.hpp"
#include "mark/outputs.hpp"
#include "mark/slips.hpp"
#include "notation/position_text.hpp"

namespace hanoi {
namespace {

/// Moves that more slips than this would print say too little.
constexpr std::size_t most_named_slips = 3;

bool has_note(const Report& report, Note note) {
    return std::count(report.notes.begin(), report.notes.end(), note) > 0;
}

/// What could not be read, if anything. That is no illegal move.
const Mistake* unread_text(const Report& report) {
    if (report.doubt) return &*report.doubt;
    return report.error && report.error->reason == "unreadable" ? &*report.error : nullptr;
}

/// The length of a known solution that is shorter than the report's, proven to be the least or not.
std::optional<Natural> shorter_length(const Report& report, const MarkOptions& options) {
    if (report.verdict != Verdict::solved) return std::nullopt;
    std::optional<Natural> known = report.minimum;
    if (!known) {
        const auto given = options.known_lengths.find(report.puzzle->sizes());
        known = given != options.known_lengths.end()
                    ? given->second
                    : count(*report.puzzle, {.budget = options.check.budget}).moves;
    }
    return known && *known < report.legal_moves ? known : std::nullopt;
}

std::string moves_feedback(const Report& report, const ProgramRun& run,
                           const std::optional<Natural>& shorter) {
    if (report.doubt && report.doubt->reason == "disk_order")
        return "Its disk 1 seems to be the largest. Number the disks from the smallest, or mark it "
               "with --disk-order.";
    if (const Mistake* unread = unread_text(report)) {
        return fmt::format(
            "Its output could not be read: line {} ({}) {}. Print one line for each move, such as "
            "\"Move disk 1 from A to C\"; other names for the pegs need --labels.",
            unread->line, unread->text, report.doubt ? unread->message : "is not one move");
    }
    const std::string moves = counted(report.legal_moves, "move");
    switch (report.verdict) {
        case Verdict::optimal:
            return fmt::format("Solved in {}, the minimum.", moves);
        case Verdict::solved:
            if (!shorter) return fmt::format("Solved in {}; no shorter solution is known.", moves);
            return fmt::format("Solved in {}, but {} enough.", moves,
                               abridged(*shorter) + (*shorter == 1 ? " is" : " are"));
        case Verdict::illegal:
            return fmt::format("Move {}{} is illegal: {}.", grouped(report.error->move),
                               report.error->text.empty() ? "" : " (" + report.error->text + ")",
                               report.error->message);
        case Verdict::unfinished:
            if (report.state->tower_peg() &&
                report.state->tower_peg() == report.puzzle->goal().tower_peg())
                return fmt::format("After {}, equal disks are not in the order of the goal.",
                                   moves);
            if (!has_note(report, Note::wrong_peg))
                return fmt::format("The goal is not reached after {}.", moves);
            return fmt::format("The tower ends on {}, but the goal is {}.",
                               report.labels[*report.state->tower_peg()],
                               goal_pegs_text(*report.puzzle, report.labels));
        default:
            break;
    }
    const auto* text = std::get_if<std::string>(&run.output);
    if (text == nullptr) return "It made no moves.";
    if (text->find_first_not_of(" \t\r\n") == std::string::npos)
        return run.call.empty() ? "It printed nothing." : "It printed no moves, and returned none.";
    const bool was_read = report.state.has_value();
    if (was_read && report.verdict == Verdict::no_answer)
        return "No move was found in what it printed.";
    return fmt::format("Its output could not be read: {}.", report.message);
}

MarkedRun marked(const ProgramRun& run, Report report, const MarkOptions& options) {
    std::string feedback = run.failure;
    const auto add = [&](std::string_view sentence) {
        feedback.append(feedback.empty() ? "" : " ").append(sentence);
    };
    const std::optional<Natural> shorter = shorter_length(report, options);
    const bool starved = run.starved && !report.accepted && !report.error;
    if (starved) add(trimmed("It asked for more input than it was given. " + options.input_advice));
    // After a failure, it is no news that moves are missing.
    if (!starved && (run.failure.empty() || report.error || report.doubt || !report.state))
        add(moves_feedback(report, run, shorter));
    const bool solved = report.verdict == Verdict::optimal || report.verdict == Verdict::solved;
    if (!run.failure.empty() && solved) add("The moves before that solve the puzzle.");
    if (report.stated_count && run.failure.empty()) {
        add(fmt::format("It gives the number of moves as {}, which is not how many it prints.",
                        grouped(*report.stated_count)));
    }
    if (solved && !report.format_ok.value_or(true))
        add(fmt::format("The form is not the one asked for: {}.", report.message));
    const bool too_long = !options.allow_longer && shorter;
    const bool passed = run.failure.empty() && report.accepted && !too_long && !report.stated_count;
    const bool unsure =
        run.failure.empty() && (starved || unread_text(report) != nullptr || !report.state);
    return {run.disks, std::move(report), passed,   std::move(feedback),
            unsure,    run.attempt,       run.kind, run.call};
}

/// Where several pegs may be the goal, the program may have meant any one of them.
std::vector<mark::Slip> find_slips(const std::vector<mark::Printout>& printouts,
                                   const Report& report) {
    const Puzzle& puzzle = *report.puzzle;
    const std::optional<int> source = puzzle.start().tower_peg();
    const std::optional<int> target = puzzle.goal().tower_peg();
    const bool moved = std::any_of(printouts.begin(), printouts.end(),
                                   [](const mark::Printout& one) { return !one.moves.empty(); });
    if (puzzle.rules() != Rules::classic() || puzzle.variant() != nullptr || !source || !target ||
        source == target || !moved)
        return {};
    return mark::slips_that_print(printouts, *source, tower_goals(puzzle));
}

void name_slips(const std::vector<mark::Slip>& slips, Marking& marking) {
    if (slips.size() > most_named_slips) return;
    if (slips.size() > 1) {
        marking.diagnosis =
            fmt::format("{} slips print these same moves, so the runs do not tell which it is.",
                        slips.size() == 2 ? "Two" : "Three");
    }
    for (const mark::Slip& slip : slips) {
        if (slips.size() > 1) marking.diagnosis += marking.slips.empty() ? " Either: " : " Or: ";
        marking.diagnosis += slip.explanation;
        marking.slips.emplace_back(slip.name);
    }
}

JsonValue or_null(const std::string& text) { return text.empty() ? JsonValue(std::nullopt) : text; }

}  // namespace

Marking mark_program(std::span<const ProgramRun> runs, const MarkOptions& options,
                     Checker& checker) {
    std::vector<mark::Output> outputs;
    outputs.reserve(runs.size());
    for (const ProgramRun& run : runs) outputs.push_back({run.disks, &run.output});
    std::vector<mark::GradedOutput> graded = mark::grade_outputs(outputs, options.check, checker);
    Marking marking;
    marking.sizes = runs.size();
    std::vector<mark::Printout> printouts;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const ProgramRun& run = runs[i];
        if (graded[i].moves)
            printouts.push_back(
                {run.disks, std::move(*graded[i].moves), run.failure.empty() && !run.starved});
        marking.runs.push_back(marked(run, std::move(graded[i].report), options));
        if (!marking.runs.back().passed &&
            run.disks <= marking.smallest_failing.value_or(max_disks)) {
            marking.smallest_failing = run.disks;
            marking.telling_failure = i;
        }
    }
    const auto faulty = std::find_if(marking.runs.begin(), marking.runs.end(), [](const auto& run) {
        return run.disks > 0 && !run.passed && !run.report.accepted && !run.report.doubt;
    });
    if (faulty != marking.runs.end()) name_slips(find_slips(printouts, faulty->report), marking);
    return marking;
}

JsonFields marked_run_fields(const MarkedRun& run) {
    JsonFields fields{{"disks", run.disks},
                      {"passed", run.passed},
                      {"feedback", run.feedback},
                      {"call", or_null(run.call)}};
    for (auto& field : report_fields(run.report)) {
        if (field.first != "disks") fields.push_back(std::move(field));
    }
    return fields;
}

JsonFields marking_fields(const Marking& marking) {
    return {{"passed", marking.passed()},
            {"smallest_failing", marking.smallest_failing},
            {"diagnosis", or_null(marking.diagnosis)},
            {"slips", marking.slips},
            {"sizes", marking.sizes},
            {"written_for", marking.written_for},
            {"note", or_null(marking.note)}};
}

}  // namespace hanoi
