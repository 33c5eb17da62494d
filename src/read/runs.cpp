#include "read/runs.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "read/play.hpp"

namespace hanoi::read {
namespace {

using When = Doubt::When;
using Why = Doubt::Why;

class RunFinder {
public:
    explicit RunFinder(const Page& page) : page_(page), items_(page.items) {}

    std::vector<Run> run() {
        for (std::uint32_t i = 0; i < items_.size();) {
            if (items_[i].is_numbered() && !items_[i].is(Type::position)) {
                i = add_numbered_step(i);
            } else {
                add_loose(i++);
            }
        }
        for (Sequence& sequence : sequences_) put_in_order(sequence);
        std::erase_if(runs_, [&](const Run& run) {
            return std::none_of(run.entries.begin(), run.entries.end(),
                                [&](const Entry& entry) { return items_[entry.item].is_move(); });
        });
        return std::move(runs_);
    }

private:
    /// A numbered step, and its entries in the run of its sequence.
    struct Numbered {
        std::uint32_t line;
        std::uint32_t first;
        std::uint32_t end;
    };
    struct Sequence {
        std::uint32_t id;
        std::size_t run;
        std::vector<Numbered> steps;
    };

    [[nodiscard]] bool restates(std::uint32_t a, std::uint32_t b) const {
        return agree(page_.steps[a], page_.steps[b]);
    }

    void add_loose(std::uint32_t i) {
        const Item& item = items_[i];
        Run* run = runs_.empty() || runs_.back().numbered ? nullptr : &runs_.back();
        const bool near = run != nullptr && run->end == i && item.tagged == items_[i - 1].tagged;
        if (!item.is_move() || item.mention) {
            if (near && (item.same_line || (item.is(Type::position) && !item.after_blank)))
                ++run->end;
            return;
        }
        const std::uint32_t last = near ? run->entries.back().item : 0;
        const bool alike = near && item.form() == items_[last].form();
        if (near && item.same_line && !item.opens && !is_marked(i)) {
            // Other moves in the line are remarks: "A -> C (disk 1 goes to C)".
            const bool listed =
                item.syntax == items_[last].syntax &&
                item.names_source == items_[last].names_source &&
                (items_[last].same_line || (items_[i + 1].straight && items_[i + 1].is_move()));
            const bool goes_on = item.straight ? alike || listed || !(item.led || item.wordy)
                                               : alike && !item.aside && !restates(last, i);
            ++run->end;
            if (goes_on) return run->entries.push_back({i});
            if (!restates(last, i))
                run->entries.back().doubt(Why::second_move, When::if_it_fails, i);
            return;
        }
        if (!near || item.after_blank || item.opens || item.heading != items_[last].heading ||
            item.syntax != items_[last].syntax || is_marked(i))
            run = &runs_.emplace_back(Run{{}, i});
        run->entries.push_back({i});
        run->end = i + 1;
    }

    /// Whether "final answer" or `\boxed` stands between an item and the one before it.
    [[nodiscard]] bool is_marked(std::uint32_t i) const {
        const auto mark =
            std::lower_bound(items_.marks.begin(), items_.marks.end(), items_[i - 1].span.end());
        return mark != items_.marks.end() && *mark < items_[i].span.offset;
    }

    /// A step has all the lines up to the next one. The last has those that are set under it.
    [[nodiscard]] std::uint32_t end_of_step(std::uint32_t line) const {
        const Item& step = items_[line];
        std::uint32_t next = line + 1;
        while (next < items_.size() && !items_[next].is_numbered() &&
               items_[next].tagged == step.tagged)
            ++next;
        if (items_[next].number == step.number + 1 && page_.sequence[next] == page_.sequence[line])
            return next;
        bool has_move = step.is_move() || (!step.is_worded() && step.heading == 0);
        for (std::uint32_t i = line + 1; i < next; ++i) {
            const Item& item = items_[i];
            const bool set_under = item.same_line || item.indent > step.indent;
            if (item.marked || is_marked(i) || item.phase > 0 ||
                (has_move && !set_under &&
                 (item.after_blank || item.heading != 0 || item.is(Type::ellipsis))))
                return i;
            has_move |= item.is_move();
        }
        return next;
    }

    /// The first whole move of a step. Two bare numbers may be a time, as in "[0 -> 1] Move ...".
    [[nodiscard]] std::uint32_t move_in(std::uint32_t line, std::uint32_t end) const {
        std::uint32_t best = line;
        std::tuple<bool, bool, bool, bool> best_rank;
        const auto in_digits = [&](const Item& move) {
            return is_numeric(items_.slots_of(move).back().kind);
        };
        const bool timed = std::any_of(&items_[line], &items_[end - 1] + 1, [&](const Item& item) {
            return item.is_move() && item.names_disk &&
                   (!in_digits(item) ||
                    (item.same_line && item.names_source && !item.aside && !item.wordy));
        });
        bool own_line = true;
        for (std::uint32_t i = line; i < end; ++i) {
            const Item& item = items_[i];
            own_line &= i == line || item.same_line;
            if (!item.is_move() && !(item.is(Type::outline) && own_line)) continue;
            const bool time = timed && item.is_move() && !item.names_disk && in_digits(item);
            const std::tuple rank(true, !time, own_line, own_line || !item.wordy);
            if (rank > best_rank) best = i;
            best_rank = std::max(best_rank, rank);
        }
        return best;
    }

    std::uint32_t add_numbered_step(std::uint32_t line) {
        const std::uint32_t end = end_of_step(line);
        const auto found =
            std::find_if(sequences_.rbegin(), sequences_.rend(),
                         [&](const Sequence& known) { return known.id <= page_.sequence[line]; });
        const bool known = found != sequences_.rend() && found->id == page_.sequence[line];
        if (!known) {
            sequences_.push_back({page_.sequence[line], runs_.size(), {}});
            runs_.push_back({{}, line, end, true});
        }
        Sequence& sequence = known ? *found : sequences_.back();
        Run& run = runs_[sequence.run];
        const auto first = static_cast<std::uint32_t>(run.entries.size());
        const std::uint32_t move = move_in(line, end);
        const bool moves = items_[move].is_move();
        if (moves || items_[line].number > 0) run.entries.push_back({move});  // "0. The start"
        for (std::uint32_t i = line; i < end && moves; ++i) {
            const Item& item = items_[i];
            Entry& last = run.entries.back();
            if (i == move || !item.is_move()) continue;
            if (i == last.item + 1 && item.straight && !item.led && !item.wordy && !item.trailed &&
                item.syntax == items_[move].syntax && !restates(last.item, i)) {
                run.entries.push_back({i});
            } else if (!restates(last.item, i) && (i > move || !item.wordless)) {
                const bool alone = i > move && !item.same_line && !item.wordy &&
                                   (move > line || !(item.led || item.trailed)) &&
                                   item.heading == 0 && item.syntax == items_[move].syntax &&
                                   item.names_disk >= items_[move].names_disk &&
                                   item.names_source >= items_[move].names_source;
                last.doubt(Why::second_move, alone ? When::always : When::if_it_fails, i);
            }
        }
        if (run.entries.size() > first)
            sequence.steps.push_back({line, first, static_cast<std::uint32_t>(run.entries.size())});
        run.end = end;
        return end;
    }

    /// A later step of the same number replaces the earlier one, if it has a move in the same form.
    void put_in_order(Sequence& sequence) {
        Run& run = runs_[sequence.run];
        std::vector<Numbered>& steps = sequence.steps;
        const auto number = [&](const Numbered& step) { return items_[step.line].number; };
        const auto move = [&](const Numbered& step) { return run.entries[step.first].item; };
        const auto by_number = [&](const Numbered& a, const Numbered& b) {
            return number(a) < number(b);
        };
        if (!std::is_sorted(steps.begin(), steps.end(), by_number))
            std::stable_sort(steps.begin(), steps.end(), by_number);
        std::vector<Entry> entries;
        entries.reserve(run.entries.size());
        std::int64_t next = 1;
        std::uint32_t corrected = 0;  // The line that has changed a step, if any.
        for (std::size_t k = 0; k < steps.size();) {
            Numbered step = steps[k];
            for (++k; k < steps.size() && number(steps[k]) == number(step); ++k) {
                const Item& earlier = items_[move(step)];
                const Item& later = items_[move(steps[k])];
                if (earlier.is_move() && (!later.is_move() || later.form() != earlier.form()))
                    continue;
                if (earlier.is_move() && !restates(move(step), move(steps[k])))
                    corrected = steps[k].line;
                step = steps[k];
            }
            Entry& entry = run.entries[step.first];
            entry.after_gap = number(step) > next;
            if (step.line < corrected)
                entry.doubt(Why::step_twice, When::always, std::exchange(corrected, 0));
            for (std::uint32_t i = step.first; i < step.end; ++i) {
                entries.push_back(run.entries[i]);
                entries.back().numbered = true;
            }
            next = std::int64_t{number(step)} + (step.end - step.first);
        }
        run.entries = std::move(entries);
        // The numbers of a part of a list need not start with 1.
        if (!run.entries.empty()) run.entries[0].after_gap = false;
    }

    const Page& page_;
    const Items& items_;
    std::vector<Run> runs_;
    std::vector<Sequence> sequences_;
};

}  // namespace

std::vector<Run> find_runs(const Page& page) { return RunFinder(page).run(); }

}  // namespace hanoi::read
