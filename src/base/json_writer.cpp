#include "base/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"

namespace hanoi {

JsonValue::JsonValue(const Natural& value)
    : text_(value.bit_width() > 53 ? '"' + value.to_string() + '"' : value.to_string()) {}

JsonValue::JsonValue(double value)
    : text_(std::isfinite(value) ? fmt::format("{}", value) : "null") {}

JsonValue::JsonValue(std::string_view value) : text_("\"") {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    while (true) {
        const std::size_t plain =
            std::find_if_not(value.begin(), value.end(), is_plain) - value.begin();
        text_ += value.substr(0, plain);
        value.remove_prefix(plain);
        if (value.empty()) break;
        const Character character = first_character(value);
        if (character.code == '\n') {
            text_ += "\\n";
        } else if (!character.valid || is_control(character.code)) {
            text_ += fmt::format("\\u{:04x}", character.valid ? unsigned{character.code} : 0xFFFDU);
        } else {
            if (character.code == '"' || character.code == '\\') text_ += '\\';
            text_ += value.substr(0, character.bytes);
        }
        value.remove_prefix(character.bytes);
    }
    text_ += '"';
}

JsonValue JsonValue::raw(std::string json) {
    JsonValue value(std::nullopt);
    value.text_ = std::move(json);
    return value;
}

JsonValue JsonValue::object(const JsonFields& fields) {
    std::string json = "{";
    for (const auto& [key, value] : fields) {
        if (json.size() > 1) json += ',';
        json.append(JsonValue(key).text_).append(":").append(value.text_);
    }
    return raw(std::move(json += '}'));
}

}  // namespace hanoi
