// The notations that the scanner tries. docs/reading.md prints the grammar of each.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "read/item.hpp"

namespace hanoi::read {

/// What a notation reads from, and adds its items to.
struct Scan {
    std::string_view text;
    const Context& context;
    Items& items;
    Tokens t = {};
    /// The first token of the line that is no bullet or number, and belongs to no earlier item.
    int floor = 0;
};

/// Each of these adds the item that starts at the token `first`, and returns where it ends; or, if
/// there is none, returns `first`.
int read_action(Scan& scan, int first);
int read_position(Scan& scan, int first);
int read_tuple(Scan& scan, int first);
int read_fields(Scan& scan, int first);
int read_sentence(Scan& scan, int first);
int read_pair(Scan& scan, int first);

/// Adds the peg of a position, or the disks of a stack; or removes the position if it is none.
void add_stack(Items& items, const Slot& peg, Tokens disks);
bool keep_position(Items& items, const Context& context);

/// A table's rows, read by its header.
class Table {
public:
    enum class Column : std::uint8_t { other, number, disk, from, to, move, stack };

    /// Takes the line as the header, if it is one. `ruled` says that a rule is drawn under it.
    bool read_header(const Scan& scan, Tokens line, bool ruled);
    /// Adds the steps of a row, or returns false if the line is no row.
    bool read_row(Scan& scan, Tokens line);

    /// Text ends a table, unless it has moves, which may go on under a heading.
    void end_unless_moves() { steps_ = has_moves_ || separator_ != '|' ? steps_ : 0; }

private:
    [[nodiscard]] bool has(Column column) const {
        return std::count(columns_.begin(), columns_.end(), column) > 0;
    }
    void read_step(Scan& scan, std::span<const Tokens> cells) const;

    char separator_ = 0;
    bool framed_ = false;  // Its lines open with a bar.
    /// One step's columns. A row may hold several steps side by side.
    std::vector<Column> columns_;
    std::vector<Slot> stacks_;  // The peg of each `Column::stack`.
    std::size_t steps_ = 0;
    bool is_read_ = false;  // If no row is, they may yet be a repeated line.
    bool has_moves_ = false;
};

/// Gives the last item, a line that no notation has read, its values and its shape.
void add_values(Items& items, Tokens line);

/// Takes all items of one shape together, and settles which of their values are the disk, the
/// source and the target. Lines of text become moves if their values fit those.
void settle_columns(Items& items, const Context& context);

}  // namespace hanoi::read
