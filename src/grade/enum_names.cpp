#include "grade/enum_names.hpp"

#include <array>

#include "base/words.hpp"
#include "hanoi/check.hpp"

namespace hanoi {
namespace {

constexpr std::array notations{"auto",   "text", "pairs", "json",  "jsonl",     "csv",
                               "states", "pddl", "asp",   "judge", "directions"};

}  // namespace

std::string_view name(Notation notation) {
    return notations.at(static_cast<std::size_t>(notation));
}

std::string_view name(Verdict verdict) {
    constexpr std::array names{"optimal", "solved",    "unfinished",
                               "illegal", "no_answer", "ambiguous"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name(Note note) {
    constexpr std::array names{
        "elided",      "truncated",         "wrong_peg",   "moves_after_goal", "assisted",
        "other_lists", "only_in_reasoning", "wrong_count", "wrong_position"};
    return names.at(static_cast<std::size_t>(note));
}

std::vector<std::string> notation_names() { return {notations.begin(), notations.end()}; }

Notation parse_notation(std::string_view text) {
    return static_cast<Notation>(choose(text, notation_names(), "notation"));
}

}  // namespace hanoi
