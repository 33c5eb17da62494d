#include "rows/cell_values.hpp"

#include <algorithm>
#include <array>

#include "base/json_reader.hpp"
#include "base/unicode.hpp"

namespace hanoi::rows {
namespace {

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// Thousands may also be set apart by a space, by two spaces that do not break, or by an
/// apostrophe.
std::optional<double> number_with(std::string_view text, char decimal, std::string_view thousands) {
    std::string json = text.starts_with('-') ? "-" : "";
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    std::string whole(take_digits(text));
    const bool may_group = !whole.empty() && whole.size() <= 3 && whole[0] != '0';
    for (const std::string_view mark :
         std::array<std::string_view, 5>{thousands, " ", "\u00A0", "\u202F", "'"}) {
        while (may_group && text.starts_with(mark)) {
            text.remove_prefix(mark.size());
            const std::string_view group = take_digits(text);
            if (group.size() != 3) return std::nullopt;
            whole += group;
        }
    }
    std::string_view decimals;
    if (text.starts_with(decimal)) decimals = take_digits(text = text.substr(1));
    if ((whole.empty() && decimals.empty()) || (!text.empty() && text.find_first_of("eE") != 0))
        return std::nullopt;
    whole.erase(0, whole.find_first_not_of('0'));
    json += whole.empty() ? "0" : whole;
    if (!decimals.empty()) json.append(".").append(decimals);
    return json_number(json.append(text));
}

}  // namespace

std::string plain_cell(std::string_view cell) {
    cell = trimmed(cell);
    // Without a sign after it, E may be a peg or a part of a label.
    const std::size_t e = std::min({cell.find("E+"), cell.find("e+"), cell.size()});
    const std::string_view power = cell.substr(std::min(e + 2, cell.size()));
    const std::size_t point = std::min(cell.find('.'), e);
    const std::string_view whole = cell.substr(0, point);
    std::string decimals(point < e ? cell.substr(point + 1, e - point - 1) : "");
    if (!all_digits(whole) || (point < e && !all_digits(decimals)) ||
        (e < cell.size() && (!all_digits(power) || power.size() > 2))) {
        return std::string(cell);
    }
    const std::size_t shift = power.empty() ? 0 : std::stoul(std::string(power));
    // From here on a spreadsheet has rounded digits away, which a position cannot spare.
    constexpr std::size_t rounded_from = 6;
    if (decimals.find_first_not_of('0', shift) != std::string::npos ||
        (shift > decimals.size() && shift >= rounded_from)) {
        return std::string(cell);
    }
    decimals.resize(shift, '0');
    return std::string(whole) + decimals;
}

WrittenNumber read_number(std::string_view cell) {
    constexpr std::size_t exact_digits = 15;
    cell = trimmed(cell);
    if (cell.size() > exact_digits || !std::all_of(cell.begin(), cell.end(), is_digit) ||
        cell.empty())
        return {number_with(cell, '.', ","), number_with(cell, ',', ".")};
    double value = 0;
    for (const char digit : cell) value = value * 10 + (digit - '0');
    return {value, value};
}

std::optional<bool> read_truth(std::string_view cell) {
    // Each word for true is followed by its language's word for false.
    constexpr std::array<std::string_view, 30> words{
        "true",       "false",    "wahr", "falsch", "vrai",   "faux",    "verdadero", "falso",
        "verdadeiro", "falso",    "vero", "falso",  "waar",   "onwaar",  "sant",      "falskt",
        "sand",       "falsk",    "sann", "usann",  "tosi",   "epätosi", "prawda",    "fałsz",
        "pravda",     "nepravda", "igaz", "hamis",  "истина", "ложь"};
    const std::size_t place =
        std::find(words.begin(), words.end(), folded(trimmed(cell))) - words.begin();
    if (place == words.size()) return std::nullopt;
    return place % 2 == 0;
}

}  // namespace hanoi::rows
