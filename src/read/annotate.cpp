#include "read/token.hpp"

namespace hanoi::read {
namespace {

void make_word(Token& token) {
    token.kind = Kind::word;
    token.cue = Cue::none;
}

/// What the noun before a value calls it: "disk 1", "disk number 1", "peg #2", "peg-0".
Noun noun_before(Tokens t, int i) {
    int noun = t.before(i - 1, '#');
    if (t[noun].is('-') && !t[noun].spaced) --noun;
    for (int fillers = 0; fillers < 2 && t[noun].is(Cue::filler); ++fillers) --noun;
    if (t[noun].is(Cue::peg)) return Noun::peg;
    const bool names_disk = t[i].is(is_symbol, Cue::cardinal) &&
                            !(t[i].lower && t[i + 1].is(Kind::number)) && !t[i].is(Kind::label);
    return t[noun].is(Cue::disk) && names_disk ? Noun::disk : Noun::none;
}

/// "the left peg", "the 3rd disk". In "Move 2 disk" and "1 peg" the number may be a count.
Noun noun_after(Tokens t, int i) {
    if (t[i].is(Kind::number) && !t[i].is(Cue::ordinal)) return Noun::none;
    if (t[i + 1].is(Cue::peg)) return Noun::peg;
    return t[i + 1].is(Cue::disk) && t[i].is(Cue::ordinal) ? Noun::disk : Noun::none;
}

/// "a disk", "I think"; and in "z A na C" or "Enter n: A", a small letter beside a capital.
bool is_word_of_one_letter(Tokens t, int i) {
    const Token& letter = t[i];
    const auto capital = [](const Token& token) { return token.is(Kind::letter) && !token.lower; };
    if (letter.lower && t[i + 1].is('(') && !t[i + 1].spaced) return true;  // A function.
    if (letter.lower && t.match(i - 1, Cue::disk, Kind::letter, Kind::number)) return true;
    if (letter.lower && t.part(i - 3, i + 4).has(capital)) return true;
    const auto small = [](const Token& token) { return token.is(Kind::letter) && token.lower; };
    const bool placed = t[i - 1].is(Cue::from, Cue::to, Cue::on, Kind::arrow, Kind::letter) &&
                        !t[i + 1].is(Cue::disk, Cue::peg);
    const bool opens = letter.lower || t[i - 1].is(Kind::newline, '.') || letter.is_letter('I');
    return (letter.is_letter('A') || letter.is_letter('I')) && opens && !placed &&
           t[i + 1].spaced &&
           (t[i + 1].is(Cue::disk, Cue::peg, Kind::size) ||
            (t[i + 1].is(is_unknown) && t.part(i - 6, i + 7).count(small) < 2));
}

}  // namespace

void annotate(Tokens t, int first) {
    for (int i = first; i < t.size(); ++i) {
        Token& token = t.edit(i);
        if (token.is(Cue::moves) && t[t.past(i + 1, Cue::filler)].is(Cue::disk))
            token.cue = Cue::verb;
        if (t.match(i, Cue::disk, '(', Kind::letter, ')') && t[i - 1].is(Kind::number) &&
            t[i - 1].value > 1)
            token.cue = Cue::several;  // "3 disk(s)"
        if (!token.is(is_value) || !token.is(Noun::none)) continue;
        if (token.is(Kind::size)) {
            // "the second largest" and "the next smallest" are no disks that we can name.
            const int before = t.before(i - 1, '-');
            if (t[before].is(is_unknown) && t[before - 1].is(Cue::filler)) {
                make_word(token);
            } else {
                token.noun = Noun::disk;
            }
            continue;
        }
        token.noun = noun_before(t, i);
        if (!token.is(Noun::none)) continue;
        if (token.is_letter('A') && token.lower && t[i - 1].is(is_value) &&
            t.part(i - 4, i).has(Cue::from)) {
            make_word(token);  // "de A a C"
            token.cue = Cue::to;
            continue;
        }
        if (token.is(Kind::letter) && is_word_of_one_letter(t, i)) {
            make_word(token);
            continue;
        }
        token.noun = noun_after(t, i);
        // "from one to three" names pegs, but "two disks" and "First, ..." do not.
        const bool placed = t[t.before(i - 1, Cue::filler)].is(Cue::from, Cue::to, Kind::arrow) &&
                            !t[i + 1].is(is_unknown, Cue::verb, Cue::several);
        if (token.is(Cue::cardinal, Cue::ordinal) && token.is(Noun::none) && !placed &&
            !t[i - 1].is(Cue::phase, Cue::step))
            make_word(token);
    }
}

}  // namespace hanoi::read
