#include <algorithm>

#include "base/unicode.hpp"
#include "hanoi/error.hpp"
#include "rows/row.hpp"
#include "search/thread_pool.hpp"

namespace hanoi::rows {
namespace {

/// The members of a row with bad bytes that are whole, such as its id.
Fields sound_members(std::string text) {
    // JSON allows this character in a string, and no id has it.
    constexpr char stand_in = '\x7F';
    std::replace(text.begin(), text.end(), bad_byte, stand_in);
    Fields fields;
    try {
        read_members(text, fields);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the bytes are the first fault.
    }
    std::erase_if(fields, [](const Field& field) {
        return (field.name + field.json).find(stand_in) != std::string::npos;
    });
    return fields;
}

/// Consumes a row's text; `end_in` gives its end within a piece, or npos. Past the limit the text
/// is passed over, not kept. Bad bytes spoil only a row that is a line: they may hide brackets and
/// quotes, but no line end.
template <class FindEnd>
void read_row(Input& stream, FindEnd end_in, bool is_line, const RowHandler& handle) {
    Row row{stream.line(), {}, {}};
    std::string text;
    for (std::size_t end = std::string::npos; end == std::string::npos && stream.any();) {
        end = end_in(stream.ahead());
        const std::string_view piece = stream.ahead().substr(0, end);
        if (!is_line) stream.decoder().refuse_bad_bytes(piece, stream.line());
        if (text.size() + piece.size() > longest_row) row.error = row_too_long;
        if (row.error.empty()) text += piece;
        stream.consume(piece.size());
    }
    if (!row.error.empty() || parse_row(text, stream.decoder(), row)) handle(row);
}

/// Finds the end of one item of an array, a piece at a time. It only counts brackets: a parser
/// would stop at the first fault, and the rows after a bad one must still be found.
class ItemEnd {
public:
    std::size_t operator()(std::string_view text) {
        for (std::size_t i = 0; i < text.size(); ++i) {
            const char c = text[i];
            if (lost_quote_ && opens_line_ && c == '{') return i;
            opens_line_ = c == '\n' || (opens_line_ && (c == ' ' || c == '\t'));
            if (quoted_) {
                lost_quote_ = lost_quote_ || c == '\n';
                quoted_ = c != '\n' && (escaped_ || c != '"');
                escaped_ = quoted_ && !escaped_ && c == '\\';
            } else if (c == '"') {
                quoted_ = true;
            } else if (c == '{' || c == '[') {
                ++depth_;
            } else if (c == '}' || c == ']' ? --depth_ <= 0 : c == ',' && depth_ == 0) {
                return i + 1;
            }
        }
        return std::string::npos;
    }

private:
    std::int64_t depth_ = 0;
    bool quoted_ = false;
    bool escaped_ = false;
    // No string holds a line end. After one that does, brackets may have been missed, so the item
    // ends before the next line that opens an object.
    bool lost_quote_ = false;
    bool opens_line_ = false;
};

}  // namespace

bool is_no_row(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with("//") ||
           line.starts_with("```");
}

bool parse_row(std::string_view text, const Decoder& decoder, Row& row) {
    text = trimmed(text);
    if (is_no_row(text)) return false;
    try {
        if (text.find(bad_byte) != std::string::npos) {
            row.fields = sound_members(std::string(text));
            throw InputError(decoder.complaint("the row"));
        }
        read_members(text, row.fields);
    } catch (const InputError& error) {
        row.error = error.what();
        const auto more = static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '\n'));
        if (more > 0) row.error += lines_taken(row.line, row.line + more);
    }
    return true;
}

// The rows are used again for each round of lines, which spares their memory being allocated anew.
void read_json_lines(Input& stream, const RowHandler& handle, int threads) {
    constexpr std::size_t most_lines = 1024;
    constexpr std::size_t lines_an_item = 32;
    search::ThreadPool pool(threads);
    std::vector<std::string_view> lines;
    std::vector<Row> parsed;
    while (stream.any()) {
        lines.clear();
        std::string_view ahead = stream.ahead();
        for (std::size_t end = 0;
             lines.size() < most_lines && (end = ahead.find('\n')) < longest_row;) {
            lines.push_back(ahead.substr(0, end));
            ahead.remove_prefix(end + 1);
        }
        if (lines.empty()) {
            read_row(stream, [](std::string_view text) { return text.find('\n'); }, true, handle);
            stream.consume(1);
            continue;
        }
        parsed.resize(std::max(parsed.size(), lines.size()));
        pool.run((lines.size() - 1) / lines_an_item + 1, true,
                 [&](int /*worker*/, std::size_t item) {
                     const std::size_t end = std::min(lines.size(), (item + 1) * lines_an_item);
                     for (std::size_t i = item * lines_an_item; i < end; ++i) {
                         Row& row = parsed[i];
                         row = {stream.line() + i, std::move(row.fields), {}};
                         row.fields.clear();
                         if (!parse_row(lines[i], stream.decoder(), row)) row.line = 0;
                     }
                 });
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (parsed[i].line != 0) handle(parsed[i]);
        }
        stream.consume(stream.ahead().size() - ahead.size());
    }
}

void read_json_objects(Input& stream, const RowHandler& handle) {
    bool in_array = false;
    bool last_was_bad = false;
    while (stream.any()) {
        const char c = stream.ahead()[0];
        if (c == (in_array ? ']' : '[')) {
            in_array = !in_array;
        } else if (c == '`' || c == '#' || c == '/') {
            read_row(stream, [](std::string_view text) { return text.find('\n'); }, true, handle);
        } else if (c != ',' && c != ' ' && c != '\n' && c != '\t') {
            read_row(stream, ItemEnd(), false, [&](Row& row) {
                last_was_bad = !row.error.empty();
                handle(row);
            });
            continue;
        }
        stream.consume(1);
    }
    if (in_array && !last_was_bad) {
        Row cut{stream.line(), {}, "the array has no closing ']' (is the file cut short?)"};
        handle(cut);
    }
}

}  // namespace hanoi::rows
