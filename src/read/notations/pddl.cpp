// A PDDL plan's actions, as planners print them: "(move d1 d2 peg3)", "0: MOVE D1 D2 PEG3",
// "move(d1, d2, peg3)" or "move(d1:default,peg3:default)".
#include "base/unicode.hpp"
#include "planning/object_names.hpp"
#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

/// An object's name may hold hyphens and digits, so it is whatever stands between separators.
int end_of_name(Tokens t, int first) {
    constexpr int longest = 16;
    int i = first + 1;
    while (i < first + longest && !t[i].spaced && (!t[i].is(is_punctuation) || t[i].is('-'))) ++i;
    return i;
}

Slot object_slot(std::string_view name, const planning::Naming& naming) {
    if (const auto object = naming.find(name)) {
        return object->disk > 0 ? Slot{object->disk, Kind::number, Noun::disk}
                                : Slot{object->peg, Kind::label, Noun::peg};
    }
    // d9 among d1 to d3 is a disk that does not exist, and anything else is such a peg.
    const auto stem = [](std::string_view word) {
        return folded(word.substr(0, word.find_last_not_of("0123456789") + 1));
    };
    const bool disk = stem(name) == stem(naming.disk(1)) && stem(name) != stem(naming.peg(0));
    return disk ? Slot{0, Kind::fraction, Noun::disk} : Slot{max_pegs, Kind::label, Noun::peg};
}

}  // namespace

int read_action(Scan& scan, int first) {
    const Tokens t = scan.t;
    const bool lisp = t[first].is('(');
    const int verb = lisp ? first + 1 : first;
    const Puzzle& puzzle = *scan.context.puzzle;
    if (!(lisp ? t[verb].is(is_word) : t[verb].is(Cue::verb)) || puzzle.disks() == 0 ||
        puzzle.variant() != nullptr)
        return first;
    const planning::Naming naming(planning::Language::pddl, scan.context.names, puzzle.pegs(),
                                  puzzle.disks());
    const bool call = t[end_of_name(t, verb)].is('(');
    int i = end_of_name(t, verb) + call;
    const bool exported = t[i].is(Noun::disk) && t[i].is(Kind::number) && t[i].size > 1 &&
                          !is_digit(scan.text[t[i].offset]);  // d1
    if (!exported && !naming.is_own() && !(lisp && t[i].is(Cue::peg))) return first;
    Item& item = scan.items.add(Type::move, Syntax::pddl, {});
    bool only_objects = true;
    int known = 0;
    for (; !t[i].is(is_punctuation) && item.slots < 6; i = t.past(i, ',')) {
        const int end = end_of_name(t, i);
        const Span span = t.part(i, end).span();
        const std::string_view name = scan.text.substr(span.offset, span.size);
        const Slot slot = object_slot(name, naming);
        known += slot.kind != Kind::label || slot.value != max_pegs;
        const bool like_object =
            !t[i].is(Cue::from, Cue::to) && (is_digit(name.back()) || naming.is_own());
        only_objects &= like_object || naming.find(name);
        scan.items.add_slot(slot);
        i = t[end].is(':') ? end_of_name(t, end + 1) : end;  // Past a type: "d1:default".
        // An action may go on in the next line, after a comment.
        const int line_end = t[i].is(';') ? t.part(0, i + 32).find(i, Kind::newline) : i;
        if (lisp && t[line_end].is(Kind::newline) && t[line_end + 1].is(Noun::disk, Cue::peg))
            i = line_end + 1;
    }
    const bool closed = t[i].is(')');
    // An action that is cut off may end in part of a name.
    const bool is_action = lisp ? only_objects || !closed : only_objects && known >= 2;
    if (!is_action || t[i].is(Kind::arrow, ':')) return scan.items.remove_last(), first;
    item.span = t.part(first, i + closed).span();
    item.wordless = true;
    const bool complete =
        (closed || (!lisp && !call)) && (item.slots == 2 || item.slots == 3 || item.slots == 5);
    if (!complete || !t[verb].is(Cue::verb)) item.type = Type::broken;
    if (item.is_move()) {
        Slot* const slots = &scan.items.slots[item.first_slot];
        item.names_disk = true;
        item.names_source = item.slots > 2;
        slots[0].role = Role::disk;
        slots[1].role = Role::from;
        slots[item.slots > 2 ? 2 : 1].role = Role::to;
    }
    return i + closed;
}

}  // namespace hanoi::read
