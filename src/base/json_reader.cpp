#include "base/json_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi {
namespace {

constexpr std::size_t deepest_json = 64;

constexpr bool is_json_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }

/// Takes a string, a comment, a word or one other character from the front of `text`.
std::string_view take_token(std::string_view& text) {
    std::size_t size = 1;
    if (text[0] == '"') {
        while (size < text.size() && text[size] != '"') size += text[size] == '\\' ? 2 : 1;
        ++size;
    } else if (text.starts_with("//")) {
        size = text.find('\n');
    } else if (text.starts_with("/*")) {
        size = std::min(text.find("*/", 2), text.size()) + 2;
    } else {
        size = std::max(size, text.find_first_of(" \t\n\r,:[]{}\"/"));
    }
    const std::string_view token = text.substr(0, size);
    text.remove_prefix(token.size());
    return token;
}

bool is_comment(std::string_view token) {
    return token.starts_with("//") || token.starts_with("/*");
}

bool is_not_a_number(std::string_view token) {
    return token == "NaN" || token == "Infinity" || token == "-Infinity";
}

/// Without white space and comments, and with null for NaN.
std::string tidied(std::string_view json) {
    std::string tidy;
    while (!json.empty()) {
        const std::string_view token = take_token(json);
        if (!is_json_space(token[0]) && !is_comment(token))
            tidy += is_not_a_number(token) ? "null" : token;
    }
    return tidy;
}

/// A model's output that was cut inside an emoji ends in half a surrogate pair.
std::string with_whole_surrogates(std::string json) {
    const auto half = [&](std::size_t at, std::string_view second_digits) {
        return at + 6 <= json.size() && json[at] == '\\' && json[at + 1] == 'u' &&
               (json[at + 2] == 'd' || json[at + 2] == 'D') &&
               second_digits.find(json[at + 3]) != std::string_view::npos &&
               json.substr(at + 4, 2).find_first_not_of("0123456789abcdefABCDEF") ==
                   std::string::npos;
    };
    for (auto at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
        if (half(at, "89abAB") && half(at + 6, "cdefCDEF")) {
            at += 6;
        } else if (half(at, "89abcdefABCDEF")) {
            json.replace(at + 2, 4, "fffd");
        }
    }
    return json;
}

/// Hides what we accept and the parser does not. Every token keeps its place and its line.
std::string standard_json(std::string_view text) {
    constexpr std::size_t digits_of_a_double = 300;
    std::string json;
    while (!text.empty()) {
        const std::string_view token = take_token(text);
        if (token[0] == '"') {
            json += with_whole_surrogates(std::string(token));
        } else if (is_comment(token)) {
            for (const char c : token) json += c == '\n' ? c : ' ';
        } else if (is_not_a_number(token) ||
                   (token.size() > digits_of_a_double && all_digits(token) && token[0] != '0')) {
            json.append("0.").append(token.size() - 2, '0');
        } else {
            json += token;
        }
    }
    return json;
}

/// An iterator over text that keeps its place outside itself. SAX events carry no position, so this
/// is how their handler learns how far the parser has read.
struct SharedPlace {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return **place; }
    SharedPlace& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const SharedPlace& other) const { return *place == *other.place; }

    const char** place;
};

/// Turns the values at one depth into fields: the whole value at depth 0, and its parts at 1.
class LevelReader {
public:
    /// `text` is `written`, or its `standard_json`.
    LevelReader(std::string_view text, std::string_view written, std::size_t depth, Fields& fields)
        : text_(text), written_(written), depth_(depth), fields_(&fields) {}

    /// Reads one value, and says whether its syntax is sound.
    bool read() {
        const char* end = text_.data() + text_.size();
        return nlohmann::json::sax_parse(SharedPlace{&read_}, SharedPlace{&end}, this,
                                         nlohmann::json::input_format_t::json, /*strict=*/false);
    }
    /// The text after the value.
    [[nodiscard]] std::string_view rest() const { return text_.substr(last_ - text_.data()); }
    [[nodiscard]] std::string in_member(std::string_view message) const {
        return (name_ ? quote(*name_) + ": " : "") + std::string(message);
    }

    bool null() { return scalar(); }
    bool boolean(bool /*value*/) { return scalar(); }
    bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return number(value); }
    bool string(std::string& value) { return scalar(&value); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return scalar(); }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool start_array(std::size_t /*size*/) { return open(); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        const char* start = token_start();
        keys_.emplace_back(text_hash(name), std::string_view(start + 1, read_ - start - 2));
        if (keys_.size() - first_keys_.back() > most_fields) fail(too_many_fields);
        if (first_keys_.size() == depth_) name_ = name;
        last_ = read_;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& error) {
        // The parser's own code and line mean nothing in a file of rows, and a token may be huge.
        cause = error.what();
        const std::string last_read = "; last read: '" + token + "'";
        if (const auto at = cause.find(last_read); at != std::string::npos) {
            cause.erase(at, last_read.size());
        }
        const std::size_t dash = cause.find(" - ");
        cause = printable(
            cause.substr(dash == std::string::npos ? cause.find("] ") + 2 : dash + 3, 300));
        cut_short = position > text_.size();
        const std::string_view before = text_.substr(0, position - 1);
        line = 1 + std::count(before.begin(), before.end(), '\n');
        return false;
    }

    double last_number = 0;
    // After a fault of syntax.
    std::string cause;
    std::ptrdiff_t line = 0;
    bool cut_short = false;

private:
    [[noreturn]] void fail(std::string_view message) const { throw InputError(in_member(message)); }

    [[nodiscard]] const char* token_start() const {
        return std::find_if(last_, read_,
                            [](char c) { return !is_json_space(c) && c != ',' && c != ':'; });
    }

    /// The parser finds a number's end by reading one character more, if there is one.
    bool number(double value) {
        last_number = value;
        const char* start = token_start();
        const char* digits = start + (*start == '-' ? 1 : 0);
        const bool zero_first = read_ == digits + 2 && *digits == '0';  // As in 07.
        return end_value(start, is_digit(read_[-1]) && !zero_first ? read_ : read_ - 1);
    }

    bool scalar(const std::string* content = nullptr) {
        return end_value(token_start(), read_, content);
    }

    bool open() {
        if (first_keys_.size() >= deepest_json) {
            fail(fmt::format("JSON is nested past the limit of {}", deepest_json));
        }
        if (first_keys_.size() == depth_) opened_ = read_ - 1;
        first_keys_.push_back(keys_.size());
        last_ = read_;
        return true;
    }

    bool close() {
        const auto first = keys_.begin() + static_cast<std::ptrdiff_t>(first_keys_.back());
        std::sort(first, keys_.end(), [](const Key& a, const Key& b) { return a.first < b.first; });
        const auto twice = std::adjacent_find(
            first, keys_.end(), [](const Key& a, const Key& b) { return a.first == b.first; });
        if (twice != keys_.end()) fail("the key " + quote(twice->second) + " appears twice");
        keys_.erase(first, keys_.end());
        first_keys_.pop_back();
        return end_value(opened_, read_);
    }

    bool end_value(const char* start, const char* end, const std::string* content = nullptr) {
        last_ = end;
        if (first_keys_.size() != depth_) return true;
        const std::string_view written = written_.substr(start - text_.data(), end - start);
        Field& field = fields_->emplace_back();
        if (name_) field.name = std::move(*name_);
        name_.reset();
        const bool as_written = content != nullptr || (text_.data() == written_.data() &&
                                                       std::none_of(start, end, is_json_space));
        field.json = as_written ? std::string(written) : tidied(written);
        field.text = content != nullptr ? *content : field.json;
        return true;
    }

    using Key = std::pair<std::uint64_t, std::string_view>;  // A hash, and the key as written.

    std::string_view text_;
    std::string_view written_;
    std::size_t depth_;
    Fields* fields_;
    const char* read_ = text_.data();
    const char* last_ = text_.data();      // The end of the last token that made an event.
    const char* opened_ = nullptr;         // The start of the object or list that is being kept.
    std::optional<std::string> name_;      // Of the member that is being kept.
    std::vector<Key> keys_;                // Of all open objects.
    std::vector<std::size_t> first_keys_;  // For each open object or list, its place in `keys_`.
};

/// Nearly all JSON is standard, so it is rewritten only if it fails as it is.
void read_level(std::string_view text, std::size_t depth, Fields& fields) {
    const bool is_row = depth > 0;
    const std::size_t before = fields.size();
    const auto ends = [&](const LevelReader& reader) {
        const std::string_view rest = trimmed(reader.rest());
        return rest.empty() || (is_row && rest == ",");
    };
    if (LevelReader reader(text, text, depth, fields); reader.read() && ends(reader)) return;
    fields.resize(before);
    const std::string standard = standard_json(text);
    LevelReader reader(standard, text, depth, fields);
    if (reader.read()) {
        if (ends(reader)) return;
        throw InputError("not valid JSON: expected nothing after the object");
    }
    if (!is_row) {
        throw InputError(fmt::format("not valid JSON at line {}: {}", reader.line, reader.cause));
    }
    throw InputError(reader.in_member(fmt::format(
        "not valid JSON: {}{}", reader.cause, reader.cut_short ? " (is the row cut short?)" : "")));
}

}  // namespace

Field parse_json(std::string_view text) {
    Fields whole;
    read_level(text, 0, whole);
    return std::move(whole[0]);
}

void read_members(std::string_view object, Fields& fields) {
    object = trimmed(object);
    if (!object.starts_with('{')) {
        throw InputError(
            R"(not valid JSON: expected an object such as {"disks": 3, "answer": "..."})");
    }
    read_level(object, 1, fields);
}

Fields parts_of(const Field& value) {
    Fields parts;
    if (value.is_object() || value.is_list()) read_level(value.json, 1, parts);
    return parts;
}

const Field& member(const Fields& members, std::string_view name) {
    static const Field null{"", "null", "null"};
    const auto found = std::find_if(members.begin(), members.end(),
                                    [&](const Field& field) { return field.name == name; });
    return found != members.end() ? *found : null;
}

std::optional<double> json_number(std::string_view text) {
    if (text.find_first_of("-0123456789") != 0) return std::nullopt;
    Fields none;
    LevelReader reader(text, text, 1, none);
    if (reader.read() && reader.rest().empty()) return reader.last_number;
    // The minimum of a thousand disks is past the largest double.
    return all_digits(text) && text[0] != '0' ? std::optional(HUGE_VAL) : std::nullopt;
}

}  // namespace hanoi
