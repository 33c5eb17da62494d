#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "hanoi/notation.hpp"
#include "notation/fault_text.hpp"
#include "notation/position_text.hpp"
#include "puzzle/limits.hpp"

namespace hanoi {
namespace {

/// The numbers of a list such as 3,2,1, if they count down to 1 or up from it, as a tower's disks
/// do.
std::vector<std::string_view> listed_tower(std::string_view text) {
    std::vector<std::string_view> items = split(trimmed(text), ", ");
    std::erase(items, std::string_view());
    if (items.size() < 2) return {};
    if (items.back() == "1") std::reverse(items.begin(), items.end());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items[i] != std::to_string(i + 1)) return {};
    }
    return items;
}

/// The start or the goal of a description, with errors that say which.
class DescribedEnd {
public:
    DescribedEnd(std::string_view key, const std::optional<Description::Place>& place)
        : key_(key), place_(place ? &*place : nullptr) {}

    [[nodiscard]] std::optional<int> stacked_pegs(const std::optional<Labels>& labels) const {
        const std::string* typed = text();
        if (typed == nullptr || !looks_like_stacks(*typed) || (labels && labels->find(*typed))) {
            return std::nullopt;
        }
        return naming_errors([&] { return static_cast<int>(parse_stacks(*typed).size()); });
    }

    /// Stacks and words show the number of disks; a single peg does not.
    [[nodiscard]] std::optional<Position> spelled_out(const Labels& labels) const {
        const std::string* typed = text();
        if (typed == nullptr || labels.find(*typed)) return std::nullopt;
        return naming_errors([&] {
            if (trimmed(*typed).empty()) throw InputError("expected a peg, stacks or a word");
            refuse_tower(*typed, labels);
            Position position = looks_like_stacks(*typed)
                                    ? Position::from_stacks(parse_stacks(*typed))
                                    : parse_word(*typed, labels);
            require_same(position.pegs(), labels.pegs(), "peg");
            return position;
        });
    }

    [[nodiscard]] Position position(int disks, const Labels& labels, int default_peg) const {
        const std::optional<Position> whole = spelled_out(labels);
        return naming_errors([&] {
            if (whole) require_same(whole->disks(), disks, "disk");
            return whole ? *whole : Position::tower(disks, labels.pegs(), peg(labels, default_peg));
        });
    }

private:
    [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(place_); }

    [[nodiscard]] int peg(const Labels& labels, int default_peg) const {
        if (place_ == nullptr) return default_peg;
        if (text() != nullptr) return *labels.find(*text());
        if (labels.clash_with_indexes()) {
            throw InputError(fmt::format(
                "a number is an index from 0, which is ambiguous beside the labels {}: give the "
                "label as a string",
                labels.to_string()));
        }
        return std::get<int>(*place_);
    }

    /// A list such as 3,2,1 has two readings, and each can be written in a way that has no other.
    void refuse_tower(std::string_view typed, const Labels& labels) const {
        const std::vector<std::string_view> items = listed_tower(typed);
        if (items.empty()) return;
        const int disks = static_cast<int>(items.size());
        require_disks(disks);
        const std::string tower = excerpt(
            to_text(Position::tower(disks, labels.pegs(), key_ == "to" ? labels.pegs() - 1 : 0)));
        const bool pegs = std::all_of(items.begin(), items.end(),
                                      [&](std::string_view item) { return labels.find(item); });
        if (!pegs) throw InputError("a tower is written with all its pegs, as " + tower);
        throw InputError(
            fmt::format("this may be a tower, or the peg of each disk: write {} for the tower, or "
                        "{} for the other",
                        tower, to_text(parse_word(typed, labels))));
    }

    static void require_same(int found, int expected, std::string_view noun) {
        if (found == expected) return;
        throw InputError(
            fmt::format("it has {}, but the puzzle has {}", counted(found, noun), expected));
    }

    template <class Read>
    auto naming_errors(Read read) const -> decltype(read()) {
        try {
            return read();
        } catch (const InputError& error) {
            if (place_ == nullptr) throw;
            const std::string value =
                text() != nullptr ? quote(*text()) : std::to_string(std::get<int>(*place_));
            throw InputError(fmt::format("{} {}: {}", key_, value, error.what()));
        }
    }

    std::string_view key_;
    const Description::Place* place_;
};

/// "any" is no such goal if a peg has that label, or if three disks on pegs A, N and Y could be
/// meant.
bool means_any_peg(const Description& description, std::string_view text, const Labels& labels) {
    if (folded(trimmed(text)) != "any") return false;
    const bool word = labels.find("a") && labels.find("n") && labels.find("y") &&
                      description.disks.value_or(3) == 3;
    return !labels.find("any") && !word;
}

/// The pegs of a goal such as "B+C"; and for "any", all but the one where `tower` stands.
std::optional<std::vector<int>> several_goals(const Description& description, const Labels& labels,
                                              std::optional<int> tower = std::nullopt) {
    const std::string* text = description.to ? std::get_if<std::string>(&*description.to) : nullptr;
    if (text == nullptr) return std::nullopt;
    if (!means_any_peg(description, *text, labels)) return parse_peg_set(*text, labels);
    std::vector<int> pegs;
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        if (peg != tower) pegs.push_back(peg);
    }
    return pegs;
}

}  // namespace

Description Description::over(const Description& defaults) const {
    const auto either = [](const auto& own, const auto& other) { return own ? own : other; };
    return {either(disks, defaults.disks), either(pegs, defaults.pegs),
            either(rules, defaults.rules), either(from, defaults.from),
            either(to, defaults.to),       either(labels, defaults.labels),
            either(names, defaults.names)};
}

Labels Description::peg_labels() const {
    std::optional<int> count = pegs;
    if (!count) count = DescribedEnd("from", from).stacked_pegs(labels);
    if (!count) count = DescribedEnd("to", to).stacked_pegs(labels);
    const Labels letters(count.value_or(min_pegs));
    if (labels && labels->pegs() != letters.pegs()) {
        throw InputError(fmt::format(
            "the labels {} name {} pegs, but the puzzle has {}: give one label a peg, or set the "
            "number of pegs",
            quote(labels->to_string()), labels->pegs(), letters.pegs()));
    }
    return labels.value_or(letters);
}

std::optional<int> Description::known_disks() const {
    if (disks) return disks;
    const Labels peg_names = peg_labels();
    std::optional<Position> position = DescribedEnd("from", from).spelled_out(peg_names);
    if (!position && !several_goals(*this, peg_names))
        position = DescribedEnd("to", to).spelled_out(peg_names);
    return position ? std::optional(position->disks()) : std::nullopt;
}

Puzzle Description::puzzle() const {
    const Labels peg_names = peg_labels();
    const std::optional<int> size = known_disks();
    if (!size) {
        throw InputError("the number of disks is missing: give it, or a position that shows it");
    }
    require_disks(*size);
    const Rules allowed = parse_rules(rules.value_or("classic"), peg_names);
    Position start = DescribedEnd("from", from).position(*size, peg_names, 0);
    if (auto goals = several_goals(*this, peg_names, start.tower_peg()))
        return Puzzle::to_any_of(allowed, start, std::move(*goals));
    return {allowed, std::move(start),
            DescribedEnd("to", to).position(*size, peg_names, peg_names.pegs() - 1)};
}

}  // namespace hanoi
