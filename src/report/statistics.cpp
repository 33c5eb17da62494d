#include "report/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hanoi::report {
namespace {

constexpr std::array usual_k{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 16, 20, 25, 32, 50, 64, 100, 128, 256};

std::optional<double> median(const std::vector<double>& values) { return quantile(values, 0.5); }

/// How many puzzles had each number of tries and of successes.
using Tries = std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t>;

Tries count_tries(std::vector<std::uint64_t> rows) {
    std::sort(rows.begin(), rows.end());
    Tries tries;
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        std::uint64_t solved = 0;
        while (end < rows.size() && rows[end] / 2 == rows[first] / 2) solved += rows[end++] % 2;
        ++tries[{end - first, solved}];
    }
    return tries;
}

/// The chance that k of the tries, drawn without replacement, hold a success.
double pass_chance(double tries, double solved, int k) {
    double all_fail = 1;
    for (int i = 0; i < k; ++i) all_fail *= std::max(0.0, tries - solved - i) / (tries - i);
    return 1 - all_fail;
}

void estimate_passes(const Tries& tries, Statistics& statistics) {
    for (const auto& entry : tries) statistics.puzzles += entry.second;
    // A larger k would leave out the puzzles with few tries, which need not be like the rest.
    const std::uint64_t fewest = tries.empty() ? 0 : tries.begin()->first.first;
    if (fewest < 2) return;
    for (const int k : usual_k) {
        if (static_cast<std::uint64_t>(k) > fewest) break;
        double sum = 0;
        for (const auto& [kind, puzzles] : tries) {
            sum += puzzles * pass_chance(kind.first, kind.second, k);
        }
        statistics.pass_at[k] = sum / statistics.puzzles;
    }
}

}  // namespace

std::optional<double> quantile(std::vector<double> values, double share) {
    if (values.empty()) return std::nullopt;
    const double rank = share * (values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::nth_element(values.begin(), below, values.end());
    const double part = rank - std::floor(rank);
    return part == 0 ? *below
                     : (1 - part) * *below + part * *std::min_element(below + 1, values.end());
}

Spread spread_of(const std::vector<double>& values) {
    Spread spread{values.size(), {}, {}, median(values)};
    if (values.empty()) return spread;
    spread.mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
    double squares = 0;
    for (const double value : values) squares += (value - *spread.mean) * (value - *spread.mean);
    if (values.size() > 1) spread.deviation = std::sqrt(squares / (values.size() - 1));
    return spread;
}

Interval wilson_interval(double hits, double n) {
    constexpr double z = 1.959963984540054;
    const double centre = hits + z * z / 2;
    const double spread = z * std::sqrt(hits / n * (n - hits) + z * z / 4);
    return {hits == 0 ? 0 : (centre - spread) / (n + z * z),
            hits == n ? 1 : (centre + spread) / (n + z * z)};
}

void ListPlaces::add(const Result& result) {
    const std::size_t right = result.solved() ? 1 : 0;
    if (result.place) places_.at(right).push_back(*result.place);
    if (result.reasoning_place) places_.at(2 + right).push_back(*result.reasoning_place);
}

std::optional<double> Rate::accuracy() const {
    return n == 0 || partial ? std::nullopt : std::optional(static_cast<double>(solved) / n);
}

std::optional<Interval> Rate::interval() const {
    return n == 0 || partial ? std::nullopt : std::optional(wilson_interval(solved, n));
}

std::optional<double> share_before(std::optional<double> move, std::optional<double> minimum) {
    if (!move || !minimum || *minimum < 1) return std::nullopt;
    return std::clamp(*move - 1, 0.0, 1e300) / *minimum;
}

void Tally::add_of_study(const Result& result) {
    const StudyPart& part = *result.study;
    StudyCounts& study = counts_.study;
    if (records_.insert(part.record).second) {
        ++study.records;
        if (part.complete) ++(*part.complete ? study.complete : study.incomplete);
    }
    any_points_ |= part.points.has_value();
    if (part.role == StudyPart::Role::no_trial || !result.graded()) return;
    study.points.add(part.points);
    study.moves += result.steps.value_or(0) - result.step_errors;
    if (part.role != StudyPart::Role::problem) return;
    ++study.problems;
    if (!result.solved()) return;
    study.minimum.add(result.minimum);
    study.excess.add(result.excess);
}

void Tally::add(const Result& result) {
    using Role = StudyPart::Role;
    if (result.study) add_of_study(result);
    const Role role = result.study ? result.study->role : Role::problem;
    if (role == Role::no_trial) return;
    if (!result.graded()) {
        ++counts_.errors;
        if (result.grade == Result::Grade::ambiguous) ++counts_.ambiguous;
        return;
    }
    for (std::size_t i = 0; i < count_names.size(); ++i) {
        std::optional<double>& sum = counts_.performed[i];
        if (result.counts[i]) sum = sum.value_or(0) + *result.counts[i];
    }
    const auto keep = [](std::vector<double>& values, std::optional<double> value) {
        if (value) values.push_back(*value);
    };
    counts_.steps += result.steps.value_or(0);
    counts_.step_errors += result.step_errors;
    numbers_.resize(result.numbers.size());
    for (std::size_t i = 0; i < numbers_.size(); ++i) keep(numbers_[i], result.numbers[i]);
    if (role == Role::later_attempt) return;
    counts_.rate.add(result);
    if (result.grade == Result::Grade::optimal) ++counts_.optimal;
    if (result.truncated) ++counts_.truncated;
    if (!result.solved()) ++counts_.faults[result.fault];
    keep(excess_, result.excess);
    keep(tokens_, result.tokens);
    keep(reasoning_tokens_, result.reasoning_tokens);
    keep(faults_.moves, result.first_fault);
    keep(faults_.shares, share_before(result.first_fault, result.minimum));
    keep(detours_.moves, result.first_detour);
    keep(detours_.shares, share_before(result.first_detour, result.minimum));
    for (std::size_t i = 0; i < time_names.size(); ++i) keep(times_[i], result.times[i]);
    if (result.is_list) return lists_.add(result);  // The lists of one reply are no tries.
    const std::uint64_t solved = result.solved() ? 1 : 0;
    puzzles_.push_back(result.puzzle * 2 + solved);
    puzzles_and_ids_.push_back(result.puzzle_and_id * 2 + solved);
}

Statistics Tally::statistics(std::size_t means) const {
    Statistics statistics;
    static_cast<Counts&>(statistics) = counts_;
    // Ids that repeat name puzzles. Ids that never do name tries.
    const Tries by_id = count_tries(puzzles_and_ids_);
    const bool ids_repeat = !by_id.empty() && by_id.rbegin()->first.first > 1;
    estimate_passes(ids_repeat ? by_id : count_tries(puzzles_), statistics);
    const StudyCounts& study = counts_.study;
    // People's trials are no independent tries at a puzzle.
    if (study.records > 0) statistics.pass_at.clear();
    if (!any_points_) statistics.study.points.add(std::nullopt);
    statistics.rate.partial =
        study.records == 1 && study.incomplete == 1 && study.problems == counts_.rate.n;
    statistics.excess = spread_of(excess_);
    statistics.tokens = spread_of(tokens_);
    statistics.reasoning_tokens = spread_of(reasoning_tokens_);
    statistics.right_places = spread_of(lists_.of(true, lists_.any_in_reasoning()));
    statistics.wrong_places = spread_of(lists_.of(false, lists_.any_in_reasoning()));
    for (const std::vector<double>& values : numbers_)
        statistics.means.push_back(spread_of(values));
    statistics.means.resize(means);
    const auto place = [](const Places& places) {
        return Place{places.moves.size(), median(places.moves), median(places.shares)};
    };
    statistics.first_fault = place(faults_);
    statistics.first_detour = place(detours_);
    for (std::size_t i = 0; i < time_names.size(); ++i) statistics.times[i] = spread_of(times_[i]);
    return statistics;
}

}  // namespace hanoi::report
