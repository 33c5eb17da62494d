// Finds the option that a file of trials lacks, by reading a sample of them with each in turn.
#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "trials/trial.hpp"

namespace hanoi::trials {
namespace {

using Sample = std::vector<const Trial*>;

struct Remedy {
    std::string option;
    std::function<void(BatchOptions&, const Trial&)> apply;
};

std::optional<Attempt> try_attempt(const Trial& trial, const BatchOptions& options) {
    try {
        return read_attempt(trial, options);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool is_legal(const Trial& trial, const BatchOptions& options) {
    const std::optional<Attempt> attempt = try_attempt(trial, options);
    return attempt &&
           std::none_of(attempt->actions.begin(), attempt->actions.end(), [](const Action& action) {
               return action.kind == Action::Kind::violation;
           });
}

bool is_most(const Sample& sample, const std::function<bool(const Trial&)>& holds) {
    const auto count =
        std::count_if(sample.begin(), sample.end(), [&](const Trial* t) { return holds(*t); });
    return 2 * count > std::ssize(sample);
}

int longest_word(const Trial& trial) {
    std::size_t longest = 0;
    for (const TrialRow& row : trial.rows) {
        if (!row.cells.empty()) longest = std::max(longest, row.cells[0].text.size());
    }
    for (const auto& place : {trial.description.from, trial.description.to}) {
        const std::string* text = place ? std::get_if<std::string>(&*place) : nullptr;
        if (text != nullptr) longest = std::max(longest, text->size());
    }
    return static_cast<int>(std::min<std::size_t>(longest, max_disks));
}

std::vector<Remedy> remedies_for(const Sample& sample, const BatchOptions& given) {
    std::vector<Remedy> remedies;
    const Description& puzzle = given.defaults.puzzle;
    const int pegs = sample[0]->description.over(puzzle).pegs.value_or(min_pegs);
    constexpr std::string_view digits = "0123456789";
    for (int first = 0; first <= 1 && first + pegs <= std::ssize(digits); ++first) {
        const std::string labels(digits.substr(first, pegs));
        remedies.push_back({"--labels " + labels, [labels](BatchOptions& options, const Trial&) {
                                options.defaults.puzzle.labels = Labels::parse(labels);
                            }});
    }
    const auto add_order = [&](const char* option, Order CheckOptions::* member) {
        const bool smallest = given.defaults.*member == Order::largest_first;
        remedies.push_back({fmt::format("{} {}-first", option, smallest ? "smallest" : "largest"),
                            [=](BatchOptions& options, const Trial&) {
                                options.defaults.*member =
                                    smallest ? Order::smallest_first : Order::largest_first;
                            }});
    };
    add_order("--word-order", &CheckOptions::word_order);
    add_order("--disk-order", &CheckOptions::disk_order);
    if (!puzzle.disks && sample[0]->short_words) {
        int most = 0;
        for (const Trial* trial : sample) most = std::max(most, longest_word(*trial));
        remedies.push_back(
            {fmt::format("-n {} (or a field 'disks') to restore leading zeros", most),
             [](BatchOptions& options, const Trial& trial) {
                 options.defaults.puzzle.disks = longest_word(trial);
             }});
    }
    return remedies;
}

/// Whether the rows go on after a jump back to their first position.
bool shows_rerun(const Trial& trial, const BatchOptions& options) {
    const std::optional<Attempt> attempt = try_attempt(trial, options);
    if (!attempt || !attempt->has_start_row) return false;
    const auto violation =
        std::find_if(attempt->actions.begin(), attempt->actions.end(),
                     [](const Action& action) { return action.kind == Action::Kind::violation; });
    if (violation == attempt->actions.end()) return false;
    const TrialRow& row = trial.rows[attempt->rows[violation - attempt->actions.begin()]];
    return row.cells[0].text == trial.rows[0].cells[0].text;
}

std::string advice_on_moves(const Sample& sample, const BatchOptions& given) {
    Sample failing;
    std::copy_if(sample.begin(), sample.end(), std::back_inserter(failing),
                 [&](const Trial* trial) { return !is_legal(*trial, given); });
    if (2 * failing.size() <= sample.size()) return {};
    if (!given.state_field.empty() && given.step_field.empty() &&
        is_most(failing, [&](const Trial& trial) { return shows_rerun(trial, given); })) {
        return "most trials jump back to their start: if those are reruns, --step-field names the "
               "step number that starts again, or --group a field that tells them apart";
    }
    // Of all sets of remedies, the one that mends most trials; and of those, the smallest.
    const std::vector<Remedy> remedies = remedies_for(sample, given);
    std::vector<std::string> best;
    std::size_t most_legal = sample.size() / 2;
    for (unsigned set = 1; set < 1U << remedies.size(); ++set) {
        std::vector<Remedy> chosen;
        for (std::size_t i = 0; i < remedies.size(); ++i) {
            if ((set >> i & 1U) != 0) chosen.push_back(remedies[i]);
        }
        const std::size_t legal = std::count_if(sample.begin(), sample.end(), [&](const Trial* t) {
            BatchOptions options = given;
            for (const Remedy& remedy : chosen) remedy.apply(options, *t);
            return is_legal(*t, options);
        });
        if (legal < most_legal || (legal == most_legal && chosen.size() >= best.size())) continue;
        most_legal = legal;
        best.clear();
        for (const Remedy& remedy : chosen) best.push_back(remedy.option);
    }
    if (best.empty()) return {};
    return "most trials fail as they are read, but are legal with " + listed(best, "and");
}

std::string advice_on_times(const Sample& sample, const BatchOptions& given) {
    if (given.time_field.empty()) return {};
    const double second = given.time_unit == TimeUnit::s ? 1 : 1000;
    const auto starts_late = [&](const Trial& trial) {
        const std::optional<Attempt> attempt = try_attempt(trial, given);
        return attempt && attempt->has_start_row && trial.rows[0].time.value_or(0) >= second;
    };
    if (given.time_since == TimeSince::trial && is_most(sample, starts_late)) {
        return "most trials show their start at a late time: if the clock runs on from trial to "
               "trial, give --time-since clock";
    }
    constexpr double quickest_move = 50;  // In milliseconds.
    const auto too_quick = [&](const Trial& trial) {
        double sum = 0;
        for (const TrialRow& row : trial.rows) sum += row.time.value_or(0);
        const double span =
            given.time_since == TimeSince::move
                ? sum
                : trial.rows.back().time.value_or(0) - trial.rows[0].time.value_or(0);
        return span > 0 && span < quickest_move * static_cast<double>(trial.rows.size() - 1);
    };
    if (given.time_unit == TimeUnit::ms && is_most(sample, too_quick)) {
        return "most trials are too quick for a person: if the times are seconds, give "
               "--time-unit s";
    }
    return {};
}

}  // namespace

std::string advice_for(const std::vector<Trial>& trials, const BatchOptions& options) {
    constexpr std::size_t sample_size = 100;
    constexpr std::size_t most_rows = 20'000;
    Sample sample;
    std::size_t rows = 0;
    const std::size_t size = std::min(sample_size, trials.size());
    for (std::size_t i = 0; i < size && rows < most_rows; ++i) {
        sample.push_back(&trials[i * trials.size() / size]);
        rows += sample.back()->rows.size();
    }
    const std::string advice = advice_on_moves(sample, options);
    return advice.empty() ? advice_on_times(sample, options) : advice;
}

}  // namespace hanoi::trials
