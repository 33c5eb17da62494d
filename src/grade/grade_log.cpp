#include "grade/grade_log.hpp"

#include <algorithm>
#include <utility>

#include "game/history.hpp"
#include "grade/performed.hpp"
#include "grade/verdict.hpp"
#include "notation/fault_text.hpp"
#include "notation/variant_description.hpp"
#include "read/play.hpp"

namespace hanoi {
namespace {

/// Scores a game as it was played, one event at a time.
class GameScore {
public:
    GameScore(std::string_view text, bool keep_actions)
        : rest_(text), keep_actions_(keep_actions) {}

    /// `history` has applied the event, unless it was not `legal`.
    void add(const game::Entry& entry, bool legal, const game::History& history) {
        const game::Event& event = entry.event;
        const Kind kind = legal ? kind_of(event.action) : Kind::violation;
        const auto ms = static_cast<double>(event.milliseconds);
        const bool own =
            kind == Kind::move || (kind == Kind::redo && history.movers().back() == Mover::player);
        if (own && performed_.moves++ == 0) first_ms_ = ms;
        if (kind == Kind::violation) ++performed_.violations;
        last_ms_ = std::max(last_ms_.value_or(0), ms);
        if (!keep_actions_) return;
        line_ += game::line_number(rest_, entry.text) - 1;
        rest_.remove_prefix(static_cast<std::size_t>(entry.text.data() - rest_.data()));
        performed_.actions.push_back(
            {kind, kind == Kind::restart ? std::nullopt : std::optional(event.move), ms, line_,
             history.board().position()});
    }

    Performed finish(const game::History& history, const Report& report) {
        const auto is_player = [](Mover mover) { return mover == Mover::player; };
        performed_.solved =
            !report.error && report.puzzle->is_goal(*report.state) &&
            std::all_of(history.movers().begin(), history.movers().end(), is_player);
        performed_.undos = history.tally().undone;
        performed_.hints = history.tally().hints;
        performed_.assisted = history.tally().assisted;
        set_times(performed_, first_ms_, last_ms_);
        set_perfect(performed_, report.minimum);
        return std::move(performed_);
    }

private:
    using Kind = Action::Kind;

    static Kind kind_of(game::Action action) {
        switch (action) {
            case game::Action::move:
                return Kind::move;
            case game::Action::assist:
                return Kind::assist;
            case game::Action::refused:
                return Kind::violation;
            case game::Action::undo:
                return Kind::undo;
            case game::Action::redo:
                return Kind::redo;
            case game::Action::restart:
                return Kind::restart;
            case game::Action::hint:
                break;
        }
        return Kind::hint;
    }

    std::string_view rest_;  // The log from line `line_` on.
    std::uint64_t line_ = 1;
    bool keep_actions_;
    std::optional<double> first_ms_;
    std::optional<double> last_ms_;
    Performed performed_;
};

}  // namespace

Report grade_log(std::string_view text, const CheckOptions& options, Distances& distances) {
    const game::Log log = game::read_log(text, options.puzzle);
    // A whole puzzle has its usual defaults, or an answer could choose itself an easier start.
    // The rules "london" alone have a number of balls, but name no puzzle.
    const Description& given = options.puzzle;
    if (given.known_disks() && (!is_london(given) || given.disks || given.from || given.to))
        game::require_puzzle(log, options.puzzle.puzzle());
    // This may have more goals than the log.
    const Puzzle puzzle = options.puzzle.over(description_of(log.puzzle, log.labels)).puzzle();

    game::History history(log.puzzle);
    GameScore score(text, options.keep_moves);
    std::optional<Mistake> mistake;
    for (const game::Entry& entry : log.entries) {
        const bool legal = history.apply(entry.event);
        score.add(entry, legal, history);
        if (legal) continue;
        const Fault fault = history.fault_in(entry, text);
        mistake = {0,
                   0,
                   std::string(name(fault)),
                   fault_text(fault, entry.event.move, history.board(), log.labels),
                   {}};
        locate(*mistake, text, entry.text);
        break;
    }
    read::Reading reading;
    reading.alone = true;
    read::StepList& list = reading.list;
    list.notation = Notation::jsonl;
    list.labels = log.labels;
    if (log.cut_off && !mistake) list.end = read::End::truncated;
    for (const Move& move : history.standing()) {
        list.steps.push_back(read::step_of(move, puzzle.variant()));
    }
    CheckOptions logged = options;
    logged.puzzle = description_of(log.puzzle, log.labels);
    Replay replay(puzzle, &distances, options.keep_moves);
    replay.play(list.steps);
    Report report = conclude(Task(logged), reading, replay, std::move(mistake));
    if (report.verdict == Verdict::no_answer) report.message = "no move stands in the game's log";
    report.performed = score.finish(history, report);
    if (history.tally().assisted > 0) report.notes.push_back(Note::assisted);
    return report;
}

}  // namespace hanoi
