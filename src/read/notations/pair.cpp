// Two pegs and nothing else: "1 3", "A-C", "AC", "13", and "1AC" with its disk.
#include "base/unicode.hpp"
#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

/// A list goes on after a comma, a full stop or the next step's number.
bool ends_pair(Tokens t, int i) {
    return t[i].is(Kind::newline, ',', ';', '.', '(', '#', Kind::close, Cue::then) ||
           (t[i].is(Kind::number) && t[i + 1].is('.', ')') && !t[i + 2].is(Kind::newline));
}

int read_word_of_pegs(Scan& scan, int first) {
    const Tokens t = scan.t;
    const int word = t[first].is(Kind::number) && !t[first + 1].spaced ? first + 1 : first;
    if (!t[word].is(Kind::letters) || t[word].size != 2 ||
        t[first - 1].is(Cue::from, Cue::to, Cue::peg))
        return first;
    const std::string_view pegs = scan.text.substr(t[word].offset, 2);
    // In small letters it could be a word, such as "be", unless it stands alone.
    if (pegs[0] >= 'a' && (first > scan.floor + 1 || !ends_pair(t, word + 1))) return first;
    scan.items.add(Type::move, Syntax::pair, t.part(first, word + 1).span()).wordless = true;
    if (word > first) scan.items.add_slot(Slot::of(t[first]));
    scan.items.add_slot({pegs[0] & ~0x20, Kind::letter, Noun::none, Role::from});
    scan.items.add_slot({pegs[1] & ~0x20, Kind::letter, Noun::none, Role::to});
    return word + 1;
}

/// "13 12 32". One such number alone is a number.
int read_digit_pair(Scan& scan, int first) {
    const Tokens t = scan.t;
    const auto is_pair = [pegs = scan.context.labels.pegs()](const Token& token) {
        return token.is(is_bare_number) && token.size == 2 && pegs < 10 &&
               token.value / 10 <= pegs && token.value % 10 <= pegs;
    };
    const int next = t.past(first + 1, ',', Kind::newline);
    const Item& last = scan.items[scan.items.size() - 1];
    const bool follows = last.is(Syntax::pair) && last.span.size == 2 &&
                         is_digit(scan.text[last.span.offset]) &&
                         last.span.end() + 2 >= t[first].offset;
    if (!t[first].is(is_pair) ||
        !(follows || (t[next].is(is_pair) && t[t.past(next + 1, ',', Kind::newline)].is(is_pair))))
        return first;
    scan.items.add(Type::move, Syntax::pair, t.part(first, first + 1).span()).wordless = true;
    scan.items.add_slot({t[first].value / 10, Kind::number, Noun::none, Role::from});
    scan.items.add_slot({t[first].value % 10, Kind::number, Noun::none, Role::to});
    return first + 1;
}

}  // namespace

int read_pair(Scan& scan, int first) {
    const Tokens t = scan.t;
    if (const int end = read_word_of_pegs(scan, first); end > first) return end;
    if (const int end = read_digit_pair(scan, first); end > first) return end;
    const int second = t.past(t.past(first + 1, Cue::peg), '-');
    const int end = t.past(second + 1, Cue::peg);
    const auto is_peg = [&](const Token& token) {
        const bool large = token.is(Kind::number) && token.value > max_pegs;
        return token.is(is_value) && !token.is(Noun::disk, Kind::fraction) && !large;
    };
    if (!t[first].is(is_peg) || !t[second].is(is_peg) || t[first].kind != t[second].kind)
        return first;
    // "A: 3 2" is a stack, and "steps 1-7" a range.
    const bool opens =
        first == scan.floor ||
        t[first - 1].is(',', ';', '.', '?', Cue::then, Cue::boxed, Cue::verb, is_unknown) ||
        (t[first - 1].is('[') && t[second - 1].is('-')) ||
        (t[first - 1].is(':') && !t[first - 2].is(is_value));
    const bool dashes = t[second - 1].is('-') && t[end + 1].is('-') && t[end].spaced;  // "A-C A-B"
    const bool row = t[end].is(',') && !t[end + 1].spaced && t[end + 1].is(is_value) &&
                     !t[t.past(end + 2, '-')].is(is_value);
    const bool remark =
        first == scan.floor && second == first + 1 && t.match(end, is_unknown, is_word);
    if (!opens || row || !(ends_pair(t, end) || dashes || remark)) return first;
    Item& item = scan.items.add(Type::move, Syntax::pair, t.part(first, end).span());
    item.wordy = first > scan.floor && t[first - 1].is(is_unknown);
    item.wordless = !t[first - 1].is(Cue::verb);
    scan.items.add_slot(Slot::of(t[first], Role::from));
    scan.items.add_slot(Slot::of(t[second], Role::to));
    return end;
}

}  // namespace hanoi::read
