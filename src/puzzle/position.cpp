#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "hanoi/error.hpp"
#include "hanoi/puzzle.hpp"
#include "puzzle/limits.hpp"

namespace hanoi {

Position::Position(int pegs, std::vector<std::uint8_t> peg_of)
    : pegs_(pegs), peg_of_(std::move(peg_of)) {
    require_pegs(pegs);
    require_disks(std::ssize(peg_of_));
    for (const int peg : peg_of_) require_peg(peg, pegs);
}

Position Position::tower(int disks, int pegs, int peg) {
    require_disks(disks);
    require_pegs(pegs);
    require_peg(peg, pegs);
    return {pegs, std::vector(static_cast<std::size_t>(disks), static_cast<std::uint8_t>(peg))};
}

Position Position::from_stacks(const Stacks& stacks) {
    require_pegs(std::ssize(stacks));
    constexpr std::uint8_t nowhere = 0xFF;
    std::vector<std::uint8_t> peg_of;
    for (std::size_t peg = 0; peg < stacks.size(); ++peg) {
        int below = max_disks + 1;
        for (const int disk : stacks[peg]) {
            if (disk < 1 || disk > max_disks) {
                throw InputError(
                    fmt::format("there is no disk {}: expected 1 to {}", disk, max_disks));
            }
            if (std::ssize(peg_of) < disk) peg_of.resize(disk, nowhere);
            if (peg_of[disk - 1] != nowhere) {
                throw InputError(fmt::format(
                    "disk {} is repeated: expected each disk once, unless there are copies", disk));
            }
            if (disk > below) {
                throw InputError(fmt::format(
                    "disk {} lies on the smaller disk {}: list each peg from bottom to top, "
                    "largest disk first",
                    disk, below));
            }
            peg_of[disk - 1] = static_cast<std::uint8_t>(peg);
            below = disk;
        }
    }
    const auto gap = std::find(peg_of.begin(), peg_of.end(), nowhere);
    if (gap != peg_of.end()) {
        throw InputError(fmt::format("disk {} is missing: expected every disk from 1 to {}",
                                     gap - peg_of.begin() + 1, peg_of.size()));
    }
    return {static_cast<int>(stacks.size()), std::move(peg_of)};
}

Stacks Position::stacks() const {
    Stacks result(pegs_);
    for (int disk = disks(); disk >= 1; --disk) result[peg_of(disk)].push_back(disk);
    for (int piece = 1; variant_ && piece <= disks(); ++piece)
        result[peg_of(piece)][level_of(piece)] = piece;
    return result;
}

int Position::level_of(int disk) const {
    if (variant_) return level_of_[disk - 1];
    return static_cast<int>(std::count(peg_of_.begin() + disk, peg_of_.end(), peg_of(disk)));
}

Position Position::gathered_on(int peg) const {
    require_peg(peg, pegs_);
    Position tower = *this;
    if (!tower_peg()) std::iota(tower.level_of_.rbegin(), tower.level_of_.rend(), 0);
    std::fill(tower.peg_of_.begin(), tower.peg_of_.end(), static_cast<std::uint8_t>(peg));
    return tower;
}

std::optional<int> Position::tower_peg() const {
    if (peg_of_.empty() || std::count(peg_of_.begin(), peg_of_.end(), peg_of_[0]) != disks()) {
        return std::nullopt;
    }
    return peg_of_[0];
}

Position Position::smallest(int count) const {
    return {pegs_, {peg_of_.begin(), peg_of_.begin() + std::clamp(count, 0, disks())}};
}

}  // namespace hanoi
