#include "watch/watch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/os/terminal.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "commands/commands.hpp"
#include "common.hpp"
#include "diagnosis.hpp"
#include "grade/grade.hpp"
#include "hanoi/check.hpp"
#include "hanoi/error.hpp"
#include "input.hpp"
#include "output.hpp"

namespace hanoi::cli {
namespace {

using terminal::Tone;

constexpr int default_watch_disks = 4;
constexpr double default_speed = 1.5;
constexpr std::size_t longest_answer = 64 << 20;

/// The positional argument, filed as a number of disks or as an answer's file.
Arguments with_subject(Arguments arguments) {
    if (const auto subject = arguments.get("subject")) {
        const bool number = subject->find_first_not_of("+-.,0123456789") == std::string::npos;
        arguments.set(number && *subject != "-" ? "disks" : "answer", *subject);
    }
    return arguments;
}

/// Returns whether it printed plain frames up to the last move.
bool show(const CaptionedSequence& sequence, const Arguments& arguments) {
    Playback playback;
    playback.first = moves_done(sequence, read_natural(arguments, "move").value_or(0));
    playback.last = sequence.plan.length();
    if (const auto take = read_natural(arguments, "take")) {
        playback.last = std::min(playback.last, playback.first + *take);
    }
    const auto speed = arguments.get("rate");
    playback.speed =
        speed ? std::clamp(parse_positive(*speed, "--rate").approximately, slowest, fastest)
              : default_speed;
    playback.paused = arguments.has("paused");
    if (const auto screen = arguments.has("plain") ? nullptr : terminal::Screen::open()) {
        watch_on_screen(sequence, playback, *screen);
        return false;
    }
    print_frames(sequence, playback);
    return playback.last == sequence.plan.length();
}

Status watch_solution(const Arguments& arguments) {
    Description description = read_description(arguments);
    description.disks = description.known_disks().value_or(default_watch_disks);
    const Puzzle puzzle = description.puzzle();
    const Labels labels = description.peg_labels();
    const Solution solution = solve(puzzle, read_solve_options(arguments));
    const Status status = report(solution, puzzle.variant());
    if (status != Status::done) return status;
    const std::string ending =
        fmt::format("Solved in {}, {}.", counted(*solution.moves, "move"),
                    solution.optimal ? "the proven minimum" : "which is not proven minimal");
    const CaptionedSequence sequence{MoveSequence::of_solution(puzzle, labels, solution),
                                     puzzle_title(puzzle, labels),
                                     {ending, Tone::good},
                                     std::nullopt};
    if (show(sequence, arguments)) print(ending + '\n');
    return Status::done;
}

terminal::Message ending_of(const Report& report) {
    if (const auto& error = report.error) {
        return {fmt::format("Move {} fails: {}. Line {}: {}", grouped(error->move), error->message,
                            error->line, error->text),
                Tone::bad};
    }
    return {verdict_text(report).headline, report.accepted ? Tone::good : Tone::bad};
}

Status watch_answer(const Arguments& arguments) {
    if (arguments.has("method") || arguments.has("exact") || arguments.has("effort")) {
        throw InputError(
            "--method, --exact and --effort are for a solution: an answer has its own moves");
    }
    CheckOptions options;
    options.puzzle = read_description(arguments);
    options.notation = parse_notation(arguments.get("notation").value_or("auto"));
    options.budget = read_budget(arguments);
    options.encoding = arguments.get("encoding").value_or("");
    options.keep_moves = true;
    const std::string path = *arguments.get("answer");
    Input input(path);
    if (path == "-" && os::is_terminal(os::Stream::input))
        note("type or paste the moves, then press Ctrl-D");
    std::size_t size = 0;
    const Checker::Source source = [&](std::span<char> buffer) {
        const std::size_t piece = input.read(buffer);
        size += piece;
        if (size <= longest_answer) return piece;
        throw InputError(input.name() + " is past the limit of 64 MiB for `watch`: use `check`");
    };
    const Report found = Checker().check(source, options);
    if (found.verdict == Verdict::ambiguous) throw InputError("ambiguous: " + found.message);
    if (found.verdict != Verdict::no_answer) {
        const Puzzle& puzzle = *found.puzzle;
        show({MoveSequence::of_answer(found),
              puzzle_title(puzzle, found.labels) + ", from " + input.name(), ending_of(found),
              found.error ? std::optional(found.error->text) : std::nullopt},
             arguments);
    }
    print(diagnosis(found, {}, options));
    return found.accepted ? Status::done : Status::negative;
}

Status run_watch(const Arguments& typed) {
    const Arguments arguments = with_subject(typed);
    return arguments.has("answer") ? watch_answer(arguments) : watch_solution(arguments);
}

}  // namespace

Command watch_command() {
    return {"watch",
            "Animate a solution, or replay an answer up to its faulty move.",
            "[DISKS | FILE] [options]",
            {"subject"},
            {{"5", "the solution, beside its call stack and binary counter"},
             {"64 --move 10^18", "join the monks part of the way through"},
             {"answer.txt -n 5", "replay anything that 'check' reads"}},
            {{"Watching",
              {{"answer", "FILE", "replay this answer or game log; - is standard input"},
               notation_option(),
               encoding_option(),
               {"move", "K", "start from the position after move K"},
               {"take", "M", "stop after M more moves"},
               {"rate", "R", "moves a second (default 1.5)"},
               {"paused", "", "wait for a key before the first move"},
               {"plain", "", "print one frame after another, even on a terminal"}}},
             puzzle_options(),
             variant_options(),
             rarely(solver_options())},
            run_watch};
}

}  // namespace hanoi::cli
