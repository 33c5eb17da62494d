// Positions: "[[3,2],[],[1]]", "A: 3 2  B:  C: 1", "3,2//1" and the word "AAC".
#include <bitset>
#include <utility>

#include "base/unicode.hpp"
#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

Slot peg_slot(int peg) { return {peg, Kind::label, Noun::peg, Role::to}; }

/// Where the stack begins that the peg at `i` labels, as in "A: 3 2" and "Peg 1 = [3]"; or -1.
int after_label(Tokens t, int i) {
    i = t.past(i, Cue::peg);
    if (t[i].is('-') && t[i - 1].is(Cue::peg)) ++i;
    const Token& peg = t[i];
    if (!peg.is(is_value) || peg.is(Noun::disk, Kind::fraction)) return -1;
    int sign = t.past(i + 1, Cue::peg);
    if (t[sign].is('(') && t[sign + 1].is(is_word, Kind::name)) {  // "A (the source):"
        const int close = t.part(0, sign + 12).find(sign, ')');
        if (t.match(close, ')', ':')) sign = close + 1;
    }
    // "1:" numbers a step and "n = 3" is a variable, unless a bracket follows.
    const bool doubtful = (peg.is(Kind::number) || peg.lower) && peg.is(Noun::none);
    if (t[sign].is(':', '=')) return doubtful && !t[sign + 1].is('[') ? -1 : sign + 1;
    const bool drawn =
        t[sign].is(Kind::arrow, Kind::bar, '-') && !peg.is(Kind::number) &&
        (t[sign + 1].is(is_bare_number, '[') ||
         (t[sign + 1].is(Kind::newline) && t[t.before(i - 1, Cue::peg)].is(Kind::newline)));
    if (drawn) return sign + 1;
    return t[sign].is('[') && !doubtful ? sign : -1;
}

/// Where the stack at `i` ends, or -1 if it is no stack.
int end_of_stack(Tokens t, int i) {
    const bool bracketed = t[i].is(Kind::open);
    for (i += bracketed ? 1 : 0;; ++i) {
        if (!bracketed && after_label(t, i) >= 0) return i;
        if (bracketed && t[i].is(Kind::close)) return i + 1;
        if (!t[i].is(is_symbol, ',', '-', Cue::disk, Cue::several, Cue::filler))
            return bracketed || t[i].is(Kind::arrow, Cue::to) ? -1 : i;
    }
}

/// Where the next stack may start. A word or an aside may follow a labelled one.
int past_separators(Tokens t, int i, bool labelled) {
    t = t.part(0, i + 16);
    if (labelled && t[i].is('(')) i = t.past(t.find(i, ')', Kind::newline), ')');
    return t.skip(labelled ? t.past(i, is_unknown, Cue::then) : i, ',', ';', '/', '-', '.',
                  Kind::bar, Kind::newline);
}

int read_stacks(Scan& scan, int first) {
    const Tokens t = scan.t;
    const bool labelled = after_label(t, first) >= 0;
    if (!labelled && (!t[first].is(Kind::open) || t[first + 1].is(Kind::open))) return first;
    scan.items.add(Type::position, Syntax::position, {});
    int end = first;
    for (int i = first, peg = 0; peg < scan.context.labels.pegs(); ++peg) {
        const int stack = labelled ? after_label(t, i) : i;
        const Token& label = t.part(i, stack).first(is_value);
        // "Start: A: [2, 1], ..." opens with a word that is not one of the labels.
        const bool title = peg == 0 && label.is(Kind::name) && stack >= 0 &&
                           !t[stack].is(Kind::name) && after_label(t, stack) >= 0;
        const bool found = stack >= 0 && !title && (labelled || t[stack].is(Kind::open));
        end = found ? end_of_stack(t, stack) : -1;
        if (end < 0) return scan.items.remove_last(), first;
        add_stack(scan.items, labelled ? Slot::of(label) : peg_slot(peg), t.part(stack, end));
        i = past_separators(t, end, labelled);
    }
    scan.items.all.back().span = t.part(first, end).span();
    return keep_position(scan.items, scan.context) ? end : first;
}

/// Stacks with slashes or bars between them, up to the end of the line or an arrow.
bool read_divided(Scan& scan, Tokens line) {
    const int pegs = scan.context.labels.pegs();
    if (line.count('/', Kind::bar) != pegs - 1) return false;
    // "2|1|3" is a move, unless positions stand before it.
    const bool follows = scan.items[scan.items.size() - 1].is(Type::position);
    const bool like_move = line.size() == 2 * pegs - 1 && line[1].is('/', Kind::bar) &&
                           line[3].is('/', Kind::bar) && !line[2].is(is_piece);
    if (like_move && !follows && scan.context.notation != Notation::states) return false;
    scan.items.add(Type::position, Syntax::position, line.span());
    for (int peg = 0, i = 0; peg < pegs; ++peg) {
        const int end = line.find(i, '/', Kind::bar);
        add_stack(scan.items, peg_slot(peg), line.part(i, end));
        i = end + 1;
    }
    return keep_position(scan.items, scan.context);
}

/// The peg of each disk, as one word on a line. Two letters are a move, unless positions are asked
/// for.
bool read_peg_word(Scan& scan, const Token& token) {
    const Context& context = scan.context;
    const std::string_view word = scan.text.substr(token.offset, token.size);
    const int disks = static_cast<int>(word.size());
    if ((context.variant() != nullptr && context.variant()->has_copies()) ||
        (disks < 3 && context.notation != Notation::states) ||
        (context.disks_known ? disks != context.puzzle->disks() : disks > max_disks))
        return false;
    const bool digits = all_digits(word);
    if (!(digits
              ? word.find_first_of("56789") == std::string_view::npos || context.labels.pegs() > 4
              : token.is(Kind::letters, Kind::letter)))
        return false;
    Item& item = scan.items.add(Type::position, Syntax::position, {token.offset, token.size});
    item.wordless = true;
    for (int i = 0; i < disks; ++i) {
        scan.items.add_slot({digits ? word[i] - '0' : word[i] & ~0x20,
                             digits ? Kind::number : Kind::letter, Noun::none, Role::to});
        const int disk = context.words_start_with_smallest ? i + 1 : disks - i;
        scan.items.add_slot({disk, Kind::size, Noun::disk, Role::disk});
    }
    return true;
}

}  // namespace

void add_stack(Items& items, const Slot& peg, Tokens disks) {
    items.add_slot({peg.value, peg.kind, Noun::none, Role::to});
    for (const Token& token : disks) {
        if (token.is(is_symbol) && items.all.back().slots < UINT16_MAX - max_pegs)
            items.add_slot(Slot::of(token, Role::disk));
    }
}

// A position has every disk from 1 or A up, once each, or as many pieces as its variant; or else an
// empty peg, which no list of moves has.
bool keep_position(Items& items, const Context& context) {
    // An array shows its empty places as zeros.
    const auto is_zero = [](const Slot& slot) {
        return slot.role == Role::disk && slot.kind == Kind::number && slot.value == 0;
    };
    Item& item = items.all.back();
    if (std::count_if(items.slots.begin() + item.first_slot, items.slots.end(), is_zero) > 2 &&
        3 * std::count_if(items.slots.begin() + item.first_slot, items.slots.end(), is_zero) >
            item.slots) {
        items.slots.erase(
            std::remove_if(items.slots.begin() + item.first_slot, items.slots.end(), is_zero),
            items.slots.end());
        item.slots = static_cast<std::uint16_t>(items.slots.size() - item.first_slot);
    }
    std::bitset<max_disks + 1> seen;
    const Slot* first = nullptr;
    std::size_t disks = 0;
    bool empty_peg = false;
    bool one_kind = true;
    const std::span<const Slot> slots = items.slots_of(items.all.back());
    for (const Slot& slot : slots) {
        if (slot.role != Role::disk) {
            empty_peg |= &slot == &slots.back() || (&slot + 1)->role != Role::disk;
            continue;
        }
        if (disks++ == 0) first = &slot;
        one_kind &= slot.kind == first->kind ||
                    (context.variant() != nullptr && context.variant()->has_balls());
        const int disk = slot.kind == Kind::letter ? slot.value - 'A' + 1 : slot.value;
        if (disk >= 1 && disk <= max_disks) seen.set(disk - 1);
    }
    // Three moves in JSON have nine values too, but one of their pegs is 0.
    const bool all = context.variant() != nullptr
                         ? std::cmp_equal(disks, context.puzzle->disks()) &&
                               std::none_of(slots.begin(), slots.end(), is_zero)
                         : seen.count() == disks && (seen >> disks).none();
    const bool sound = disks > 0 && one_kind && (empty_peg || all);
    if (!sound) items.remove_last();
    return sound;
}

int read_position(Scan& scan, int first) {
    const Tokens t = scan.t;
    if (first == scan.floor &&
        t[first].is(Kind::number, Kind::letters, Kind::letter, '/', '|', is_piece)) {
        if (t[first + 1].is(Kind::newline) && read_peg_word(scan, t[first])) return first + 1;
        const int end = t.skip(first, Kind::number, ',', '-', '/', Kind::bar, is_piece);
        const bool chained = t[end].is(Kind::arrow) && t.part(first, end).has('/');
        if ((chained || t[end].is(Kind::newline)) && read_divided(scan, t.part(first, end)))
            return t.past(end, Kind::arrow);
    }
    return t[first].is(is_value, Cue::peg, Kind::open) ? read_stacks(scan, first) : first;
}

}  // namespace hanoi::read
