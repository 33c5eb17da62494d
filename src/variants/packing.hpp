// A variant's position as one integer, and the moves on it.
#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <limits>
#include <vector>

#include "hanoi/puzzle.hpp"

namespace hanoi::variants {

/// The keys for positions that do not fit in 64 bits.
__extension__ using Key128 = unsigned __int128;
using WideKey = std::bitset<1024>;

/// A number from 1 for each kind of piece, by the piece's own number. Pieces of a kind are alike.
inline std::vector<unsigned> kinds_of(const Variant& variant) {
    std::vector<unsigned> kinds(variant.pieces() + 1);
    for (int piece = 1; piece <= variant.pieces(); ++piece) {
        const bool alike = piece > 1 && variant.piece(piece) == variant.piece(piece - 1);
        kinds[piece] = kinds[piece - 1] + (alike ? 0 : 1);
    }
    return kinds;
}

inline std::size_t bits_needed(const Position& position) {
    const std::size_t fields = position.disks() + position.pegs() - 1;
    return fields * std::bit_width(std::max(kinds_of(*position.variant()).back(), 1U));
}

/// A key is a row of fields: each peg's kinds from bottom to top, with a 0 between two pegs. So
/// interchangeable pieces give one key, and a move takes one field out and puts it in elsewhere.
template <class Key>
class Packing {
public:
    explicit Packing(const Position& like)
        : kinds_(kinds_of(*like.variant())),
          pegs_(like.pegs()),
          fields_(like.disks() + pegs_ - 1),
          bits_(static_cast<int>(std::bit_width(std::max(kinds_.back(), 1U)))),
          sizes_(kinds_.back() + 1, std::numeric_limits<int>::max()),
          below_(fields_ + 1) {
        const Variant& variant = *like.variant();
        for (int piece = 1; piece <= like.disks(); ++piece)
            sizes_[kinds_[piece]] = variant.piece(piece).size;
        for (int peg = 0; peg < pegs_; ++peg) capacities_[peg] = variant.capacity(peg);
        for (int field = 0; field < fields_; ++field)
            below_[field + 1] = below_[field] << bits_ | Key((1U << bits_) - 1);
    }

    [[nodiscard]] Key pack(const Position& position) const {
        std::array<int, max_pegs + 1> first{};
        for (int piece = 1; piece <= position.disks(); ++piece) ++first[position.peg_of(piece) + 1];
        for (int peg = 1; peg < pegs_; ++peg) first[peg] += first[peg - 1] + 1;
        Key key{};
        for (int piece = 1; piece <= position.disks(); ++piece) {
            const int field = first[position.peg_of(piece)] + position.level_of(piece);
            key |= Key(kinds_[piece]) << (field * bits_);
        }
        return key;
    }

    /// Calls `visit(key, from, to)` for each legal move, in the order of the pegs.
    template <class Visit>
    void each_move(const Key& key, const Rules& rules, Visit visit) const {
        std::array<int, max_pegs + 1> ends;   // The field after each peg's last; -1 before.
        std::array<unsigned, max_pegs> tops;  // 0 for an empty peg.
        ends[0] = -1;
        Key rest = key;
        unsigned last = 0;
        int peg = 0;
        for (int field = 0; field < fields_; ++field, rest >>= bits_) {
            ends[peg + 1] = field;
            tops[peg] = last;
            last = lowest(rest);
            peg += last == 0 ? 1 : 0;
        }
        ends[pegs_] = fields_;
        tops[pegs_ - 1] = last;

        for (int from = 0; from < pegs_; ++from) {
            const unsigned kind = tops[from];
            if (kind == 0) continue;
            const Key& under = below_[ends[from + 1] - 1];
            const Key without = (key & under) | (key >> bits_ & ~under);
            for (int to = 0; to < pegs_; ++to) {
                if (sizes_[tops[to]] < sizes_[kind] || !rules.allows(from, to) ||
                    ends[to + 1] - ends[to] > capacities_[to])
                    continue;
                const int field = ends[to + 1] - (from < to ? 1 : 0);
                const Key& kept = below_[field];
                visit((without & kept) | Key(kind) << (field * bits_) | (without & ~kept) << bits_,
                      from, to);
            }
        }
    }

private:
    [[nodiscard]] unsigned lowest(const Key& key) const {
        if constexpr (std::is_same_v<Key, WideKey>) {
            return static_cast<unsigned>((key & below_[1]).to_ulong());
        } else {
            return static_cast<unsigned>(key) & ((1U << bits_) - 1);
        }
    }

    std::vector<unsigned> kinds_;
    int pegs_;
    int fields_;
    int bits_;                // Of a field.
    std::vector<int> sizes_;  // By kind. An empty peg takes any size.
    std::vector<Key> below_;  // The bits of the fields before each field.
    std::array<int, max_pegs> capacities_{};
};

}  // namespace hanoi::variants
