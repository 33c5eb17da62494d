#include "notation/position_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/piece_text.hpp"
#include "puzzle/limits.hpp"

namespace hanoi {
namespace {

struct NamedRules {
    std::string_view name;
    Rules (*make)(int pegs);
};

// With three pegs a ring is the classic rules, so the order decides which name is printed.
constexpr std::array named_rules{
    NamedRules{"classic", Rules::classic}, NamedRules{"line", Rules::line},
    NamedRules{"cycle", Rules::cycle},     NamedRules{"ring", Rules::ring},
    NamedRules{"star", Rules::star},
};

std::vector<int> parse_stack(std::string_view text) {
    std::vector<int> stack;
    if (trimmed(text).empty()) return stack;
    for (const std::string_view item : split(trimmed(text), ",")) {
        if (item.empty()) throw InputError("a comma has no disk beside it");
        for (const std::string_view disk : split(item, " \t\r\n")) {
            if (disk.empty()) continue;
            if (const auto piece = parse_piece(disk, false); piece && piece->colour != 0)
                throw InputError("a disk has a letter only with 'distinct'");
            if (disk.find_first_not_of(ball_letters) == std::string_view::npos)
                throw InputError(
                    "expected the disks' numbers; letters are balls, which need the rules "
                    "'london'");
            stack.push_back(parse_int(disk, "disk", 1, max_disks));
        }
    }
    return stack;
}

struct WrittenArc : Rules::Arc {
    bool hyphen = false;
};

/// Two labels side by side, or with an arrow or a hyphen between them.
std::optional<WrittenArc> parse_arc(std::string_view text, const Labels& labels) {
    constexpr std::size_t longest = 400;
    for (std::size_t cut = 1; cut < std::min(text.size(), longest); ++cut) {
        const auto from = labels.find(text.substr(0, cut));
        if (!from) continue;
        const std::string_view rest = trimmed(text.substr(cut));
        for (const std::string_view joint : {"", "->", ">", "-", "→"}) {
            const auto to =
                rest.starts_with(joint) ? labels.find(rest.substr(joint.size())) : std::nullopt;
            if (to) return WrittenArc{{*from, *to}, joint == "-"};
        }
    }
    return std::nullopt;
}

std::string arcs_text(const Rules& rules, const Labels& labels) {
    std::string text;
    for (const Rules::Arc& arc : rules.arcs()) {
        const bool terse = labels[arc.from].size() == 1 && labels[arc.to].size() == 1;
        text += fmt::format("{}{}{}{}", text.empty() ? "" : ",", labels[arc.from],
                            terse ? "" : "->", labels[arc.to]);
    }
    return text;
}

}  // namespace

bool looks_like_stacks(std::string_view text) {
    return text.find_first_of("[]/") != std::string_view::npos || has_barred_stacks(text);
}

bool has_barred_stacks(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('|') && text.ends_with('|') &&
           std::count(text.begin(), text.end(), '|') > min_pegs;
}

std::vector<std::string_view> stack_texts(std::string_view text) {
    text = trimmed(text);
    if (text.find_first_of("[]") == std::string_view::npos) {
        const std::string_view between = has_barred_stacks(text) ? "|" : "/";
        if (between == "|") text = text.substr(1, text.size() - 2);
        require_pegs(std::count(text.begin(), text.end(), between[0]) + 1);
        return split(text, between);
    }
    const auto expect = [](bool good) {
        if (!good) throw InputError("expected stacks such as [[3,2],[],[1]] or 3,2//1");
    };
    expect(text.starts_with('[') && text.ends_with(']'));
    text = trimmed(text.substr(1, text.size() - 2));
    std::vector<std::string_view> stacks;
    while (!text.empty()) {
        const std::size_t close = text.find(']');
        expect(text.starts_with('[') && close != std::string_view::npos);
        stacks.push_back(text.substr(1, close - 1));
        text = trimmed(text.substr(close + 1));
        if (text.starts_with(',')) text = trimmed(text.substr(1));
    }
    require_pegs(std::ssize(stacks));
    return stacks;
}

Stacks parse_stacks(std::string_view text) {
    if (has_barred_stacks(text))
        throw InputError("bars stand around balls, which need the rules 'london'");
    Stacks stacks;
    for (const std::string_view stack : stack_texts(text)) stacks.push_back(parse_stack(stack));
    return stacks;
}

Position parse_word(std::string_view text, const Labels& labels) {
    text = trimmed(text);
    const std::size_t separator =
        text.find(',') != std::string_view::npos ? text.find(',') : text.find(' ');
    const auto names = separator == std::string_view::npos ? characters(text)
                                                           : split(text, text.substr(separator, 1));
    std::vector<std::uint8_t> peg_of;
    for (const std::string_view name : names) {
        const auto peg = labels.find(name);
        if (!peg) {
            throw InputError(fmt::format(
                "unknown peg {}: expected {} (labels give other names), a word of these with one "
                "for each disk, or stacks such as 3,2//1",
                quote(separator == std::string_view::npos && names.size() < 12 ? text : name),
                listed(labels)));
        }
        peg_of.push_back(static_cast<std::uint8_t>(*peg));
        if (std::ssize(peg_of) > max_disks) require_disks(std::ssize(names));
    }
    std::reverse(peg_of.begin(), peg_of.end());
    return {labels.pegs(), std::move(peg_of)};
}

// A label may hold a plus sign itself, so the longest label is taken at each place.
std::optional<std::vector<int>> parse_peg_set(std::string_view text, const Labels& labels) {
    constexpr std::size_t longest_label = 200;
    if (text.find('+') == std::string_view::npos) return std::nullopt;
    std::vector<int> pegs;
    while (pegs.size() < max_pegs) {
        std::size_t end =
            text.size() <= longest_label ? text.size() : text.rfind('+', longest_label);
        while (end != 0 && end != std::string_view::npos && !labels.find(text.substr(0, end)))
            end = text.rfind('+', end - 1);
        if (end == 0 || end == std::string_view::npos) break;
        pegs.push_back(*labels.find(text.substr(0, end)));
        if (end == text.size()) return pegs.size() > 1 ? std::optional(pegs) : std::nullopt;
        text.remove_prefix(end + 1);
    }
    return std::nullopt;
}

Rules parse_rules(std::string_view text, const Labels& labels) {
    std::vector<std::string> names;
    for (const NamedRules& named : named_rules) {
        if (folded(trimmed(text)) == named.name) return named.make(labels.pegs());
        names.emplace_back(named.name);
    }
    names.emplace_back("london");
    const std::vector<std::string_view> items = split(text, ",");
    const Labels letters(labels.pegs());
    std::vector<Rules::Arc> arcs;
    std::vector<Rules::Arc> both_ways;  // If a hyphen means that.
    for (const std::string_view item : items) {
        auto arc = parse_arc(item, labels);
        // Letters always name the pegs in arcs, unless the labels read the arc themselves.
        if (!arc && !all_digits(item.substr(0, 1))) arc = parse_arc(item, letters);
        if (!arc) {
            throw InputError(fmt::format(
                "unknown rules {}{}{}: expected {}, or arcs such as AB,BC,CA between the pegs {}",
                quote(text), items.size() > 1 ? " at " + quote(item) : "", suggestion(text, names),
                listed(names), listed(labels)));
        }
        if (arc->from == arc->to) {
            throw InputError(fmt::format("the arc {} must join two different pegs", quote(item)));
        }
        arcs.push_back(*arc);
        both_ways.push_back(*arc);
        if (arc->hyphen) both_ways.push_back({arc->to, arc->from});
    }
    const Rules rules(labels.pegs(), arcs);
    if (const Rules other(labels.pegs(), both_ways); other != rules) {
        throw InputError(
            fmt::format("in the rules {}, a hyphen may mean one way or both: write {} for one way, "
                        "or {} for both",
                        quote(text), arcs_text(rules, labels), arcs_text(other, labels)));
    }
    return rules;
}

std::string listed(const Labels& labels) {
    std::vector<std::string> names;
    names.reserve(labels.pegs());
    for (int peg = 0; peg < labels.pegs(); ++peg) names.push_back(labels[peg]);
    return listed(names);
}

std::string to_text(const Move& move, const Labels& labels, const Variant* variant) {
    return fmt::format("Move {} from {} to {}", piece_text(move.disk, variant), labels[move.from],
                       labels[move.to]);
}

std::string to_text(const Position& position) {
    std::string text = "[";
    for (const std::vector<int>& stack : position.stacks()) {
        text += text.size() > 1 ? ",[" : "[";
        for (const int disk : stack) {
            if (text.back() != '[') text += ',';
            text += piece_json(disk, position.variant());
        }
        text += ']';
    }
    return text + ']';
}

std::string goal_text(const Puzzle& puzzle, const Labels& labels) {
    if (puzzle.goal_pegs().empty()) return to_text(puzzle.goal());
    std::string text;
    for (const int peg : puzzle.goal_pegs()) text += (text.empty() ? "" : "+") + labels[peg];
    return text;
}

std::vector<int> tower_goals(const Puzzle& puzzle) {
    const std::optional<int> peg = puzzle.goal().tower_peg();
    const bool ordered = puzzle.variant() != nullptr && puzzle.variant()->has_colours();
    return peg && !ordered && puzzle.goal_pegs().empty() ? std::vector{*peg} : puzzle.goal_pegs();
}

std::string goal_pegs_text(const Puzzle& puzzle, const Labels& labels) {
    std::vector<std::string> names;
    for (const int peg : tower_goals(puzzle)) names.push_back(labels[peg]);
    return listed(names);
}

std::string to_text(const Rules& rules, const Labels& labels) {
    for (const NamedRules& named : named_rules) {
        if (rules == named.make(rules.pegs())) return std::string(named.name);
    }
    return arcs_text(rules, labels);
}

}  // namespace hanoi
