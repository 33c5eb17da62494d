// Tells JSON from CSV, and finds a table's header and separator.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "rows/nested_fields.hpp"
#include "rows/row.hpp"

namespace hanoi::rows {
namespace {

constexpr std::size_t most_title_lines = 100;
constexpr std::size_t longest_heading = 1 << 20;

struct Header {
    char separator = '\n';  // As good as none.
    std::vector<std::string> cells;

    [[nodiscard]] std::ptrdiff_t filled() const {
        return std::count_if(cells.begin(), cells.end(),
                             [](const std::string& cell) { return !trimmed(cell).empty(); });
    }
    [[nodiscard]] bool names(std::string_view name) const {
        const std::string key = key_of(name);
        return std::any_of(cells.begin(), cells.end(),
                           [&](const std::string& cell) { return key_of(cell) == key; });
    }
};

/// The line cut at the separator that gives most cells; one that shows `wanted` comes first.
Header cut(std::string_view line, std::string_view wanted) {
    Header best{'\n', csv_cells(line, '\n')};
    for (const char separator : std::string_view(",;\t|~^\x1F")) {
        Header other{separator, csv_cells(line, separator)};
        if (std::pair(other.names(wanted), other.cells.size()) >
            std::pair(best.names(wanted), best.cells.size())) {
            best = std::move(other);
        }
    }
    // Titles hold spaces and colons too, so those separate only beside a second known name.
    for (const char separator : {' ', ':'}) {
        Header other{separator, csv_cells(line, separator)};
        const bool known = other.names("id") || other.names("trial") ||
                           (other.names("disks") && other.cells.size() == 2);
        if (best.cells.size() == 1 && other.names(wanted) && known) best = std::move(other);
    }
    return best;
}

[[noreturn]] void refuse(const Header& header, std::string_view name, const Reading& reading) {
    std::string found;
    Fields names;
    for (const std::string& cell : header.cells) {
        found += (found.empty() ? "" : ",") + cell;
        names.push_back({cell, {}, {}});
    }
    throw InputError(fmt::format(
        "expected JSON Lines, or CSV with a column {}{}, but the likeliest header is {}{}",
        quote(name), suggestion(name, header.cells), quote(found),
        reading.advice ? ": " + reading.advice(names) : ""));
}

/// Where the line that starts `offset` bytes ahead ends, or the heading's limit.
std::size_t line_end(Input& stream, std::size_t offset) {
    for (std::size_t from = offset;;) {
        const std::size_t end = stream.ahead().find('\n', from);
        if (end != std::string_view::npos) return end;
        from = std::max(from, stream.ahead().size());
        if (from > longest_heading || !stream.more()) return stream.ahead().size();
    }
}

bool opens_objects(std::string_view line) {
    const std::string_view rest = trimmed(line.substr(1));
    if (line[0] == '{') return rest.empty();
    return line[0] == '[' && (rest.empty() || rest[0] == '{' || rest == "]");
}

}  // namespace

void read_rows(Input& stream, const Reading& reading, const RowHandler& handle) {
    std::vector<std::string> needed = reading.needed;
    const RowHandler with_nested = [&](Row& row) {
        if (row.error.empty()) add_nested_fields(row.fields, needed);
        handle(row);
    };
    Header widest;
    Header table;  // The first line that is no title, which would fill one cell.
    std::size_t table_end = 0;
    std::size_t offset = 0;
    // Not line by line: a damaged first line may turn out to be one row of JSON Lines.
    const auto refuse_bad_heading = [&] {
        stream.decoder().refuse_bad_bytes(stream.ahead().substr(0, offset), stream.line());
    };
    for (std::size_t titles = 0; titles <= most_title_lines && offset < longest_heading;) {
        const std::size_t end = line_end(stream, offset);
        if (offset >= stream.ahead().size()) break;
        const std::string_view line = stream.ahead().substr(offset, end - offset);
        const std::string_view text = trimmed(line);
        offset = end + 1;
        if (text.empty()) continue;
        // In JSON's readers too, a fence is no row.
        if (titles == 0 && text.starts_with("```")) continue;
        if (titles++ == 0 && opens_objects(text)) return read_json_objects(stream, with_nested);
        const std::size_t first = std::min(text.find_first_not_of(bad_byte), text.size() - 1);
        if (text[first] == '{') return read_json_lines(stream, with_nested, reading.threads);
        if (table_end > 0 && reading.shows_table != nullptr && reading.shows_table(text)) {
            offset = table_end;
            refuse_bad_heading();
            stream.consume(offset);
            return read_csv(stream, table.separator, table.cells, {}, handle);
        }
        Header header = cut(line, needed[0]);

        if (!reading.instead.empty() && !header.names(needed[0]) && header.names(reading.instead))
            needed[0] = reading.instead;
        if (header.names(needed[0])) {
            refuse_bad_heading();
            for (const std::string& name : needed) {
                if (!header.names(name)) refuse(header, name, reading);
            }
            stream.consume(offset);
            return read_csv(stream, header.separator, header.cells, needed, handle);
        }
        if (table.filled() < 2 && header.filled() > table.filled()) {
            table = header;
            table_end = offset;
        }
        if (widest.cells.size() < 2 && header.cells.size() > widest.cells.size()) {
            widest = std::move(header);
        }
    }
    refuse_bad_heading();
    if (!widest.cells.empty() || offset >= longest_heading) refuse(widest, needed[0], reading);
}

}  // namespace hanoi::rows
