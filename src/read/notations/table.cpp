// Rows under a header, with bars, tabs, commas, semicolons, colons or spaces between their cells.
#include <algorithm>

#include "read/line.hpp"
#include "read/notations/notations.hpp"

namespace hanoi::read {
namespace {

using Column = Table::Column;

constexpr int longest_row = 1024;

char separator_of(Tokens line) {
    if (line.has(Kind::bar)) return '|';
    for (const char mark : {';', ',', ':'}) {
        if (line.has(mark)) return mark;
    }
    return ' ';
}

std::vector<Tokens> cells_of(Tokens line, char separator) {
    std::vector<Tokens> cells;
    cells.reserve(8);
    int first = line[0].is('|') ? 1 : 0;
    for (int i = first; i <= line.size(); ++i) {
        const bool space = separator == ' ' && line[i].spaced && i > first;
        const bool mark =
            separator == '|' ? line[i].is(Kind::bar) : line[i].is(separator) && line[i].depth == 0;
        if (!space && !mark && i < line.size()) continue;
        cells.push_back(line.part(first, i));
        first = space ? i : i + 1;
    }
    return cells;
}

/// Words in brackets only describe a column: "Pegs (top -> bottom)".
Column column_of(Tokens cell) {
    const Tokens words = cell.part(0, cell.find(0, '('));
    const bool from = words.has(Cue::from, source);
    const bool to = words.has(Cue::to, target);
    if (words.size() > 5 || words.count(is_unknown) > 1) return Column::other;
    if (from && (to || words.has(Kind::arrow))) return Column::move;
    if (words.has(Cue::disk, Cue::several) && !from) return Column::disk;
    if (from || to) return from ? Column::from : Column::to;
    if (words.count(is_value) == 1 && words.only(is_value, Cue::peg)) return Column::stack;
    if (words.has('#', Cue::step) ||
        (words.has(Cue::filler) && words.only(Cue::filler, Cue::verb, '.')))
        return Column::number;
    return words.has(Cue::verb) ? Column::move : Column::other;
}

/// The value that a cell opens with: "A", "Peg 2", "Right (R)". A line break if it has none.
const Token& value_in(Tokens cell) {
    const int i = cell.skip(0, Cue::peg, Cue::disk, Cue::filler, Cue::verb, Kind::arrow, '#');
    return cell[cell[i].is(is_value) && !cell[i + 1].is(':', '=') ? i : -1];
}

bool holds_several_disks(Tokens cell) {
    const Tokens words = cell.part(0, cell.find(1, '('));
    return cell.has(Cue::several) || words.count(is_symbol) > 1;
}

}  // namespace

bool Table::read_header(const Scan& scan, Tokens line, bool ruled) {
    const bool names_part = line.has(Cue::to, target) && line.has(Cue::from, source, Cue::disk);
    if (line.size() > longest_row || !(ruled ? line.has(is_word, Kind::letter) : names_part))
        return false;
    Table table;
    table.separator_ = separator_of(line);
    table.framed_ = line[0].is('|');
    if (!ruled && (line.has(Kind::arrow, '=', '{') ||
                   line.count(is_symbol) > line.count(Noun::peg) * (table.separator_ != ' ')))
        return false;
    const std::vector<Tokens> cells = cells_of(line, table.separator_);
    std::vector<Column>& columns = table.columns_;
    // "Source | Spare | Target" are the pegs' stacks.
    const bool roles = line.has(spare) && !line.has(Cue::disk, Cue::several, Cue::from);
    for (const Tokens cell : cells) {
        Column column = roles && cell.has(Kind::name) ? Column::stack : column_of(cell);
        if (!columns.empty() && !cell.empty() && cell.size() == cells[0].size() &&
            cell[0].value == cells[0][0].value && column == columns[0] && column != Column::stack)
            break;
        if (column == Column::stack) table.stacks_.push_back(Slot::of(cell.first(is_value)));
        if (column != Column::stack && column != Column::move && column != Column::other &&
            table.has(column)) {
            if (!ruled) return false;  // A sentence: "from source to target".
            column = Column::other;
        }
        columns.push_back(column);
    }
    table.steps_ = std::max<std::size_t>(cells.size() / columns.size(), 1);
    if (std::ssize(table.stacks_) != scan.context.labels.pegs()) table.stacks_.clear();
    const bool moves =
        table.has(Column::to) && (table.has(Column::from) || table.has(Column::disk));
    if (!ruled && (table.has(Column::stack) || line.has(left, middle, right, Kind::label)) &&
        (table.stacks_.empty() || table.separator_ == ' '))
        return false;
    if (!moves && (!ruled || table.separator_ != '|')) return false;
    const bool known =
        moves || table.has(Column::move) || table.has(Column::number) || !table.stacks_.empty();
    *this = known ? std::move(table) : Table();
    return true;
}

bool Table::read_row(Scan& scan, Tokens line) {
    if (steps_ == 0 || line.size() > longest_row || !line.has(is_value)) return false;
    const bool opens = line[0].is(is_value, Cue::disk, Cue::peg) ||
                       (separator_ != ' ' && line.part(0, 3).has(separator_));
    if (separator_ == '|'
            ? !line.has(Kind::bar) || line[0].is('|') != framed_
            : !opens || line[1].is('.', ')') || (line.has(Kind::arrow) && !has(Column::move)))
        return false;
    std::vector<Tokens> cells = cells_of(line, separator_);
    const std::size_t width = columns_.size();
    if (separator_ == ' ' && cells.size() == width + 1) cells.erase(cells.begin());  // An index.
    if (separator_ != '|' && (cells.size() < 2 || (cells.size() != width && line.has(is_word))))
        return false;
    Items& items = scan.items;
    const std::uint32_t first = items.size();
    // A row is a heading if it has only its first cell, or a title in place of its number.
    const Tokens title = cells[0].part(cells[0].skip(0, is_punctuation));
    const bool alone =
        width > 2 && std::all_of(cells.begin() + 1,
                                 cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), 3),
                                 [](Tokens cell) { return cell.empty(); });
    const std::size_t to =
        std::find(columns_.begin(), columns_.end(), Column::to) - columns_.begin();
    const bool has_target = has(Column::to) && to < cells.size() ? cells[to].has(is_value)
                                                                 : line.has(Kind::arrow, Cue::to);
    const bool whole = has_target && phase_at(title, 0) == 0;
    if (title.has(is_word) &&
        (alone || (columns_[0] == Column::number &&
                   (title.size() > 3 || (!title.has(Kind::number) && !whole))))) {
        Item& heading = items.add(Type::text, Syntax::table, line.span());
        heading.heading = '*';
        heading.phase = phase_at(title, 0);
        heading.title = static_cast<std::uint16_t>(title[0].value | 1);
        return true;
    }
    for (std::size_t at = 0; at < std::min(cells.size(), width * steps_); at += width)
        read_step(scan, std::span(cells).subspan(at, std::min(width, cells.size() - at)));
    for (const Item& item : std::span(items.all).subspan(first)) {
        is_read_ |= !item.is(Type::text);
        has_moves_ |= item.is_move();
    }
    while (!is_read_ && items.size() > first) items.remove_last();
    return is_read_;
}

void Table::read_step(Scan& scan, std::span<const Tokens> cells) const {
    const auto filled = [](Tokens cell) { return cell.has(is_word, is_value, Kind::ellipsis); };
    const auto first = std::find_if(cells.begin(), cells.end(), filled);
    if (first == cells.end()) return;
    const Tokens last = *std::find_if(cells.rbegin(), cells.rend(), filled);
    const Span span{(*first)[0].offset, last.back().end() - (*first)[0].offset};
    const auto cell = [&](Column column) {
        const std::size_t i =
            std::find(columns_.begin(), columns_.end(), column) - columns_.begin();
        return i < cells.size() ? cells[i] : Tokens();
    };
    Items& items = scan.items;
    const std::uint32_t step = items.size();
    const Token& disk = value_in(cell(Column::disk));
    const Token& from = value_in(cell(Column::from));
    const Token& to = value_in(cell(Column::to));
    const bool has_from = has(Column::from);
    const bool has_move = std::count(columns_.begin() + 1, columns_.end(), Column::move) > 0;
    if (to.is(is_value) && (has_from ? from.is(is_value) : disk.is(is_value) && !has_move)) {
        items.add(Type::move, Syntax::table, span);
        if (has_from) items.add_slot(Slot::of(from, Role::from));
        items.add_slot(Slot::of(to, Role::to));
    }
    // Otherwise the move is written out in a cell. Any other cell may hold a position.
    for (std::size_t i = 0; i < cells.size() && items.size() == step; ++i) {
        Scan inner{scan.text, scan.context, items, cells[i]};
        for (int k = 0; k < cells[i].size() && items.size() == step; ++k) {
            if (read_sentence(inner, k) == k && columns_[i] == Column::move &&
                read_tuple(inner, k) == k && i > 0)
                read_pair(inner, k);
        }
    }
    if (items.size() == step) {
        const bool part = from.is(is_value) || to.is(is_value);
        items.add(first->has(Kind::ellipsis) ? Type::ellipsis : (part ? Type::broken : Type::text),
                  Syntax::table, span);
    }
    if (disk.is(is_value) && !items[step].names_disk && items.size() == step + 1)
        items.add_slot(Slot::of(disk, Role::disk));
    Item& item = items.all[step];
    if (!item.is(Syntax::tuple)) item.syntax = Syntax::table;
    const Tokens number = cell(Column::number).empty() ? cells[0] : cell(Column::number);
    const bool counts = !cell(Column::number).empty() || columns_[0] == Column::move ||
                        columns_[0] == Column::other;
    const int digits = number.skip(0, Cue::step, Cue::verb, '#');
    if (counts && number[digits].is(is_bare_number) && number.count(is_value) == 1) {
        item.number = number[digits].value;
        item.marker = '|';
    }
    const bool range = counts && number.match(digits, Kind::number, '-', Kind::number) &&
                       !cell(Column::number).empty();
    if (holds_several_disks(cell(Column::disk)) || range) item.type = Type::outline;
    if (item.is_move()) item.wordy = false;

    if (!stacks_.empty()) {
        items.add(Type::position, Syntax::position, span).same_line = true;
        for (std::size_t i = 0, peg = 0; i < columns_.size(); ++i) {
            if (columns_[i] == Column::stack)
                add_stack(items, stacks_[peg++], i < cells.size() ? cells[i] : Tokens());
        }
        if (keep_position(items, scan.context)) return;
    }
    for (const Tokens other : cells) {
        Scan inner{scan.text, scan.context, items, other};
        const int k = other.past(0, '[') * other[1].is(Kind::open);
        if (other.size() > 4 && read_position(inner, k) > k) items.all.back().same_line = true;
    }
}

}  // namespace hanoi::read
