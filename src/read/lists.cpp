#include "read/lists.hpp"

#include <algorithm>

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
                if (boards_.size() < most_boards && board.position() != start.position())
                    boards_.push_back(std::move(board));
            }
            return true;
        }
        std::erase_if(boards_, fails);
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
};

/// What stands between two runs.
struct Gap {
    char heading = 0;
    bool first_phase = false;
    bool later_phase = false;
    bool marked = false;
};

class Joiner {
public:
    Joiner(std::vector<Run>& runs, const Page& page, const Puzzle& puzzle)
        : runs_(runs),
          page_(page),
          items_(page.items),
          // Layout never turns on where the largest of very many disks are.
          start_(puzzle.rules(), puzzle.start().smallest(std::min(puzzle.disks(), 64))),
          goal_(puzzle.goal().smallest(start_.position().disks())),
          follower_(start_) {}

    std::vector<List> run() {
        for (std::size_t k = 0; k < runs_.size(); ++k) {
            Run& run = runs_[k];
            const Gap gap = gap_before(k);
            if (!lists_.empty() && goes_on(k, gap)) {
                follow(run);
                List& list = lists_[current_];
                list.entries.insert(list.entries.end(), run.entries.begin(), run.entries.end());
                list.end = std::max(list.end, run.end);
                continue;
            }
            // A stray move or two leave the list before them open.
            const bool stray = !lists_.empty() && !gap.marked && ahead(k).size() < 3 &&
                               !items_[run.entries[0].item].opens && !is_alike(run, gap) &&
                               run.entries.size() <= lists_[current_].entries.size();
            if (!stray) {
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
    [[nodiscard]] Gap gap_before(std::size_t k) const {
        Gap gap;
        const std::uint32_t first = runs_[k].entries[0].item;
        const std::uint32_t after = k == 0 ? 0 : std::min(runs_[k - 1].end, runs_[k].first);
        for (std::uint32_t i = after; i <= runs_[k].first; ++i) {
            const Item& item = items_[i];
            if (item.heading != 0 && item.heading != '|' && !item.same_line)
                gap.heading = item.heading;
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
                (runs_[k].numbered || runs_[r].numbered || first.opens || first.form() != form))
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
    [[nodiscard]] bool is_alike(const Run& run, const Gap& gap) const {
        const List& list = lists_[current_];
        const bool headed = gap.heading != 0 && gap.heading == opening_.heading;
        for (std::size_t i = 0; i < std::min<std::size_t>(run.entries.size(), 3); ++i) {
            for (std::size_t k = 0; k < std::min<std::size_t>(list.entries.size(), 3); ++k) {
                const Item& a = items_[run.entries[i].item];
                const Item& b = items_[list.entries[k].item];
                if (a.is_move() && b.is_move() && a.form() == b.form() &&
                    run.numbered == list.numbered &&
                    (headed || (a.led == b.led && a.trailed == b.trailed)))
                    return true;
            }
        }
        return false;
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
        if (opening_.first_phase && gap.later_phase && !gap.first_phase && !gap.marked) {
            if (finished && fits_start)
                first.doubt(Doubt::Why::new_list, Doubt::When::always, first.item);
            return true;
        }
        if (!item.is_move() || (!opener.is_move() && list.entries.size() < 4)) return false;
        if (anew > with_slip || (fits_start && restarts && gap.heading == 0)) return false;
        if (is_alike(run, gap) && !item.opens && !gap.marked && !gap.first_phase &&
            (!restarts || with_slip >= few)) {
            if (fits_start && straight_on < anew)
                first.doubt(Doubt::Why::new_list, Doubt::When::if_it_fails, first.item);
            if (finished && gap.heading != 0)
                first.doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails, first.item);
            return true;
        }
        // Moves in another form go on only if they take the disks from where they are.
        if (straight_on < few || anew >= straight_on + (straight_on == 1 ? 1 : 0) || finished)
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

std::vector<List> join_runs(std::vector<Run> runs, const Page& page, const Context& context) {
    std::vector<List> lists;
    if (runs.size() == 1) lists.push_back({std::move(runs[0]), {}});
    if (runs.size() > 1) lists = Joiner(runs, page, *context.puzzle).run();
    for (List& list : lists) {
        list.moves.reserve(list.entries.size());
        for (const Entry& entry : list.entries) {
            if (page.items[entry.item].is_move()) list.moves.push_back(entry.item);
        }
    }
    std::erase_if(lists, [](const List& list) { return list.moves.empty(); });
    return lists;
}

}  // namespace hanoi::read
