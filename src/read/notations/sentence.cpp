// A move in words or arrows: "Move disk 1 from A to C", "A -> C (disk 1)", "Put disk 1 on disk 2".
#include <utility>

#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

constexpr int absent = -1;
constexpr int most_words = 4;  // Between the parts of one move.
constexpr int longest_aside = 24;

bool leads_to(const Token& token) { return token.is(Cue::to, Kind::arrow); }
bool is_connector(const Token& token) {
    return token.is(leads_to, Cue::from, Cue::on, Kind::back_arrow);
}
bool ends_clause(const Token& token) {
    return token.is(',', ':', ';', '.', '?', '!', '-', '#', '=', Kind::bar, Kind::close,
                    Kind::arrow);
}
/// A word that is no part of any move.
bool is_foreign(const Token& token) {
    return is_word(token) && !token.is(Cue::verb, Cue::disk, Cue::peg, Cue::filler, Cue::then);
}
bool same_kind(const Token& a, const Token& b) {
    return a.kind == b.kind || (a.is(Kind::name, Kind::label) && b.is(Kind::name, Kind::label));
}

/// The tokens of one move's parts.
class Sentence {
public:
    Sentence(Tokens t, int first) : t_(t), first_(first) {}

    /// Reads parts up to the target, and then any that may follow it.
    bool parse() {
        for (int i = first_; to == absent; i = past_glue(end)) {
            if (!(t_[i].is(is_connector) ? take_place(i) : take_value(i))) return false;
        }
        settle_bare_values();
        if (const int i = past_glue(end); from == absent && t_[i].is(Cue::from)) take_place(i);
        if (disk == absent && bare == absent) take_last_disk();
        return disk != absent || from != absent || several;
    }

    int disk = absent;
    int from = absent;
    int to = absent;
    /// A value that no word explains: the disk, or perhaps a step's number.
    int bare = absent;
    int end = 0;
    int words = 0;
    bool several = false;
    bool onto = false;  // Its target follows "on" and no source, so it needs a verb.

private:
    /// Steps over what may stand between two parts. A bracket is an aside, unless it holds the way.
    int past_glue(int i) {
        for (const int stop = i + 2 * longest_aside; i < stop; ++i) {
            if (t_[i].is(Kind::open)) {
                const Tokens inside = t_.part(i + 1, i + longest_aside);
                const int close = inside.find(0, Kind::close, Kind::newline);
                if (!inside.part(0, close).has(leads_to) && inside[close].is(Kind::close))
                    i += close + 1;
            } else if (t_[i].is(is_connector, Cue::several)) {
                break;
            } else if (t_[i].is(is_word) && words < most_words) {
                words += t_[i].is(is_foreign) && !t_[i].is(Cue::moves) && to == absent ? 1 : 0;
                if (to != absent && t_[i].is(is_foreign)) break;
            } else if (to != absent || !t_[i].is(':', ',', ';', '-', Kind::close, Kind::bar)) {
                break;
            }
        }
        return i;
    }

    /// The value that names a place: "the top of peg A", "destination C", "[B]".
    [[nodiscard]] int place_at(int i) const {
        const Tokens t = t_.part(0, i + 12);
        const int connector = i - 1;
        if (t.match(i, '(', Cue::on, ')')) i += 3;
        i = t.skip(t.past(i, ':', '=', Kind::open), Cue::filler, Cue::on, Cue::to, Cue::peg,
                   Cue::disk, '#');
        if (t.match(i - 1, Cue::peg, '-') && !t[i].spaced) ++i;
        if (t.match(i, is_unknown, Cue::on)) return place_at(i + 1);  // "to sit on disk 2"
        if (t[i].is(is_unknown)) {  // "to the empty peg C", but not "for disk 3 to reach C".
            const bool noun =
                t[i + 1].is(Cue::peg, Noun::peg) || from != absent || t[connector].is(Cue::from);
            i = t.past(i + 1, Cue::peg);
            return noun && t[i].is(is_symbol, Noun::peg) && !t[i].is(Noun::disk) ? i : absent;
        }
        if (t.match(i, Kind::name, '(', Kind::letter, ')')) return i + 2;  // "the source (B)"
        const int own = t.past(i + 1, Cue::peg, ':');
        const bool named = t[own].is(Kind::letter, Noun::peg) ||
                           (t[own].is(Kind::number) && t[own + 1].is(Kind::newline, leads_to));
        if (t[i].is(Kind::name) && named && t[own].is(is_symbol)) return own;
        const bool stack = t[i - 1].is(Kind::open) && !t[t.past(i + 1, Cue::peg)].is(Kind::close);
        return t[i].is(is_value) && !stack && !t[i + 1].is('=') && !t[i].is(Kind::fraction)
                   ? i
                   : absent;
    }

    bool take_place(int i) {
        const int place = place_at(i + 1);
        if (place == absent) return false;
        end = t_.past(place + 1, Cue::peg);
        if (t_[place - 1].is(Kind::open)) ++end;
        if (t_[i].is(Kind::back_arrow)) {
            to = std::exchange(bare, absent);
            from = place;
            return to != absent;
        }
        // "on" gives the source in "disk 1 on A to C", and the target in "put disk 1 on C". It also
        // describes the source in "disk 1 on disk 2 from A to C" and "off disk 2 on A, and put it
        // on C".
        const int counted = words;
        const int next = past_glue(end);
        words = counted;
        const int after = place_at(next + 1);
        const bool described =
            t_[place].is(Noun::disk)
                ? t_[next].is(Cue::from) && after != absent &&
                      t_[t_.past(after + 1, Cue::peg)].is(leads_to)
                : t_[next].is(Cue::on) && from != absent && t_[from].is(Noun::disk);
        const bool goes_on = after != absent && (t_[next].is(leads_to) || described);
        if (t_[i].is(Cue::from) || (t_[i].is(Cue::on) && goes_on)) {
            if (from != absent && !t_[from].is(Noun::disk)) return t_[i].is(Cue::on);
            from = place;
        } else {
            to = place;
            onto = t_[i].is(Cue::on) && from == absent;
        }
        return true;
    }

    bool take_value(int i) {
        end = i + 1;
        if (t_[i].is(Cue::several)) return !std::exchange(several, true);
        if (!t_[i].is(is_value) || (t_[i].is(Kind::fraction) && t_[i].is(Noun::none))) return false;
        if (t_[i].is(Noun::disk)) {
            // In "the largest disk 3", the number says more.
            const bool says_more =
                t_[disk].is(Kind::size) && (!is_piece(t_[disk]) || t_[disk].value == t_[i].value);
            if (bare != absent || (disk != absent && !says_more)) return false;
            disk = i;
            return true;
        }
        if (from != absent && t_[i].is(Kind::name, Kind::label, Noun::peg) &&
            !t_[from].is(Kind::name, Kind::label, Noun::peg)) {
            from = i;  // "from disk 2 at peg A"
            return true;
        }
        // Only one word may part a value from the move: "Time 0 -> 1" and "3 times A -> C" differ.
        if (from != absent || before_ != absent || (bare != absent && words > 0)) return false;
        before_ = std::exchange(bare, i);
        words_at_bare_ = words;
        return true;
    }

    /// A value of the target's kind is the source: "A to C". One of another kind may be the disk:
    /// "A to the left", "1: A -> C", "A -1-> C", "A -> 1 -> C".
    void settle_bare_values() {
        if (bare != absent && t_.match(end, Kind::arrow) && !same_kind(t_[bare], t_[to]) &&
            same_kind(t_[bare], t_[end + 1]) && before_ == absent) {
            before_ = std::exchange(to, end + 1);
            end += 2;
        }
        if (before_ != absent && is_source(before_) && (!is_source(bare) || t_[bare - 1].is('-')))
            std::swap(before_, bare);
        if (from == absent && bare != absent && is_source(bare)) {
            if (words > words_at_bare_ + 2 ||
                (disk == absent && t_[t_.past(bare + 1, Cue::peg)].is(':') &&
                 !t_[bare].is(Kind::letter, Kind::number)))
                return void(bare = absent);
            from = std::exchange(bare, std::exchange(before_, absent));
        }
        // Where pegs have letters, "disk A to B" is the top disk of A.
        if (from == absent && disk != absent && t_[disk].is(Kind::letter) &&
            t_[to].is(Kind::letter) && !t_[to].is(Noun::disk) && t_[to].value < 'F')
            from = std::exchange(disk, absent), t_.edit(from).noun = Noun::peg;
        if (from == absent && disk == absent && words <= 1) disk = std::exchange(bare, absent);
        // "Move 1 disk" says how many.
        if (disk != absent || (bare != absent && t_[bare].value == 1 &&
                               t_[bare + 1].is(Cue::disk) && t_[bare - 1].is(Cue::verb)))
            bare = absent;
    }

    [[nodiscard]] bool is_source(int i) const {
        const bool place = t_[i].is(Kind::name, Kind::label, Noun::peg);
        return place || (same_kind(t_[i], t_[to]) && !t_[to].is(Noun::disk)) ||
               (disk != absent && !t_[i].is(Kind::number));
    }

    /// "A -> C (disk 1)", "A to C: 1".
    void take_last_disk() {
        const Tokens t = t_.part(0, end + 8);
        const int i = t.skip(t.past(end, ':', ',', '-', Kind::open, Kind::bar), Cue::verb,
                             Cue::filler, Cue::disk, '#');
        const int after = t.past(i + 1, Cue::disk);
        const bool set_off = t[end].is(':', Kind::open, Kind::bar) && t[i].is(is_symbol);
        const bool last = t[after].is(Kind::newline, Kind::bar) ||
                          t[after].is(t[end].is(Kind::open) ? Kind::close : Kind::mark);
        if (!last || t[after].is(':', '=') || !(t[i].is(Noun::disk) || set_off)) return;
        (t[i].is(Noun::disk) ? disk : bare) = i;
        end = t.past(after, Kind::close);
    }

    Tokens t_;
    int first_;
    int before_ = absent;  // A value before `bare`.
    int words_at_bare_ = 0;
};

/// Whether the words from a move's verb on speak of several disks: "the top 2 disks", "A, B",
/// "disks 1-3", "the tower".
bool speaks_of_several(Tokens t, int verb, int first, int disk) {
    const auto is_tower = [](const Token& token) {
        const auto hash = static_cast<std::uint32_t>(token.value);
        return token.is(Cue::peg) &&
               (hash == hash_of_word("tower") || hash == hash_of_word("stack"));
    };
    const Tokens object = t.part(verb, first);
    const int tower = object.find(0, is_tower);
    const int joint = t.before(first - 1, Cue::disk);
    return object.has(Cue::several) ||
           (tower < object.size() && !t[verb + tower + 1].is(Noun::peg) && !object.has(Cue::disk) &&
            !t[first].is(Noun::disk)) ||
           (first == disk && joint > verb && t[joint].is(',', '-', Cue::then) &&
            t[joint - 1].kind == t[first].kind);
}

/// The further hops of "A -> B -> C".
int read_hops(Scan& scan, int peg) {
    const Tokens t = scan.t;
    for (const int last_peg = peg + max_disks;
         t[peg + 1].is(Kind::arrow) && same_kind(t[peg], t[peg + 2]) &&
         !t[peg + 3].is(':', '=', '[');
         peg += 2) {
        if (peg >= last_peg) return peg;  // The scanner reads on from this peg.
        const Item last = scan.items.all.back();
        Item& hop = scan.items.add(last.type, Syntax::sentence, t.part(peg, peg + 3).span());
        hop.same_line = hop.straight = true;
        hop.wordy = last.wordy;
        scan.items.add_slot(Slot::of(t[peg], Role::from));
        scan.items.add_slot(Slot::of(t[peg + 2], Role::to));
    }
    return peg + 1;
}

}  // namespace

int read_sentence(Scan& scan, int first) {
    const Tokens t = scan.t;
    if (!t[first].is(is_value, Cue::from, Cue::to, Cue::several)) return first;
    // A number after a word may belong to that word: "n = 1 -> 2", "steps 1 to 7".
    const bool labelled = first > scan.floor && t[first].is(is_bare_number);
    Sentence move(t, first);
    if ((labelled && t[first - 1].is('=')) || !move.parse()) return first;

    const int least = std::max(scan.floor, first - 12);
    const int clause = std::max(t.find_back(least, first, ends_clause) + 1, least);
    const int stop = std::max(t.find_back(least, first, '.', '!', '?', ';') + 1, least);
    const int verb = t.find_back(stop, first, Cue::verb);
    const Tokens parts = t.part(first, move.end);
    if (move.onto && verb < clause && !parts.has(Cue::verb)) return first;
    if (t[first].is(Cue::several) && verb < 0 && parts.has(':')) return first;  // A prompt.
    const int object = verb >= 0 ? verb : clause;
    const int disk = move.disk != absent ? move.disk : move.bare;
    const bool outline = move.several || speaks_of_several(t, object, first, disk);

    int start = first;
    while (start > clause && t[start - 1].is(Cue::verb, Cue::disk, Cue::peg, Cue::filler)) --start;
    const Tokens lead = t.part(t.past(clause, Cue::verb), start);
    Item& item = scan.items.add(outline ? Type::outline : Type::move, Syntax::sentence,
                                t.part(start, move.end).span());
    // In a script without spaces, a word has two or three characters.
    int thirds = 0;
    for (const Token& word : lead) {
        if (word.is(is_foreign, Cue::verb, Cue::filler, Noun::disk))
            thirds += (&word + 1)->spaced || word.size != 3 ? 3 : 1;
    }
    const int lead_words =
        thirds / 3 - (t[clause].is(Cue::verb) && t[clause + 1].is(Cue::filler) ? 1 : 0);
    item.wordy = lead_words + (t[start].is(Cue::filler) ? 1 : 0) > 1 || move.words > 1 ||
                 (labelled && t[first + 1].is(leads_to) &&
                  t[first - 1].is(Cue::step, Cue::moves, Cue::phase));
    item.wordless = start == first && parts.count(is_word) == parts.count(Cue::to);
    const int several = t.part(0, move.end).find(object, Cue::several);
    item.second_disk =
        outline ? is_piece(t[first]) || (several < move.end && t[several + 1].is(is_symbol))
                : t.part(object, first).has(Noun::disk);
    for (const auto& [part, role] : {std::pair{move.disk, Role::disk},
                                     {move.bare, Role::none},
                                     {move.from, Role::from},
                                     {move.to, Role::to}}) {
        if (part != absent) scan.items.add_slot(Slot::of(t[part], role));
    }
    const bool chain = move.end == move.to + 1 && t[move.to - 1].is(Kind::arrow);
    return chain ? read_hops(scan, move.to) : move.end;
}

}  // namespace hanoi::read
