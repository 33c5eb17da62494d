#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "rows/cell_values.hpp"
#include "rows/row.hpp"

namespace hanoi::rows {
namespace {

/// One record of RFC 4180, a piece at a time. Spaces may stand round a quoted cell, and a quote
/// inside an unquoted cell is text.
class Record {
public:
    explicit Record(char separator) : separator_(separator) {}

    /// Returns how much of `text` belongs to this record.
    std::size_t read(std::string_view text) {
        std::size_t used = 0;
        while (used < text.size() && !ended) add(text[used++]);
        return used;
    }
    [[nodiscard]] bool in_quotes() const { return state_ == State::quoted; }

    std::vector<std::string> cells{1};
    std::string_view error;
    bool ended = false;

private:
    enum class State : std::uint8_t { opening, plain, quoted, after_quote, closed };

    void add(char c) {
        if (++bytes_ > longest_row) error = row_too_long;
        if (state_ == State::quoted) {
            if (c == '"') state_ = State::after_quote;
            if (c != '"') keep(c);
        } else if (c == '\n') {
            ended = true;
        } else if (c == separator_) {
            if (cells.size() == most_fields) error = too_many_fields;
            if (error.empty()) cells.emplace_back();
            state_ = State::opening;
        } else if (c == '"' && state_ == State::opening) {
            if (error.empty()) cells.back().clear();
            state_ = State::quoted;
        } else if (c == '"' && state_ == State::after_quote) {
            keep(c);
            state_ = State::quoted;
        } else if (state_ == State::after_quote || state_ == State::closed) {
            if (c != ' ') error = "text follows a closing quote: double each quote inside a cell";
            state_ = c == ' ' ? State::closed : State::plain;
        } else {
            keep(c);
            if (c != ' ') state_ = State::plain;
        }
    }

    void keep(char c) {
        if (error.empty()) cells.back() += c;
    }

    char separator_;
    State state_ = State::opening;
    std::size_t bytes_ = 0;
};

bool blank(const std::string& cell) { return trimmed(cell).empty(); }

bool opens_totals(const std::string& cell) {
    constexpr std::array<std::string_view, 12> words{
        "total",    "totals",         "grand total", "sum",  "summe",  "gesamt",
        "ergebnis", "gesamtergebnis", "somme",       "suma", "totale", "totaal"};
    return std::count(words.begin(), words.end(), key_of(cell)) > 0;
}

bool may_be_sum(const std::string& cell) {
    const WrittenNumber number = read_number(cell);
    return blank(cell) || number.with_point || number.with_comma;
}

/// Distinct names for the columns, and how many columns a row must have to be graded rightly.
struct Columns {
    std::vector<std::string> names;
    std::size_t required = 0;
    std::size_t graded = 0;  // The column of answers or positions.

    Columns(const std::vector<std::string>& header, const std::vector<std::string>& needed) {
        std::set<std::string> keys;
        for (const std::string& cell : header) {
            std::string name(trimmed(cell));
            const std::string key = key_of(name);
            const bool used = is_puzzle_key(key) ||
                              std::any_of(needed.begin(), needed.end(),
                                          [&](const auto& other) { return key_of(other) == key; });
            if (used && keys.contains(key)) {
                throw InputError(fmt::format("the column {} appears twice", quote(name)));
            }
            if (!needed.empty() && key == key_of(needed[0])) graded = names.size();
            if (name.empty()) name = fmt::format("column_{}", names.size() + 1);
            while (!keys.insert(key_of(name)).second) name += fmt::format("_{}", names.size() + 1);
            names.push_back(name);
            if (used) required = names.size();
        }
    }

    /// A code fence, or a spreadsheet's row of totals, which has nothing to grade.
    [[nodiscard]] bool is_footer(const std::vector<std::string>& cells) const {
        if (cells.size() == 1 && trimmed(cells[0]) == "```" && names.size() > 1) return true;
        return opens_totals(cells[0]) && (graded >= cells.size() || blank(cells[graded]));
    }
};

/// A quote that is left open takes the following rows into its own. Each of its later lines that
/// has a row's number of cells gets an error too. None is graded, since it may be part of an
/// answer.
void report_bad_record(Row row, std::string_view text, char separator, const Columns& columns,
                       const RowHandler& handle) {
    const std::vector<std::string_view> lines = split(trimmed(text), "\n");
    const std::uint64_t first = row.line;
    if (lines.size() > 1) row.error += lines_taken(first, first + lines.size() - 1);
    handle(row);
    for (std::size_t i = 1; i < lines.size() && columns.names.size() > 1; ++i) {
        std::vector<std::string> cells = csv_cells(lines[i], separator);
        if (cells.size() != columns.names.size()) continue;
        Row inside{first + i,
                   {},
                   fmt::format("the line lies inside the quote that opens on line {}", first)};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            inside.fields.push_back({columns.names[column], std::move(cells[column]), {}});
        }
        handle(inside);
    }
}

}  // namespace

std::vector<std::string> csv_cells(std::string_view line, char separator) {
    Record record(separator);
    record.read(line);
    return std::move(record.cells);
}

void read_csv(Input& stream, char separator, const std::vector<std::string>& header,
              const std::vector<std::string>& needed, const RowHandler& handle) {
    const Columns columns(header, needed);
    std::string text;  // Of the record.
    // A spreadsheet also adds up positions such as 33. So the first row that is a word such as
    // "Total" and numbers is held back: if it is the last of all, it is no data.
    std::optional<Row> totals;
    bool saw_totals = false;
    while (stream.any()) {
        Row row{stream.line(), {}, {}, separator};
        Record record(separator);
        text.clear();
        while (!record.ended && stream.any()) {
            const std::string_view piece = stream.ahead().substr(0, record.read(stream.ahead()));
            stream.decoder().refuse_bad_bytes(piece, stream.line());
            if (text.size() < longest_row) text += piece;
            stream.consume(piece.size());
        }
        std::vector<std::string>& cells = record.cells;
        row.error = record.in_quotes() ? "a quote is never closed" : record.error;
        // Files that were joined end to end repeat their header.
        if (row.error.empty() && (cells == header || columns.is_footer(cells) ||
                                  std::all_of(cells.begin(), cells.end(), blank))) {
            continue;
        }
        if (totals) handle(*totals);
        totals.reset();
        const bool sums = row.error.empty() && opens_totals(cells[0]) &&
                          !std::exchange(saw_totals, true) &&
                          std::all_of(cells.begin() + 1, cells.end(), may_be_sum);
        while (cells.size() > header.size() && blank(cells.back())) cells.pop_back();
        if (row.error.empty() &&
            (cells.size() > header.size() || cells.size() < columns.required)) {
            row.error = fmt::format(
                "the row has {}, but the header has {}: a cell that holds the separator or a line "
                "end needs quotes",
                counted(cells.size(), "cell"), header.size());
        }
        row.fields.reserve(header.size());
        for (std::size_t i = 0; i < std::min(cells.size(), header.size()); ++i) {
            if (blank(header[i]) && blank(cells[i])) continue;
            row.fields.push_back({columns.names[i], std::move(cells[i]), {}});
        }
        if (sums) {
            totals = std::move(row);
        } else if (row.error.empty()) {
            handle(row);
        } else {
            report_bad_record(std::move(row), text, separator, columns, handle);
        }
    }
}

}  // namespace hanoi::rows
