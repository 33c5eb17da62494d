// What the readers of JSON and of CSV both give.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "hanoi/notation.hpp"
#include "rows/input.hpp"

namespace hanoi::rows {

inline constexpr std::size_t longest_row = 256 << 20;
inline constexpr std::string_view row_too_long = "the row is larger than the limit of 256 MiB";

struct Row {
    std::uint64_t line = 0;
    /// After an error, those that could be read.
    Fields fields;
    std::string error;
    /// What stands between the cells of CSV; 0 for JSON.
    char separator = 0;
};

/// A field's name as it is compared.
std::string key_of(std::string_view name);

/// The field of exactly this name, else the first with the same `key_of`, else null.
const Field* find_field(const Fields& fields, std::string_view name);
bool is_puzzle_key(std::string_view key);
/// The puzzle's keys among the fields, with the goal in `to_field`. Throws InputError.
Description describe_row(const Fields& fields, std::string_view to_field);
/// A field for a row that is being made.
Field text_field(std::string name, const std::string& text);
/// The same for a value that is no string.
Field json_field(std::string name, const JsonValue& value);
/// A field's value as it was written. A cell of CSV is a string.
JsonValue json_value(const Field& field);

/// The end of an error's message, for a bad row that spans lines.
std::string lines_taken(std::uint64_t first, std::uint64_t last);

/// Whether a trimmed line is nothing, a comment or a code fence.
bool is_no_row(std::string_view line);
/// Reads one object of JSON into the row's fields or its error, and says if the text is a row at
/// all.
bool parse_row(std::string_view text, const Decoder& decoder, Row& row);

/// It may move from the row.
using RowHandler = std::function<void(Row&)>;

/// The lines are parsed on so many threads, or on all for 0, and handled on the caller's.
void read_json_lines(Input& stream, const RowHandler& handle, int threads = 1);
/// Objects in an array or one after another, however they are spread over lines.
void read_json_objects(Input& stream, const RowHandler& handle);
/// The cells of one line.
std::vector<std::string> csv_cells(std::string_view line, char separator);
/// Reads the rows after the header.
void read_csv(Input& stream, char separator, const std::vector<std::string>& header,
              const std::vector<std::string>& needed, const RowHandler& handle);
struct Reading {
    /// The columns that CSV must have. Its header is the first line that names the first of them.
    std::vector<std::string> needed;
    /// A column that will do in place of that one.
    std::string instead = {};
    /// Ends the message if there is no such line. It is given the likeliest header.
    std::function<std::string(const Fields& header)> advice = nullptr;
    /// As for `read_json_lines`.
    int threads = 1;
    /// If a line that this accepts comes before such a header, the likeliest header is taken, and
    /// no column is needed.
    bool (*shows_table)(std::string_view line) = nullptr;
};

/// Finds the format, and reads every row.
void read_rows(Input& stream, const Reading& reading, const RowHandler& handle);

}  // namespace hanoi::rows
