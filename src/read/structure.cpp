#include "read/structure.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "read/names.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

/// The item after those of the line, or of the step in it, that the item `i` opens.
std::uint32_t end_of_line(const Items& items, std::uint32_t i) {
    for (++i; items[i].same_line && !items[i].is_numbered();) ++i;
    return i;
}

/// Numbers that fall as often as they rise are disks: "1: A -> C, 2: A -> B, 1: C -> B".
void find_disk_numbers(Items& items) {
    struct Tally {
        std::int32_t last = Layout::unnumbered;
        int pairs = 0;
        int falls = 0;
        bool varies = false;
    };
    constexpr std::string_view markers = "sm.):-,([#!";
    std::array<Tally, markers.size() + 1> tallies;
    const auto tally_of = [&](const Item& item) -> Tally& {
        const bool counts = item.is_move() && item.is_numbered() && !item.same_line &&
                            item.heading == 0 && !item.is(Syntax::pddl);
        return tallies.at(std::min(markers.find(counts ? item.marker : ' '), markers.size()));
    };
    for (const Item& item : items.all) {
        if (item.heading != 0 ||
            (item.is(Type::text) && (item.after_blank || item.is_numbered()))) {
            for (Tally& tally : tallies) tally.last = Layout::unnumbered;
        }
        Tally& tally = tally_of(item);
        tally.pairs += tally.last != Layout::unnumbered ? 1 : 0;
        tally.falls +=
            item.number < tally.last || (item.number == tally.last && item.number <= 1) ? 1 : 0;
        tally.varies |= tally.last != Layout::unnumbered && item.number != tally.last;
        tally.last = item.number;
    }
    for (Item& item : items.all) {
        const Tally& tally = tally_of(item);
        if (&tally == &tallies.back() || tally.pairs < 2 || 5 * tally.falls < 2 * tally.pairs)
            continue;
        if (tally.varies && !item.names_disk) {
            const auto first = static_cast<std::uint32_t>(items.slots.size());
            for (int i = 0; i < item.slots; ++i)
                items.slots.push_back(items.slots[item.first_slot + i]);
            items.slots.push_back({item.number, Kind::number, Noun::none, Role::disk});
            item.first_slot = first;
            ++item.slots;
            item.names_disk = true;
        }
        item.number = Layout::unnumbered;
    }
}

/// Tuples are named apart, since JSON counts its pegs from 0. A sentence whose places are no pegs,
/// such as "Format: move disk X from P to Q", is no move.
void read_steps(Page& page, const Context& context) {
    Items& items = page.items;
    page.steps.resize(items.size());
    for (const bool tuples : {false, true}) {
        Indexes moves;
        for (std::uint32_t i = 0; i < items.size(); ++i) {
            if (items[i].is_move() && items[i].is(Syntax::tuple) == tuples) moves.push_back(i);
        }
        if (moves.empty()) continue;
        const Names names(items, moves, context);
        const auto has_peg = [&](std::uint32_t i) {
            const std::span<const Slot> slots = items.slots_of(items[i]);
            return std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) {
                return slot.role != Role::none && slot.role != Role::disk &&
                       (names.is_peg(slot) || slot.noun == Noun::disk);
            });
        };
        for (const std::uint32_t i : moves) page.steps[i] = names.step_of(items[i], items);
        for (const std::uint32_t i : moves) {
            const Item& item = items[i];
            const std::uint32_t next = items[i + 1].is_move() ? i + 1 : i;
            if ((item.led || item.wordy) && !item.is_numbered() && !item.same_line && !has_peg(i) &&
                (next == i || has_peg(next)))
                items.all[i].type = Type::text;
        }
    }
}

/// Numbers of one list may be aligned on either side.
bool same_level(const Item& a, const Item& b) {
    const auto width = [](int number) { return (number > 9) + (number > 99) + (number > 999); };
    return a.marker == b.marker && a.heading == b.heading &&
           (a.same_line || b.same_line ||
            std::abs(a.indent - b.indent) <= std::abs(width(a.number) - width(b.number)));
}

/// A number goes on with the latest sequence that it is the next of. If there is none, and it is
/// not 1, it jumps ahead in the latest sequence of its level, or goes back there.
void find_sequences(Page& page) {
    constexpr std::size_t most_open = 8;
    const Items& items = page.items;
    page.sequence.assign(items.size(), 0);
    Indexes open;  // The last item of each, the latest first.
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        if (!item.is_numbered()) continue;
        const auto is_next = [&](std::uint32_t k) {
            return items[k].number + 1 == item.number && (item.number > 1 || k == open[0]);
        };
        const auto is_level = [&](std::uint32_t k) { return same_level(items[k], item); };
        auto last = std::find_if(open.begin(), open.end(), is_level);
        if (last != open.end() && !is_next(*last)) {
            const auto earlier =
                std::find_if(last, open.end(), [&](auto k) { return is_next(k) && is_level(k); });
            const bool timed =
                item.marker == 't' || (item.is(Syntax::pddl) && items[i - 1].is(Syntax::pddl) &&
                                       item.number != items[page.sequence[*last]].number);
            if (earlier != open.end() && !items[*last].is_move()) {
                last = earlier;
            } else if (item.number <= 1 && !timed) {
                last = open.end();
            }
        }
        if (!open.empty() && (last == open.end() || !is_next(*last)) && is_next(open[0]) &&
            (items[open[0]].marker == item.marker || (open[0] + 1 == i && item.is(Syntax::pddl))))
            last = open.begin();
        page.sequence[i] = last == open.end() ? i : page.sequence[*last];
        if (last != open.end()) open.erase(last);
        open.insert(open.begin(), i);
        open.resize(std::min(open.size(), most_open));
    }
}

/// Whether a move stands under a heading, or under the text that follows it.
bool has_moves_under(const Page& page, std::uint32_t i) {
    constexpr std::uint32_t farthest = 6;
    const Items& items = page.items;
    const std::uint32_t first = end_of_line(items, i);
    for (std::uint32_t k = first; k < std::min(first + farthest, items.size()); ++k) {
        const Item& item = items[k];
        const bool sibling =
            item.is_numbered() && items[i].is_numbered() && page.sequence[k] == page.sequence[i];
        const bool heading = item.heading == items[i].heading && item.heading != 0 &&
                             item.indent <= items[i].indent && !item.is_numbered();
        if (sibling || item.phase > 0 || (heading && (k > first || !item.is(Type::text)))) break;
        if (item.is_move() && (item.is_numbered() || !item.wordy || !items[i].names_source ||
                               items[i].phase > 0 || items[k + 1].form() == item.form()))
            return true;
    }
    return false;
}

/// Numbered lines are headings if any of their sequence has a list under it, and are plain text if
/// none has a move.
void find_numbered_headings(Page& page) {
    enum Use : std::uint8_t { text, steps, headings };
    Items& items = page.items;
    std::vector<Use> uses(items.size(), text);
    std::uint32_t owner = items.size();
    std::uint32_t first_under = 0;  // The first move under the owner's line.
    for (std::uint32_t i = 0, own_end = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        if (item.is_numbered()) {
            const Item& above = items[owner];
            const bool titled =
                above.heading != 0 || (above.is_worded() && item.heading == 0 &&
                                       (!above.is_move() || (i == own_end && !item.after_blank)));
            const bool nested =
                item.is_move() && above.is_numbered() && page.sequence[i] != page.sequence[owner] &&
                (item.indent > above.indent + 1 ||
                 (titled && (above.marker != item.marker || above.heading != item.heading)));
            if (nested && first_under == 0) uses[page.sequence[owner]] = headings;
            owner = i;
            own_end = end_of_line(items, i);
            first_under = 0;
        }
        // As in Markdown, text after a blank line belongs to "1." only if it is indented.
        if (i >= own_end && item.after_blank && item.indent <= items[owner].indent &&
            !items[owner].is_worded() && items[owner].heading == 0)
            owner = items.size();
        if (owner == items.size() || !(item.is_move() || item.is(Type::outline))) continue;
        Use& use = uses[page.sequence[owner]];
        use = std::max(use, steps);
        const bool announces = !items[owner].is_move() || items[owner].heading != 0;
        if (i < own_end || !item.is_plain_move() || !announces) continue;
        if (first_under == 0) first_under = i;
        if (item.form() == items[first_under].form() && i != first_under &&
            (!agree(page.steps[i], page.steps[first_under]) || !(item.led || item.same_line)) &&
            (item.same_line ? item.straight
                            : item.led == items[first_under].led && !items[i - 1].is(Type::text)))
            use = headings;
    }
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        Item& item = items.all[i];
        if (!item.is_numbered() || uses[page.sequence[i]] == steps) continue;
        if (uses[page.sequence[i]] == headings && item.heading == 0) item.heading = ':';
        item.number = Layout::unnumbered;
    }
}

/// A heading that has moves under it is never a move itself, nor is the one move between two
/// outlines.
void find_headings(Page& page) {
    Items& items = page.items;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (items[i].is_move() && !items[i].is_numbered() && items[i - 1].is(Type::outline) &&
            items[i + 1].is(Type::outline) && items[i - 1].heading == items[i].heading)
            items.all[i].mention = true;
    }
    for (std::uint32_t i = 0, end = 0; i < items.size(); i = end) {
        end = end_of_line(items, i);
        const bool indents = items[i].is(Type::outline) && items[end].indent > items[i].indent;
        if ((items[i].heading == 0 && !indents) || items[i].is(Type::text) ||
            items[i].is(Type::position) || !has_moves_under(page, i))
            continue;
        for (std::uint32_t k = i; k < end; ++k) items.all[k].type = Type::text;
        if (indents && items[i].heading == 0) items.all[i].heading = ':';
    }
}

/// A move that only says again what the move beside it says is a remark: if it is a sentence set
/// apart, or if the text gives most of its moves twice.
void find_restatements(Page& page) {
    Items& items = page.items;
    Indexes moves;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (items[i].is_move() && !items[i].same_line) moves.push_back(i);
    }
    const auto rank = [&](std::uint32_t i) {
        const Item& move = items[i];
        return std::tuple(!move.wordy, move.names_disk, move.is_numbered(), move.names_source,
                          !move.led);
    };
    const auto demote = [&](std::uint32_t i) {
        items.all[i].type = Type::text;
        items.all[i].mention = true;
    };
    Indexes echoes;
    for (std::size_t k = 1; k < moves.size(); ++k) {
        const std::uint32_t a = moves[k - 1];
        const std::uint32_t b = moves[k];
        const bool alike = items[a].form() == items[b].form() && rank(a) == rank(b);
        const bool parted = b - a > 3 || items[b].opens ||
                            (items[a + 1].straight && items[a + 1].is_move()) ||
                            (b > a + 1 && items[b - 1].heading != 0);
        if (alike || parted || !agree(page.steps[a], page.steps[b])) continue;
        const std::uint32_t echo = rank(a) < rank(b) ? a : b;
        if (items[echo].is_numbered()) continue;
        echoes.push_back(echo);
        if (items[echo].wordy && !items[a + b - echo].wordy && items[b].after_blank) demote(echo);
    }
    if (echoes.size() < 3 || 4 * echoes.size() < moves.size()) return;
    std::for_each(echoes.begin(), echoes.end(), demote);
}

/// Where whole moves are plain, other sentences that keep coming between them only mention a move:
/// "Thought: I must free disk 3 to go to C".
void find_mentions(Items& items) {
    const auto is_mention = [](const Item& item) {
        return item.is_move() && !item.is_numbered() && !item.same_line &&
               (item.wordy || (item.led && !item.names_source));
    };
    const auto is_whole = [](const Item& item) {
        return item.is_plain_move() && item.names_source && !item.is_numbered() && !item.same_line;
    };
    Indexes moves;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (items[i].is_move() && !items[i].same_line) moves.push_back(i);
    }
    Indexes mentions;
    std::size_t whole = 0;
    for (std::size_t k = 1; k < moves.size(); ++k) {
        if (!is_whole(items[moves[k]])) continue;
        ++whole;
        if (is_mention(items[moves[k - 1]]) && !items[moves[k - 1]].tagged)
            mentions.push_back(moves[k - 1]);
    }
    if (mentions.size() < 3 || 3 * mentions.size() < whole) return;
    for (const std::uint32_t i : mentions) items.all[i].mention = true;
}

}  // namespace

void settle_structure(Page& page, const Context& context) {
    find_disk_numbers(page.items);
    read_steps(page, context);
    find_sequences(page);
    find_numbered_headings(page);
    find_headings(page);
    find_restatements(page);
    find_mentions(page.items);
}

}  // namespace hanoi::read
