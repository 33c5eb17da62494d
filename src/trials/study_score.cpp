// Grades each trial of a study's record as a game's log, and adds what only a study records.
#include "trials/study_score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/words.hpp"
#include "grade/performed.hpp"
#include "hanoi/error.hpp"

namespace hanoi::trials {
namespace {

/// The report on the trial's game, with lines counted as in the record.
Report grade_game(const StudyTrial& trial, const CheckOptions& options, Checker& checker) {
    const std::uint64_t lines_before = trial.first_line - 1;
    Report report;
    try {
        report = checker.check(game_log_of(trial, 0), options);
    } catch (const InputError&) {
        // Padded, the log fails again with a message that has the record's own line number.
        checker.check(game_log_of(trial, lines_before), options);
        throw;
    }
    report.lines = LineRange{trial.first_line, trial.last_line};
    if (report.error) report.error->line += lines_before;
    for (Action& action : report.performed->actions) action.line += lines_before;
    return report;
}

void add_put_backs(const StudyTrial& trial, Report& report) {
    Performed& performed = *report.performed;
    performed.put_backs = trial.put_backs.size();
    set_perfect(performed, report.minimum);
    std::vector<Action> merged;
    std::merge(performed.actions.begin(), performed.actions.end(), trial.put_backs.begin(),
               trial.put_backs.end(), std::back_inserter(merged),
               [](const Action& a, const Action& b) { return a.line < b.line; });
    for (std::size_t i = 0; i < merged.size(); ++i) {
        if (merged[i].kind != Action::Kind::put_back) continue;
        if (merged[i].move->disk > report.puzzle->disks()) {
            throw InputError(fmt::format("line {} of the record: the puzzle has no disk {}",
                                         merged[i].line, merged[i].move->disk));
        }
        merged[i].state = i > 0 ? merged[i - 1].state : report.puzzle->start();
    }
    performed.actions = std::move(merged);
}

/// A game's verdict is on the moves that stand, but in a study every legal move counts.
void count_every_move(Report& report, const Budget& budget, Checker& checker) {
    using Kind = Action::Kind;
    if (report.error || report.performed->undos == 0U) return;
    CheckOptions options;
    options.budget = budget;
    std::vector<Move> standing;
    bool searched = true;
    std::uint64_t made = 0;
    report.first_detour.reset();
    // The moves that were searched before had no detour, so one that is found is among the latest.
    const auto search = [&] {
        if (std::exchange(searched, true) || report.first_detour) return;
        if (const auto found = checker.check_moves(*report.puzzle, standing, options).first_detour)
            report.first_detour = made - (standing.size() - *found);
    };
    for (const Action& action : report.performed->actions) {
        if (action.kind == Kind::move || action.kind == Kind::assist || action.kind == Kind::redo) {
            standing.push_back({Checker::top_disk, action.move->from, action.move->to});
            searched = false;
            ++made;
        } else if (action.kind == Kind::undo || action.kind == Kind::restart) {
            search();
            standing.resize(action.kind == Kind::undo ? standing.size() - 1 : 0);
        }
    }
    search();
    if (report.excess) report.excess = Natural(made) - *report.minimum;
    if (report.verdict == Verdict::optimal && made > report.legal_moves)
        report.verdict = Verdict::solved;
    report.legal_moves = made;
}

std::optional<int> points_for(const Study& study, const StudyTrial& trial, const Report* report) {
    if (study.points.empty() || !trial.error.empty()) return std::nullopt;
    if (trial.practice || trial.ended != "solved") return 0;
    if (report == nullptr) return std::nullopt;
    if (!report->performed->solved) return 0;
    std::uint64_t place = trial.attempt - 1;
    if (study.points_by_moves) {
        if (!report->minimum) return std::nullopt;
        place = (Natural(report->performed->moves) - *report->minimum).saturated();
    }
    return place < study.points.size() ? study.points[place] : 0;
}

std::string result_id(const StudyRecord& record, const StudyTrial* trial) {
    if (trial == nullptr)
        return record.participant.empty() ? fmt::format("line {}", record.line)
                                          : record.participant;
    return fmt::format("{}/{}{}", record.participant,
                       trial->number ? std::to_string(*trial->number) : "?",
                       trial->attempt > 1 ? fmt::format("#{}", trial->attempt) : "");
}

}  // namespace

Report grade_study_trial(const StudyTrial& trial, CheckOptions options, Checker& checker,
                         const Budget& budget) {
    if (!trial.error.empty()) {
        throw InputError(fmt::format("line {} of the record: {}", trial.last_line, trial.error));
    }
    options.budget = budget;
    options.encoding.clear();
    options.keep_moves = true;
    Report report = grade_game(trial, options, checker);
    const bool reached = trial.ended == "solved" || trial.ended == "assisted";
    if (reached && !report.error && !report.puzzle->is_goal(*report.state)) {
        throw InputError(fmt::format(
            "line {} of the record: the trial ends as solved, but its moves do not reach the goal",
            trial.last_line));
    }
    if (report.verdict == Verdict::no_answer) {  // A start that was never left.
        report.verdict = Verdict::unfinished;
        report.message.clear();
    }
    count_every_move(report, budget, checker);
    add_put_backs(trial, report);
    if (!trial.skipped()) set_times(*report.performed, report.performed->first_move_ms, trial.ms);
    return report;
}

Fields study_fields(const StudyRecord& record, const StudyTrial* trial, const Report* report,
                    const Fields& around) {
    const StudyTrial none;
    const StudyTrial& own = trial != nullptr ? *trial : none;
    Fields fields;
    const auto add = [&](std::string name, const JsonValue& value, bool known = true) {
        fields.push_back(json_field(std::move(name), known ? value : std::nullopt));
    };
    const auto add_text = [&](std::string name, const std::string& text) {
        if (text.empty()) return add(std::move(name), std::nullopt);
        fields.push_back(text_field(std::move(name), text));
    };
    add_text("id", result_id(record, trial));
    add_text("study", record.study.title);
    add_text("study_hash", record.study.hash);
    add_text("participant", record.participant);
    add_text("run", record.run);
    add("trial", own.number);
    add("order", own.order);
    add("attempt", own.attempt, trial != nullptr && !own.skipped());
    add("practice", own.practice, trial != nullptr);
    for (const char* name :
         {"problem", "pegs", "rules", "from", "to", "copies", "distinct", "capacities", "began"}) {
        const Field* field = find_field(own.opening, name);
        fields.push_back(field != nullptr ? *field : json_field(name, std::nullopt));
    }
    const bool sound = trial != nullptr ? own.error.empty() : record.error.empty();
    const bool played = sound && trial != nullptr && !own.skipped();
    add_text("ended", !sound ? "" : trial != nullptr ? own.ended : "not_started");
    add("ended_ms", own.ms, played);
    add("first_lift_ms", own.first_lift_ms, played);
    add("reloads", own.reloads, played);
    add("hidden_ms", own.hidden_ms, played);
    add("points", points_for(record.study, own, report), sound);
    add("complete", record.complete);
    add("problems", record.study.problems);
    for (Field field : around) {
        while (find_field(fields, field.name) != nullptr) field.name.insert(0, "input_");
        fields.push_back(std::move(field));
    }
    return fields;
}

}  // namespace hanoi::trials
