// Values in brackets: [1, 0, 2], ('A', 'C'), move(1, A, C). `settle_columns` gives their roles.
#include "read/notations/notations.hpp"

namespace hanoi::read {

int read_tuple(Scan& scan, int first) {
    constexpr int longest = 24;
    const Tokens t = scan.t;
    const int open = first;
    if (!t[open].is('[', '(') || t[t.skip(open + 1, Kind::newline)].is(Kind::open)) return first;
    const int close = t.part(0, open + longest).find(open + 1, Kind::open, Kind::close);
    const Tokens inside = t.part(open + 1, close);
    const int values = inside.count(is_value);
    const bool whole = t[close].is(Kind::close) && values >= 2 && values <= 4 &&
                       inside.only(is_value, ',', ';', Kind::newline, Cue::disk, Cue::peg);
    // In a list of tuples, whatever follows a comma is the next of them.
    const Item& last = scan.items[scan.items.size() - 1];
    const int comma = t.find_back(open - 4, open, [](auto& k) { return !k.is(Kind::newline); });
    const bool listed = last.is(Syntax::tuple) && t[comma].is(',') &&
                        t[comma - 1].is(Kind::close) && t[comma - 1].end() == last.span.end();
    if (!whole && (!listed || inside.has(Kind::arrow, Cue::to, Kind::ellipsis))) return first;

    const Token& before = t[open - 1];
    const bool call = before.is(is_word) && !t[open].spaced;
    const bool after_word = open > scan.floor && before.is(is_word, is_value);
    // "A: [3, 2]" is a stack, and "disks (1, 2)" an aside.
    const bool stack =
        t.before(open - 1, ':', '=') >= scan.floor &&
        t[t.before(t.before(open - 1, ':', '=', Kind::arrow), Cue::peg)].is(is_value);
    const bool aside = t[open].is('(') && after_word && !call && !before.is(Cue::verb, Cue::then);
    if (!listed && (stack || aside)) return first;

    const int end = t.past(close, Kind::close);
    Item& item =
        scan.items.add(whole ? Type::move : Type::broken, Syntax::tuple, t.part(open, end).span());
    item.wordy = after_word && !call && !before.is(Cue::verb, Cue::then, Cue::boxed);
    item.wordless = !call;
    item.shape = mixed(item.shape, call);
    for (const Token& token : inside) {
        if (whole && token.is(is_value)) scan.items.add_slot(Slot::of(token));
    }
    return end;
}

}  // namespace hanoi::read
