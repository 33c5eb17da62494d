#include "notation/description_json.hpp"

#include <fmt/format.h>

#include <set>

#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"

namespace hanoi {

namespace {

const std::vector<std::string>& puzzle_keys() {
    static const std::vector<std::string> keys{"disks", "pegs", "rules", "from", "to", "labels"};
    return keys;
}

/// Strings without their quotes, and whole numbers without the ".0" that data frames add.
std::string text_of(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_array()) {
        std::string items;
        for (const Json& item : value) items += (items.empty() ? "" : ",") + text_of(item);
        return '[' + items + ']';
    }
    std::string text = value.dump();
    if (value.is_number_float() && text.ends_with(".0")) text.resize(text.size() - 2);
    return text;
}

std::string joined(const Json& items, std::string_view separator) {
    std::string text;
    for (const Json& item : items) {
        if (!text.empty()) text += separator;
        text += item.is_array() ? joined(item, "->") : text_of(item);
    }
    return text;
}

Description::Place place_of(const Json& value, std::string_view key) {
    if (value.is_number()) return parse_int(text_of(value), key, 0, max_pegs - 1);
    return text_of(value);
}

}  // namespace

Description describe(const Json& object) {
    if (!object.is_object()) {
        throw InputError(fmt::format("expected a JSON object with keys among {}, but found {}",
                                     listed(puzzle_keys(), "and"), object.type_name()));
    }
    Description description;
    for (const auto& item : object.items()) {
        const std::string key = folded(trimmed(item.key()));
        const Json& value = item.value();
        const auto text = [&] { return value.is_array() ? joined(value, ",") : text_of(value); };
        if (value.is_null()) continue;
        if (key == "disks") description.disks = parse_int(text_of(value), key, 0, max_disks);
        if (key == "pegs") description.pegs = parse_int(text_of(value), key, min_pegs, max_pegs);
        if (key == "rules") description.rules = text();
        if (key == "from") description.from = place_of(value, key);
        if (key == "to") description.to = place_of(value, key);
        if (key == "labels") description.labels = Labels::parse(text());
    }
    return description;
}

Description Description::from_json(std::string_view bytes) {
    const Json object = parse_json(decode(bytes));
    Description description = describe(object);
    // A misspelt key would silently give another puzzle. Keys unlike ours are someone's notes.
    std::set<std::string> keys;
    for (const auto& item : object.items()) keys.insert(folded(trimmed(item.key())));
    std::vector<std::string> absent;
    for (const std::string& key : puzzle_keys()) {
        if (keys.erase(key) == 0 && key.size() > 2) absent.push_back(key);
    }
    for (const std::string& key : keys) {
        const std::string advice = suggestion(key, absent);
        if (!advice.empty()) throw InputError("unknown key " + quote(key) + advice);
    }
    return description;
}

}  // namespace hanoi
