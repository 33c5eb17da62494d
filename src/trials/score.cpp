// Grades people's trials, and scores them as they were performed.
#include <algorithm>

#include "grade/performed.hpp"
#include "notation/fault_text.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {
namespace {

bool is_violation(const Action& action) { return action.kind == Action::Kind::violation; }

/// The verdict, which stops at the first violation as that of any answer does.
Report verdict_on(const Attempt& attempt, const CheckOptions& options, Checker& checker) {
    const std::vector<Action>& actions = attempt.actions;
    const auto violation = std::find_if(actions.begin(), actions.end(), is_violation);
    std::vector<Move> moves;
    for (auto action = actions.begin(); action != violation; ++action) {
        if (action->kind == Action::Kind::move) moves.push_back(*action->move);
    }
    if (violation != actions.end()) {
        // Where several disks changed pegs, a move that can never be played stands in.
        moves.push_back(violation->move.value_or(Move{}));
        if (moves.back().disk == 0) moves.back().disk = Checker::top_disk;
    }
    Report report = checker.check_moves(attempt.puzzle, moves, options);
    if (report.error) report.error->line = violation->line;
    if (report.error && !violation->move) {
        report.error->reason = "state_mismatch";
        report.error->message =
            "no single move leads to this from " + excerpt(to_text(*report.state));
    }
    if (report.verdict == Verdict::no_answer) {  // A start that was never left.
        report.verdict = Verdict::unfinished;
        report.message.clear();
    }
    return report;
}

Performed score(const Trial& trial, Attempt attempt, bool solved, const BatchOptions& options) {
    std::vector<Action>& actions = attempt.actions;
    // Rows that repeat the goal only mark the end of the trial.
    while (solved && !actions.empty() && actions.back().kind == Action::Kind::put_back &&
           !actions.back().move) {
        actions.pop_back();
    }
    const std::vector<std::optional<double>> times =
        elapsed_times(trial, attempt.has_start_row, options);
    Performed performed;
    performed.solved = solved;
    performed.put_backs = 0;
    std::optional<double> first_move;
    for (std::size_t i = 0; i < actions.size(); ++i) {
        Action& action = actions[i];
        action.ms = times[attempt.rows[i]];
        if (action.kind == Action::Kind::move && performed.moves++ == 0) first_move = action.ms;
        if (action.kind == Action::Kind::put_back) ++*performed.put_backs;
        if (is_violation(action)) ++performed.violations;
    }
    set_times(performed, first_move, actions.empty() ? std::nullopt : actions.back().ms);
    if (options.time_since == TimeSince::clock && !attempt.has_start_row) {
        // Nothing shows when the trial began.
        performed.first_move_ms = performed.total_ms = std::nullopt;
        for (Action& action : actions) action.ms.reset();
    }
    if (options.defaults.keep_moves) performed.actions = std::move(actions);
    return performed;
}

}  // namespace

Report grade_trial(const Trial& trial, const BatchOptions& batch, Checker& checker,
                   const Budget& budget) {
    Attempt attempt = read_attempt(trial, batch);
    CheckOptions options;
    options.budget = budget;
    options.puzzle.pegs = attempt.puzzle.pegs();
    options.puzzle.labels = attempt.labels;
    Report report = verdict_on(attempt, options, checker);
    report.lines = LineRange{trial.rows.front().line, trial.rows.back().line};
    report.notation = batch.state_field.empty() ? Notation::csv : Notation::states;
    report.format_ok = true;
    const bool solved =
        report.error ? !attempt.violation_stands &&
                           checker.check_moves(attempt.puzzle, attempt.standing, options).accepted
                     : report.accepted;
    report.performed = score(trial, std::move(attempt), solved, batch);
    set_perfect(*report.performed, report.minimum);
    return report;
}

void require_trial_options(const BatchOptions& options) {
    const std::size_t parts = options.move_fields.size();
    if (parts > 0 && !options.state_field.empty()) {
        throw InputError(
            "a row is a position or a move: give --state-field or --move-fields, not both");
    }
    if (parts == 1 || parts > 3) {
        throw InputError("--move-fields takes SOURCE,TARGET or DISK,SOURCE,TARGET");
    }
    if (options.time_field.empty() &&
        (options.time_unit != TimeUnit::ms || options.time_since != TimeSince::trial)) {
        throw InputError("--time-unit and --time-since need --time-field");
    }

    if (!has_listed_moves(options) && (parts > 0 || !options.state_field.empty())) return;
    const auto refuse_if = [](bool given, const std::string& option) {
        if (!given) return;
        throw InputError(option +
                         " needs --state-field, the field that holds each row's position, or "
                         "--move-fields");
    };
    refuse_if(!options.group.empty() && !has_listed_moves(options), "--group");
    refuse_if(!options.step_field.empty(), "--step-field");
}

}  // namespace hanoi::trials
