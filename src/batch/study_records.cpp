#include "batch/study_records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/words.hpp"
#include "trials/study_score.hpp"

namespace hanoi::batch {
namespace {

using trials::StudyRecord;
using trials::StudyTrial;

/// Of two that are as long, one that was cut is known to have gone further. The events themselves
/// come last, so that the order of the input never decides.
auto length_of(const StudyRecord& record) {
    const auto damaged = std::count(record.events.begin(), record.events.end(), 0);
    return std::tuple_cat(
        std::make_tuple(!record.study.hash.empty(), std::ssize(record.events) - damaged,
                        record.complete, record.cut),
        std::tie(record.events, record.participant, record.study.hash));
}

/// What two records of one run disagree in, if anything.
std::string contradiction(const StudyRecord& a, const StudyRecord& b) {
    if (a.participant != b.participant) return "its participant";
    if (a.study.hash != b.study.hash && !b.study.hash.empty()) return "its study";
    for (std::size_t i = 0; i < std::min(a.events.size(), b.events.size()); ++i) {
        if (a.events[i] != b.events[i] && a.events[i] != 0 && b.events[i] != 0)
            return fmt::format("event {}", i + 1);
    }
    return {};
}

void grade_record(const StudyRecord& record, const Fields& around, const BatchOptions& options,
                  GradingQueue& queue, Results& results) {
    for (const StudyTrial& trial : record.trials) {
        const auto graded = [&](Checker& checker, const Budget& budget) {
            return grade_study_trial(trial, options.defaults, checker, budget);
        };
        queue.add(graded, [&](const Grade& grade) {
            const Report* report = grade.report ? &*grade.report : nullptr;
            const Fields fields = study_fields(record, &trial, report, around);
            if (report != nullptr)
                return results.add_study_trial(trial.file_line, fields, *report, trial);
            // Such a problem was not solved, even if its definition cannot be read.
            if (trial.skipped()) return results.add_ungraded(trial.file_line, fields);
            results.add_error(trial.file_line, fields, grade.error, true);
        });
    }
    queue.flush();
    const Fields fields = study_fields(record, nullptr, nullptr, around);
    if (!record.error.empty()) {
        results.add_error(record.line, fields, record.error, true);
    } else if (record.trials.empty()) {
        results.add_ungraded(record.line, fields);
    }
    if (record.complete) results.count_record(*record.complete);
}

}  // namespace

void StudyRecords::add(StudyRecord record, Fields around) {
    held_.push_back({std::move(record), std::move(around), file_});
}

void StudyRecords::read(Input& stream) {
    while (stream.more()) {
    }
    for (StudyRecord& record : trials::read_study_records(stream.ahead(), stream.decoder(), false))
        add(std::move(record), {});
}

void StudyRecords::settle(Held& longest, Held& other, Results& results) {
    StudyRecord& record = other.record;
    // One that cannot be read, as of a later version, may be the longer. It keeps its error.
    if (!record.complete) return;
    const std::string difference = contradiction(longest.record, record);
    if (difference.empty()) {
        other.left_out = true;
        results.count_repeated(std::count_if(record.trials.begin(), record.trials.end(),
                                             [](const StudyTrial& one) { return !one.practice; }));
        for (const Field& field : other.around) {
            if (find_field(longest.around, field.name) == nullptr) longest.around.push_back(field);
        }
        return;
    }
    record.trials.clear();
    record.complete.reset();
    record.error = fmt::format(
        "two records of the run {} contradict each other in {}: the one on line {}{} is scored and "
        "this one is not, so keep only the right one",
        quote(record.run), difference, longest.record.line,
        longest.file ? " of " + quote(*longest.file) : "");
}

/// Exports that share a run are of one survey, so someone with no record may be in both. Only the
/// other columns tell such people apart, and two equal rows of one export are two people.
void StudyRecords::drop_repeated_dropouts(std::vector<Held>& all) {
    using File = std::optional<std::string>;
    std::map<std::string, File> first_export;  // By run.
    std::map<File, File> earlier_export;
    for (const Held& held : all) {
        if (held.record.run.empty() || held.around.empty()) continue;
        const File& first = first_export.emplace(held.record.run, held.file).first->second;
        if (first == held.file) continue;
        const auto root = earlier_export.find(first);
        earlier_export.emplace(held.file, root != earlier_export.end() ? root->second : first);
    }
    std::map<std::pair<File, std::string>, int> equal_rows;
    std::set<std::tuple<File, std::string, int>> seen;
    for (Held& held : all) {
        if (!held.record.run.empty() || !held.record.error.empty()) continue;
        std::string row;
        for (const Field& field : held.around) row += field.name + '\n' + field.text + '\n';
        const auto root = earlier_export.find(held.file);
        const File& survey = root != earlier_export.end() ? root->second : held.file;
        held.left_out = !seen.emplace(survey, row, ++equal_rows[{held.file, row}]).second;
    }
}

void StudyRecords::grade(const BatchOptions& options, GradingQueue& queue, Results& results) {
    std::vector<Held> all = std::exchange(held_, {});
    drop_repeated_dropouts(all);
    std::map<std::string, Held*> longest;
    for (Held& held : all) {
        if (held.record.run.empty()) continue;
        Held*& best = longest[held.record.run];
        if (best == nullptr || length_of(best->record) < length_of(held.record)) best = &held;
    }
    for (Held& held : all) {
        Held* best = held.record.run.empty() ? &held : longest[held.record.run];
        if (best != &held) settle(*best, held, results);
    }
    for (const Held& held : all) {
        if (held.file) results.begin_file(*held.file);
        if (!held.left_out) grade_record(held.record, held.around, options, queue, results);
    }
}

}  // namespace hanoi::batch
