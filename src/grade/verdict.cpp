#include "grade/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grade/doubt.hpp"
#include "grade/step_fault.hpp"
#include "notation/fault_text.hpp"
#include "notation/position_text.hpp"
#include "planning/object_names.hpp"
#include "read/pieces.hpp"

namespace hanoi {
namespace {

using read::Claim;
using read::End;
using read::Step;
using read::StepList;

constexpr std::string_view no_moves =
    "no list of moves was found (an outline, or a program that prints moves, is not one; pegs with "
    "other names need {labels})";

std::uint64_t line_breaks(std::string_view text) {
    return std::count(text.begin(), text.end(), '\n');
}

std::uint64_t character_count(std::string_view text) {
    return std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

/// The peg of each disk from 1 on, if the stacks hold every disk once and in order, top or bottom
/// first.
std::optional<Position> position_in(const Stacks& stacks, const Position& like) {
    if (like.variant() != nullptr) return read::pieces_position(stacks, like);
    const int disks = like.disks();
    std::vector<std::uint8_t> peg_of(disks, max_pegs);
    int found = 0;
    for (std::size_t peg = 0; peg < stacks.size(); ++peg) {
        for (int disk : stacks[peg]) {
            if (disk < 0) disk += disks + 1;
            if (disk < 1 || disk > disks || peg_of[disk - 1] != max_pegs) return std::nullopt;
            peg_of[disk - 1] = static_cast<std::uint8_t>(peg);
            ++found;
        }
    }
    if (found != disks || stacks.empty()) return std::nullopt;
    return Position(static_cast<int>(stacks.size()), std::move(peg_of));
}

/// Plays a list, and stops at its first mistake.
class Player {
public:
    Player(std::string_view text, const StepList& list, const Task& task, Replay& replay)
        : text_(text), list_(list), task_(task), replay_(replay) {}

    std::optional<Mistake> run() {
        const std::vector<Claim>& claims = list_.claims;
        if (list_.notation == Notation::states) {
            for (std::size_t i = 0; !mistake_ && i < claims.size(); ++i) follow(claims[i]);
        } else if (!claims.empty() && position_in(claims[0].stacks, replay_.board().position())) {
            // Numbers beside the moves that are no whole position, such as heights, are remarks.
            verify(claims);
        }
        if (play_until(list_.steps.size()) && list_.end == End::unreadable)
            fail(unreadable_step(), list_.unreadable);
        return mistake_;
    }

    [[nodiscard]] bool saw_wrong_position() const { return wrong_position_; }

private:
    void fail(Mistake mistake, read::Span span) {
        if (!text_.empty()) locate(mistake, text_, text_.substr(span.offset, span.size));
        mistake_ = std::move(mistake);
    }

    void fail(const Step& step, read::Span span) {
        fail(mistake_in(step, replay_.board(), list_, task_.context().names), span);
    }

    bool play_until(std::size_t end) {
        const std::size_t first = replay_.played();
        if (mistake_ || end <= first) return !mistake_;
        const std::size_t at =
            first + replay_.play(std::span(list_.steps).subspan(first, end - first));
        if (at < end) fail(list_.steps[at], text_.empty() ? read::Span{} : list_.spans[at]);
        return !mistake_;
    }

    /// Of the positions beside a step, such as those before and after it, one must be where it
    /// leads.
    void verify(const std::vector<Claim>& claims) {
        for (std::size_t i = 0; i < claims.size() && play_until(claims[i].after);) {
            bool right = false;
            for (; i < claims.size() && claims[i].after == replay_.played(); ++i)
                right |= position_in(claims[i].stacks, replay_.board().position()) ==
                         replay_.board().position();
            wrong_position_ |= !right;
        }
    }

    /// Makes the one move that leads to a position.
    void follow(const Claim& claim) {
        const Position& position = replay_.board().position();
        const std::optional<Position> next = position_in(claim.stacks, position);
        if (next == position) return;
        const std::optional<Move> move = next ? read::move_between(position, *next) : std::nullopt;
        const Step step = read::step_of(move.value_or(Move()), position.variant());
        if (!move) {
            fail({0,
                  0,
                  "state_mismatch",
                  "no single move leads to this from " + excerpt(to_text(position)),
                  {}},
                 claim.span);
        } else if (replay_.play({&step, 1}) == 0) {
            fail(step, claim.span);
        }
    }

    std::string_view text_;
    const StepList& list_;
    const Task& task_;
    Replay& replay_;
    std::optional<Mistake> mistake_;
    bool wrong_position_ = false;
};

/// A plan's pegs have the problem's names, unless the task has labels.
Labels labels_of(const StepList& list, const Task& task, const Puzzle& puzzle) {
    if ((list.notation != Notation::pddl && list.notation != Notation::asp) || list.labels.chosen())
        return list.labels;
    const planning::Naming naming(
        list.notation == Notation::pddl ? planning::Language::pddl : planning::Language::asp,
        task.context().names, puzzle.pegs(), puzzle.disks());
    std::vector<std::string> names;
    for (int peg = 0; peg < puzzle.pegs(); ++peg) {
        names.push_back(naming.peg(peg));
        if (names.back().size() > 40) return list.labels;  // Longer than a label may be.
    }
    return Labels(names);
}

void judge_form(const CheckOptions& options, const read::Reading& reading, Report& report) {
    const Notation notation = reading.list.notation;
    report.notation = notation;
    if (options.notation == Notation::automatic) return;
    if (notation != options.notation) {
        report.message = fmt::format("the answer is written as {}, not as {}", name(notation),
                                     name(options.notation));
    } else if (options.strict && !reading.alone) {
        report.message = "there is other text beside the moves";
    } else if (notation == Notation::judge && report.stated_count) {
        report.message = "the first line is not the number of moves";
    }
    report.format_ok = report.message.empty();
}

/// Where a list fails after a jump in its numbering, moves were left out at the jump. A planner's
/// times may jump anywhere, so there the failure must be at the jump itself.
bool cut_at_gap(StepList& list, const Report& report) {
    const bool plan = list.notation == Notation::pddl || list.notation == Notation::asp;
    const auto gap = std::find_if(list.gaps.begin(), list.gaps.end(), [&](std::size_t step) {
        return plan ? step == report.legal_moves : step <= report.legal_moves;
    });
    const bool failed = report.verdict == Verdict::illegal || report.verdict == Verdict::unfinished;
    if (!failed || gap == list.gaps.end() || (report.error && report.error->reason == "unreadable"))
        return false;
    list.steps.resize(*gap);
    std::erase_if(list.claims, [&](const Claim& claim) { return claim.after > *gap; });
    list.gaps.clear();
    list.end = End::elided;
    return true;
}

Report play(std::string_view text, read::Reading& reading, const Task& task, const Puzzle& puzzle,
            Distances& distances) {
    while (true) {
        Replay replay(puzzle, &distances, task.options().keep_moves);
        Player player(text, reading.list, task, replay);
        Report report = conclude(task, reading, replay, player.run());
        if (player.saw_wrong_position()) report.notes.push_back(Note::wrong_position);
        if (!cut_at_gap(reading.list, report)) return report;
    }
}

/// Another list can only make a verdict unsure.
std::optional<read::Doubt> doubt_about_choice(const Report& report, std::string_view text,
                                              const read::Reading& reading, const Task& task) {
    const bool passes = report.verdict == Verdict::optimal || report.verdict == Verdict::solved;
    for (const StepList& rival : reading.rivals) {
        if (passes && !reading.marked) break;
        Replay replay(*report.puzzle, nullptr, false);
        const bool solves = !Player(text, rival, task, replay).run() && replay.at_goal();
        if (solves != passes && !rival.spans.empty())
            return read::Doubt{read::Doubt::Why::other_list, {}, rival.spans[0]};
    }
    return std::nullopt;
}

}  // namespace

void locate(Mistake& mistake, std::string_view text, std::string_view piece,
            std::uint64_t first_line) {
    const std::string_view before = text.substr(0, piece.data() - text.data());
    mistake.line = first_line + line_breaks(before);
    mistake.column = 1 + character_count(before.substr(before.rfind('\n') + 1));
    mistake.length = character_count(piece);
    mistake.text = excerpt(piece);
}

Mistake unreadable_step() {
    return {0, 0, "unreadable", "this stands among the moves, but is not one move", {}};
}

std::vector<std::uint64_t> skipped_lines(std::string_view text, const read::Reading& reading) {
    constexpr std::size_t most = 1000;
    std::vector<read::Span> skipped = reading.skipped;
    const auto earlier = [](read::Span a, read::Span b) { return a.offset < b.offset; };
    std::sort(skipped.begin(), skipped.end(), earlier);
    std::vector<std::uint64_t> lines;
    std::uint64_t line = 1;
    std::size_t at = 0;
    for (const read::Span span : skipped) {
        line += line_breaks(text.substr(at, span.offset - at));
        at = span.offset;
        if (lines.empty() || lines.back() != line) lines.push_back(line);
        if (lines.size() == most) break;
    }
    return lines;
}

Report conclude(const Task& task, const read::Reading& reading, Replay& replay,
                std::optional<Mistake> mistake) {
    const StepList& list = reading.list;
    Report report;
    replay.finish(report);
    const Puzzle& puzzle = *report.puzzle;
    report.labels = labels_of(list, task, puzzle);
    if (!task.disks_known()) report.assumed.emplace_back("disks");
    if (list.labels_assumed) report.assumed.emplace_back("labels");
    if (list.disks_from_0) report.assumed.emplace_back("disks_from_0");
    const bool at_goal = puzzle.is_goal(*report.state);
    const std::uint64_t length =
        mistake && list.notation != Notation::states ? list.steps.size() : report.legal_moves;
    if (!list.empty() && list.end == End::complete && length >= report.legal_moves &&
        reading.stated_count != length)
        report.stated_count = reading.stated_count;
    if (!list.empty()) {
        judge_form(task.options(), reading, report);
    } else if (task.options().notation != Notation::automatic) {
        report.format_ok = at_goal;
    }
    if (mistake) {
        mistake->move = report.legal_moves + 1;
        report.error = std::move(mistake);
        report.verdict = Verdict::illegal;
    } else if (at_goal) {
        if (report.minimum) report.excess = Natural(report.legal_moves) - *report.minimum;
        report.verdict = report.excess == Natural(0) ? Verdict::optimal : Verdict::solved;
        report.accepted = !task.options().strict || report.format_ok.value_or(true);
    } else if (list.empty()) {
        report.message = with_options(no_moves, task.options());
    } else {
        report.verdict = Verdict::unfinished;
    }
    const auto note = [&](bool holds, Note which) {
        if (holds) report.notes.push_back(which);
    };
    note(!report.error && !list.empty() && list.end == End::elided, Note::elided);
    note(!report.error && !at_goal && list.end == End::truncated, Note::truncated);
    const std::vector<int> goals = at_goal ? std::vector<int>() : tower_goals(puzzle);
    note(!goals.empty() && report.state->tower_peg() &&
             std::count(goals.begin(), goals.end(), report.state->tower_peg()) == 0 &&
             *report.state != puzzle.start(),
         Note::wrong_peg);
    note(replay.left_goal() || (at_goal && report.error), Note::moves_after_goal);
    note(report.stated_count.has_value(), Note::wrong_count);
    return report;
}

Report grade(std::string_view text, read::Reading reading, const Task& task, Distances& distances) {
    const StepList& list = reading.list;
    Report report;
    std::optional<read::Doubt> doubt;
    if (!list.empty() || task.disks_known()) {
        report = play(text, reading, task,
                      task.puzzle(task.disks_known() ? 0 : task.disks_in(list)), distances);
        doubt = doubt_about_choice(report, text, reading, task);
    } else {
        report.message = with_options(no_moves, task.options());
        report.labels = task.context().labels;
    }
    if (const auto own = doubt_about(text, list, report, task)) doubt = own;
    if (doubt) {
        const std::string_view piece = text.substr(doubt->span.offset, doubt->span.size);
        Mistake place;
        locate(place, text, piece.substr(0, piece.find('\n')));
        report = ambiguous_report(*doubt, std::move(place), task);
    }
    if (reading.other_lists) report.notes.push_back(Note::other_lists);
    if (reading.only_in_reasoning) report.notes.push_back(Note::only_in_reasoning);
    if (reading.only_in_reasoning && report.verdict == Verdict::no_answer)
        report.message = "the only list of moves is in the reasoning, which is not the answer";
    if (!list.empty() && !text.empty()) {
        const std::uint64_t first = 1 + line_breaks(text.substr(0, list.extent.offset));
        report.lines = {first,
                        first + line_breaks(text.substr(list.extent.offset, list.extent.size))};
    }
    report.skipped_lines = skipped_lines(text, reading);
    return report;
}

}  // namespace hanoi
