#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "hanoi/notation.hpp"
#include "notation/fault_text.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"
#include "notation/variant_description.hpp"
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
        return naming_errors([&] { return static_cast<int>(stack_texts(*typed).size()); });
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

    /// The same in a variant. A tower that is given by its peg has the order of `tower`, if that is
    /// one.
    [[nodiscard]] Position position(const Description& whole,
                                    const std::shared_ptr<const Variant>& variant,
                                    const Labels& labels, int default_peg,
                                    const Position* tower) const {
        const bool on_peg = text() == nullptr || labels.find(*text());
        Stacks stacks(labels.pegs());
        if (!on_peg && !has_own_pieces(whole))
            stacks = position(variant->pieces(), labels, default_peg).stacks();
        return naming_errors([&] {
            if (on_peg) {
                require_peg(peg(labels, default_peg), labels.pegs());
                std::vector<int>& stack = stacks[peg(labels, default_peg)];
                stack.resize(variant->pieces());
                std::iota(stack.rbegin(), stack.rend(), 1);
                if (tower != nullptr && tower->tower_peg())
                    stack = tower->stacks()[*tower->tower_peg()];
            } else if (has_own_pieces(whole)) {
                if (!looks_like_stacks(*text()))
                    throw InputError(fmt::format("expected a peg, or stacks such as {}",
                                                 variant->has_balls() ? "GR/B/" : "2,2,1//1"));
                stacks = numbered(parse_pieces(*text(), variant->has_balls()), *variant);
                require_same(static_cast<int>(stacks.size()), labels.pegs(), "peg");
            }
            Position found(variant, stacks);
            if (place_ == nullptr && variant->has_balls())
                found = poured(found, default_peg == 0 ? 1 : -1);
            require_room(found, labels);
            return found;
        });
    }

private:
    /// A tower of balls, of which those that its peg cannot hold go on to the next pegs.
    static Position poured(const Position& tower, int step) {
        Stacks stacks(tower.pegs());
        int peg = tower.tower_peg().value_or(0);
        const std::vector<int> balls = tower.stacks()[peg];
        for (const int ball : balls) {
            if (std::ssize(stacks[peg]) == tower.variant()->capacity(peg)) peg += step;
            stacks[peg].push_back(ball);
        }
        return {tower.shared_variant(), stacks};
    }

    void require_room(const Position& position, const Labels& labels) const {
        const std::optional<int> peg = position.overfull_peg();
        if (!peg) return;
        throw InputError(fmt::format(
            "{}peg {} would hold {}, but its capacity is {}",
            place_ != nullptr ? ""
                              : fmt::format("without '{}', the {} is a tower: ", key_,
                                            key_ == "to" ? "goal" : "start"),
            labels[*peg], counted(position.stacks()[*peg].size(), piece_noun(position.variant())),
            position.variant()->capacity(*peg)));
    }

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

/// The pegs of a goal such as "B+C". For "any" they are all that hold a tower, but the one where
/// the start is one.
std::optional<std::vector<int>> several_goals(const Description& description, const Labels& labels,
                                              const Position& start = {}) {
    const std::string* text = description.to ? std::get_if<std::string>(&*description.to) : nullptr;
    if (text == nullptr) return std::nullopt;
    if (!means_any_peg(description, *text, labels)) return parse_peg_set(*text, labels);
    std::vector<int> pegs;
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        const bool room =
            start.variant() == nullptr || start.variant()->capacity(peg) >= start.disks();
        if (peg != start.tower_peg() && room) pegs.push_back(peg);
    }
    if (pegs.empty()) throw InputError("to 'any': no other peg has room for the whole tower");
    return pegs;
}

Puzzle described_puzzle(const Description& description, bool with_goal) {
    const Labels labels = description.peg_labels();
    const std::optional<int> size = description.known_disks();
    if (!size) {
        throw InputError("the number of disks is missing: give it, or a position that shows it");
    }
    require_disks(*size);
    const Rules rules = rules_of(description, labels);
    const std::shared_ptr<const Variant> variant = variant_of(description, *size, labels.pegs());
    const auto position = [&](const DescribedEnd& end, int default_peg, const Position* tower) {
        return variant ? end.position(description, variant, labels, default_peg, tower)
                       : end.position(*size, labels, default_peg);
    };
    Position start = position({"from", description.from}, 0, nullptr);
    if (!with_goal) return {rules, start, start};
    if (auto goals = several_goals(description, labels, start))
        return Puzzle::to_any_of(rules, start, std::move(*goals));
    Position goal = position({"to", description.to}, labels.pegs() - 1, &start);
    return {rules, std::move(start), std::move(goal)};
}

}  // namespace

Description Description::over(const Description& defaults) const {
    const auto either = [](const auto& own, const auto& other) { return own ? own : other; };
    return {either(disks, defaults.disks),
            either(pegs, defaults.pegs),
            either(rules, defaults.rules),
            either(from, defaults.from),
            either(to, defaults.to),
            either(labels, defaults.labels),
            either(names, defaults.names),
            {},
            either(copies, defaults.copies),
            either(distinct, defaults.distinct),
            either(capacities, defaults.capacities)};
}

Labels Description::peg_labels() const {
    std::optional<int> count = pegs;
    if (!count) count = DescribedEnd("from", from).stacked_pegs(labels);
    if (!count) count = DescribedEnd("to", to).stacked_pegs(labels);
    if (!count && capacities && std::ssize(*capacities) > min_pegs)
        count = static_cast<int>(capacities->size());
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
    if (has_own_pieces(*this)) return sizes_shown(*this);
    const Labels peg_names = peg_labels();
    std::optional<Position> position = DescribedEnd("from", from).spelled_out(peg_names);
    if (!position && !several_goals(*this, peg_names))
        position = DescribedEnd("to", to).spelled_out(peg_names);
    return position ? std::optional(position->disks()) : std::nullopt;
}

Puzzle Description::puzzle() const { return described_puzzle(*this, true); }

Puzzle Description::at_start() const { return described_puzzle(*this, false); }

}  // namespace hanoi
