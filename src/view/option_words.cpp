#include "view/option_words.hpp"

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "grade/enum_names.hpp"
#include "solve/methods.hpp"
#include "write/write_moves.hpp"
#include "write/write_puzzle.hpp"

namespace hanoi {

std::vector<std::string> words_of(Choice choice) {
    switch (choice) {
        case Choice::method:
            return method_names();
        case Choice::notation:
            return notation_names();
        case Choice::move_format:
            return format_names();
        case Choice::puzzle_format:
            return puzzle_format_names();
        case Choice::order:
            return {"smallest-first", "largest-first"};
        case Choice::time_unit:
            return {"ms", "s"};
        case Choice::time_since:
            return {"trial", "move", "clock"};
        case Choice::hierarchy:
            return {"tower", "partial", "flat"};
    }
    return {};
}

Order parse_order(std::string_view text, std::string_view what) {
    static const std::vector<std::string> words =
        words_of(Choice::order);  // Python asks at each check.
    return static_cast<Order>(choose(text, words, what));
}

MeasureFilter parse_measure_filter(
    const std::function<std::optional<std::string>(const std::string&)>& value) {
    const auto interval = [&](const std::string& name, std::string_view what) -> Interval {
        const std::optional<std::string> text = value(name);
        if (!text) return {};
        const IntRange range = parse_range(*text, what, 0, INT32_MAX);
        return {static_cast<std::uint64_t>(range.first), static_cast<std::uint64_t>(range.last)};
    };
    const auto hierarchy = [&](const std::string& name) -> std::optional<Hierarchy> {
        const std::optional<std::string> text = value(name);
        if (!text) return std::nullopt;
        return static_cast<Hierarchy>(choose(*text, words_of(Choice::hierarchy), "hierarchy"));
    };
    return {interval("optimal_paths", "the optimal paths"), hierarchy("start_hierarchy"),
            hierarchy("goal_hierarchy"), interval("search_depth", "the search depth"),
            interval("counter_intuitive", "the counter-intuitive moves")};
}

TimeUnit parse_time_unit(std::string_view text) {
    return static_cast<TimeUnit>(choose(text, words_of(Choice::time_unit), "time unit"));
}

TimeSince parse_time_since(std::string_view text) {
    return static_cast<TimeSince>(choose(text, words_of(Choice::time_since), "origin of times"));
}

}  // namespace hanoi
