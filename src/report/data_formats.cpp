// JSON and CSV, which share their names.
#include <algorithm>
#include <set>

#include "base/csv_cell.hpp"
#include "base/json_writer.hpp"
#include "report/study_figures.hpp"
#include "report/writers.hpp"

namespace hanoi::report {
namespace {

/// The values of k and the kinds of fault that any group has: a column of CSV each.
struct Parts {
    std::set<int> ks;
    std::set<std::string> faults;
};

void add_nested(const Statistics& statistics, JsonFields& fields) {
    const std::optional<Interval> interval = statistics.rate.interval();
    JsonFields passes;
    for (const auto& [k, chance] : statistics.pass_at)
        passes.emplace_back(std::to_string(k), chance);
    fields.insert(
        fields.end(),
        {{"interval",
          interval ? JsonValue(std::vector{interval->low, interval->high}) : std::nullopt},
         {"pass_at", JsonValue::object(passes)},
         {"faults", JsonValue::object({statistics.faults.begin(), statistics.faults.end()})}});
}

void add_flat(const Statistics& statistics, const Parts& parts, JsonFields& fields) {
    const std::optional<Interval> interval = statistics.rate.interval();
    fields.emplace_back("interval_low", interval ? JsonValue(interval->low) : std::nullopt);
    fields.emplace_back("interval_high", interval ? JsonValue(interval->high) : std::nullopt);
    for (const int k : parts.ks) {
        const auto& passes = statistics.pass_at;
        fields.emplace_back("pass_at_" + std::to_string(k),
                            passes.contains(k) ? JsonValue(passes.at(k)) : std::nullopt);
    }
    for (const std::string& kind : parts.faults) {
        const auto& faults = statistics.faults;
        fields.emplace_back("faults_" + kind, faults.contains(kind) ? faults.at(kind) : 0);
    }
}

JsonFields spread_fields(const Spread& spread) {
    return {{"n", spread.n},
            {"mean", spread.mean},
            {"sd", spread.deviation},
            {"median", spread.median}};
}

void add_means(const Statistics& statistics, const std::vector<std::string>& names, bool flat,
               JsonFields& fields) {
    JsonFields nested;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const JsonFields parts = spread_fields(statistics.means[i]);
        nested.emplace_back(names[i], JsonValue::object(parts));
        for (const auto& [part, value] : flat ? parts : JsonFields())
            fields.emplace_back(names[i] + '_' + part, value);
    }
    if (!flat && !names.empty()) fields.emplace_back("means", JsonValue::object(nested));
}

JsonFields list_figures(const Statistics& statistics) {
    return {{"right_lists", statistics.right_places.n},
            {"wrong_lists", statistics.wrong_places.n},
            {"median_right_place", statistics.right_places.median},
            {"median_wrong_place", statistics.wrong_places.median}};
}

void add_study_figures(const Statistics& statistics, JsonFields& fields) {
    fields.emplace_back("participants", statistics.study.records);
    fields.emplace_back("incomplete", statistics.study.incomplete);
    for (const StudyFigure& figure : study_figures) {
        const auto own = std::find_if(fields.begin(), fields.end(), [&](const auto& field) {
            return field.first == figure.name;
        });
        if (own == fields.end()) {
            fields.emplace_back(figure.name, figure.of(statistics));
        } else {
            own->second = figure.of(statistics);
        }
    }
    for (std::size_t i = 0; i < time_names.size(); ++i)
        fields.emplace_back("sd_" + std::string(time_names[i]), statistics.times[i].deviation);
}

JsonValue study_json(const StudyFindings& study) {
    JsonFields across;
    for (const StudyFigure& figure : study_figures) {
        across.emplace_back(figure.name,
                            JsonValue::object(spread_fields(across_people(study, figure))));
    }
    const auto known = [](const std::string& text) {
        return text.empty() ? JsonValue(std::nullopt) : JsonValue(text);
    };
    return JsonValue::object({{"study", known(study.title)},
                              {"study_hash", known(study.hash)},
                              {"participants", study.people.total.study.records},
                              {"incomplete", study.people.total.study.incomplete},
                              {"problems", study.problems},
                              {"means", JsonValue::object(across)}});
}

/// Without `parts`, what has parts is nested.
JsonFields figures(const Findings& findings, const Statistics& statistics, const Parts* parts) {
    JsonFields fields{{"n", statistics.rate.n},
                      {"solved", statistics.rate.solved},
                      {"optimal", statistics.optimal},
                      {"errors", statistics.errors},
                      {"ambiguous", statistics.ambiguous},
                      {"accuracy", statistics.rate.accuracy()}};
    if (parts != nullptr) {
        add_flat(statistics, *parts, fields);
    } else {
        add_nested(statistics, fields);
    }
    fields.insert(fields.end(), {{"puzzles", statistics.puzzles},
                                 {"truncated", statistics.truncated},
                                 {"mean_excess", statistics.excess.mean},
                                 {"median_excess", statistics.excess.median}});
    const auto add_place = [&](const std::string& what, const Place& place) {
        fields.emplace_back("with_" + what, place.rows);
        fields.emplace_back("median_" + what + "_move", place.move);
        fields.emplace_back("median_" + what + "_share", place.share);
    };
    add_place("fault", statistics.first_fault);
    add_place("detour", statistics.first_detour);
    for (std::size_t i = 0; i < count_names.size(); ++i) {
        fields.emplace_back(count_names[i], statistics.performed[i]);
    }
    for (std::size_t i = 0; i < time_names.size(); ++i) {
        fields.emplace_back("median_" + std::string(time_names[i]), statistics.times[i].median);
    }
    fields.insert(fields.end(), {{"mean_tokens", statistics.tokens.mean},
                                 {"median_tokens", statistics.tokens.median},
                                 {"mean_reasoning_tokens", statistics.reasoning_tokens.mean},
                                 {"steps", statistics.steps},
                                 {"step_error_rate", statistics.step_error_rate()}});
    if (!findings.studies.empty()) add_study_figures(statistics, fields);
    add_means(statistics, findings.means, parts != nullptr, fields);
    return fields;
}

/// The groups' fields. As in a batch's results, one whose name is taken gets a prefix.
std::vector<std::string> free_names(std::vector<std::string> by, const JsonFields& ours) {
    std::set<std::string> taken(by.begin(), by.end());
    for (const auto& field : ours) {
        const auto same = std::find(by.begin(), by.end(), field.first);
        if (same == by.end()) continue;
        while (!taken.insert(*same).second) same->insert(0, "input_");
    }
    return by;
}

/// The members "by", "groups" and "total".
std::string grouped_json(const Grouped& grouped,
                         const std::function<JsonFields(const Statistics&)>& figures_of) {
    const JsonFields total = figures_of(grouped.total);
    const std::vector<std::string> by = free_names(grouped.by, total);
    std::string text = "\"by\":" + JsonValue(by).text() + ",\"groups\":[";
    for (const Group& group : grouped.groups) {
        JsonFields fields;
        for (std::size_t i = 0; i < by.size(); ++i) {
            const Value& value = group.values[i];
            fields.emplace_back(by[i], value.text.empty() ? JsonValue(std::nullopt)
                                       : value.bare       ? JsonValue::raw(value.text)
                                                          : JsonValue(value.text));
        }
        for (auto& field : figures_of(group.statistics)) fields.push_back(std::move(field));
        if (&group != grouped.groups.data()) text += ',';
        text += JsonValue::object(fields).text();
    }
    return text + "],\"total\":" + JsonValue::object(total).text();
}

}  // namespace

std::string as_json(const Findings& findings) {
    std::string text = '{' + grouped_json(findings, [&](const Statistics& statistics) {
                           return figures(findings, statistics, nullptr);
                       });
    if (findings.lists) text += ",\"lists\":{" + grouped_json(*findings.lists, list_figures) + '}';
    if (!findings.studies.empty()) {
        std::vector<JsonValue> studies;
        studies.reserve(findings.studies.size());
        for (const StudyFindings& study : findings.studies) studies.push_back(study_json(study));
        std::vector<JsonValue> errors;
        errors.reserve(findings.record_errors.size());
        for (const RecordError& error : findings.record_errors) {
            errors.push_back(JsonValue::object(
                {{"id", error.id}, {"line", error.line}, {"input_error", error.message}}));
        }
        text += ",\"studies\":" + JsonValue(studies).text();
        text += ",\"input_errors\":" + JsonValue(errors).text();
    }
    if (findings.practice_trials > 0) {
        text += ",\"practice_trials\":" + std::to_string(findings.practice_trials);
    }
    if (findings.repeated_trials > 0) {
        text += ",\"repeated_trials\":" + std::to_string(findings.repeated_trials);
    }
    return text + "}\n";
}

std::string as_csv(const Findings& findings) {
    Parts parts{{}, fault_kinds(findings)};
    for (const Group& group : findings.groups) {
        for (const auto& pass : group.statistics.pass_at) parts.ks.insert(pass.first);
    }
    const JsonFields header = figures(findings, findings.total, &parts);
    std::string text;
    for (const std::string& name : free_names(findings.by, header)) text += csv_cell(name) + ',';
    for (const auto& field : header) text += csv_cell(field.first) + ',';
    text.back() = '\n';
    for (const Group& group : findings.groups) {
        for (const Value& value : group.values) {
            text += (value.bare ? value.text : csv_cell(value.text)) + ',';
        }
        for (const auto& field : figures(findings, group.statistics, &parts)) {
            text += (field.second.text() == "null" ? "" : field.second.text()) + ',';
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace hanoi::report
