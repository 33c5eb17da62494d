// A line that a program prints again and again, in any language. Its values stand in columns, and
// two columns of pegs make it a move.
#include <algorithm>
#include <optional>
#include <tuple>

#include "read/notations/notations.hpp"
#include "read/pieces.hpp"

namespace hanoi::read {
namespace {

constexpr std::size_t least_rows = 3;

/// The items of one shape.
class Shape {
public:
    Shape(Items& items, std::span<const std::uint32_t> rows, const Context& context)
        : items_(items), rows_(rows), context_(context) {}

    /// "A -> C (1)": the value beside a sentence's pegs is its disk, if it can be one.
    void settle_sentence() {
        for (int c = 0; c < columns(); ++c) {
            if (slot(0, c).role == Role::none && holds_disks(c) &&
                (rows_.size() < least_rows || varies(c)))
                disk_ = c;
        }
        if (disk_) give(*disk_, Role::disk);
    }

    /// Chooses two columns of pegs and perhaps one of disks, and returns whether there are such.
    /// A third peg, or a second small number, belongs to a trace of calls or to a position.
    bool find_roles() {
        std::vector<int> rest;
        for (int c = 0; c < columns(); ++c) {
            if (!counts(c)) rest.push_back(c);
        }
        choose_pegs(rest);
        std::erase_if(rest, [&](int c) { return c == from_ || c == to_; });
        int varying = 0;
        for (const int c : rest) {
            const bool peg =
                to_ && slot(0, c).kind == slot(0, *to_).kind && slot(0, c).kind != Kind::number &&
                count_rows([&](auto row) { return slot(row, c).value == slot(0, *to_).value; }) > 0;
            const bool disk = slot(0, c).noun == Noun::disk || (holds_disks(c) && !peg) ||
                              (to_ && !from_ && kind_of(slot(0, c)) == 0);
            if (disk && (!disk_ || varies(c))) disk_ = c;
            if (varies(c)) varying += disk ? 1 : 2 * std::min(kind_of(slot(0, c)), 1);
        }
        return to_ && (from_ || disk_) && varying < 2;
    }

    /// A base case may print a line of its own, whose disk is always the smallest.
    [[nodiscard]] bool is_base_case() const { return disk_ && !varies(*disk_); }
    [[nodiscard]] auto rank() const {
        return std::tuple(!is_base_case(), disk_.has_value(), rows_.size());
    }
    /// Whether its words show that a line is a move, even if it is not repeated.
    [[nodiscard]] bool is_evident() const {
        const std::span<const Slot> slots = items_.slots_of(items_[rows_[0]]);
        const auto named = std::count_if(
            slots.begin(), slots.end(), [](const Slot& value) { return value.noun != Noun::none; });
        return from_ && named <= 3 &&
               (items_[rows_[0]].wordless || slot(0, *from_).role == Role::from ||
                (disk_ && slot(0, *disk_).noun == Noun::disk));
    }
    [[nodiscard]] std::span<const std::uint32_t> rows() const { return rows_; }

    /// The source comes first, unless the word before one of the pegs says otherwise.
    void make_moves() {
        const Role first = from_ ? slot(0, *from_).role : Role::none;
        const Role second = slot(0, *to_).role;
        if (from_ && (second == Role::from || (first == Role::to && second != Role::to)))
            std::swap(from_, to_);
        const bool numbered = columns() > 2 && slot(0, 0).kind == Kind::number && counts(0);
        for (int c = 0; c < columns(); ++c)
            give(c, c == disk_ ? Role::disk
                               : (c == from_ ? Role::from : (c == to_ ? Role::to : Role::none)));
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            Item& item = items_.all[rows_[row]];
            item.type = Type::move;
            item.guessed = from_ && !item.wordless && first == Role::none && second == Role::none;
            if (numbered && !item.is_numbered()) item.number = slot(row, 0).value;
        }
    }

private:
    [[nodiscard]] int columns() const { return items_[rows_[0]].slots; }
    [[nodiscard]] Slot& slot(std::size_t row, int c) const {
        return items_.slots[items_[rows_[row]].first_slot + c];
    }
    [[nodiscard]] std::size_t count_rows(auto holds) const {
        std::size_t count = 0;
        for (std::size_t row = 0; row < rows_.size(); ++row) count += holds(row) ? 1 : 0;
        return count;
    }
    /// One wrong value must not change what a column is.
    [[nodiscard]] bool is_most(std::size_t count) const {
        return 4 * count >= 3 * rows_.size() || (count > 0 && count + 1 == rows_.size());
    }

    void give(int c, Role role) {
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            Item& item = items_.all[rows_[row]];
            slot(row, c).role = role;
            item.names_disk |= role == Role::disk;
            item.names_source |= role == Role::from;
            item.second_disk &= role != Role::disk;
        }
    }

    [[nodiscard]] bool varies(int c) const {
        return count_rows([&](auto row) { return slot(row, c).value != slot(0, c).value; }) > 0;
    }

    /// A step's number or a time.
    [[nodiscard]] bool counts(int c) const {
        if (slot(0, c).kind != Kind::number) return slot(0, c).kind == Kind::fraction;
        const std::size_t rises = count_rows(
            [&](auto row) { return row == 0 || slot(row, c).value > slot(row - 1, c).value; });
        return slot(0, c).noun == Noun::none && columns() > 2 && rows_.size() >= least_rows &&
               (rows_.size() <= 4 ? rises == rows_.size() : is_most(rises));
    }

    [[nodiscard]] bool holds_disks(int c) const {
        if (const Variant* variant = context_.variant();
            variant != nullptr && variant->has_balls()) {
            return slot(0, c).kind == Kind::letter && slot(0, c).noun != Noun::peg &&
                   is_most(
                       count_rows([&](auto row) { return ball_in(slot(row, c), *variant) != 0; }));
        }
        const auto up_to = [&](int most) {
            return count_rows([&](auto row) {
                return slot(row, c).value - (slot(row, c).kind == Kind::letter ? 'A' - 1 : 0) <=
                       most;
            });
        };
        return kind_of(slot(0, c)) < 2 && slot(0, c).noun != Noun::peg && !counts(c) &&
               (rows_.size() < least_rows || up_to(1) > 0) &&
               is_most(up_to(context_.puzzle->disks()));
    }

    [[nodiscard]] bool is_peg(const Slot& slot) const {
        return slot.noun != Noun::disk &&
               (slot.kind != Kind::number || slot.value <= context_.labels.pegs() ||
                context_.labels.find(std::to_string(slot.value)));
    }

    /// The pair whose values are most often two different pegs. Letters and names go before digits,
    /// and of equal pairs the last wins, since a disk comes first.
    void choose_pegs(const std::vector<int>& columns) {
        std::tuple<bool, bool, std::size_t> best;
        for (const int b : columns) {
            for (auto a = columns.begin(); *a != b; ++a) {
                const std::size_t moves = count_rows([&](auto row) {
                    return is_peg(slot(row, *a)) && is_peg(slot(row, b)) &&
                           slot(row, *a).value != slot(row, b).value;
                });
                const bool varied = varies(*a) && varies(b);
                const std::tuple rank(varied, kind_of(slot(0, b)) > 0, moves);
                if (kind_of(slot(0, *a)) != kind_of(slot(0, b)) || !is_most(moves) || rank < best ||
                    (!varied && rows_.size() > least_rows &&
                     (kind_of(slot(0, b)) == 0 || !(varies(*a) || varies(b)))))
                    continue;
                best = rank;
                from_ = *a;
                to_ = b;
            }
        }
        // A disk and its way round a circle: "1 left".
        const auto is_way = [&](auto row) {
            const Slot& way = slot(row, columns[1]);
            return way.kind == Kind::name && (way.value == left || way.value == right);
        };
        if (!to_ && columns.size() == 2 && count_rows(is_way) == rows_.size()) to_ = columns[1];
    }

    Items& items_;
    std::span<const std::uint32_t> rows_;
    const Context& context_;
    std::optional<int> disk_, from_, to_;
};

/// Of shapes that take turns, such as an announcement and its move, only one holds the moves: that
/// which another notation has read, else one that names disks, else the commonest.
void choose_lines(Items& items, std::vector<Shape>& shapes) {
    constexpr std::size_t most_shapes = 16;
    const bool other_moves = std::any_of(items.all.begin(), items.all.end(),
                                         [](const Item& item) { return item.is_plain_move(); });
    std::vector<std::pair<decltype(shapes[0].rank()), Shape*>> order;
    order.reserve(shapes.size());
    for (Shape& shape : shapes) order.emplace_back(shape.rank(), &shape);
    std::sort(order.rbegin(), order.rend());
    order.resize(std::min(order.size(), most_shapes));
    for (const auto& [rank, shape] : order) {
        const std::span<const std::uint32_t> rows = shape->rows();
        const bool base_case = shape->is_base_case();
        const std::size_t among =
            std::count_if(&items[rows[0]], &items[rows.back()], [&](const Item& item) {
                return item.is_move() && !(base_case && item.is(Syntax::repeated));
            });
        if (rows.size() >= least_rows ? 3 * among < rows.size()
                                      : shape->is_evident() && !other_moves)
            shape->make_moves();
    }
}

}  // namespace

void add_values(Items& items, Tokens line) {
    constexpr int most_values = 8;
    constexpr int longest = 40;
    Item& item = items.all.back();
    item.wordless = !line.has(is_word);
    const int values = line.count(is_value);
    const bool kept = values >= 2 && values <= most_values && line.size() <= longest;
    // The words before the first value are left out, since a prompt may stand there.
    for (int i = values > 0 ? line.find(0, is_value) : 0; i < std::min(line.size(), longest); ++i) {
        if (!line[i].is(is_value)) item.shape = mixed(item.shape, line[i].value);
        if (!line[i].is(is_value) || !kept) continue;
        items.add_slot(Slot::of(line[i]));
        const Token& word = line[line.find_back(i - 4, i, [](const Token& token) {
            return !token.is(Cue::peg, Cue::filler, ':', '=');
        })];
        if (word.is(Cue::from, Cue::to, Kind::arrow))
            items.slots.back().role = word.is(Cue::from) ? Role::from : Role::to;
    }
}

void settle_columns(Items& items, const Context& context) {
    Indexes open;  // Items with a value that has no role yet.
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const std::span<const Slot> slots = items.slots_of(items[i]);
        const bool bare = !slots.empty() && slots[0].role == Role::none && items[i].is_move() &&
                          !items[i].names_disk;
        if (bare || (items[i].is(Syntax::repeated) && !slots.empty())) open.push_back(i);
    }
    const auto by_shape = [&](std::uint32_t a, std::uint32_t b) {
        return std::pair(items[a].shape, items[a].slots) <
               std::pair(items[b].shape, items[b].slots);
    };
    std::stable_sort(open.begin(), open.end(), by_shape);
    std::vector<Shape> lines;
    for (auto first = open.begin(), end = first; first != open.end(); first = end) {
        end = std::upper_bound(first, open.end(), *first, by_shape);
        Shape shape(items, {&*first, static_cast<std::size_t>(end - first)}, context);
        if (items[*first].is_move()) {
            shape.settle_sentence();
        } else if (shape.find_roles()) {
            lines.push_back(shape);
        }
    }
    if (!lines.empty()) choose_lines(items, lines);
}

}  // namespace hanoi::read
