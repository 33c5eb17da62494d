#include "notation/description_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/encoding.hpp"
#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/variant_description.hpp"

namespace hanoi {

namespace {

/// Strings without their quotes, and whole numbers without the ".0" that data frames add.
std::string text_of(const Field& value) {
    if (value.is_list()) {
        std::string items;
        for (const Field& item : parts_of(value))
            items += (items.empty() ? "" : ",") + text_of(item);
        return '[' + items + ']';
    }
    const bool whole = value.is_number() && value.text.ends_with(".0");
    return value.text.substr(0, value.text.size() - (whole ? 2 : 0));
}

std::string joined(const Field& items, std::string_view separator) {
    std::string text;
    for (const Field& item : parts_of(items)) {
        if (!text.empty()) text += separator;
        text += item.is_list() ? joined(item, "->") : text_of(item);
    }
    return text;
}

Description::Place place_of(const Field& value, std::string_view key) {
    if (value.is_number()) return parse_int(text_of(value), key, 0, max_pegs - 1);
    return text_of(value);
}

/// What `generate` writes beside a puzzle.
bool is_result_key(std::string_view key) {
    constexpr std::array<std::string_view, 6> keys{"id",     "key",      "minimum",
                                                   "prompt", "solution", "optimal_paths"};
    return std::count(keys.begin(), keys.end(), key) > 0 || key.ends_with("_hierarchy") ||
           key.starts_with("search_depth_") || key.starts_with("counter_intuitive_");
}

bool truth_of(const Field& value) {
    const std::string text = folded(trimmed(text_of(value)));
    if (text == "true" || text == "yes" || text == "1") return true;
    if (text == "false" || text == "no" || text == "0") return false;
    throw InputError(fmt::format("{} {}: expected true or false", value.name, quote(value.text)));
}

}  // namespace

const std::vector<std::string>& puzzle_keys() {
    static const std::vector<std::string> keys{"disks",  "pegs",   "rules",    "from",      "to",
                                               "labels", "copies", "distinct", "capacities"};
    return keys;
}

Description describe(const Fields& members) {
    Description description;
    for (const Field& value : members) {
        const std::string key = folded(trimmed(value.name));
        const auto text = [&] { return value.is_list() ? joined(value, ",") : text_of(value); };
        if (value.is_blank()) continue;
        if (key == "disks") description.disks = parse_int(text_of(value), key, 0, max_disks);
        if (key == "pegs") description.pegs = parse_int(text_of(value), key, min_pegs, max_pegs);
        if (key == "rules") description.rules = text();
        if (key == "from") description.from = place_of(value, key);
        if (key == "to") description.to = place_of(value, key);
        if (key == "labels") description.labels = Labels::parse(text());
        if (key == "copies") description.copies = parse_counts(text_of(value), key);
        if (key == "distinct") description.distinct = truth_of(value);
        if (key == "capacities") description.capacities = parse_counts(text_of(value), key);
    }
    return description;
}

std::string ignored_keys_text(const Description& description) {
    constexpr std::size_t most_named = 10;
    const std::vector<std::string>& keys = description.ignored_keys;
    if (keys.empty()) return {};
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(keys.size(), most_named); ++i)
        names.push_back(quote(keys[i]));
    if (keys.size() > most_named) names.push_back(counted(keys.size() - most_named, "other"));
    return fmt::format("the puzzle's {} {} {} ignored: only {} are read",
                       keys.size() == 1 ? "key" : "keys", listed(names, "and"),
                       keys.size() == 1 ? "is" : "are", listed(puzzle_keys(), "and"));
}

Description Description::from_json(std::string_view bytes) {
    const Field whole = parse_json(decode(bytes));
    if (!whole.is_object()) {
        throw InputError(fmt::format("expected a JSON object with keys among {}, but found {}",
                                     listed(puzzle_keys(), "and"), quote(whole.json)));
    }
    const Fields object = parts_of(whole);
    Description description = describe(object);
    // A misspelt key would silently give another puzzle. Keys unlike ours may be someone's notes.
    std::set<std::string> keys;
    for (const Field& item : object) keys.insert(folded(trimmed(item.name)));
    std::vector<std::string> absent;
    for (const std::string& key : puzzle_keys()) {
        if (keys.erase(key) == 0 && key.size() > 2) absent.push_back(key);
    }
    for (const std::string& key : keys) {
        const std::string advice = suggestion(key, absent);
        if (!advice.empty()) throw InputError("unknown key " + quote(key) + advice);
        if (!is_result_key(key)) description.ignored_keys.push_back(key);
    }
    return description;
}

}  // namespace hanoi
