#include "grade/verdict_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "grade/task.hpp"
#include "hanoi/solve.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"

namespace hanoi {
namespace {

/// Whether the whole list is legal, and proven to be a shortest way to where it ends.
bool is_shortest_to_its_end(const Report& report, const Budget& budget) {
    if (report.error) return false;
    SolveOptions options;
    options.budget = budget;
    const Count found =
        count(Puzzle(report.puzzle->rules(), report.puzzle->start(), *report.state), options);
    return found.optimal && found.moves == Natural(report.legal_moves);
}

std::string wrong_peg_text(const Report& report, bool perfect) {
    return fmt::format("{} {}, but the goal is {}.",
                       perfect ? "This is a perfect solution to" : "The whole tower stands on",
                       report.labels[*report.state->tower_peg()],
                       goal_pegs_text(*report.puzzle, report.labels));
}

std::string wrong_count_text(const Report& report) {
    const std::string stated =
        "The answer says that it has " + counted(report.stated_count.value_or(0), "move");
    // A list that stops at a fault or a gap has more moves than were played.
    if (report.error || std::count(report.notes.begin(), report.notes.end(), Note::elided) > 0) {
        return stated + ", which is not the length of its list.";
    }
    return fmt::format("{}, but its list has {}.", stated, grouped(report.legal_moves));
}

std::string note_text(Note note, const Report& report, bool perfect, const CheckOptions& options) {
    switch (note) {
        case Note::elided:
            return "The list leaves moves out, and was played up to the gap.";
        case Note::truncated:
            return "The list is cut off.";
        case Note::wrong_peg:
            return wrong_peg_text(report, perfect);
        case Note::moves_after_goal:
            return "The goal was reached, but the list went on.";
        case Note::assisted:
            return "Some moves were made for the player, by the game or by a link.";
        case Note::other_lists:
            return "The answer holds more than one list of moves.";
        case Note::only_in_reasoning:
            return with_options(
                "The only list of moves is in the reasoning, which counts only with "
                "{read-reasoning}.",
                options);
        case Note::wrong_position:
            return "A position beside a move is not the one that the move leads to.";
        case Note::wrong_count:
            break;
    }
    return wrong_count_text(report);
}

std::string range_text(const LineRange& range) {
    return range.first == range.last ? std::to_string(range.first)
                                     : fmt::format("{}-{}", range.first, range.last);
}

/// "2-4, 9 and 12-13"; past a few ranges, "... and later ones".
std::string ranges_text(const std::vector<std::uint64_t>& lines) {
    constexpr std::size_t most_ranges = 8;
    constexpr std::size_t most_reported = 1000;  // See `Report::skipped_lines`.
    std::vector<std::string> ranges;
    auto line = lines.begin();
    while (line != lines.end() && ranges.size() < most_ranges) {
        LineRange range{*line, *line};
        for (++line; line != lines.end() && *line == range.last + 1; ++line) range.last = *line;
        ranges.push_back(range_text(range));
    }
    if (line != lines.end() || lines.size() >= most_reported) ranges.emplace_back("later ones");
    return listed(ranges, "and");
}

/// Takes up to `count` characters from the front of `text`.
std::string_view take_characters(std::string_view& text, std::uint64_t count) {
    std::size_t size = 0;
    for (; count > 0 && size < text.size(); --count)
        size += first_character(text.substr(size)).bytes;
    const std::string_view taken = text.substr(0, size);
    text.remove_prefix(size);
    return taken;
}

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::replace(line.begin(), line.end(), '\t', ' ');
    return printable(line);
}

bool assumes(const Report& report, std::string_view what) {
    return std::count(report.assumed.begin(), report.assumed.end(), what) > 0;
}

std::string summary_text(const Report& report) {
    const std::string moves = counted(report.legal_moves, "move");
    switch (report.verdict) {
        case Verdict::optimal:
            return moves + ", the proven minimum";
        case Verdict::solved:
            if (!report.excess) return moves + "; the minimum is not known";
            return fmt::format("{}, {} more than the minimum of {}", moves,
                               abridged(*report.excess), abridged(*report.minimum));
        case Verdict::unfinished:
            return "the goal is not reached after " + counted(report.legal_moves, "legal move");
        case Verdict::illegal:
            return fmt::format("move {} fails", grouped(report.error->move));
        default:
            return report.message;
    }
}

std::string game_text(const Performed& game) {
    if (!game.undos)
        return fmt::format("Played step by step, with {}.",
                           counted(game.violations, "refused step"));
    return fmt::format("Played in {}, with {}, {} undone, {} and {}.",
                       duration_text(static_cast<std::uint64_t>(game.total_ms.value_or(0) / 1000)),
                       counted(game.violations, "refused attempt"),
                       counted(game.undos.value_or(0), "move"),
                       counted(game.hints.value_or(0), "hint"),
                       counted(game.assisted.value_or(0), "assisted move"));
}

std::vector<std::string> way_on_text(const Report& report) {
    std::vector<std::string> lines;
    if (report.verdict != Verdict::illegal && report.verdict != Verdict::unfinished) return lines;
    if (report.best_move)
        lines.push_back("Best here: " +
                        to_text(*report.best_move, report.labels, report.puzzle->variant()) + '.');
    if (!report.remaining) {
        lines.emplace_back("No shortest way from here to the goal is known.");
    } else if (*report.remaining != 0) {
        lines.push_back(fmt::format("The goal is {} away.", counted(*report.remaining, "move")));
    }
    return lines;
}

std::vector<std::string> remarks_text(const Report& report, const CheckOptions& options) {
    const bool perfect =
        std::count(report.notes.begin(), report.notes.end(), Note::wrong_peg) > 0 &&
        is_shortest_to_its_end(report, options.budget);
    std::vector<std::string> remarks;
    if (report.notation && !report.message.empty())
        remarks.push_back("Wrong form: " + report.message + '.');
    if (report.performed) remarks.push_back(game_text(*report.performed));
    for (const Note note : report.notes)
        remarks.push_back(note_text(note, report, perfect, options));
    if (report.verdict == Verdict::unfinished && report.state->tower_peg() &&
        report.state->tower_peg() == report.puzzle->goal().tower_peg())
        remarks.emplace_back("The tower stands on the goal's peg, but not in the goal's order.");
    if (report.first_detour && !perfect) {
        remarks.push_back(fmt::format("Move {} was the first that did not bring the goal nearer.",
                                      grouped(*report.first_detour)));
    }
    if (assumes(report, "labels"))
        remarks.push_back(fmt::format("The pegs were read as {}.", report.labels.to_string()));
    if (assumes(report, "disks_from_0")) {
        remarks.emplace_back("The answer counts its disks from 0, so its disk 0 is disk 1 here.");
    }
    if (const auto& lines = report.lines; lines && !report.doubt) {
        remarks.push_back(fmt::format(
            "Graded {} {}.", lines->first == lines->last ? "line" : "lines", range_text(*lines)));
    }
    if (const auto& skipped = report.skipped_lines; !skipped.empty()) {
        const bool one = skipped.size() == 1;
        remarks.push_back(fmt::format("Skipped {} {}, which {}.", one ? "line" : "lines",
                                      ranges_text(skipped),
                                      one ? "looks like a move" : "look like moves"));
    }
    return remarks;
}

}  // namespace

VerdictText verdict_text(const Report& report, const CheckOptions& options) {
    constexpr std::array titles{"Optimal", "Solved",    "Unfinished",
                                "Illegal", "No answer", "Ambiguous"};
    constexpr std::array openings{"optimal: solved in ", "solved in ",  "unfinished: ",
                                  "illegal: ",           "no answer: ", "ambiguous: "};
    const auto index = static_cast<std::size_t>(report.verdict);
    VerdictText text{
        titles.at(index),   summary_text(report), {}, {}, remarks_text(report, options),
        way_on_text(report)};
    text.headline = openings.at(index) + text.summary;
    if (report.error) {
        text.summary += ": " + report.error->message;
        text.headline += ", after " + counted(report.legal_moves, "legal move");
    }
    if (assumes(report, "disks")) {
        text.assumption =
            fmt::format("assuming {}, as the answer uses; {} sets the number",
                        pieces_text(*report.puzzle), with_options("{disks}", options));
        text.headline += " (" + text.assumption + ')';
    }
    return text;
}

bool needs_column(const Report& report) {
    constexpr std::uint64_t far = 20;  // Past a step's number and its markup.
    const std::optional<Mistake>& place = report.error ? report.error : report.doubt;
    if (!place || place->column == 0) return false;
    return place->column > far || (report.lines && report.lines->first == report.lines->last);
}

std::optional<MoveInLine> move_in_line(std::string_view text, const Mistake& mistake) {
    constexpr std::uint64_t beside = 16;
    constexpr std::uint64_t longest_move = 36;
    if (mistake.column == 0) return std::nullopt;
    for (std::uint64_t line = 1; line < mistake.line && !text.empty(); ++line) {
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    text = text.substr(0, text.find('\n'));
    const std::uint64_t shown = std::min(mistake.column - 1, beside);
    const bool cut = !take_characters(text, mistake.column - 1 - shown).empty();
    const std::string_view before = take_characters(text, shown);
    const std::string_view move = take_characters(text, std::min(mistake.length, longest_move));
    const std::string_view after =
        take_characters(text, mistake.length > longest_move ? 0 : beside);
    if (move.empty()) return std::nullopt;
    return MoveInLine{(cut ? "..." : "") + on_one_line(before), on_one_line(move),
                      on_one_line(after) + (text.empty() ? "" : "...")};
}

}  // namespace hanoi
