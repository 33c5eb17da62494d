// The pieces of a variant, their positions, and their rule.
#include "hanoi/variant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "hanoi/puzzle.hpp"
#include "puzzle/limits.hpp"

namespace hanoi {
namespace {

bool is_smaller(const Variant::Piece& a, const Variant::Piece& b) { return a.size < b.size; }

/// The order of the pieces' numbers.
bool is_higher_in_tower(const Variant::Piece& a, const Variant::Piece& b) {
    if (a.size != b.size) return a.size < b.size;
    const bool balls = a.colour >= 'A' && a.colour <= 'Z';
    return balls ? ball_letters.find(a.colour) > ball_letters.find(b.colour) : a.colour > b.colour;
}

}  // namespace

Variant::Variant(std::vector<Piece> pieces, bool balls, std::vector<int> capacities)
    : pieces_(std::move(pieces)), balls_(balls), capacities_(std::move(capacities)) {
    if (capacities_.empty()) return;
    require_pegs(std::ssize(capacities_));
    if (*std::min_element(capacities_.begin(), capacities_.end()) < 1)
        throw InputError("every peg must hold at least one piece");
    const auto room = std::accumulate(capacities_.begin(), capacities_.end(), std::int64_t{0});
    if (room >= std::ssize(pieces_)) return;
    throw InputError(fmt::format("there are {}, but the pegs hold only {} in all",
                                 counted(pieces_.size(), balls ? "ball" : "disk"), room));
}

std::shared_ptr<const Variant> Variant::disks(const std::vector<int>& copies, bool distinct,
                                              std::vector<int> capacities) {
    constexpr int letters = 26;
    require_disks(std::ssize(copies));
    const auto all = std::accumulate(copies.begin(), copies.end(), std::int64_t{0});
    if (all > max_pieces) {
        throw InputError(fmt::format("{} in all are past the limit of {}", counted(all, "disk"),
                                     grouped(max_pieces)));
    }
    std::vector<Piece> pieces;
    for (int size = 1; size <= std::ssize(copies); ++size) {
        const int count = copies[size - 1];
        if (count < 1) throw InputError("there must be at least one disk of each size");
        if (distinct && count > letters)
            throw InputError(fmt::format("{} distinct copies: there are only 26 letters", count));
        for (int copy = count - 1; copy >= 0; --copy)
            pieces.push_back({size, static_cast<char>(distinct ? 'a' + copy : 0)});
    }
    return std::make_shared<const Variant>(
        Variant(std::move(pieces), false, std::move(capacities)));
}

std::shared_ptr<const Variant> Variant::balls(std::string_view colours,
                                              std::vector<int> capacities) {
    require_disks(std::ssize(colours));
    if (colours.find_first_not_of(ball_letters) != std::string_view::npos)
        throw InputError("each ball is a capital letter, unlike those of " + quote(colours));
    std::vector<Piece> pieces;
    pieces.reserve(colours.size());
    for (const char colour : colours) pieces.push_back({1, colour});
    std::sort(pieces.begin(), pieces.end(), is_higher_in_tower);
    return std::make_shared<const Variant>(Variant(std::move(pieces), true, std::move(capacities)));
}

int Variant::sizes() const { return balls_ || pieces_.empty() ? pieces() : pieces_.back().size; }

void Variant::put(int number, std::vector<int>& stack) const {
    const auto is_above = [&](int other) { return is_smaller(piece(other), piece(number)); };
    stack.insert(std::find_if(stack.begin(), stack.end(), is_above), number);
}

bool Variant::has_short_pegs() const {
    return std::any_of(capacities_.begin(), capacities_.end(),
                       [&](int capacity) { return capacity < pieces(); });
}

std::string Variant::name(int number) const {
    const auto [size, colour] = piece(number);
    return (balls_ ? "" : std::to_string(size)) + std::string(colour != 0 ? 1 : 0, colour);
}

Variant::Range Variant::find(const Piece& wanted) const {
    const auto [first, end] =
        std::equal_range(pieces_.begin(), pieces_.end(), wanted,
                         wanted.colour == 0 ? is_smaller : is_higher_in_tower);
    if (first == end) return {};
    return {static_cast<int>(first - pieces_.begin()) + 1, static_cast<int>(end - pieces_.begin())};
}

Variant::Range Variant::alike(int number) const {
    return number >= 1 && number <= pieces() ? find(piece(number)) : Range();
}

Position::Position(std::shared_ptr<const Variant> variant, const Stacks& stacks)
    : pegs_(static_cast<int>(stacks.size())),
      peg_of_(variant->pieces(), max_pegs),
      variant_(std::move(variant)),
      level_of_(peg_of_.size()) {
    require_pegs(std::ssize(stacks));
    if (!variant_->capacities().empty() && variant_->capacities().size() != stacks.size()) {
        throw InputError(fmt::format("there are {} capacities for {} pegs: give one a peg",
                                     variant_->capacities().size(), pegs_));
    }
    for (int peg = 0; peg < pegs_; ++peg) {
        for (int level = 0; level < std::ssize(stacks[peg]); ++level) {
            const int piece = stacks[peg][level];
            if (piece < 1 || piece > disks() || peg_of_[piece - 1] != max_pegs)
                throw InputError(fmt::format("expected each piece from 1 to {} once", disks()));
            const int below = level > 0 ? stacks[peg][level - 1] : piece;
            if (variant_->piece(piece).size > variant_->piece(below).size) {
                throw InputError(
                    fmt::format("disk {} lies on the smaller disk {}: list each peg from bottom to "
                                "top, largest disk first",
                                variant_->name(piece), variant_->name(below)));
            }
            peg_of_[piece - 1] = static_cast<std::uint8_t>(peg);
            level_of_[piece - 1] = level;
        }
    }
    const auto gap = std::find(peg_of_.begin(), peg_of_.end(), max_pegs);
    if (gap == peg_of_.end()) return;
    throw InputError(fmt::format("a {} {} is missing", variant_->has_balls() ? "ball" : "disk",
                                 variant_->name(static_cast<int>(gap - peg_of_.begin()) + 1)));
}

std::optional<int> Position::overfull_peg() const {
    for (int piece = 1; variant_ && piece <= disks(); ++piece) {
        if (level_of(piece) >= variant_->capacity(peg_of(piece))) return peg_of(piece);
    }
    return std::nullopt;
}

bool Position::looks_like(const Position& other) const {
    if (!variant_ || !other.variant_ || pegs_ != other.pegs_) return false;
    if (variant_ != other.variant_ && *variant_ != *other.variant_) return false;
    if (peg_of_ == other.peg_of_ && level_of_ == other.level_of_) return true;
    // Pieces that are alike have consecutive numbers, and must hold the same places between them.
    std::vector<std::pair<int, int>> own;
    std::vector<std::pair<int, int>> others;
    for (int piece = 1; piece <= disks(); ++piece) {
        own.emplace_back(peg_of(piece), level_of(piece));
        others.emplace_back(other.peg_of(piece), other.level_of(piece));
        if (piece < disks() && variant_->piece(piece + 1) == variant_->piece(piece)) continue;
        std::sort(own.begin(), own.end());
        std::sort(others.begin(), others.end());
        if (own != others) return false;
        own.clear();
        others.clear();
    }
    return true;
}

int Board::nearest_top(Variant::Range pieces, int peg) const {
    if (peg < 0 || peg >= rules_.pegs()) return pieces.first;
    int piece = top(peg);
    while (piece != 0 && !pieces.holds(piece)) piece = below(piece);
    return piece != 0 ? piece : pieces.first;
}

Fault Board::judge_piece(Move move) const {
    const Variant& variant = *position_.variant();
    if (move.from < 0 || move.from >= rules_.pegs() || move.disk != top(move.from))
        move.disk = nearest_top(variant.alike(move.disk), move.from);
    const Fault fault = judge_disk(move);
    if (fault != Fault::none && fault != Fault::larger_on_smaller) return fault;
    const int covered = top(move.to);
    if (covered != 0 && variant.piece(covered).size < variant.piece(move.disk).size)
        return Fault::larger_on_smaller;
    return height(move.to) < variant.capacity(move.to) ? Fault::none : Fault::peg_full;
}

Fault Board::play_piece(const Move& move) {
    const Fault fault = judge_piece(move);
    if (fault != Fault::none) return fault;
    position_.level_of_[top(move.from) - 1] = height(move.to);
    carry({top(move.from), move.from, move.to});
    return fault;
}

}  // namespace hanoi
