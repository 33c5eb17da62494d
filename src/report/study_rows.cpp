#include "report/study_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"

namespace hanoi::report {
namespace {

/// Lets the first of a problem's attempts stand for all: it is solved if any is, but optimal only
/// if it was. With an attempt that could not be graded, the problem's grade is not known.
void count_as_one(std::vector<Result>& attempts, bool has_first) {
    const auto damaged = std::find_if(attempts.begin(), attempts.end(),
                                      [](const Result& one) { return !one.graded(); });
    if (damaged != attempts.end()) {
        attempts = {Result(*damaged)};
        return;
    }
    Result& first = attempts.front();
    const auto solved = std::find_if(attempts.begin(), attempts.end(),
                                     [](const Result& one) { return one.solved(); });
    if (solved == attempts.end()) {
        first.fault = attempts.back().fault;
    } else if (solved != attempts.begin() || !has_first) {
        first.grade = Result::Grade::solved;
        first.excess = solved->excess;
    }
    for (std::size_t i = has_first ? 1 : 0; i < attempts.size(); ++i) {
        attempts[i].counts[0] = 0;  // Only a first attempt is perfect.
        if (i > 0) attempts[i].study->role = StudyPart::Role::later_attempt;
    }
}

std::vector<std::string> texts_of(const std::vector<Value>& values) {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const Value& value : values) texts.push_back(value.text);
    return texts;
}

}  // namespace

void StudyRows::add(StudyRow row, Result result, std::vector<Value> values) {
    const std::string file = row.run.empty() ? row.file : "";
    if (row.run.empty()) files_without_runs_.insert(file);
    const auto place = indexes_.try_emplace({row.run, row.participant, file}, records_.size());
    if (place.second) records_.push_back({{}, row.participant, row.run, file, {}, {}, {}, {}});
    Record& record = records_[place.first->second];
    record.study = std::max(record.study, StudyKey{row.title, row.hash});
    record.complete = std::max(record.complete, row.complete);
    record.problems = std::max(record.problems, row.problems);
    Attempt attempt{std::move(row), std::move(result), std::move(values)};
    if (!attempt.row.order) {
        const std::string error = attempt.row.error;
        record.others.emplace(error, std::move(attempt));
        return;
    }
    std::map<double, Attempt>& attempts = record.attempts[*attempt.row.order];
    const double number = attempt.row.attempt;
    if (const auto held = attempts.find(number); held != attempts.end())
        return merge(record, held->second, std::move(attempt));
    attempts.emplace(number, std::move(attempt));
}

/// Results that were written apart may hold one run twice. The trial that went further is kept.
void StudyRows::merge(Record& record, Attempt& held, Attempt again) {
    if (!again.row.practice) ++repeated_trials_;
    const auto progress = [](const Attempt& one) {
        return std::tuple(one.row.has_end(), !one.result.graded(), one.row.ended_ms,
                          one.result.steps, one.row.ended);
    };
    if (progress(held) < progress(again)) std::swap(held, again);
    const bool went_on = !again.row.has_end() && (!held.row.has_end() || !again.result.graded() ||
                                                  again.result.steps <= held.result.steps);
    if (went_on || progress(held) == progress(again)) return;
    again.result = {};
    again.row.error = fmt::format("two records of the run {} contradict each other in {}",
                                  quote(record.run), quote(held.row.id));
    const std::string error = again.row.error;
    record.others.emplace(error, std::move(again));
}

std::map<StudyRows::StudyKey, std::vector<std::size_t>> StudyRows::studies() const {
    std::map<StudyKey, std::vector<std::size_t>> found;
    for (std::size_t i = 0; i < records_.size(); ++i) found[records_[i].study].push_back(i);
    // Records that cannot be read are listed with the others, if those are all of one study.
    if (found.size() == 2 && found.contains({})) {
        const std::vector<std::size_t> unknown = std::move(found.extract(StudyKey()).mapped());
        std::vector<std::size_t>& all = found.begin()->second;
        all.insert(all.end(), unknown.begin(), unknown.end());
    }
    return found;
}

void StudyRows::feed(Grouping& grouping, std::size_t index, const ValuesOf& values_of) const {
    using Role = StudyPart::Role;
    const Record& record = records_[index];
    const auto result_of = [&](const Attempt& attempt, Role role) {
        Result result = attempt.result;
        result.study = {index, record.complete, attempt.row.points, role};
        result.practice = attempt.row.practice && role != Role::no_trial;
        return result;
    };
    const auto add = [&](const std::vector<const Attempt*>& attempts, bool to_total) {
        std::vector<Result> results;
        results.reserve(attempts.size());
        for (const Attempt* attempt : attempts)
            results.push_back(result_of(*attempt, Role::problem));
        count_as_one(results, attempts[0]->row.attempt == 1);
        for (const Result& result : results) {
            if (to_total) grouping.add_to_total(result);
            if (!to_total) grouping.add_to_group(result, values_of(record, *attempts[0]));
        }
    };
    const auto add_alone = [&](const Attempt& attempt) {
        const Result result =
            result_of(attempt, attempt.row.error.empty() ? Role::no_trial : Role::problem);
        grouping.add_to_group(result, values_of(record, attempt));
        grouping.add_to_total(result);
    };
    const bool with_practice = index_in(grouping.by(), "practice") < grouping.by().size();
    const Attempt* sign_of_life = nullptr;
    bool counted = false;
    for (const auto& problem : record.attempts) {
        std::vector<const Attempt*> all;
        // With a field such as `attempt`, a problem is in several groups.
        std::map<std::vector<std::string>, std::vector<const Attempt*>> parts;
        for (const auto& entry : problem.second) {
            all.push_back(&entry.second);
            parts[texts_of(values_of(record, entry.second))].push_back(&entry.second);
        }
        sign_of_life = all[0];
        if (all[0]->row.practice && !with_practice) continue;
        for (const auto& part : parts) add(part.second, false);
        if (!all[0]->row.practice) add(all, true);
        counted |= !all[0]->row.practice;
    }
    for (const auto& other : record.others) {
        if (other.first.empty()) sign_of_life = &other.second;
        if (other.first.empty()) continue;
        add_alone(other.second);
        counted = true;
    }
    if (!counted && sign_of_life != nullptr) add_alone(*sign_of_life);
}

Value StudyRows::value_named(std::string_view field, const StudyKey& study,
                             const Record& record) const {
    if (field == "study") return {study.first};
    if (field == "study_hash") return {study.second};
    if (field == "run") return {record.run};
    if (field != "participant") return {};
    if (!record.run.empty()) return {record.participant};
    return {fmt::format("({}{})", record.participant,
                        files_without_runs_.size() > 1 ? " of " + record.file : "")};
}

/// One id may have begun twice, as on two computers.
std::vector<std::string> StudyRows::person_fields() const {
    std::set<std::pair<StudyKey, std::string>> seen;
    for (const Record& record : records_) {
        if (!record.run.empty() && !seen.emplace(record.study, record.participant).second)
            return {"participant", "run"};
    }
    return {"participant"};
}

void StudyRows::add_to(Grouping& grouping) const {
    for (std::size_t index = 0; index < records_.size(); ++index)
        feed(grouping, index, [](const Record&, const Attempt& attempt) { return attempt.values; });
}

/// `by` is the fields of `--by`, and then any of the record's own.
Grouping StudyRows::grouped_by(const std::vector<std::string>& by) const {
    Grouping grouping(by);
    for (const auto& study : studies()) {
        const auto values_of = [&](const Record& record, const Attempt& attempt) {
            std::vector<Value> values = attempt.values;
            for (std::size_t i = values.size(); i < by.size(); ++i)
                values.push_back(value_named(by[i], study.first, record));
            return values;
        };
        for (const std::size_t index : study.second) feed(grouping, index, values_of);
    }
    for (const auto& stray : strays_) {
        std::vector<Value> values = stray.second;
        values.resize(by.size());
        grouping.add_to_group({}, values);
        grouping.add_to_total({});
    }
    return grouping;
}

void StudyRows::describe(Findings& findings, std::size_t means) const {
    const std::vector<std::string> by = person_fields();
    for (const auto& study : studies()) {
        Grouping people(by);
        const auto values_of = [&](const Record& record, const Attempt& /*attempt*/) {
            std::vector<Value> values;
            values.reserve(by.size());
            for (const std::string& field : by)
                values.push_back(value_named(field, study.first, record));
            return values;
        };
        std::optional<double> problems;
        for (const std::size_t index : study.second) {
            feed(people, index, values_of);
            problems = std::max(problems, records_[index].problems);
        }
        findings.studies.push_back(
            {study.first.first, study.first.second, problems, people.grouped(means)});
    }
    for (const Record& record : records_) {
        const auto look_at = [&](const Attempt& attempt) {
            const StudyRow& row = attempt.row;
            if (!row.error.empty()) findings.record_errors.push_back({row.id, row.line, row.error});
            if (row.practice && row.error.empty()) ++findings.practice_trials;
        };
        for (const auto& problem : record.attempts) {
            for (const auto& attempt : problem.second) look_at(attempt.second);
        }
        for (const auto& other : record.others) look_at(other.second);
    }
    findings.practice_grouped = groups_practice_;
    findings.repeated_trials += repeated_trials_;
}

Findings StudyRows::findings(std::size_t means) const {
    Findings findings;
    describe(findings, means);
    for (const auto& stray : strays_) findings.record_errors.push_back(stray.first);
    std::vector<std::string> by = by_;
    std::set<std::string> titles;
    for (const StudyFindings& study : findings.studies) titles.insert(study.title);
    if (by.empty()) {
        by = person_fields();
        by.insert(by.begin(), {"study", "study_hash"});
    } else if (titles.size() < findings.studies.size() && index_in(by, "study") < by.size() &&
               index_in(by, "study_hash") == by.size()) {
        by.emplace_back("study_hash");
    }
    static_cast<Grouped&>(findings) = grouped_by(by).grouped(means);
    findings.by_person = by_.empty();
    return findings;
}

std::vector<Chart> StudyRows::charts() const {
    const Findings found = findings(0);
    std::vector<Chart> charts;
    for (const StudyFindings& study : found.studies) add_participant_chart(study, charts);
    std::vector<std::string> by = found.by;
    if (found.by_person) by.resize(found.studies.size() > 1 ? 2 : 0);
    Plots plots = grouped_by(by).plots();
    // Many studies keep to one number of disks, and vary only the minimum.
    if (found.by_person && std::all_of(plots.series.begin(), plots.series.end(),
                                       [](const Series& one) { return one.slices.size() < 2; })) {
        by.emplace_back("minimum");
        plots = grouped_by(by).plots();
    }
    add_line_charts(plots, charts);
    add_histograms(plots, charts);
    return charts;
}

}  // namespace hanoi::report
