// Reading JSON, one level at a time. Values keep the text that they were written in, so that no
// large number is rounded, and so that only one file includes the parser's slow header.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

/// A member of a JSON object, an item of a list, or a cell of CSV.
struct Field {
    std::string name;
    /// A string's or a cell's content; for other values their JSON.
    std::string text;
    /// The value as it was written, without white space. Empty for a cell of CSV.
    std::string json;

    [[nodiscard]] bool is_null() const { return json == "null"; }
    [[nodiscard]] bool is_blank() const { return is_null() || (json.empty() && text.empty()); }
    [[nodiscard]] bool is_string() const { return json.starts_with('"'); }
    [[nodiscard]] bool is_list() const { return json.starts_with('['); }
    [[nodiscard]] bool is_object() const { return json.starts_with('{'); }
    [[nodiscard]] bool is_number() const { return json.find_first_of("-0123456789") == 0; }
};

using Fields = std::vector<Field>;

// These accept comments, and what Python writes beyond the standard: NaN and Infinity, which become
// null, integers of any size, and half a surrogate pair. Each throws InputError at a fault, at a
// key that appears twice, and past 64 levels or 100,000 members.

/// A whole text. The error names the line.
Field parse_json(std::string_view text);
/// Adds the members of an object that is one row of a file, as far as they can be read.
void read_members(std::string_view object, Fields& fields);
/// An object's members or a list's items. Any other value has none.
Fields parts_of(const Field& value);

/// The member of exactly this name, or else a null.
const Field& member(const Fields& members, std::string_view name);
/// Nothing unless the text is one number in JSON's syntax.
std::optional<double> json_number(std::string_view text);

inline constexpr std::size_t most_fields = 100'000;
inline constexpr std::string_view too_many_fields = "the row is past the limit of 100,000 fields";

}  // namespace hanoi
