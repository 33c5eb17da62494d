#pragma once

#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

inline constexpr int max_pieces = 4'000'000;
/// Balls that are only counted take their colours in this order: red, green, blue, yellow and so
/// on.
inline constexpr std::string_view ball_letters = "RGBYPOWTMCLVNIKEADFHJQSUXZ";

/// The pieces and the pegs' heights of a puzzle that is not the classic one: equal disks, short
/// pegs or the Tower of London. A top piece may go to a peg that has room and whose top piece is no
/// smaller. Pieces that are alike in size and colour are interchangeable.
///
/// Moves and positions know a piece by its number, as they know a disk. Pieces are numbered from 1
/// in the order of their tower, from the top down. `name` gives what people call them.
class Variant {
public:
    struct Piece {
        int size = 1;
        /// A ball's capital letter, a disk's small one, or 0 for none.
        char colour = 0;

        friend bool operator==(const Piece&, const Piece&) = default;
    };

    /// The pieces with the numbers `first` to `last`. By default there are none.
    struct Range {
        int first = 0;
        int last = -1;

        [[nodiscard]] bool holds(int piece) const { return piece >= first && piece <= last; }
        [[nodiscard]] int count() const { return last - first + 1; }
    };

    /// `copies[s - 1]` disks of each size s. If `distinct`, equal ones have the letters a, b and so
    /// on. Without capacities every peg holds all. This and `balls` throw InputError.
    static std::shared_ptr<const Variant> disks(const std::vector<int>& copies, bool distinct,
                                                std::vector<int> capacities = {});
    /// A ball for each capital letter: "RGB".
    static std::shared_ptr<const Variant> balls(std::string_view colours,
                                                std::vector<int> capacities = {});

    [[nodiscard]] int pieces() const { return static_cast<int>(pieces_.size()); }
    [[nodiscard]] const Piece& piece(int number) const {
        return pieces_[static_cast<std::size_t>(number - 1)];
    }
    /// How many sizes the disks have, or how many balls there are.
    [[nodiscard]] int sizes() const;
    [[nodiscard]] bool has_balls() const { return balls_; }
    /// Whether pieces have letters, so that their order in a tower matters.
    [[nodiscard]] bool has_colours() const { return pieces() > 0 && piece(1).colour != 0; }
    /// Whether some pieces have the same size.
    [[nodiscard]] bool has_copies() const {
        return pieces() > 0 && piece(pieces()).size < pieces();
    }

    /// One for each peg, or none.
    [[nodiscard]] const std::vector<int>& capacities() const { return capacities_; }
    [[nodiscard]] int capacity(int peg) const {
        return capacities_.empty() ? std::numeric_limits<int>::max()
                                   : capacities_[static_cast<std::size_t>(peg)];
    }
    /// Whether some peg cannot hold all the pieces.
    [[nodiscard]] bool has_short_pegs() const;

    /// "2", "2a" or "R".
    [[nodiscard]] std::string name(int number) const;
    /// The pieces of one size and colour; and without a colour, all of that size.
    [[nodiscard]] Range find(const Piece& wanted) const;
    /// A piece and those that it is interchangeable with. None if there is no such piece.
    [[nodiscard]] Range alike(int number) const;

    /// Adds a piece to a stack, as high as its size allows.
    void put(int number, std::vector<int>& stack) const;

    friend bool operator==(const Variant&, const Variant&) = default;

private:
    Variant(std::vector<Piece> pieces, bool balls, std::vector<int> capacities);

    std::vector<Piece> pieces_;
    bool balls_;
    std::vector<int> capacities_;
};

/// A piece's size. Without a variant, that is the disk's number.
inline int piece_size(int piece, const Variant* variant) {
    return variant != nullptr ? variant->piece(piece).size : piece;
}

}  // namespace hanoi
