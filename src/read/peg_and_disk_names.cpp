#include "read/peg_and_disk_names.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "read/pieces.hpp"

namespace hanoi::read {
namespace {

constexpr std::u32string_view latin = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::array<std::u32string_view, 11> alphabets_by_place{
    U"LMR",  U"LCR", U"XYZ",  U"WXYZ",     U"PQRS", U"IⅡⅢⅣ",
    U"АБВГ", U"АВС", U"ΑΒΓΔ", U"甲乙丙丁", U"GMD"};
// Source, spare and target.
constexpr std::array<std::u32string_view, 10> alphabets_by_role{
    U"SAD", U"SAT", U"SHD", U"STD", U"SHT", U"SID", U"SED", U"SVD", U"SME", U"OAD"};

bool is_place(const Slot& slot) {
    return (slot.role == Role::from || slot.role == Role::to) && slot.noun != Noun::disk;
}

void tally(std::vector<std::pair<char32_t, int>>& letters, char32_t letter) {
    for (auto& [known, uses] : letters) {
        if (known == letter) return void(++uses);
    }
    letters.emplace_back(letter, 1);
}

}  // namespace

Names::Names(const Items& items, const Indexes& members, const Context& context)
    : context_(context) {
    const int pegs = context.labels.pegs();
    const int start = context.puzzle->start().tower_peg().value_or(0);
    int goal = context.puzzle->goal().tower_peg().value_or(pegs - 1);
    if (goal == start) goal = start == pegs - 1 ? 0 : pegs - 1;
    by_name_ = {0,     pegs % 2 == 1 ? pegs / 2 : max_pegs,     pegs - 1,
                start, pegs == 3 ? 3 - start - goal : max_pegs, goal};

    std::array<int, static_cast<int>(Kind::word)> kinds{};
    Letters letters;
    int zeros = 0;  // Among the pegs' digits, less how often the last peg's number occurs.
    std::array<int, 2> disks_0_and_1{};
    int places = 0;
    int lettered = 0;  // Disks with letters, less the others.
    bool triples = true;
    bool ends = false;
    for (const std::uint32_t index : members) {
        const Item& item = items.all[index];
        const bool action = item.is(Syntax::pddl);
        triples &= (item.is(Syntax::tuple) || item.is(Syntax::fields)) && item.slots >= 3;
        plan_ |= action && (context.notation == Notation::pddl || context.names != nullptr ||
                            item.slots == 5);
        for (const Slot& slot : items.slots_of(item)) {
            if (is_place(slot)) {
                ++kinds.at(static_cast<int>(slot.kind));
                ++places;
                by_role_ |= slot.kind == Kind::name && slot.value >= source;
                // The first move has more say on how pegs are counted than a stray digit has.
                if (slot.kind == Kind::number && slot.value == 0)
                    zeros += index == members[0] ? 2 : 1;
                if (slot.kind == Kind::number && slot.value == pegs) --zeros;
                ends |= slot.kind == Kind::number && (slot.value == 0 || slot.value == pegs);
                if (slot.kind == Kind::letter) tally(letters, slot.value);
            } else if (slot.role != Role::none) {
                const int disk = slot.kind == Kind::letter ? slot.value - 'A' + 1 : slot.value;
                const int most =
                    slot.kind == Kind::letter ? 12 : (slot.kind == Kind::fraction ? 0 : max_disks);
                if (slot.kind == Kind::number && disk < 2) ++disks_0_and_1.at(disk);
                if (disk <= most) largest_disk_ = std::max(largest_disk_, disk);
                lettered += slot.kind == Kind::letter ? 1 : -1;
                names_largest_ |= disk < 0;
                plan_ |= action && slot.role != Role::disk;
            }
        }
    }
    const auto uses = [&](Kind kind) -> int& { return kinds.at(static_cast<int>(kind)); };
    letters_are_disks_ = lettered > 0 && !has_balls() && uses(Kind::name) + uses(Kind::label) > 0;
    for (const auto& [letter, count] : letters)
        uses(Kind::letter) -= letters_are_disks_ && letter < 'L' ? count : 0;
    const auto most = std::max_element(kinds.begin(), kinds.end());
    if (*most > 0) usual_ = static_cast<Kind>(most - kinds.begin());
    // Digits count from 0 if that occurs more often than the last peg's number. JSON does anyway.
    if (uses(Kind::number) > 0 && zeros + (triples ? 1 : 0) > 0) first_digit_ = 0;
    either_digit_ = usual_ == Kind::number && !ends &&
                    !(context.labels.chosen() && all_digits(context.labels[0]));
    const auto [disk_0, disk_1] = disks_0_and_1;
    const bool names_last = context.disks_known && largest_disk_ >= context.puzzle->sizes();
    if (disk_0 > 0 && (2 * disk_0 >= disk_1 || context.largest_disk_is_1) && !names_last)
        first_disk_ = 0;
    choose_alphabet(letters);

    // One name that fits no peg is the answer's fault. Many are names that we do not know.
    int strange = 0;
    for (const std::uint32_t index : members) {
        for (const Slot& slot : items.slots_of(items.all[index])) {
            if (!is_place(slot) || (peg_of(slot) >= 0 && peg_of(slot) < pegs)) continue;
            if (place_of(slot, items.all[index]).peg < 0) continue;
            if (strange++ == 0) unknown_ = items.all[index].span;
        }
    }

    if (strange < 2 || strange * (context.labels.chosen() ? 2 : 5) <= places || plan_)
        unknown_.reset();
}

bool Names::is_peg(const Slot& slot) const {
    const bool named = slot.kind == Kind::name || slot.kind == Kind::label;
    return (slot.kind == usual_ || (named && (usual_ == Kind::name || usual_ == Kind::label))) &&
           slot.noun != Noun::disk && peg_of(slot) >= 0 && peg_of(slot) < context_.labels.pegs();
}

void Names::choose_alphabet(const Letters& letters) {
    if (letters.empty()) return;
    const Labels& labels = context_.labels;
    const auto pegs = static_cast<std::size_t>(labels.pegs());
    int best = -1;
    const auto consider = [&](std::u32string_view alphabet) {
        int covered = 0;
        for (const auto& [letter, uses] : letters) {
            covered += alphabet.substr(0, pegs).find(letter) != std::string::npos ? uses : 0;
        }
        if (alphabet.size() < pegs || covered <= best) return;
        best = covered;
        alphabet_ = alphabet.substr(0, pegs);
    };
    std::u32string initials;
    bool lettered = false;
    for (int peg = 0; labels.chosen() && peg < labels.pegs(); ++peg) {
        initials += static_cast<char32_t>(labels[peg][0] & ~0x20);
        lettered |= labels[peg].size() == 1 && !all_digits(labels[peg]);
    }
    if (lettered) return consider(initials);
    consider(latin);
    const auto is_latin = [&](const auto& entry) { return entry.first - U'A' < pegs; };
    if (std::all_of(letters.begin(), letters.end(), is_latin) && !labels.chosen()) return;
    if (std::count(initials.begin(), initials.end(), initials[0]) == 1) consider(initials);
    for (const std::u32string_view alphabet : alphabets_by_place) consider(alphabet);
    for (const std::u32string_view roles : alphabets_by_role) {
        std::u32string alphabet(3, U' ');
        for (std::size_t i = 0; pegs == 3 && i < 3; ++i)
            alphabet[by_name_.at(source + i)] = roles[i];
        consider(alphabet);
    }
}

int Names::peg_of(const Slot& slot) const {
    const Labels& labels = context_.labels;
    if (slot.kind == Kind::label) return slot.value;
    if (slot.kind == Kind::name) return by_name_.at(slot.value);
    if (slot.kind == Kind::letter)
        return static_cast<int>(alphabet_.find(static_cast<char32_t>(slot.value)));
    if (slot.kind != Kind::number) return -1;
    if (!labels.chosen() || !all_digits(labels[0])) return slot.value - first_digit_;
    const std::string digits = std::to_string(slot.value);
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        if (labels[peg] == digits) return peg;
    }
    return -1;
}

int Names::disk_of(const Slot& slot) const {
    if (has_balls()) return ball_in(slot, *context_.variant());
    if (slot.kind == Kind::size) return slot.value;
    int disk = 0;
    if (slot.kind == Kind::letter) disk = slot.value - 'A' + 1;
    if (slot.kind == Kind::number) disk = slot.value + 1 - first_disk_;
    disk = std::min(disk, max_disks + 1);
    return context_.largest_disk_is_1 && !plan_ ? -disk : disk;
}

Place Names::place_of(const Slot& slot, const Item& move) const {
    if (!move.names_source &&
        (move.is(Syntax::repeated) || context_.notation == Notation::directions)) {
        const int peg = slot.kind == Kind::name || slot.kind == Kind::label ? peg_of(slot) : -1;
        if (peg == by_name_[left]) return {Place::leftwards};
        if (peg == by_name_[right]) return {Place::rightwards};
    }
    const bool letter = letters_are_disks_ && slot.kind == Kind::letter && slot.value < 'L';
    if (letter || slot.noun == Noun::disk) {
        const int disk = disk_of(slot);
        return {Place::unnamed, Place::unnamed,
                static_cast<std::int16_t>(disk == 0 || disk >= Place::none ? max_disks + 1 : disk)};
    }
    Place place = Place::at(peg_of(slot));
    if (plan_) place.disk = Place::none;
    return place;
}

Step Names::step_of(const Item& move, const Items& items) const {
    Step step;
    const std::span<const Slot> slots = items.slots_of(move);
    for (const Slot& slot : slots) {
        if (slot.role == Role::disk) step.disk = disk_of(slot);
        if (slot.role == Role::from) step.from = place_of(slot, move);
        if (slot.role == Role::to) step.to = place_of(slot, move);
    }
    if (move.is(Syntax::pddl) && slots.size() == 5) {
        step.from.stated_peg = Place::at(slots[3].kind == Kind::label ? slots[3].value : -1).peg;
        step.to.stated_peg = Place::at(slots[4].kind == Kind::label ? slots[4].value : -1).peg;
    }
    return step;
}

Stacks Names::stacks_of(const Item& position, const Items& items) const {
    Stacks stacks(context_.labels.pegs());
    int peg = 0;
    for (const Slot& slot : items.slots_of(position)) {
        if (slot.role == Role::disk) {
            stacks[peg].push_back(disk_of(slot));
        } else if (peg = peg_of(slot); peg < 0 || peg >= std::ssize(stacks)) {
            return {};
        }
    }
    return stacks;
}

void Names::describe(StepList& list) const {
    const Labels& labels = context_.labels;
    list.disks = disks();
    if (either_digit_) list.other_base = first_digit_ == 0 ? -1 : 1;
    list.disks_from_0 = first_disk_ == 0;
    list.names_largest = names_largest_;
    if (plan_) list.notation = Notation::pddl;
    std::vector<std::string> shown(labels.pegs());
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        if (usual_ == Kind::number && !all_digits(labels[0]))
            shown[peg] = std::to_string(peg + first_digit_);
        if (usual_ == Kind::letter) append_utf8(shown[peg], alphabet_[peg]);
        constexpr std::array spoken{"left",   "middle",    "right",
                                    "source", "auxiliary", "destination"};
        const int name = by_role_ ? source + peg : peg;
        if (usual_ == Kind::name && labels.pegs() == 3) shown[by_name_.at(name)] = spoken.at(name);
    }
    const bool lettered = usual_ == Kind::letter && labels.chosen() && labels[0].size() == 1 &&
                          !all_digits(labels[0]);
    list.labels_assumed = !shown[0].empty() && shown[0] != labels[0] && !lettered;
    list.labels = list.labels_assumed ? Labels(shown) : labels;
    if (unknown_) list.doubts.push_back({Doubt::Why::peg_names, Doubt::When::always, *unknown_});
    if (context_.typed_digits && !labels.chosen() && first_digit_ == 0)
        list.doubts.push_back({Doubt::Why::pegs_from_0, Doubt::When::always, list.extent});
}

}  // namespace hanoi::read
