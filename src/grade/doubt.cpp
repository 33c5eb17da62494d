#include "grade/doubt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "read/play.hpp"

namespace hanoi {
namespace {

using read::Doubt;

struct DoubtWording {
    std::string_view name;
    std::string_view what;
    std::string_view way_out;
};

constexpr std::string_view use_tags =
    "put only the steps that count between <answer> and </answer>";
constexpr std::string_view reword =
    "write it as the other moves are written, or as 'Move disk 1 from A to C'; give {labels} if "
    "the pegs have other names; or put only the steps that count between <answer> and </answer>";

/// In the order of `Doubt::Why`.
constexpr std::array<DoubtWording, 21> doubt_wordings{{
    {"unread_step", "is a numbered step with no move that can be read", reword},
    {"unread_line", "looks like a move, but cannot be read as one", reword},
    {"drawing", "is part of a drawing, and drawings are not read",
     "give each move in words, as in 'Move disk 1 from A to C'"},
    {"step_or_remark", "may be a step of the list, or only a remark", use_tags},
    {"second_move", "is a second move within one step, and may be the one that is meant", use_tags},
    {"second_disk", "names another disk before its move", use_tags},
    {"step_twice", "changes an earlier step, but the steps after it are not given again", use_tags},
    {"new_list", "may go on with the moves above it, or begin again", use_tags},
    {"other_list", "opens another list, and only one of the two solves the puzzle", use_tags},
    {"empty_list", "is marked as the answer but has no moves, though the text has a list",
     use_tags},
    {"peg_names", "has a name that is no known peg",
     "give the pegs' names in order with {labels}, or their number with {pegs}"},
    {"pegs_from_0", "counts its pegs from 0, but digits in the start or the goal count from 1",
     "say which is meant with {labels}, such as {labels 012}"},
    {"word_of_two", "may be a move or a position, since there are 2 disks",
     "say which with {notation pairs} or {notation states}"},
    {"column_order", "does not say which of its values is the source, the target or the disk",
     "write each move with 'from' and 'to', or as move(DISK,FROM,TO,TIME)"},
    {"disk_order", "is legal, as are all the moves, only if disk 1 is the largest",
     "give {disk-order largest-first} if it is"},
    {"directions",
     "is legal, as are all the moves, only if left and right are ways round a circle of pegs",
     "give {notation directions} if they are"},
    {"peg_digits", "is legal only if the pegs' digits count from another number",
     "give them in order with {labels}, such as {labels 012}"},
    {"which_piece", "does not say both pegs, and several disks have its size",
     "give each move's pegs, as in 'Move disk 1 from A to C'"},
    {"piece_numbers", "is legal, as are all the moves, only if every disk has a number of its own",
     "number the disks by their size, so that equal ones share a number, or name only the pegs"},
    {"ball_or_peg", "solves the puzzle only if the first letter of each move is a ball, not a peg",
     "write each move as in 'Move ball B from A to C'"},
    {"repeated_move", "may stand for the moves of several equal disks",
     "write each move on a line of its own"},
}};

/// The position after the steps, if `play` finds a legal move for each.
template <class Play>
std::optional<Position> played_by(const read::StepList& list, Board board, Play play) {
    for (const read::Step& step : list.steps) {
        if (!play(step, board)) return std::nullopt;
    }
    return board.position();
}

bool try_step(const read::Step& step, Board& board) {
    return board.play(move_of(step, board)) == Fault::none;
}

std::optional<Doubt::Why> other_reading(const read::StepList& list, const Report& report,
                                        const Task& task) {
    const Puzzle& puzzle = *report.puzzle;
    const Board start(puzzle.rules(), puzzle.start());
    if (list.guessed) {
        const auto either_way = [](const read::Step& step, Board& board) {
            return try_step(step, board) || try_step({step.disk, step.to, step.from}, board);
        };
        const auto end = played_by(list, start, either_way);
        if (end && (end->tower_peg() || puzzle.is_goal(*end))) return Doubt::Why::column_order;
        if (list.steps[0].from.peg == read::Place::unnamed) return Doubt::Why::column_order;
    }
    if (list.other_base != 0) {
        Board board = start;
        const auto shifted = [&](read::Step step) {
            for (read::Place* place : {&step.from, &step.to}) {
                if (place->peg >= 0) *place = read::Place::at(place->peg + list.other_base);
            }
            return try_step(step, board);
        };
        if (std::all_of(list.steps.begin(),
                        list.steps.begin() + static_cast<std::ptrdiff_t>(report.legal_moves) + 1,
                        shifted))
            return Doubt::Why::peg_digits;
    }
    if (puzzle.variant() != nullptr && puzzle.sizes() < puzzle.disks()) {
        const auto played = std::span(list.steps).first(report.legal_moves + 1);
        const auto is_vague = [](const read::Step& step) {
            return step.from.peg == read::Place::unnamed || read::names_disk(step.to);
        };
        const bool told_apart =
            puzzle.variant()->has_colours() && played.back().disk >= read::Step::piece;
        if (!told_apart && std::any_of(played.begin(), played.end(), is_vague))
            return Doubt::Why::which_piece;
        const auto by_own_number = [&](read::Step step, Board& board) {
            if (step.disk >= 1 && step.disk <= puzzle.disks())
                step.disk = puzzle.variant()->piece(step.disk).size;
            return try_step(step, board);
        };
        const auto is_no_size = [&](const read::Step& step) {
            return step.disk > puzzle.sizes() && step.disk <= puzzle.disks();
        };
        if (std::any_of(list.steps.begin(), list.steps.end(), is_no_size) &&
            played_by(list, start, by_own_number))
            return Doubt::Why::piece_numbers;
    }
    // With two disks, another order cannot be told from three wrong numbers.
    if (list.steps.size() < 4 || puzzle.disks() < 3) return std::nullopt;
    const auto largest_first = [](read::Step step, Board& board) {
        if (step.disk != read::Step::unnamed) step.disk = -step.disk;
        return try_step(step, board);
    };
    if (!task.context().largest_disk_is_1 && played_by(list, start, largest_first))
        return Doubt::Why::disk_order;
    const auto round_circle = [](read::Step step, Board& board) {
        if (step.from.peg != read::Place::unnamed || step.to.peg % 2 != 0) return false;
        step.to.peg = step.to.peg == 0 ? read::Place::leftwards : read::Place::rightwards;
        return try_step(step, board);
    };
    if (played_by(list, start, round_circle)) return Doubt::Why::directions;
    return std::nullopt;
}

/// "B to C" is read as a move between pegs, where no other move shows that it names the ball B.
bool solves_as_balls(const read::StepList& list, const Puzzle& puzzle) {
    if (puzzle.variant() == nullptr || !puzzle.variant()->has_balls()) return false;
    const auto as_ball = [&](const read::Step& step, Board& board) {
        if (step.disk != read::Step::unnamed || step.from.peg < 0 ||
            step.from.peg >= puzzle.pegs() || list.labels[step.from.peg].size() != 1)
            return false;
        const Variant::Range ball = puzzle.variant()->find({1, list.labels[step.from.peg][0]});
        return ball.count() > 0 && try_step({read::Step::piece + ball.first, {}, step.to}, board);
    };
    const auto end = played_by(list, {puzzle.rules(), puzzle.start()}, as_ball);
    return end && puzzle.is_goal(*end);
}

/// The first step up to the fault whose line says that it is made several times.
std::optional<read::Span> repeated_step(std::string_view text, const read::StepList& list,
                                        const Report& report) {
    if (report.puzzle->sizes() == report.puzzle->disks()) return std::nullopt;
    constexpr std::size_t near = 40;
    for (std::size_t i = 0; i < list.spans.size() && i <= report.legal_moves; ++i) {
        const read::Span step = list.spans[i];
        std::string_view before = text.substr(0, step.offset);
        before = before.substr(before.size() - std::min(before.size(), near));
        const std::string_view rest = text.substr(step.offset, step.size + near);
        const std::string line =
            folded(before.substr(before.rfind('\n') + 1)) + folded(rest.substr(0, rest.find('\n')));
        // The last two are those of "moves 1-2".
        for (const char* sign :
             {"twice", "thrice", " times", "×", "x2", "x3", "2x", "3x", "s 1-", "s 1–"}) {
            if (line.find(sign) != std::string::npos) return step;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Doubt> doubt_about(std::string_view text, const read::StepList& list,
                                 const Report& report, const Task& task) {
    const bool fails = report.verdict != Verdict::optimal && report.verdict != Verdict::solved;
    const auto stands = [&](const Doubt& doubt) {
        if (doubt.after > report.legal_moves || (doubt.when != Doubt::When::always && !fails))
            return false;
        // A remark that is played is illegal itself, or takes the place of the next move.
        return doubt.when != Doubt::When::if_it_fails_here || report.legal_moves <= doubt.after + 1;
    };
    const auto first = std::find_if(list.doubts.begin(), list.doubts.end(), stands);
    if (first != list.doubts.end()) return *first;
    if (!fails || list.spans.empty()) return std::nullopt;
    if (solves_as_balls(list, *report.puzzle))
        return Doubt{Doubt::Why::ball_or_peg, Doubt::When::if_it_fails, list.spans[0]};
    if (const auto step = repeated_step(text, list, report))
        return Doubt{Doubt::Why::repeated_move, Doubt::When::if_it_fails, *step};
    if (!report.error || report.legal_moves >= list.spans.size()) return std::nullopt;
    const std::optional<Doubt::Why> why = other_reading(list, report, task);
    if (!why) return std::nullopt;
    return Doubt{*why, Doubt::When::if_it_fails, list.spans[report.legal_moves]};
}

Report ambiguous_report(const Doubt& doubt, Mistake place, const Task& task) {
    const DoubtWording& wording = doubt_wordings.at(static_cast<std::size_t>(doubt.why));
    place.reason = wording.name;
    place.message = wording.what;
    std::string message = fmt::format("line {}{} {}: {}", place.line,
                                      place.text.empty() ? "" : " (" + place.text + ")",
                                      wording.what, with_options(wording.way_out, task.options()));
    return ambiguous_report(std::move(place), std::move(message), task);
}

Report ambiguous_report(Mistake doubt, std::string message, const Task& task) {
    Report report;
    report.verdict = Verdict::ambiguous;
    report.message = std::move(message);
    report.doubt = std::move(doubt);
    report.labels = task.context().labels;
    if (task.disks_known()) report.puzzle = task.puzzle(0);
    return report;
}

}  // namespace hanoi
