#include <algorithm>
#include <map>

#include "read/lists.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

/// What stands for a numbered step: its first move, or its outline, or else its own line.
std::uint32_t item_of_step(const Items& items, std::uint32_t line) {
    const std::uint32_t line_end = end_of_line(items, line);
    for (std::uint32_t i = line; i == line || (items[i].in_step && !items[i].is_numbered()); ++i) {
        if (items[i].is_move() || (items[i].is(Type::outline) && i < line_end)) return i;
    }
    return line;
}

/// A later step of the same number replaces the earlier one, if it has a move in the same form.
List run_of(Indexes lines, const Page& page) {
    const Items& items = page.items;
    List run{{}, lines[0], lines.back() + 1};
    while (items[run.end].in_step && !items[run.end].is_numbered()) ++run.end;
    const auto by_number = [&](auto a, auto b) { return items[a].number < items[b].number; };
    if (!std::is_sorted(lines.begin(), lines.end(), by_number))
        std::stable_sort(lines.begin(), lines.end(), by_number);
    std::int64_t next = std::max(items[lines[0]].number, 1);
    std::uint32_t changed = 0;  // The move that has changed an earlier step, if any.
    for (std::size_t k = 0; k < lines.size();) {
        const int number = items[lines[k]].number;
        std::uint32_t step = item_of_step(items, lines[k]);
        for (++k; k < lines.size() && items[lines[k]].number == number; ++k) {
            const std::uint32_t later = item_of_step(items, lines[k]);
            const bool replaces = items[later].is_move() &&
                                  items[later].syntax == items[step].syntax &&
                                  items[later].wordy <= items[step].wordy;
            if (items[step].is_move() && !replaces) continue;
            if (items[step].is_move() && !agree(page.steps[step], page.steps[later]))
                changed = later;
            step = later;
        }
        if (number == 0 && !items[step].is_move()) continue;  // "0. The start"
        if (step < changed)
            run.entries.back().add_doubt(Doubt::Why::step_twice, Doubt::When::always);
        if (step < changed) changed = 0;
        const std::size_t before = run.entries.size();
        run.entries.push_back({step, number > next});
        for (std::uint32_t i = step + 1, end = end_of_line(items, step); i < end; ++i) {
            if (items[i].is_move()) run.entries.push_back({i});
        }
        next = number + static_cast<std::int64_t>(run.entries.size() - before);
    }
    return run;
}

}  // namespace

std::vector<List> find_runs(const Page& page) {
    const Items& items = page.items;
    std::vector<List> runs;
    std::map<std::uint32_t, Indexes> sequences;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        if (item.in_step && item.is_numbered()) sequences[page.sequence[i]].push_back(i);
        if (item.in_step) continue;
        bool near = !runs.empty() && runs.back().end == i && !item.after_blank &&
                    item.tagged == items[i - 1].tagged;
        if (item.is_move()) {
            const Item& last = items[near ? runs.back().entries.back().item : i];
            near &=
                !item.opens && !item.marked &&
                (item.same_line || (item.heading == last.heading && item.syntax == last.syntax));
            if (!near) runs.push_back({{}, i});
            runs.back().entries.push_back({i});
        }
        if (item.is_move() ||
            (near && (item.same_line || item.is(Type::position) || item.is(Type::remark))))
            runs.back().end = i + 1;
    }
    for (auto& [first, lines] : sequences) runs.push_back(run_of(std::move(lines), page));
    for (List& run : runs) {
        run.moves.reserve(run.entries.size());
        for (const Entry& entry : run.entries) {
            if (items[entry.item].is_move()) run.moves.push_back(entry.item);
        }
    }
    std::erase_if(runs, [](const List& run) { return run.moves.empty(); });
    std::sort(runs.begin(), runs.end(),
              [](const List& a, const List& b) { return a.first < b.first; });
    return runs;
}

}  // namespace hanoi::read
