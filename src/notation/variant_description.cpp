#include "notation/variant_description.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/colours.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"

namespace hanoi {
namespace {

constexpr int usual_balls = 3;

/// The pieces of the first end that is written as stacks.
std::optional<std::vector<Variant::Piece>> pieces_shown(const Description& description) {
    for (const auto* end : {&description.from, &description.to}) {
        const std::string* text = *end ? std::get_if<std::string>(&**end) : nullptr;
        if (text == nullptr || !looks_like_stacks(*text) ||
            (description.labels && description.labels->find(*text)))
            continue;
        try {
            std::vector<Variant::Piece> pieces;
            for (const auto& stack : parse_pieces(*text, is_london(description)))
                pieces.insert(pieces.end(), stack.begin(), stack.end());
            return pieces;
        } catch (const InputError& error) {
            throw InputError(fmt::format("{} {}: {}", end == &description.from ? "from" : "to",
                                         quote(*text), error.what()));
        }
    }
    return std::nullopt;
}

std::shared_ptr<const Variant> balls_of(const Description& description, int balls, int pegs) {
    if (description.copies || description.distinct.value_or(false))
        throw InputError(
            "balls have colours and no sizes, so 'copies' and 'distinct' do not apply");
    std::string colours(ball_letters.substr(0, balls));
    if (const auto shown = pieces_shown(description)) {
        colours.clear();
        for (const Variant::Piece& ball : *shown) colours += ball.colour;
        if (std::ssize(colours) != balls) {
            throw InputError(fmt::format("a position has {}, but the puzzle has {}",
                                         counted(colours.size(), "ball"), balls));
        }
    }
    if (std::ssize(colours) < balls)
        throw InputError(fmt::format("{} balls: there are only 26 letters", balls));
    const bool usual = balls == usual_balls && pegs == min_pegs;
    return Variant::balls(colours, description.capacities.value_or(usual ? std::vector{3, 2, 1}
                                                                         : std::vector<int>()));
}

/// One number for each size. Distinct disks may show theirs in a position.
std::vector<int> copies_of(const Description& description, int sizes) {
    if (!description.copies && description.distinct.value_or(false)) {
        const auto shown = pieces_shown(description);
        if (!shown)
            throw InputError(
                "'distinct' tells equal disks apart: give their number as 'copies', such as 2");
        std::vector<int> copies(sizes);
        for (const Variant::Piece& disk : *shown) {
            if (disk.size <= sizes) ++copies[disk.size - 1];
        }
        return copies;
    }
    std::vector<int> copies = description.copies.value_or(std::vector{1});
    if (copies.size() == 1) copies.assign(sizes, int{copies[0]});
    if (std::ssize(copies) == sizes) return copies;
    throw InputError(
        fmt::format("the copies are those of {}, but the puzzle has {}: give one number for each "
                    "size, or one for all",
                    counted(copies.size(), "size"), sizes));
}

}  // namespace

bool is_london(const Description& description) {
    return description.rules && folded(trimmed(*description.rules)) == "london";
}

bool may_be_variant(const Description& description) {
    return description.copies || description.capacities || has_own_pieces(description);
}

bool has_own_pieces(const Description& description) {
    return description.distinct.value_or(false) || is_london(description) ||
           (description.copies && *description.copies != std::vector{1});
}

std::optional<int> sizes_shown(const Description& description) {
    if (description.copies && description.copies->size() > 1)
        return static_cast<int>(description.copies->size());
    const auto shown = pieces_shown(description);
    if (is_london(description)) return shown ? static_cast<int>(shown->size()) : usual_balls;
    if (!shown) return std::nullopt;
    int sizes = 0;
    for (const Variant::Piece& piece : *shown) sizes = std::max(sizes, piece.size);
    return sizes;
}

std::shared_ptr<const Variant> variant_of(const Description& description, int sizes, int pegs) {
    if (!may_be_variant(description)) return nullptr;
    if (description.capacities && std::ssize(*description.capacities) != pegs) {
        throw InputError(
            fmt::format("the capacities are those of {}, but the puzzle has {}: give one a peg",
                        counted(description.capacities->size(), "peg"), pegs));
    }
    if (is_london(description)) return balls_of(description, sizes, pegs);
    const auto variant =
        Variant::disks(copies_of(description, sizes), description.distinct.value_or(false),
                       description.capacities.value_or(std::vector<int>()));
    return variant->has_copies() || variant->has_colours() || variant->has_short_pegs() ? variant
                                                                                        : nullptr;
}

Rules rules_of(const Description& description, const Labels& labels) {
    return description.rules && !is_london(description) ? parse_rules(*description.rules, labels)
                                                        : Rules::classic(labels.pegs());
}

std::vector<int> parse_counts(std::string_view text, std::string_view what) {
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    std::vector<int> counts;
    for (const std::string_view item :
         split(text, text.find(',') != std::string_view::npos ? "," : " ;/"))
        counts.push_back(parse_int(item, what, 1, max_pieces));
    return counts;
}

std::string rules_name(const Puzzle& puzzle, const Labels& labels) {
    if (puzzle.variant() == nullptr || !puzzle.variant()->has_balls())
        return to_text(puzzle.rules(), labels);
    if (puzzle.rules().is_classic()) return "london";
    throw InputError("balls can be described only under rules that join every two pegs");
}

Description description_of(const Puzzle& puzzle, const Labels& labels) {
    Description description{puzzle.sizes(),
                            puzzle.pegs(),
                            rules_name(puzzle, labels),
                            to_text(puzzle.start()),
                            goal_text(puzzle, labels),
                            labels};
    const Variant* variant = puzzle.variant();
    if (variant == nullptr) return description;
    if (!variant->capacities().empty()) description.capacities = variant->capacities();
    if (variant->has_balls() || !(variant->has_copies() || variant->has_colours()))
        return description;
    std::vector<int>& copies = description.copies.emplace();
    for (int size = 1; size <= variant->sizes(); ++size)
        copies.push_back(variant->find({size}).count());
    if (std::count(copies.begin(), copies.end(), copies[0]) == std::ssize(copies)) copies.resize(1);
    if (variant->has_colours()) description.distinct = true;
    return description;
}

}  // namespace hanoi
