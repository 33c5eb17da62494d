// What the scanner makes of each line: moves, positions, and the text around them.
#pragma once

#include <span>
#include <vector>

#include "read/token.hpp"

namespace hanoi::read {

enum class Role : std::uint8_t { none, disk, from, to };

/// A value in an item.
struct Slot {
    std::int32_t value = 0;
    Kind kind = Kind::number;
    Noun noun = Noun::none;
    Role role = Role::none;

    static Slot of(const Token& token, Role role = Role::none) {
        return {token.value, token.kind, token.noun, role};
    }
};

/// 0 for a number, 1 for a letter and 2 for a name. A column keeps to one of these.
inline int kind_of(const Slot& slot) {
    return is_numeric(slot.kind) ? 0 : (slot.kind == Kind::letter ? 1 : 2);
}

/// The notation that read an item. Each has a file in `notations/`.
enum class Syntax : std::uint8_t { sentence, pair, fields, tuple, table, repeated, pddl, position };

enum class Type : std::uint8_t {
    text,
    move,
    remark,   // A move that is no step.
    outline,  // Moves several disks at once.
    broken,   // Looks like one move, and cannot be read.
    position,
    ellipsis,
};

/// What the layout of a line says of its first item.
struct Layout {
    static constexpr std::int32_t unnumbered = -1;

    std::int32_t number = unnumbered;
    /// How the number is written: the '.' of "1.", the '(' of "(1)", 's' for "Step 1", 'm' for
    /// "Move 1", '|' in a table, and 't' for a time.
    char marker = 0;
    /// '#' also for a comment, '*' for a line wholly in bold, ':' for one that ends in a colon.
    char heading = 0;
    std::uint8_t indent = 0;
    /// 1 for "Phase 1", 2 for any later phase, or 0.
    std::uint8_t phase = 0;

    /// A hash of the line's first word, by which headings of one series are known. It is never 0.
    std::uint16_t title = 0;

    [[nodiscard]] bool is_numbered() const { return number != unnumbered; }
    [[nodiscard]] bool is_worded() const { return marker == 's' || marker == 'm'; }
};

struct Item : Layout {
    Span span = {};
    std::uint32_t first_slot = 0;
    /// A hash of the item without its values. Items of one shape have the same columns.
    std::uint32_t shape = 0;
    std::uint16_t slots = 0;
    Type type = Type::text;
    Syntax syntax = Syntax::repeated;

    // Its place in the text.
    bool after_blank : 1 = false;
    bool same_line : 1 = false;  // As the item before it.
    bool straight : 1 = false;   // It follows that item after a comma, a full stop or "then".
    bool aside : 1 = false;      // It stands in a bracket that was opened after that item.
    bool bulleted : 1 = false;
    bool tagged : 1 = false;   // Inside the last answer tags.
    bool opens : 1 = false;    // The first in a bracketed list.
    bool marked : 1 = false;   // The first after "moves =", "final answer" or `\boxed`.
    bool in_step : 1 = false;  // A numbered step, or what stands under it.
    // The words around a move.
    bool led : 1 = false;      // Some stand before it: "If needed, move ...".
    bool wordy : 1 = false;    // It is part of a longer clause: "Note that disk 3 goes to C".
    bool buried : 1 = false;   // Many do: it is deep in a sentence.
    bool trailed : 1 = false;  // Some stand after it.
    bool wordless : 1 = false;
    bool names_disk : 1 = false;
    bool names_source : 1 = false;
    bool second_disk : 1 = false;  // "Move disk 1 plus disk 2 ..."
    bool guessed : 1 = false;      // Only their order tells its source from its target.
    // Text.
    bool prose : 1 = false;
    bool faint : 1 = false;  // It may be a move or a drawing, in an answer that has no list.
    bool count : 1 = false;  // It states a number of moves.

    [[nodiscard]] bool is(Type wanted) const { return type == wanted; }
    [[nodiscard]] bool is(Syntax wanted) const { return syntax == wanted; }
    [[nodiscard]] bool is_move() const { return type == Type::move; }
    /// A move that is all that its clause says.
    [[nodiscard]] bool is_plain_move() const { return is_move() && !wordy; }
    /// Too short for the action of a plan, as a problem's "(on d1 d2)" is.
    [[nodiscard]] bool is_fact() const { return is(Type::broken) && is(Syntax::pddl) && slots < 3; }
    /// Equal for moves that have the same parts, whatever their verbs and nouns.
    [[nodiscard]] int wording() const {
        return static_cast<int>(syntax) << 3 | names_disk << 2 | names_source << 1 |
               static_cast<int>(wordy);
    }
    /// Equal for those that are also laid out alike.
    [[nodiscard]] int form() const {
        return wording() << 3 | in_step << 2 | bulleted << 1 | static_cast<int>(heading != 0);
    }
};

/// Indexes of items.
using Indexes = std::vector<std::uint32_t>;

/// A number of moves that the text states.
struct Count {
    std::uint32_t offset = 0;
    std::uint64_t moves = 0;
};

/// The items of a text, in order. A position's slots are each peg (`Role::to`), then its disks.
struct Items {
    std::vector<Item> all;
    std::vector<Slot> slots;
    std::vector<Count> counts;
    /// Lines that have only bars and other marks, and the first of them.
    std::size_t drawn_lines = 0;
    Span drawing;
    /// The last "moves = []", unless a program goes on to fill it.
    std::optional<Span> empty_list;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(all.size()); }
    /// Past either end there is only text.
    const Item& operator[](std::size_t i) const { return i < all.size() ? all[i] : outside; }
    [[nodiscard]] std::span<const Slot> slots_of(const Item& item) const {
        return std::span(slots).subspan(item.first_slot, item.slots);
    }

    Item& add(Type type, Syntax syntax, Span span) {
        Item& item = all.emplace_back();
        item.type = type;
        item.syntax = syntax;
        item.span = span;
        item.first_slot = static_cast<std::uint32_t>(slots.size());
        item.shape = mixed(empty_hash, static_cast<std::uint32_t>(syntax));
        return item;
    }

    /// To the last item.
    void add_slot(const Slot& slot) {
        Item& item = all.back();
        slots.push_back(slot);
        ++item.slots;
        item.names_disk |= slot.role == Role::disk;
        item.names_source |= slot.role == Role::from;
        item.shape = mixed(item.shape, kind_of(slot) << 2 | static_cast<int>(slot.role));
    }

    /// To any item, whose slots move to the end.
    void extend(Item& item, const Slot& slot) {
        for (int i = 0; i < item.slots; ++i) slots.push_back(slots[item.first_slot + i]);
        slots.push_back(slot);
        item.first_slot = static_cast<std::uint32_t>(slots.size()) - ++item.slots;
        item.names_disk |= slot.role == Role::disk;
    }

    void remove_last() {
        slots.resize(all.back().first_slot);
        all.pop_back();
    }

private:
    static const Item outside;
};

inline const Item Items::outside{};

}  // namespace hanoi::read
