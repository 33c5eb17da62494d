#include "report/text_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/words.hpp"

namespace hanoi::report {
namespace {

/// Only all and nothing are shown as 100.0% and 0.0%.
Cell percent(std::optional<double> share) {
    if (!share) return std::nullopt;
    if (*share > 0 && *share < 0.0005) return "<0.1%";
    if (*share > 0.9995 && *share < 1) return ">99.9%";
    return fmt::format("{:.1f}%", 100 * *share);
}

std::string spaced(std::string_view name) {
    std::string text(name);
    std::replace(text.begin(), text.end(), '_', ' ');
    return text;
}

/// pass@1, and the largest k that every group with repeats has.
std::set<int> ks_shown(const Findings& findings) {
    std::set<int> largest;
    for (const Group& group : findings.groups) {
        const auto& passes = group.statistics.pass_at;
        if (!passes.empty()) largest.insert(passes.rbegin()->first);
    }
    return largest.empty() ? largest : std::set{1, *largest.begin()};
}

Table accuracy_table(const Findings& findings) {
    std::vector<Column> columns{
        {"n", [](Figures s) { return grouped(s.rate.n); }},
        {"solved", [](Figures s) { return grouped(s.rate.solved); }},
        {"optimal", [](Figures s) { return grouped(s.optimal); }},
        {"accuracy", [](Figures s) { return percent(s.rate.accuracy()); }},
        {"95% interval",
         [](Figures s) -> Cell {
             const std::optional<Interval> interval = s.rate.interval();
             if (!interval) return std::nullopt;
             return fmt::format("{:.1f}-{:.1f}%", 100 * interval->low, 100 * interval->high);
         }},
    };
    for (const int k : ks_shown(findings)) {
        columns.push_back({fmt::format("pass@{}", k), [k](Figures s) {
                               return s.pass_at.contains(k) ? percent(s.pass_at.at(k)) : Cell();
                           }});
    }
    columns.push_back({"errors", [](Figures s) { return grouped(s.errors); }});
    Table table = make_table(findings, "Accuracy", columns);
    const Statistics& total = findings.total;
    if (findings.only_lists)
        table.notes.emplace_back(
            "Each row is one list of a reply, so this is not the share of replies that are right.");
    if (total.errors > 0) {
        table.notes.push_back(fmt::format(
            "Errors are rows that could not be graded, and are in no other figure: {} with an "
            "input error, and {} ambiguous.",
            grouped(total.errors - total.ambiguous), grouped(total.ambiguous)));
    }
    if (total.ambiguous > 0) {
        const std::uint64_t n = total.rate.n + total.ambiguous;
        table.notes.push_back(fmt::format(
            "With the ambiguous answers, the accuracy of all rows would be between {} and {}.",
            *percent(Rate{n, total.rate.solved}.accuracy()),
            *percent(Rate{n, total.rate.solved + total.ambiguous}.accuracy())));
    }
    return table;
}

Table fault_table(const Grouped& findings) {
    std::vector<Column> columns;
    for (const std::string& kind : fault_kinds(findings)) {
        columns.push_back({spaced(kind), [kind](Figures s) {
                               return grouped(s.faults.contains(kind) ? s.faults.at(kind) : 0);
                           }});
    }
    Table table = make_table(findings, "Why rows were not solved", columns);
    if (findings.total.truncated > 0) {
        table.notes.push_back(fmt::format("Graded answers that were cut off: {}.",
                                          grouped(findings.total.truncated)));
    }
    return table;
}

Table move_table(const Grouped& findings) {
    const auto place = [](const Place& first) -> Cell {
        if (!first.move) return std::nullopt;
        return fmt::format("move {}", *first.move) +
               (first.share ? fmt::format(" ({:.0f}%)", 100 * *first.share) : "");
    };
    Table table =
        make_table(findings, "Moves",
                   {{"mean excess", [](Figures s) { return decimal(s.excess.mean, 2); }},
                    {"median excess", [](Figures s) { return decimal(s.excess.median, 1); }},
                    {"first fault", [&](Figures s) { return place(s.first_fault); }},
                    {"first detour", [&](Figures s) { return place(s.first_detour); }}});
    if (findings.total.first_fault.rows + findings.total.first_detour.rows > 0) {
        table.notes.emplace_back(
            "A first fault or detour is a median over the rows that have one. In brackets are the "
            "moves before it, as a share of the minimum.");
    }
    return table;
}

Table step_table(const Grouped& findings) {
    const auto count = [](Figures s, double number) {
        return s.steps > 0 ? decimal(number, 0) : Cell();
    };
    return make_table(findings, "Steps",
                      {{"steps", [&](Figures s) { return count(s, s.steps); }},
                       {"not played", [&](Figures s) { return count(s, s.step_errors); }},
                       {"errors a step", [](Figures s) { return percent(s.step_error_rate()); }}});
}

Table token_table(const Grouped& findings) {
    return make_table(
        findings, "Tokens written",
        {{"mean", [](Figures s) { return decimal(s.tokens.mean, 0); }},
         {"median", [](Figures s) { return decimal(s.tokens.median, 0); }},
         {"mean in reasoning", [](Figures s) { return decimal(s.reasoning_tokens.mean, 0); }}});
}

Table list_table(const Grouped& lists) {
    Table table =
        make_table(lists, "Lists within the reasoning",
                   {{"right", [](Figures s) { return grouped(s.right_places.n); }},
                    {"median place", [](Figures s) { return percent(s.right_places.median); }},
                    {"wrong", [](Figures s) { return grouped(s.wrong_places.n); }},
                    {"median place", [](Figures s) { return percent(s.wrong_places.median); }}});
    table.notes.emplace_back(
        "A place is the share of the reasoning that comes before a list. For a group with no list "
        "in "
        "any reasoning, it is the share of the reply.");
    return table;
}

Table mean_table(const Grouped& findings, const std::string& field, std::size_t i) {
    const auto shown_number = [](std::optional<double> value) {
        if (!value) return Cell();
        return std::abs(*value) >= 1 || *value == 0 ? decimal(value, 2)
                                                    : fmt::format("{:.3g}", *value);
    };
    return make_table(findings, field,
                      {{"n", [&](Figures s) { return grouped(s.means[i].n); }},
                       {"mean", [&](Figures s) { return shown_number(s.means[i].mean); }},
                       {"sd", [&](Figures s) { return shown_number(s.means[i].deviation); }},
                       {"median", [&](Figures s) { return shown_number(s.means[i].median); }}});
}

Table performed_table(const Grouped& findings) {
    std::vector<Column> columns;
    columns.reserve(count_names.size());
    for (std::size_t i = 0; i < count_names.size(); ++i) {
        columns.push_back(
            {spaced(count_names[i]), [i](Figures s) { return decimal(s.performed[i], 0); }});
    }
    return make_table(findings, "As performed", columns);
}

Table time_table(const Grouped& findings) {
    std::vector<Column> columns;
    columns.reserve(time_names.size());
    for (std::size_t i = 0; i < time_names.size(); ++i) {
        columns.push_back({spaced(time_names[i].substr(0, time_names[i].rfind('_'))),
                           [i](Figures s) { return in_seconds(s.times[i].median); }});
    }
    return make_table(findings, "Median times in seconds", columns);
}

}  // namespace

Cell decimal(std::optional<double> value, int places) {
    if (!value) return std::nullopt;
    return std::abs(*value) < 1e15 ? fmt::format("{:.{}f}", *value, places)
                                   : fmt::format("{:.3g}", *value);
}

Cell in_seconds(std::optional<double> ms) { return ms ? decimal(*ms / 1000, 2) : Cell(); }

Table make_table(const Grouped& findings, std::string title, const std::vector<Column>& columns) {
    Table table{std::move(title), {findings.by}, {}, findings.by.size()};
    std::vector<const Statistics*> figures;
    for (const Group& group : findings.groups) {
        table.rows.emplace_back();
        for (const Value& value : group.values) table.rows.back().push_back(shown(value));
        figures.push_back(&group.statistics);
    }
    if (findings.groups.size() > 1) {
        table.rows.emplace_back(findings.by.size()).front() = "(all)";
        figures.push_back(&findings.total);
    }
    for (const Column& column : columns) {
        const auto filled = [&](const Statistics* row) { return column.cell(*row).has_value(); };
        if (std::none_of(figures.begin(), figures.end(), filled)) continue;
        table.rows[0].push_back(column.heading);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            table.rows[i + 1].push_back(column.cell(*figures[i]).value_or("-"));
        }
    }
    if (table.rows[0].size() == table.names) return {};
    return table;
}

void for_each_table(const Findings& findings, const std::function<void(const Table&)>& show) {
    const auto offer = [&](const Table& table) {
        if (!table.rows.empty() || (!table.title.empty() && !table.notes.empty())) show(table);
    };
    const auto offer_means = [&](const Grouped& groups) {
        for (std::size_t i = 0; i < findings.means.size(); ++i)
            offer(mean_table(groups, findings.means[i], i));
    };
    for (const StudyFindings& study : findings.studies) {
        offer(study_heading(study));
        if (!findings.by_person) continue;
        offer(score_table(study.people));
        offer(mean_time_table(study.people));
        offer(across_table(study));
        offer(fault_table(study.people));
        offer_means(study.people);
    }
    if (!findings.by_person) {
        if (!findings.studies.empty()) {
            offer(score_table(findings));
            offer(mean_time_table(findings));
        }
        offer(accuracy_table(findings));
        for (const auto make :
             {fault_table, move_table, token_table, step_table, performed_table, time_table}) {
            offer(make(findings));
        }
        if (findings.lists) offer(list_table(*findings.lists));
        offer_means(findings);
    }
    offer(study_notes(findings));
}

}  // namespace hanoi::report
