// The options whose value is one of a list of words, as the command and Python take them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/batch_options.hpp"
#include "hanoi/measures.hpp"

namespace hanoi {

enum class Choice : std::uint8_t {
    method,
    notation,
    move_format,
    puzzle_format,
    order,
    time_unit,
    time_since,
    hierarchy
};

/// The words that its parser accepts, in the order of the enumerators.
std::vector<std::string> words_of(Choice choice);

/// Each throws InputError for an unknown word. `what` names the option there.
Order parse_order(std::string_view text, std::string_view what);
TimeUnit parse_time_unit(std::string_view text);
TimeSince parse_time_since(std::string_view text);

/// Reads the filters of `generate`. `value` gives the text of each by the measure's name, such as
/// "search_depth", if it was given: a number, a range such as 1..3, or a hierarchy.
MeasureFilter parse_measure_filter(
    const std::function<std::optional<std::string>(const std::string&)>& value);

}  // namespace hanoi
