// Values in brackets: [1, 0, 2], ('A', 'C'), move(1, A, C).
#include <array>

#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

/// The values of a tuple, with 'n' for a number and 'p' for a letter or name; and what each is: the
/// disk, the peg that it moves from or to, or the number of the step.
struct Order {
    std::string_view kinds;
    std::string_view roles;
};

constexpr std::array<Order, 12> orders{{
    {"nn", "ft"},
    {"pp", "ft"},
    {"nnn", "dft"},
    {"npp", "dft"},
    {"ppp", "dft"},
    {"pnn", "dft"},
    {"ppn", "ftd"},
    {"npn", "dt#"},
    {"nppn", "dft#"},
    {"nnpp", "#dft"},
    {"nppp", "#dft"},
    {"nnnn", "#dft"},
}};

std::string_view roles_of(Tokens values, bool call) {
    std::string kinds;
    for (const Token& token : values) {
        if (token.is(is_value) && kinds.size() < 5) kinds += is_numeric(token.kind) ? 'n' : 'p';
    }
    if (call && kinds == "nnnn") return "dft#";
    const auto order = std::find_if(orders.begin(), orders.end(),
                                    [&](const Order& known) { return known.kinds == kinds; });
    return order == orders.end() || (call ? order->roles[0] == '#' : kinds == "npn")
               ? std::string_view()
               : order->roles;
}

}  // namespace

int read_tuple(Scan& scan, int first) {
    constexpr int longest = 24;
    const Tokens t = scan.t.part(0, first + longest);
    if (!t[first].is(Kind::open) || t[t.skip(first + 1, Kind::newline)].is(Kind::open))
        return first;
    const int close = t.find(first + 1, Kind::open, Kind::close);
    const Tokens inside = t.part(first + 1, close);
    const Token& before = t[first - 1];
    const bool call = before.is(is_word) && !t[first].spaced;
    const std::string_view roles = roles_of(inside, call);
    // In a list of tuples, whatever follows a comma is the next of them.
    const Item& last = scan.items[scan.items.size() - 1];
    const int comma =
        t.find_back(first - 4, first, [](auto& token) { return !token.is(Kind::newline); });
    const bool listed =
        last.is(Syntax::tuple) && t[comma].is(',') && t[comma - 1].end() == last.span.end();
    const bool whole =
        t[close].is(Kind::close) && !roles.empty() &&
        inside.only(is_value, ',', ';', '.', ':', Kind::newline, Cue::disk, Cue::peg) &&
        (listed || inside.first(is_value).value <= max_pegs || roles != "ft" ||
         !inside.has(Kind::number));
    if (!whole && (!listed || t[first].is('{') || inside.has(Kind::arrow, Cue::to, Kind::ellipsis)))
        return first;
    // "A: [3, 2]" is a stack, and "disks (1, 2)" an aside.
    const int label = t.before(t.before(first - 1, ':', '=', Kind::arrow), Cue::peg);
    const bool wordy = first > scan.floor && !call && before.is(is_word, is_value) &&
                       !before.is(Cue::verb, Cue::then, Cue::boxed);
    if (!listed && ((label >= scan.floor && t[label].is(is_value)) || (wordy && t[first].is('('))))
        return first;

    const int end = t.past(close, Kind::close);
    Item& item =
        scan.items.add(whole ? Type::move : Type::broken, Syntax::tuple, t.part(first, end).span());
    item.wordy = wordy;
    item.wordless = !call;
    item.guessed = roles == "dt#";
    const char* role = roles.data();
    for (const Token& token : inside) {
        if (!whole || !token.is(is_value)) continue;
        if (*role == '#') item.number = token.value, item.marker = call ? 't' : '[';
        if (*role != '#')
            scan.items.add_slot(Slot::of(
                token, *role == 'd' ? Role::disk : (*role == 'f' ? Role::from : Role::to)));
        ++role;
    }
    return end;
}

}  // namespace hanoi::read
