#include "read/lists.hpp"

#include <algorithm>
#include <utility>

#include "read/play.hpp"

namespace hanoi::read {
namespace {

/// Where the disks are after some steps. One illegal step may have been put in, or may stand in
/// place of any legal move, so after it there are several such positions.
class Follower {
public:
    explicit Follower(const Board& start) : boards_{start} {}

    /// Returns false once no position fits any more.
    bool play(const Step& step, const Board& start) {
        constexpr std::size_t most_boards = 8;
        const auto fails = [&](const Board& board) {
            return board.judge(move_of(step, board)) != Fault::none;
        };
        if (!slipped_ && fails(boards_[0])) {
            slipped_ = true;

            for (const Move& move : boards_[0].legal_moves()) {
                Board board = boards_[0];
                board.play(move);
                if (boards_.size() < most_boards && board.position() != start.position() &&
                    !(move.disk == last_.disk && move.to == last_.from))
                    boards_.push_back(std::move(board));
            }
            return true;
        }
        std::erase_if(boards_, fails);
        if (!boards_.empty()) last_ = move_of(step, boards_[0]);
        for (Board& board : boards_) board.play(move_of(step, board));
        return !boards_.empty();
    }

    /// How many of the steps can be played, with or without an illegal one among them.
    [[nodiscard]] std::size_t reach(std::span<const Step> steps, const Board& start,
                                    bool slip) const {
        Follower copy = *this;
        copy.slipped_ |= !slip;
        std::size_t played = 0;
        while (played < steps.size() && copy.play(steps[played], start)) ++played;
        return played;
    }

    [[nodiscard]] bool has_slipped() const { return slipped_; }
    [[nodiscard]] bool is_at(const Position& goal) const {
        return !slipped_ && boards_[0].position() == goal;
    }

private:
    std::vector<Board> boards_;
    bool slipped_ = false;
    Move last_;  // To take it back is to begin again, and no slip.
};

/// What stands between two runs.
struct Gap {
    char heading = 0;
    std::string_view title;  // The heading's first letters.
    bool first_phase = false;
    bool later_phase = false;
    bool marked = false;
    bool elided = false;
};

class Joiner {
public:
    Joiner(std::string_view text, std::vector<Run>& runs, const Page& page, const Puzzle& puzzle)
        : text_(text),
          runs_(runs),
          page_(page),
          items_(page.items),
          // Layout never turns on where the largest of very many disks are.
          start_(puzzle.rules(), puzzle.start().smallest(std::min(puzzle.disks(), 64))),
          goal_(puzzle.goal().smallest(start_.position().disks())),
          follower_(start_) {}

    std::vector<List> run() {
        bool unsure = false;
        std::string_view title;
        std::optional<std::uint32_t> single;
        for (std::size_t k = 0; k < runs_.size(); ++k) {
            Run& run = runs_[k];
            const Gap gap = gap_before(k);
            const std::string_view last_title = std::exchange(title, gap.title);
            const std::optional<std::uint32_t> lone =
                std::exchange(single, run.entries.size() == 1 ? std::optional(run.entries[0].item)
                                                              : std::nullopt);
            const bool doubted_start = std::exchange(unsure, false);
            if (!lists_.empty() && goes_on(k, gap)) {
                unsure = doubted_start ||
                         (run.entries[0].doubted && run.entries[0].why == Doubt::Why::new_list);
                doubt_fresh_start(k, gap);
                follow(run);
                List& list = lists_[current_];
                list.entries.insert(list.entries.end(), run.entries.begin(), run.entries.end());
                list.end = std::max(list.end, run.end);
                continue;
            }
            // A stray move or two leave the list before them open.
            const bool stray =
                !lists_.empty() && !gap.marked && !run.numbered && gap.heading == 0 &&
                !items_[run.first].opens &&
                items_[run.first].tagged == items_[lists_[current_].first].tagged &&
                ahead(k).size() < std::min<std::size_t>(lists_[current_].entries.size() + 1, 3);
            if (!stray) {
                if (k > 0 && gap.heading != 0 && gap.title == last_title && lone &&
                    !gap.first_phase && !gap.marked &&
                    items_[*lone].syntax == items_[run.entries[0].item].syntax &&
                    !items_[*lone].wordy &&
                    start_.judge(move_of(page_.steps[*lone], start_)) != Fault::none)
                    run.entries[0].doubt(Doubt::Why::step_or_remark, Doubt::When::always, *lone);
                // The run before it may have been the fresh start, and this one its second step.
                if (doubted_start && !gap.marked)
                    run.entries[0].doubt(Doubt::Why::new_list, Doubt::When::always,
                                         run.entries[0].item);
                // A lone move above a list that fails at once may be its first step.
                if (!lists_.empty() && lists_.back().entries.size() == 1 && !run.numbered &&
                    !gap.marked && gap.heading == 0 &&
                    items_[lists_.back().first].syntax == items_[run.first].syntax)
                    run.entries[0].doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails_here,
                                         lists_.back().first);
                current_ = lists_.size();
                opening_ = gap;
                follower_ = Follower(start_);
                follow(run);
            }
            lists_.push_back({std::move(run), {}});
        }
        return std::move(lists_);
    }

private:
    [[nodiscard]] std::string_view title_of(const Item& heading) const {
        const std::size_t line = text_.rfind('\n', heading.span.offset) + 1;
        return text_.substr(std::min(text_.find_first_not_of("#*| ", line), text_.size()), 4);
    }

    [[nodiscard]] Gap gap_before(std::size_t k) const {
        Gap gap;
        const std::uint32_t first = runs_[k].entries[0].item;
        const std::uint32_t after = k == 0 ? 0 : std::min(runs_[k - 1].end, runs_[k].first);
        for (std::uint32_t i = after; i <= runs_[k].first; ++i) {
            const Item& item = items_[i];
            if (item.heading != 0 && item.heading != '|' && !item.same_line) {
                gap.heading = item.heading;
                gap.title = title_of(item);
            }
            gap.elided |= item.is(Type::ellipsis);
            gap.first_phase |= item.phase == 1;
            gap.later_phase = item.phase > 1 || (gap.later_phase && item.heading != '#');
        }
        const auto mark = std::lower_bound(items_.marks.begin(), items_.marks.end(),
                                           after == 0 ? 0 : items_[after - 1].span.end());
        gap.marked = items_[first].marked ||
                     (mark != items_.marks.end() && *mark < items_[first].span.offset);
        return gap;
    }

    /// The steps of a run and, if it is short, of those in the same form after it.
    [[nodiscard]] std::vector<Step> ahead(std::size_t k) const {
        constexpr std::size_t enough = 32;
        std::vector<Step> steps;
        const int form = items_[runs_[k].entries.back().item].form();
        for (std::size_t r = k; r < runs_.size() && steps.size() < enough; ++r) {
            const Item& first = items_[runs_[r].entries[0].item];
            if (r > k &&
                (runs_[k].numbered != runs_[r].numbered || first.opens || first.form() != form))
                break;
            for (const Entry& entry : runs_[r].entries) {
                if (items_[entry.item].is_move()) steps.push_back(page_.steps[entry.item]);
            }
        }
        return steps;
    }

    void follow(const Run& run) {
        for (const Entry& entry : run.entries) {
            if (items_[entry.item].is_move()) follower_.play(page_.steps[entry.item], start_);
        }
    }

    /// Whether a run is written as the current list is. A prompt may stand before a first move.
    [[nodiscard]] bool is_alike(const Run& run, bool whatever_words, bool headed = false) const {
        const List& list = lists_[current_];

        for (std::size_t i = 0; i < std::min<std::size_t>(run.entries.size(), 3); ++i) {
            for (std::size_t k = 0; k < std::min<std::size_t>(list.entries.size(), 3); ++k) {
                const Item& a = items_[run.entries[i].item];
                Item b = items_[list.entries[k].item];
                if (b.led) b.bulleted = a.bulleted;
                if (a.is_move() && b.is_move() &&
                    (a.form() == b.form() ||
                     (whatever_words && a.syntax == b.syntax &&
                      (run.numbered ||
                       (headed && a.bulleted == b.bulleted && a.names_source == b.names_source &&
                        a.names_disk == b.names_disk)))) &&
                    run.numbered == list.numbered &&
                    (whatever_words || (a.led == b.led && a.trailed == b.trailed)))
                    return true;
            }
        }
        return false;
    }

    /// A run that goes on with a list may yet be a fresh start that has a fault of its own.
    void doubt_fresh_start(std::size_t k, const Gap& gap) {
        const std::vector<Step> steps = ahead(k);
        if ((gap.later_phase && !gap.first_phase) || gap.elided ||
            steps.size() < lists_[current_].entries.size() ||
            (gap.heading != 0 && gap.heading == opening_.heading))
            return;
        const std::size_t anew = Follower(start_).reach(steps, start_, true);
        if (anew < std::min<std::size_t>(steps.size(), 3) || steps.size() < 3 ||
            anew < follower_.reach(steps, start_, true) ||
            Follower(start_).reach(steps, start_, false) > 2)
            return;
        const bool whole = anew == steps.size() && runs_[k].first > lists_[current_].end;
        lists_[current_].entries[0].doubt(Doubt::Why::new_list,
                                          whole ? Doubt::When::always : Doubt::When::if_it_fails,
                                          runs_[k].entries[0].item);
    }

    bool goes_on(std::size_t k, const Gap& gap) {
        Run& run = runs_[k];
        List& list = lists_[current_];
        Entry& first = run.entries[0];
        const Item& item = items_[first.item];
        const Item& opener = items_[list.entries[0].item];
        if (item.tagged != opener.tagged || run.first < list.end) return false;

        const std::vector<Step> steps = ahead(k);
        const std::size_t few = std::min<std::size_t>(steps.size(), 3);
        const std::size_t anew = Follower(start_).reach(steps, start_, false);
        const std::size_t straight_on = follower_.reach(steps, start_, false);
        const std::size_t with_slip = follower_.reach(steps, start_, true);
        const bool fits_start = anew == steps.size() && anew > 1;
        const bool finished = follower_.is_at(goal_);
        const bool restarts = run.numbered && items_[run.first].number <= 1;
        if (opening_.first_phase && gap.later_phase && !gap.first_phase && !gap.marked &&
            (anew < few || is_alike(run, true, true))) {
            if (finished && fits_start)
                first.doubt(Doubt::Why::new_list, Doubt::When::always, first.item);
            return true;
        }
        if (!item.is_move() || (!opener.is_move() && list.entries.size() < 4)) return false;
        if (anew > with_slip ||
            (anew >= std::max<std::size_t>(few, 2) && restarts && gap.heading == 0))
            return false;
        // Words around a move may make it a remark, unless it has a heading as the others have, or
        // the list needs it.
        const bool headed = gap.heading != 0 && gap.heading == opening_.heading &&
                            (gap.title == opening_.title || anew < with_slip);
        if (is_alike(run, headed || (!finished && (anew < with_slip || !follower_.has_slipped())),
                     headed) &&
            !item.opens && !gap.marked && !gap.first_phase && (!restarts || with_slip >= few)) {
            if (!is_alike(run, false) && !headed)
                first.doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails_here, first.item);
            if (straight_on < anew && !gap.elided && (!headed || fits_start))
                first.doubt(Doubt::Why::new_list, Doubt::When::if_it_fails, first.item);
            if (finished && (run.first > list.end || item.form() != opener.form() || item.led))
                first.doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails, first.item);
            return true;
        }
        if (gap.marked && follower_.has_slipped()) return false;
        if (item.wordy && !finished && !list.numbered && !follower_.has_slipped() &&
            item.syntax == opener.syntax && item.names_disk == opener.names_disk &&
            item.names_source)
            list.entries.back().doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails,
                                      first.item);
        // Moves in another form go on only if they take the disks from where they are.
        if (straight_on < (gap.marked ? steps.size() : few) || gap.first_phase ||
            anew >= straight_on + (straight_on == 1 ? 1 : 0) || finished)
            return false;
        if (item.wordy) {
            if (!follower_.has_slipped())
                list.entries.back().doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails,
                                          first.item);
        } else if (!item.opens) {
            first.doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails_here, first.item);
        }
        return !item.wordy;
    }

    std::string_view text_;
    std::vector<Run>& runs_;
    const Page& page_;
    const Items& items_;
    Board start_;
    Position goal_;
    std::vector<List> lists_;
    // The list that the next run may go on with, what stood before it, and where it has led.
    std::size_t current_ = 0;
    Gap opening_;
    Follower follower_;
};

}  // namespace

std::vector<List> join_runs(std::string_view text, std::vector<Run> runs, const Page& page,
                            const Context& context) {
    std::vector<List> lists;
    if (runs.size() == 1) lists.push_back({std::move(runs[0]), {}});
    if (runs.size() > 1) lists = Joiner(text, runs, page, *context.puzzle).run();
    for (List& list : lists) {
        list.moves.reserve(list.entries.size());
        for (const Entry& entry : list.entries) {
            if (page.items[entry.item].is_move()) list.moves.push_back(entry.item);
        }
    }

    return lists;
}

}  // namespace hanoi::read
