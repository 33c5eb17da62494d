// An answer that gives positions, and no moves.
#include <algorithm>

#include "read/peg_and_disk_names.hpp"
#include "read/steps.hpp"

namespace hanoi::read {
namespace {

/// How many disks are on other pegs in `b` than in `a`; the most if they have other disks.
std::size_t disks_moved(Stacks a, Stacks b) {
    std::size_t moved = 0;
    std::ptrdiff_t lost = 0;
    for (std::size_t peg = 0; peg < std::min(a.size(), b.size()); ++peg) {
        std::sort(a[peg].begin(), a[peg].end());
        for (const int disk : b[peg])
            moved += std::binary_search(a[peg].begin(), a[peg].end(), disk) ? 0 : 1;
        lost += std::ssize(a[peg]) - std::ssize(b[peg]);
    }
    return a.size() == b.size() && lost == 0 ? moved : SIZE_MAX;
}

}  // namespace

StepList positions_of(const Items& items, const Context& context, Indexes& members) {
    const bool tagged = std::any_of(items.all.begin(), items.all.end(), [](const Item& item) {
        return item.tagged && item.is(Type::position);
    });
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        if (items[i].is(Type::position) && items[i].tagged == tagged) members.push_back(i);
    }
    StepList list;
    if (members.empty()) return list;
    const Names names(items, members, context);
    const Stacks start = context.disks_known ? context.puzzle->start().stacks()
                                             : names.stacks_of(items[members[0]], items);
    // A list opens with the last position that is the start, or one move from it, and that the
    // position before it does not lead to. So a start and a goal above a list are no part of it.
    std::size_t first = members.size();
    std::size_t single_moves = 0;
    Stacks before = start;
    for (std::size_t k = 0; k < members.size(); ++k) {
        Stacks stacks = names.stacks_of(items[members[k]], items);
        const bool set_apart = k == 0 || members[k] > members[k - 1] + 1 ||
                               items[members[k]].after_blank ||
                               items[members[k]].led != items[members[k - 1]].led;
        const std::size_t moved = disks_moved(before, stacks);
        const bool opens = (k == 0 || (moved > 1 && set_apart)) && disks_moved(start, stacks) <= 1;
        if (opens && (k + 1 < members.size() || single_moves == 0)) first = k;
        single_moves += moved == 1 && disks_moved(start, stacks) != SIZE_MAX ? 1 : 0;
        before = std::move(stacks);
    }
    const bool asked = context.notation == Notation::states;
    if (single_moves == 0 && !asked && !(members.size() == items.size() && !items[0].led))
        return members.clear(), list;
    if (first < members.size())
        members.erase(members.begin(), members.begin() + static_cast<std::ptrdiff_t>(first));

    const std::uint32_t offset = items[members[0]].span.offset;
    list.extent = {offset, items[members.back()].span.end() - offset};
    list.notation = Notation::states;
    names.describe(list);
    for (std::uint32_t i = members[0], k = 0; i <= members.back() && list.end == End::complete;
         ++i) {
        const Item& item = items[i];
        if (i == members[k]) {
            list.claims.push_back({k++, names.stacks_of(item, items), item.span});
        } else if (item.is(Type::ellipsis)) {
            list.end = End::elided;
        } else if (item.is_move() || item.is(Type::broken) ||
                   (item.wordless && !item.count && !item.is_numbered())) {
            list.doubts.push_back(
                {Doubt::Why::unread_line, Doubt::When::if_it_fails, item.span, k > 0 ? k - 1 : 0});
        }
    }
    return list;
}

}  // namespace hanoi::read
