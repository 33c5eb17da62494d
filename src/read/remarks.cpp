// The moves that are no steps. Only layout makes one a remark, and never what its words mean.
#include <algorithm>
#include <functional>
#include <tuple>

#include "read/page.hpp"
#include "read/peg_and_disk_names.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

/// Two bare numbers before a move with its disk are a time: "t0 -> t1: move disk 1 from A to B".
void drop_times(Items& items) {
    const auto in_digits = [&](const Item& move) {
        return move.is_move() && is_numeric(items.slots_of(move).back().kind);
    };
    const Item* next = nullptr;  // The next move that names a disk.
    for (std::uint32_t i = items.size(); i-- > 0;) {
        Item& item = items.all[i];
        if (next != nullptr &&
            (item.is(Syntax::sentence) || (item.is(Syntax::pair) && item.wordy)) &&
            in_digits(item) && !item.names_disk && next - &item < 4) {
            const bool same_line = std::all_of(&items[i + 1], next + 1,
                                               [](const Item& later) { return later.same_line; });
            const bool whole =
                next->names_source && !next->aside && !next->wordy && !next->straight;
            if (in_digits(*next) ? same_line && whole : same_line || item.led)
                item.type = Type::text;
        }
        if (item.is_move() && item.names_disk) next = &item;
    }
}

/// Tuples are named apart, since JSON counts its pegs from 0. A sentence whose places are no pegs
/// is a legend: "Format: move disk X from P to Q".
void read_steps(Page& page, const Context& context, bool tuples) {
    Items& items = page.items;
    Indexes moves;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (items[i].is_move() && items[i].is(Syntax::tuple) == tuples) moves.push_back(i);
    }
    if (moves.empty()) return;
    const Names names(items, moves, context);
    const auto has_peg = [&](const Item& move) {
        const std::span<const Slot> slots = items.slots_of(move);
        return std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) {
            return slot.role > Role::disk && (names.is_peg(slot) || slot.noun == Noun::disk);
        });
    };
    for (const std::uint32_t i : moves) {
        Item& item = items.all[i];
        page.steps[i] = names.step_of(item, items);
        const bool others = !items[i + 1].is_move() || has_peg(items[i + 1]);
        if (item.led && !item.is_numbered() && !item.same_line && !has_peg(item) && others)
            item.type = Type::text;
    }
}

/// Whether a later move in a line is a further step. In a numbered line it must follow straight on.
bool is_further_step(const Page& page, std::uint32_t last, std::uint32_t i, bool numbered) {
    const Item& before = page.items[last];
    const Item& item = page.items[i];
    const Item& after = page.items[i + 1];
    const bool bare = item.straight && !item.led && !item.wordy;
    const bool restates = agree(page.steps[last], page.steps[i]);
    if (item.opens || item.marked) return true;
    if (numbered) return bare && !item.trailed && item.syntax == before.syntax && !restates;
    if (!item.straight) return item.form() == before.form() && !item.aside && !restates;
    const bool in_list = item.syntax == before.syntax && item.names_source == before.names_source &&
                         (before.same_line || (after.straight && after.is_move()));
    return bare || in_list || item.form() == before.form();
}

/// Whether a move stands under a heading, before the next heading of its kind.
bool has_moves_under(const Page& page, std::uint32_t line) {
    constexpr std::uint32_t farthest = 6;
    const Items& items = page.items;
    const Item& heading = items[line];
    const std::uint32_t first = end_of_line(items, line);
    for (std::uint32_t i = first; i < std::min(first + farthest, items.size()); ++i) {
        const Item& item = items[i];
        const bool sibling = item.is_numbered()
                                 ? heading.is_numbered() && page.sequence[i] == page.sequence[line]
                                 : item.heading != 0 && item.heading == heading.heading &&
                                       item.indent <= heading.indent &&
                                       (i > first || !item.is(Type::text));
        if (sibling || item.phase > 0) break;
        // A whole move is not set aside for a sentence that only explains it.
        if (item.is_move() && (!item.wordy || item.is_numbered() || !heading.is_numbered()))
            return true;
    }
    return false;
}

/// A heading that has moves under it is never a move itself, nor is a move between two outlines.
void find_headings(Page& page) {
    Items& items = page.items;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (items[i].is_move() && !items[i].is_numbered() && items[i - 1].is(Type::outline) &&
            items[i + 1].is(Type::outline) && items[i - 1].heading == items[i].heading)
            items.all[i].type = Type::remark;
    }
    for (std::uint32_t line = 0, end = 0; line < items.size(); line = end) {
        end = end_of_line(items, line);
        Item& item = items.all[line];
        const bool indents = item.is(Type::outline) && items[end].indent > item.indent;
        if ((item.heading == 0 && !indents) || item.is(Type::position) ||
            !has_moves_under(page, line))
            continue;
        if (item.heading == 0) item.heading = ':';
        for (std::uint32_t i = line; i < end; ++i) items.all[i].type = Type::text;
    }
}

/// A numbered step's move is the first in its own line, or else the first plain one under it.
void find_steps_remarks(Page& page, std::uint32_t line) {
    Items& items = page.items;
    const std::uint32_t end = end_of_step(page, line);
    const std::uint32_t line_end = end_of_line(items, line);
    std::uint32_t move = line;
    while (move < line_end && !items[move].is_move() && !items[move].is(Type::outline)) ++move;
    if (move == line_end) {
        const auto first = items.all.begin();
        const auto plain =
            std::find_if(first + move, first + end, std::mem_fn(&Item::is_plain_move));
        move = (plain != first + end
                    ? plain
                    : std::find_if(first + move, first + end, std::mem_fn(&Item::is_move))) -
               first;
    }
    const std::uint32_t moves_end = items[move].is_move() ? end_of_line(items, move) : move;
    for (std::uint32_t i = line; i < end; ++i) {
        items.all[i].in_step = true;
        if (items[i].is_move() && (i < move || i >= moves_end)) items.all[i].type = Type::remark;
    }
}

/// A move that says less than the move beside it is a remark if it says the same in a sentence set
/// apart. It is one too if such lines keep coming, and say the same or are no plain moves:
/// "Thought: I must free disk 3 to go to C".
void find_recurring_remarks(Page& page) {
    Items& items = page.items;
    const auto rank = [&](std::uint32_t i) {
        return std::tuple(!items[i].wordy, items[i].names_disk, items[i].in_step,
                          items[i].names_source, !items[i].led);
    };
    Indexes lesser;
    std::size_t lines = 0;
    for (std::uint32_t a = 0, b = 0; b < items.size(); ++b) {
        if (!items[b].is_move()) continue;
        lines += items[b].same_line ? 0 : 1;
        const bool neighbours = items[a].is_move() && a < b && b - a <= 3 && !items[a].same_line &&
                                !items[b].same_line && !items[b].opens && items[b - 1].heading == 0;
        const std::uint32_t less = rank(a) < rank(b) ? a : b;
        const Item& more = items[a + b - less];
        Item& item = items.all[less];
        const bool same = neighbours && agree(page.steps[a], page.steps[b]);
        const bool mention = less == a && !more.wordy && more.names_source &&
                             (item.wordy || (item.led && !item.names_source));
        if (neighbours && !item.in_step && !item.tagged &&
            (rank(a) != rank(b) || item.form() != more.form()) && (same || mention)) {
            lesser.push_back(less);
            if (same && item.wordy && (item.buried || item.trailed) && !more.wordy &&
                !item.bulleted && items[b].after_blank)
                item.type = Type::remark;
        }
        a = b;
    }
    if (lesser.size() < 3 || 4 * lesser.size() < lines) return;
    for (const std::uint32_t i : lesser) items.all[i].type = Type::remark;
}

}  // namespace

void read_lines(Page& page, const Context& context) {
    Items& items = page.items;
    page.steps.resize(items.size());
    drop_times(items);
    for (const bool tuples : {false, true}) read_steps(page, context, tuples);
    for (std::uint32_t line = 0, end = 0; line < items.size(); line = end) {
        end = end_of_line(items, line);
        for (std::uint32_t i = line, last = end; i < end; ++i) {
            if (!items[i].is_move()) continue;
            if (last == end || is_further_step(page, last, i, items[line].is_numbered())) {
                last = i;
            } else {
                items.all[i].type = Type::remark;
            }
        }
    }
}

void find_remarks(Page& page) {
    find_headings(page);
    for (std::uint32_t i = 0; i < page.items.size(); ++i) {
        const Items& items = page.items;
        if (items[i].is_numbered() && (!items[i].is(Type::position) || items[i + 1].same_line))
            find_steps_remarks(page, i);
    }
    find_recurring_remarks(page);
}

}  // namespace hanoi::read
