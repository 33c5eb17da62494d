// What the numbers before lines count: steps, headings, disks or nothing.
#include <algorithm>
#include <cstdlib>

#include "read/page.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

/// Numbers of one list may be aligned on either side.
bool same_level(const Item& a, const Item& b) {
    const auto width = [](int number) { return (number > 9) + (number > 99) + (number > 999); };
    return a.marker == b.marker && a.heading == b.heading &&
           std::abs(a.indent - b.indent) <= std::abs(width(a.number) - width(b.number));
}

/// A number goes on with the latest sequence that it is the next of. Otherwise, unless it is 1, it
/// jumps ahead or goes back in the latest one of its level. A planner's times come in any order.
void group_numbers(Page& page) {
    constexpr std::size_t most_open = 8;
    const Items& items = page.items;
    page.sequence.assign(items.size(), 0);
    Indexes open;  // The last item of each sequence, the latest first.
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        if (!item.is_numbered()) continue;
        const auto is_next = [&](std::uint32_t k) { return items[k].number + 1 == item.number; };
        const auto level = std::find_if(
            open.begin(), open.end(), [&](std::uint32_t k) { return same_level(items[k], item); });
        auto last = level;
        if (level == open.end() || !is_next(*level)) {
            const bool plan = item.is(Syntax::pddl) && items[i - 1].is(Syntax::pddl);
            const bool timed =
                item.marker == 't' ||
                (plan && level != open.end() && item.number != items[page.sequence[*level]].number);
            if (item.number <= 1 && !timed) last = open.end();
            if (!open.empty() && is_next(open[0]) && (plan || items[open[0]].marker == item.marker))
                last = open.begin();
        }
        page.sequence[i] = last == open.end() ? i : page.sequence[*last];
        if (last != open.end()) open.erase(last);
        open.insert(open.begin(), i);
        open.resize(std::min(open.size(), most_open));
    }
}

/// Whether another sequence of moves stands under a numbered line.
bool has_numbers_under(const Page& page, std::uint32_t line) {
    const Items& items = page.items;
    const Item& above = items[line];
    std::uint32_t i = end_of_line(items, line);
    const bool directly = !items[i].after_blank;
    for (; i < items.size() && !items[i].is_numbered() && !items[i].is_move(); ++i) {
        if (above.is_move() && above.heading == 0) return false;
    }
    const Item& item = items[i];
    if (!item.is_move() || !item.is_numbered() || page.sequence[i] == page.sequence[line])
        return false;
    const bool title = above.heading != 0 ||
                       (above.is_worded() && item.heading == 0 && (directly || !above.is_move()));
    return item.indent > above.indent + 1 || (title && !same_level(above, item));
}

/// Whether two moves, written alike, stand one after the other under a numbered line.
bool has_list_under(const Page& page, std::uint32_t line, std::uint32_t end) {
    const Items& items = page.items;
    if (items[line].is_move() && items[line].heading == 0) return false;
    std::uint32_t last = line;
    for (std::uint32_t i = end_of_line(items, line); i < end; ++i) {
        const Item& item = items[i];
        if (!item.is_plain_move()) continue;
        const bool alike = last > line && item.form() == items[last].form();
        if (alike && !(item.led && items[last].led && agree(page.steps[i], page.steps[last])))
            return true;
        last = i;
    }
    return false;
}

}  // namespace

std::uint32_t end_of_line(const Items& items, std::uint32_t i) {
    for (++i; items[i].same_line && !items[i].is_numbered();) ++i;
    return i;
}

std::uint32_t end_of_step(const Page& page, std::uint32_t line) {
    const Items& items = page.items;
    const Item& step = items[line];
    std::uint32_t next = line + 1;
    while (next < items.size() && !items[next].is_numbered() && items[next].tagged == step.tagged)
        ++next;
    if (items[next].number == step.number + 1 && page.sequence[next] == page.sequence[line])
        return next;
    // As in Markdown, text after a blank line belongs to "1." only if it is indented.
    const bool title = step.is_worded() || step.heading != 0;
    bool has_move = step.heading == 0 && (step.is_move() || !title);
    for (std::uint32_t i = line + 1; i < next; ++i) {
        const Item& item = items[i];
        const bool set_under = item.same_line || item.indent > step.indent;
        const bool goes_on = step.heading != 0 && item.is_plain_move() && items[i - 1].is_move();
        const bool parted = (item.after_blank && !goes_on) ||
                            (item.heading != 0 && item.heading != '|') || item.is(Type::ellipsis);
        if (item.marked || item.phase > 0 || (has_move && parted && !set_under)) return i;
        has_move |= item.is_move();
    }
    return next;
}

void find_disk_numbers(Items& items) {
    int pairs = 0;
    int falls = 0;
    bool varies = false;
    char marker = 0;
    const Item* last = nullptr;
    for (const Item& item : items.all) {
        if (item.heading != 0 || (item.is(Type::text) && (item.after_blank || item.is_numbered())))
            last = nullptr;
        if (!item.is_move() || !item.is_numbered() || item.same_line || item.heading != 0 ||
            item.is(Syntax::pddl) || item.is(Syntax::table) || item.marker == 't')
            continue;
        if (last != nullptr && last->marker == item.marker) {
            ++pairs;
            varies |= item.number != last->number;
            if (item.number < last->number || item.number == 1) ++falls, marker = item.marker;
        }
        last = &item;
    }
    if (pairs < 2 || 5 * falls < 2 * pairs) return;
    for (Item& item : items.all) {
        if (!item.is_move() || !item.is_numbered() || item.marker != marker) continue;
        if (varies && !item.names_disk)
            items.extend(item, {item.number, Kind::number, Noun::none, Role::disk});
        item.number = Layout::unnumbered;
    }
}

void find_sequences(Page& page) {
    enum Use : std::uint8_t { text, steps, headings };
    Items& items = page.items;
    group_numbers(page);
    std::vector<Use> uses(items.size(), text);
    for (std::uint32_t line = 0; line < items.size(); ++line) {
        if (!items[line].is_numbered()) continue;
        Use& use = uses[page.sequence[line]];
        const std::uint32_t end = end_of_step(page, line);
        for (std::uint32_t i = line; i < end && use == text; ++i)
            use = items[i].is_move() || items[i].is(Type::outline) ? steps : text;
        if (has_numbers_under(page, line) || has_list_under(page, line, end)) use = headings;
    }
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        Item& item = items.all[i];
        if (!item.is_numbered() || uses[page.sequence[i]] == steps) continue;
        if (uses[page.sequence[i]] == headings && item.heading == 0) item.heading = ':';
        item.number = Layout::unnumbered;
    }
}

}  // namespace hanoi::read
