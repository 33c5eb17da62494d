#include "view/report_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/solve.hpp"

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
                       report.labels[*report.puzzle->goal().tower_peg()]);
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

std::string note_text(Note note, const Report& report, bool perfect) {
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
            return "The only list of moves is in the reasoning, which counts only with "
                   "--read-reasoning.";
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

}  // namespace

std::vector<std::string> report_remarks(const Report& report, const Budget& budget) {
    const bool perfect =
        std::count(report.notes.begin(), report.notes.end(), Note::wrong_peg) > 0 &&
        is_shortest_to_its_end(report, budget);
    std::vector<std::string> remarks;
    remarks.reserve(report.notes.size());
    for (const Note note : report.notes) remarks.push_back(note_text(note, report, perfect));
    if (report.first_detour && !perfect) {
        remarks.push_back(fmt::format("Move {} was the first that did not bring the goal nearer.",
                                      grouped(*report.first_detour)));
    }
    if (std::count(report.assumed.begin(), report.assumed.end(), "disks_from_0") > 0) {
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
