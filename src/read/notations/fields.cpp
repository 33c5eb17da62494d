// Keys and values, on one line or several: {"disk": 1, "from": "A", "to": "C"}, from=A to=C.
#include <array>

#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

struct Field {
    Role role = Role::none;
    bool several = false;  // "disks" or a spare peg, which only a whole puzzle has.
    int value = -1;
};

/// A key has up to three words, and the one that names a part of a move gives its role.
Field field_at(Tokens t, int i) {
    if (t.match(i, Cue::disk, Noun::disk)) return {Role::disk, false, i + 1};
    const int sign = t.part(0, i + 3).skip(t.past(i, Kind::letter), is_word, Kind::name);
    if (sign == i || !t[sign].is(':', '=')) return {};
    const Tokens key = t.part(i, sign);
    Field field{Role::none, key.has(Cue::several, spare), t.past(sign + 1, Cue::peg, Cue::disk)};
    if (key.has(Cue::disk)) field.role = Role::disk;
    if (key.has(Cue::from, source)) field.role = Role::from;
    if (key.has(Cue::to, target) && !key.has(Cue::disk)) field.role = Role::to;
    return field;
}

/// Where a value that is not read ends: at a comma, or with its line or its object.
int end_of_value(Tokens t, int i) {
    if (t[i].is(is_value) && field_at(t, i + 1).value >= 0) return i + 1;
    while (!t[i].is(Kind::newline, Kind::open, '}') &&
           !(t[i].is(',') && field_at(t, t.past(i + 1, Kind::newline)).value >= 0))
        ++i;
    return i;
}

}  // namespace

int read_fields(Scan& scan, int first) {
    if (!scan.t[first].is('{', Cue::disk, Cue::several, Cue::from, Cue::to, source, target))
        return first;
    const Tokens t = scan.t.part(0, first + 96);
    std::array<int, 4> values{};  // By role. No value can be the first token.
    const auto value_of = [&](Role role) -> int& { return values.at(static_cast<int>(role)); };
    bool several = false;
    int end = first;
    for (int i = t.past(first, '{');;) {
        i = t.skip(i, ',', ';', '-', Kind::newline, Kind::bar);
        if (t[first].is('{') && t[i].is('}')) end = i + 1;
        const Field field = field_at(t, i);
        if (field.value < 0 || (field.role != Role::none && value_of(field.role) > 0)) break;
        several |= field.several;
        if (field.role == Role::none) {
            i = end_of_value(t, field.value);
        } else if (t[field.value].is(is_value)) {
            value_of(field.role) = field.value;
            end = i = field.value + 1;
        } else {
            break;
        }
    }
    if (value_of(Role::to) == 0 || value_of(Role::from) + value_of(Role::disk) == 0) return first;
    scan.items.add(several ? Type::outline : Type::move, Syntax::fields, t.part(first, end).span())
        .wordless = t[first].is('{');
    for (const Role role : {Role::disk, Role::from, Role::to}) {
        if (value_of(role) > 0) scan.items.add_slot(Slot::of(t[value_of(role)], role));
    }
    return end;
}

}  // namespace hanoi::read
