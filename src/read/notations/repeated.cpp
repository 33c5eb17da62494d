// A line that a program prints again and again, in any language. Its values stand in columns, and
// two columns of pegs make it a move. The values of tuples get their roles in the same way.
#include <algorithm>
#include <optional>

#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

constexpr int most_values = 8;
constexpr int longest_line = 40;  // In tokens.
constexpr std::size_t least_rows = 3;

/// All items of one shape.
class Columns {
public:
    Columns(Items& items, std::span<const std::uint32_t> rows, const Context& context)
        : items_(items), rows_(rows), context_(context), model_(items[rows[0]]) {}

    /// "A -> C (1)": the value beside a sentence's pegs is its disk, if it can be one.
    void settle_sentence() {
        for (int c = 0; c < model_.slots; ++c) {
            if (slot(0, c).role == Role::none && is_disk_column(c) &&
                (rows_.size() < least_rows || !is_constant(c)))
                give(c, Role::disk);
        }
    }

    /// Chooses two columns of pegs and perhaps one of disks, and returns whether there are such.
    bool find_roles() {
        const auto kind = [&](int c) { return kind_of(slot(0, c)); };
        if (model_.is(Syntax::tuple) && model_.slots == 3 && kind(1) == kind(2) &&
            (kind(0) == kind(1) || !is_counter(0))) {
            const auto repeats = [&](int c) {
                return count_rows(
                    [&](auto row) { return slot(row, c).value == slot(row, c + 1).value; });
            };
            // The disk comes first, unless only the first two values can be a source and a target.
            disk_ = kind(0) == kind(1) && repeats(0) == 0 &&
                            5 * repeats(1) >= std::max<std::size_t>(rows_.size(), 10)
                        ? 2
                        : 0;
            from_ = disk_ == 0 ? 1 : 0;
            to_ = *from_ + 1;
            return true;
        }
        std::vector<int> columns;
        for (int c = 0; c < model_.slots; ++c) {
            if (!is_counter(c)) {
                columns.push_back(c);
            } else if (model_.slots > 2) {
                number_ = number_.value_or(c);
            }
        }
        choose_pegs(columns);
        std::erase_if(columns, [&](int c) { return c == from_ || c == to_; });
        const auto varies = [&](int c) { return !is_constant(c) && is_disk_column(c); };
        // A third peg, or a second number, belongs to a trace of calls or to a position.
        const auto rest = std::count_if(columns.begin(), columns.end(), [&](int c) {
            return varies(c) ||
                   ((!is_constant(c) || model_.is(Syntax::tuple)) && !is_numeric(slot(0, c).kind));
        });
        for (const int c : columns) {
            const bool disk = slot(0, c).noun == Noun::disk ||
                              ((is_disk_column(c) || model_.is(Syntax::tuple)) && !is_peg_kind(c));
            if (disk && (!disk_ || varies(c))) disk_ = c;
        }
        if (rest > (disk_ && (!is_constant(*disk_) || !is_numeric(slot(0, *disk_).kind)) ? 1 : 0) ||
            !to_)
            return false;
        return from_ || disk_;
    }

    /// A base case may print a line of its own, whose disk is always the smallest.
    [[nodiscard]] bool is_base_case() const { return disk_ && is_constant(*disk_); }
    [[nodiscard]] bool names_disk() const { return disk_.has_value(); }
    /// Whether a word shows that a line is a move, even if it is not repeated.
    [[nodiscard]] bool is_evident() const {
        return from_ && (model_.wordless || slot(0, *from_).role == Role::from ||
                         (disk_ && slot(0, *disk_).noun == Noun::disk));
    }
    [[nodiscard]] std::span<const std::uint32_t> rows() const { return rows_; }

    void make_moves() {
        const bool told = from_ && (slot(0, *from_).role != Role::none ||
                                    slot(0, *to_).role != Role::none || model_.wordless);
        if (from_ && (slot(0, *to_).role == Role::from ||
                      (slot(0, *from_).role == Role::to && slot(0, *to_).role != Role::to)))
            std::swap(from_, to_);
        for (int c = 0; c < model_.slots; ++c) give(c, Role::none);
        if (disk_) give(*disk_, Role::disk);
        if (from_) give(*from_, Role::from);
        give(*to_, Role::to);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            Item& item = items_.all[rows_[row]];
            item.type = Type::move;
            item.guessed = !told;
            item.names_source = from_.has_value();
            item.names_disk = disk_.has_value();
            if (number_ && !item.is_numbered() && (*number_ == 0 || item.is(Syntax::tuple))) {
                item.number = slot(row, *number_).value;
                item.marker = 't';
            }
        }
    }

private:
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
            slot(row, c).role = role;
            Item& item = items_.all[rows_[row]];
            if (role == Role::disk) item.names_disk = true, item.second_disk = false;
        }
    }

    [[nodiscard]] bool is_constant(int c) const {
        return count_rows([&](auto row) { return slot(row, c).value != slot(0, c).value; }) == 0;
    }

    /// A step's number or a time.
    [[nodiscard]] bool is_counter(int c) const {
        if (slot(0, c).kind == Kind::fraction && !model_.is(Syntax::tuple)) return true;
        if (slot(0, c).kind != Kind::number || slot(0, c).noun != Noun::none ||
            rows_.size() < least_rows)
            return false;
        std::vector<std::int32_t> values(rows_.size());
        for (std::size_t row = 0; row < rows_.size(); ++row) values[row] = slot(row, c).value;
        const std::size_t rises =
            count_rows([&](auto row) { return row == 0 || values[row] > values[row - 1]; });
        if (rows_.size() <= 4)
            return rises == rows_.size() &&
                   model_.slots >
                       (model_.is(Syntax::tuple) ? 3 : 2) -
                           (c > 0 && model_.is(Syntax::tuple) && !model_.wordless ? 1 : 0);
        std::sort(values.begin(), values.end());
        if (model_.is(Syntax::tuple) && c == 0) return rises == rows_.size();
        return is_most(rises) ||
               is_most(std::unique(values.begin(), values.end()) - values.begin());
    }

    [[nodiscard]] bool is_disk_column(int c) const {
        const int disks = context_.puzzle->disks();
        const auto number = [&](std::size_t row) {
            const Slot& disk = slot(row, c);
            return disk.kind == Kind::letter ? disk.value - 'A' + 1 : disk.value;
        };
        const bool kind = slot(0, c).kind == Kind::number || slot(0, c).kind == Kind::letter;
        return kind && slot(0, c).noun != Noun::peg && !is_counter(c) &&
               (rows_.size() < least_rows ||
                count_rows([&](auto r) { return number(r) <= 1; }) > 0) &&
               is_most(count_rows([&](auto row) { return number(row) <= disks; }));
    }

    /// Whether a column has the letters or names of the target's column.
    [[nodiscard]] bool is_peg_kind(int c) const {
        if (!to_ || is_numeric(slot(0, c).kind)) return false;
        return count_rows([&](auto row) {
                   return slot(row, c).kind == slot(0, *to_).kind &&
                          slot(row, c).value == slot(0, *to_).value;
               }) > 0;
    }

    [[nodiscard]] bool is_peg(const Slot& slot) const {
        if (slot.noun == Noun::disk || slot.kind == Kind::fraction) return false;
        return slot.kind != Kind::number || slot.value <= context_.labels.pegs() ||
               context_.labels.find(std::to_string(slot.value));
    }

    /// The pair whose values are most often two different pegs. Letters and names go before digits,
    /// and of equal pairs the last wins, since a disk comes first.
    void choose_pegs(const std::vector<int>& columns) {
        std::tuple<bool, bool, std::size_t> best;
        for (const int b : columns) {
            for (const int a : columns) {
                if (a == b) break;
                const bool digits = is_numeric(slot(0, a).kind);
                if (kind_of(slot(0, a)) != kind_of(slot(0, b))) continue;
                const std::size_t moves = count_rows([&](auto row) {
                    return is_peg(slot(row, a)) && is_peg(slot(row, b)) &&
                           slot(row, a).value != slot(row, b).value;
                });
                const bool varied = !is_constant(a) && !is_constant(b);
                const bool listed = model_.is(Syntax::tuple) && (!digits || rows_.size() > 1) &&
                                    2 * moves >= rows_.size();
                const std::tuple rank(varied, !digits, moves);
                if (!(is_most(moves) || listed) || rank < best) continue;
                if (!varied && rows_.size() > least_rows && !model_.is(Syntax::tuple)) continue;
                best = rank;
                from_ = a;
                to_ = b;
            }
        }
        // A disk and its target: "1 left", or an atom such as move(1, c, 7).
        if (to_ || columns.size() != 2 || is_numeric(slot(0, columns[1]).kind)) return;
        const std::size_t ways = count_rows([&](auto row) {
            const Slot& way = slot(row, columns[1]);
            return way.kind == Kind::name && (way.value == left || way.value == right);
        });
        if (ways == rows_.size() || (model_.is(Syntax::tuple) && !model_.wordless))
            to_ = columns[1];
    }

    Items& items_;
    std::span<const std::uint32_t> rows_;
    const Context& context_;
    Item model_;
    std::optional<int> number_, disk_, from_, to_;
};

/// Of shapes that take turns, such as an announcement and its move, only one holds the moves: that
/// which another notation has read, else one that names disks, else the commonest.
void choose_lines(Items& items, std::vector<Columns>& shapes) {
    std::vector<Columns*> order;
    order.reserve(shapes.size());
    for (Columns& shape : shapes) order.push_back(&shape);
    std::stable_sort(order.begin(), order.end(), [](const Columns* a, const Columns* b) {
        return std::tuple(!a->is_base_case(), a->names_disk(), a->rows().size()) >
               std::tuple(!b->is_base_case(), b->names_disk(), b->rows().size());
    });
    constexpr std::size_t most_shapes = 16;
    order.resize(std::min(order.size(), most_shapes));
    const bool other_moves = std::any_of(items.all.begin(), items.all.end(),
                                         [](const Item& item) { return item.is_plain_move(); });
    for (Columns* shape : order) {
        const std::span<const std::uint32_t> rows = shape->rows();
        const std::size_t among = std::count_if(
            items.all.begin() + rows[0], items.all.begin() + rows.back(), [&](const Item& item) {
                return item.is_move() && !(shape->is_base_case() && item.is(Syntax::repeated));
            });
        if (rows.size() >= least_rows ? 3 * among < rows.size()
                                      : shape->is_evident() && !other_moves)
            shape->make_moves();
    }
}

}  // namespace

void add_values(Items& items, Tokens line) {
    Item& item = items.all.back();
    item.wordless = !line.has(is_word);
    // The words before the first value are left out, since a prompt may stand there.
    const int first = line.find(0, is_value);
    const int values = line.count(is_value);
    const bool kept = values >= 2 && values <= most_values && line.size() <= longest_line;
    for (int i = values > 0 ? first : 0; i < std::min(line.size(), longest_line); ++i) {
        if (!line[i].is(is_value)) {
            item.shape = mixed(item.shape, line[i].value);
        } else if (kept) {
            const Token& word = line[line.find_back(i - 4, i, [](const Token& token) {
                return !token.is(Cue::peg, Cue::filler, ':', '=');
            })];
            const Role hint = word.is(Cue::to, Kind::arrow) ? Role::to : Role::none;
            items.add_slot(Slot::of(line[i]));
            items.slots.back().role = word.is(Cue::from) ? Role::from : hint;
        }
    }
}

void settle_columns(Items& items, const Context& context) {
    Indexes open;  // Items with a value that has no role yet.
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const std::span<const Slot> slots = items.slots_of(items[i]);
        const bool line = items[i].is(Syntax::repeated) && !slots.empty();
        if (line || (items[i].is_move() && std::any_of(slots.begin(), slots.end(), [](auto& slot) {
                         return slot.role == Role::none;
                     })))
            open.push_back(i);
    }
    const auto key = [&](std::uint32_t i) { return std::pair(items[i].shape, items[i].slots); };
    const auto by_shape = [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); };
    if (!std::is_sorted(open.begin(), open.end(), by_shape))
        std::stable_sort(open.begin(), open.end(), by_shape);
    std::vector<Columns> lines;
    for (auto first = open.begin(), end = first; first != open.end(); first = end) {
        end = std::upper_bound(first, open.end(), *first, by_shape);
        const std::span<const std::uint32_t> rows(&*first, end - first);
        Columns columns(items, rows, context);
        if (items[*first].is(Syntax::repeated)) {
            if (columns.find_roles()) lines.push_back(columns);
        } else if (!items[*first].is(Syntax::tuple)) {
            columns.settle_sentence();
        } else if (columns.find_roles()) {
            columns.make_moves();
        } else {
            for (const std::uint32_t i : rows) items.all[i].type = Type::broken;
        }
    }
    if (!lines.empty()) choose_lines(items, lines);
}

}  // namespace hanoi::read
