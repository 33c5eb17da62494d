#include "puzzle_editor.hpp"

#include <algorithm>

#include "hanoi/error.hpp"
#include "notation/notation.hpp"

namespace hanoi {
namespace {

bool gives_stacks(const std::optional<Description::Place>& place) {
    const std::string* text = place ? std::get_if<std::string>(&*place) : nullptr;
    return text != nullptr && looks_like_stacks(*text);
}

/// New disks go under the largest one, and those of a peg that is gone go to the last peg.
Position resized(const Position& position, int disks, int pegs) {
    std::vector<std::uint8_t> peg_of;
    for (int disk = 1; disk <= disks; ++disk) {
        const int like = std::min(disk, position.disks());
        const int peg = like > 0 ? position.peg_of(like) : 0;
        peg_of.push_back(static_cast<std::uint8_t>(std::min(peg, pegs - 1)));
    }
    return {pegs, std::move(peg_of)};
}

/// An end that was not typed stays if it still fits, and is otherwise the usual one.
Puzzle edited_variant(const Puzzle& shown, Description typed) {
    const Description before = description_of(shown, Labels(shown.pegs()));
    const bool stacks = gives_stacks(typed.from) || gives_stacks(typed.to);
    if (!stacks && !typed.capacities) typed.pegs = shown.pegs();
    if (!stacks && !(typed.copies && typed.copies->size() > 1)) typed.disks = shown.sizes();
    Description kept = typed;
    if (!kept.from) kept.from = before.from;
    if (!kept.to) kept.to = before.to;
    try {
        return kept.puzzle();
    } catch (const InputError&) {
        return typed.puzzle();
    }
}

Position with_piece_on(const Position& position, int piece, int peg) {
    const Variant& variant = *position.variant();
    Stacks stacks = position.stacks();
    std::erase(stacks.at(position.peg_of(piece)), piece);
    std::vector<int>& stack = stacks.at(peg);
    if (std::ssize(stack) == variant.capacity(peg))
        throw InputError("peg " + Labels(position.pegs())[peg] + " is full");
    variant.put(piece, stack);
    return {position.shared_variant(), stacks};
}

}  // namespace

Puzzle edited_puzzle(const Puzzle& shown, Description typed) {
    if (shown.variant() != nullptr || may_be_variant(typed))
        return edited_variant(shown, std::move(typed));
    if (!gives_stacks(typed.from) && !gives_stacks(typed.to)) typed.pegs = shown.pegs();
    const int pegs = typed.peg_labels().pegs();
    const int disks = typed.known_disks().value_or(shown.disks());
    typed.disks = disks;
    if (!typed.from) typed.from = to_text(resized(shown.start(), disks, pegs));
    if (!typed.to) {
        const std::vector<int>& goals = shown.goal_pegs();
        typed.to = !goals.empty() && goals.back() < pegs
                       ? goal_text(shown, Labels(pegs))
                       : to_text(resized(shown.goal(), disks, pegs));
    }
    return typed.puzzle();
}

Position with_disk_on(const Position& position, int disk, int peg) {
    if (position.variant() != nullptr) return with_piece_on(position, disk, peg);
    std::vector<std::uint8_t> peg_of;
    for (int each = 1; each <= position.disks(); ++each) {
        peg_of.push_back(static_cast<std::uint8_t>(each == disk ? peg : position.peg_of(each)));
    }
    return {position.pegs(), std::move(peg_of)};
}

}  // namespace hanoi
