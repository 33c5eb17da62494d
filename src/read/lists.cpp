#include "read/lists.hpp"

#include <algorithm>

#include "read/play.hpp"

namespace hanoi::read {
namespace {

/// Where the disks are after some steps. One illegal step may have been put in, or may stand in
/// place of a legal move, so after such a slip there are several positions to follow.
class Follower {
public:
    explicit Follower(const Board& start) : boards_{start} {}

    /// Returns false once no position fits any more.
    bool play(const Step& step) {
        constexpr std::size_t most_boards = 8;
        const auto fails = [&](const Board& board) {
            return board.judge(move_of(step, board)) != Fault::none;
        };
        if (!slipped_ && fails(boards_[0])) {
            slipped_ = true;
            for (const Move& move : boards_[0].legal_moves()) {
                // To take the last move back is to begin again.
                if (boards_.size() == most_boards || takes_back(move)) continue;
                boards_.push_back(boards_[0]);
                boards_.back().play(move);
            }
            return true;
        }
        std::erase_if(boards_, fails);
        for (Board& board : boards_) board.play(last_ = move_of(step, board));
        return !boards_.empty();
    }

    /// How many of the steps can be played, with or without a slip among them.
    [[nodiscard]] std::size_t reach(std::span<const Step> steps, bool slip) const {
        Follower copy = *this;
        copy.slipped_ |= !slip;
        return std::find_if_not(steps.begin(), steps.end(),
                                [&](const Step& step) { return copy.play(step); }) -
               steps.begin();
    }

    [[nodiscard]] bool takes_back(const Step& step) const {
        return takes_back(move_of(step, boards_[0]));
    }
    [[nodiscard]] bool has_slipped() const { return slipped_; }
    [[nodiscard]] bool is_at(const Position& goal) const {
        return !slipped_ && boards_[0].position() == goal;
    }

private:
    [[nodiscard]] bool takes_back(const Move& move) const {
        return move.disk == last_.disk && move.to == last_.from;
    }

    std::vector<Board> boards_;
    bool slipped_ = false;
    Move last_;
};

/// What stands before a run.
struct Gap {
    /// Of the last heading.
    std::uint16_t title = 0;
    bool first_phase = false;
    bool later_phase = false;
    bool marked = false;
    bool elided = false;
    bool prose = false;
};

class Joiner {
public:
    Joiner(std::vector<List>& runs, const Page& page, const Puzzle& puzzle, bool drafts)
        : runs_(runs),
          page_(page),
          items_(page.items),
          drafts_(drafts),
          start_(Board(puzzle.rules(), followed(puzzle.start()))),
          reached_(start_) {
        for (const Puzzle& one : puzzle.each_goal()) goals_.push_back(followed(one.goal()));
    }

    std::vector<List> run() {
        std::uint16_t joined_title = 0;  // Of the last run, if it went on with a list.
        for (std::size_t k = 0; k < runs_.size(); ++k) {
            List& run = runs_[k];
            const Gap gap = gap_before(k);
            const Indexes moves = ahead(k);
            std::vector<Step> steps;
            for (const std::uint32_t move : moves) steps.push_back(page_.steps[move]);
            const bool open = !lists_.empty() && run.first >= lists_[current_].end &&
                              items_[run.first].tagged == items_[lists_[current_].first].tagged;
            const bool joins = open && goes_on(run, steps, items_[moves.back()], gap);
            const Item& first = items_[run.first];
            // It does not go on with the list, but no mark, heading or number sets it apart.
            const bool loose = open && !joins && !gap.marked && gap.title == 0 && !first.in_step;
            // A stray move or two leave the list before them open.
            const bool stray =
                loose && !first.opens &&
                steps.size() <= std::min<std::size_t>(lists_[current_].moves.size(), 2);
            // Sentences that cannot begin a list may yet go on with one.
            if (loose && first.led && start_.reach(steps, false) == 0)
                run.entries[0].add_doubt(Doubt::Why::new_list, Doubt::When::if_it_fails_here);
            // The last run had a heading of the same series, so the new list may have begun there.
            if (open && !joins && joined_title != 0 && gap.title == joined_title &&
                gap.title != opening_.title)
                run.entries[0].add_doubt(Doubt::Why::new_list, Doubt::When::always);
            joined_title = joins ? gap.title : 0;
            if (!joins && !stray) {
                current_ = lists_.size();
                opening_ = gap;
                reached_ = start_;
            }
            for (std::size_t i = 0; i < run.moves.size() && !stray; ++i)
                reached_.play(page_.steps[run.moves[i]]);
            if (joins) {
                append(lists_[current_], run);
            } else {
                lists_.push_back(std::move(run));
            }
        }
        return std::move(lists_);
    }

private:
    /// Layout never turns on where the largest of very many disks are.
    static Position followed(const Position& position) {
        return position.variant() != nullptr ? position : position.smallest(64);
    }

    static void append(List& list, const List& run) {
        list.entries.insert(list.entries.end(), run.entries.begin(), run.entries.end());
        list.moves.insert(list.moves.end(), run.moves.begin(), run.moves.end());
        list.end = run.end;
    }

    [[nodiscard]] Gap gap_before(std::size_t k) const {
        Gap gap;
        const std::uint32_t first = runs_[k].first;
        for (std::uint32_t i = k == 0 ? 0 : std::min(runs_[k - 1].end, first); i <= first; ++i) {
            const Item& item = items_[i];
            if (item.heading != 0 && item.heading != '|' && !item.same_line) gap.title = item.title;
            gap.first_phase |= item.phase == 1;
            gap.later_phase =
                item.phase > 1 || (gap.later_phase && item.heading != '#' && !gap.first_phase);
            gap.marked |= item.marked;
            gap.prose |= item.prose && (item.heading == 0 || item.heading == ':');
            gap.elided |= item.is(Type::ellipsis);
        }
        return gap;
    }

    /// The moves of a run and, if it is short, of those in the same form after it.
    [[nodiscard]] Indexes ahead(std::size_t k) const {
        constexpr std::size_t enough = 32;
        const int form = runs_[k].model(items_).form();
        Indexes moves = runs_[k].moves;
        for (std::size_t r = k + 1; r < runs_.size() && moves.size() < enough; ++r) {
            if (items_[runs_[r].moves[0]].opens || runs_[r].model(items_).form() != form) break;
            moves.insert(moves.end(), runs_[r].moves.begin(), runs_[r].moves.end());
        }
        return moves;
    }

    /// `steps` are those ahead, and `last` is the last of them.
    bool goes_on(List& run, std::span<const Step> steps, const Item& last, const Gap& gap) {
        const List& list = lists_[current_];
        const Item& item = items_[run.moves[0]];
        const Item& model = list.model(items_);
        const auto doubt = [&](Doubt::Why why, Doubt::When when) {
            run.entries[0].add_doubt(why, when);
        };
        const std::size_t few = std::min<std::size_t>(steps.size(), 3);
        const std::size_t anew = start_.reach(steps, false);
        const std::size_t straight_on = reached_.reach(steps, false);
        const std::size_t with_slip = reached_.reach(steps, true);
        const bool fits_start = anew == steps.size() && anew > 1;
        const bool finished = std::any_of(goals_.begin(), goals_.end(), [&](const Position& goal) {
            return reached_.is_at(goal);
        });
        if (drafts_ && finished && gap.prose) return false;
        const bool series = gap.title != 0 && gap.title == opening_.title;
        const auto is_alike = [&](const Item& move) {
            const bool prompt = list.moves.size() == 1 && model.led;  // It hides a bullet.
            return move.wording() == model.wording() && move.is_numbered() == model.is_numbered() &&
                   move.heading == model.heading && (prompt || move.bulleted == model.bulleted);
        };
        const bool alike = is_alike(item) || is_alike(items_[run.moves.back()]) ||
                           (series && item.syntax == model.syntax);

        if (opening_.first_phase && gap.later_phase && !gap.first_phase && !gap.marked &&
            (alike || anew < few)) {
            if (finished && fits_start) doubt(Doubt::Why::new_list, Doubt::When::always);
            return true;
        }
        const bool outline = run.entries[0].item != run.moves[0] ||
                             (list.entries[0].item != list.moves[0] && list.entries.size() < 4);
        const bool restarts = item.in_step && items_[run.first].number <= 1;
        if (gap.first_phase || outline || anew > with_slip || (restarts && !series && anew >= 2))
            return false;
        // After prose, the list may have begun again, and either attempt may have an illegal step.
        const bool undoes = !reached_.has_slipped() && reached_.takes_back(steps[0]);
        if (gap.prose && !series && !opening_.marked && !gap.marked &&
            (undoes || steps.size() > list.moves.size()) &&
            start_.reach(steps, true) == steps.size()) {
            const bool fits = !reached_.has_slipped() && with_slip == steps.size();
            const bool either = fits ? undoes || restarts : fits_start && alike;
            doubt(Doubt::Why::new_list, either ? Doubt::When::always : Doubt::When::if_it_fails);
            if (!fits) return false;
        }
        if (alike && !item.opens && !gap.marked && (!restarts || with_slip >= few)) {
            // Other words around a move show a remark above or below the list, and perhaps one
            // within it.
            const auto differs = [&](const Item& move) {
                return move.led != model.led || move.trailed != model.trailed;
            };
            const bool reworded = !series && differs(item) && (differs(last) || last.same_line);
            if (reworded &&
                (finished || (list.moves.size() == 1 && reached_.has_slipped() && fits_start)))
                return false;
            if (reworded && run.moves.size() == 1)
                doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails_here);
            if (finished && differs(item))
                doubt(Doubt::Why::step_or_remark, Doubt::When::if_it_fails);
            if (straight_on < anew && !gap.elided && (!series || fits_start))
                doubt(Doubt::Why::new_list, Doubt::When::if_it_fails);
            return true;
        }
        // Moves in another form go on only if they take the disks from where they are.
        const bool fits = gap.marked ? item.opens && item.syntax == model.syntax &&
                                           straight_on == steps.size() && !reached_.has_slipped()
                                     : straight_on >= few;
        return fits && !finished && !item.wordy && (anew < straight_on || steps.size() == 1);
    }

    std::vector<List>& runs_;
    const Page& page_;
    const Items& items_;
    bool drafts_;
    Follower start_;
    std::vector<Position> goals_;
    std::vector<List> lists_;
    // The list that the next run may go on with, what stood before it, and where it has led.
    std::size_t current_ = 0;
    Gap opening_;
    Follower reached_;
};

}  // namespace

std::vector<List> join_runs(std::vector<List> runs, const Page& page, const Context& context) {
    return runs.size() < 2 ? std::move(runs)
                           : Joiner(runs, page, *context.puzzle, context.drafts).run();
}

}  // namespace hanoi::read
