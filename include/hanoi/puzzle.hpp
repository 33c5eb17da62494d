#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "hanoi/variant.hpp"

namespace hanoi {

inline constexpr int max_disks = 10'000;
inline constexpr int min_pegs = 3;
inline constexpr int max_pegs = 26;

/// Disks count from 1, the smallest, and so do the pieces of a `Variant`. Pegs count from 0.
struct Move {
    int disk = 0;
    int from = 0;
    int to = 0;

    friend bool operator==(const Move&, const Move&) = default;
};

/// The disks on each peg, from bottom to top.
using Stacks = std::vector<std::vector<int>>;

/// Where every disk is. No disk lies on a smaller one: the constructors throw InputError otherwise.
class Position {
public:
    /// No disks on three pegs.
    Position() = default;
    /// `peg_of[d - 1]` is the peg of disk d.
    Position(int pegs, std::vector<std::uint8_t> peg_of);
    /// The pieces of a variant, by their numbers. Here a peg may hold more than its capacity.
    Position(std::shared_ptr<const Variant> variant, const Stacks& stacks);
    static Position tower(int disks, int pegs, int peg);
    static Position from_stacks(const Stacks& stacks);

    [[nodiscard]] int disks() const { return static_cast<int>(peg_of_.size()); }
    [[nodiscard]] int pegs() const { return pegs_; }
    [[nodiscard]] int peg_of(int disk) const { return peg_of_[static_cast<std::size_t>(disk - 1)]; }
    [[nodiscard]] Stacks stacks() const;
    /// The peg that holds every disk, if there are disks and one does.
    [[nodiscard]] std::optional<int> tower_peg() const;
    /// A tower of the same disks on a peg. A variant's tower keeps its order.
    [[nodiscard]] Position gathered_on(int peg) const;
    /// The same position with only its `count` smallest disks. It is not for a variant.
    [[nodiscard]] Position smallest(int count) const;

    /// Null for the classic disks.
    [[nodiscard]] const Variant* variant() const { return variant_.get(); }
    [[nodiscard]] const std::shared_ptr<const Variant>& shared_variant() const { return variant_; }
    /// How many disks lie under a disk.
    [[nodiscard]] int level_of(int disk) const;
    /// A peg that holds more than its capacity.
    [[nodiscard]] std::optional<int> overfull_peg() const;

    /// Interchangeable pieces may have changed places.
    friend bool operator==(const Position& a, const Position& b) {
        return a.variant_ || b.variant_ ? a.looks_like(b)
                                        : a.pegs_ == b.pegs_ && a.peg_of_ == b.peg_of_;
    }

private:
    friend class Board;

    [[nodiscard]] bool looks_like(const Position& other) const;

    int pegs_ = min_pegs;
    std::vector<std::uint8_t> peg_of_;
    std::shared_ptr<const Variant> variant_;
    std::vector<int> level_of_;  // Only for a variant, whose order on a peg the sizes do not give.
};

/// Which peg may pass a disk to which.
class Rules {
public:
    struct Arc {
        int from = 0;
        int to = 0;
    };

    Rules(int pegs, const std::vector<Arc>& arcs);
    /// Any peg to any.
    static Rules classic(int pegs = min_pegs);
    /// Neighbours only.
    static Rules line(int pegs = min_pegs);
    /// One way round: each peg to the next, and the last to the first.
    static Rules cycle(int pegs = min_pegs);
    /// The cycle both ways.
    static Rules ring(int pegs = min_pegs);
    /// To or from the first peg only.
    static Rules star(int pegs = min_pegs);

    [[nodiscard]] int pegs() const { return pegs_; }
    [[nodiscard]] bool allows(int from, int to) const {
        return ((targets_[static_cast<std::size_t>(from)] >> to) & 1U) != 0;
    }
    [[nodiscard]] std::vector<Arc> arcs() const;
    /// Every arc turned round.
    [[nodiscard]] Rules reversed() const;
    [[nodiscard]] bool is_classic() const { return *this == classic(pegs_); }
    /// The fewest moves that take a lone disk from `from` to each peg; -1 where none do.
    [[nodiscard]] std::vector<int> hops_from(int from) const;
    /// Whether every peg can reach every other, and so every position every other.
    [[nodiscard]] bool strongly_connected() const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    int pegs_;
    std::array<std::uint32_t, max_pegs> targets_{};  // Bit b of targets_[a]: a may pass to b.
};

/// Rules, a start and a goal that agree on the pegs and the disks, and that fit the pegs. The goal
/// is one position, or a tower on any of several pegs.
class Puzzle {
public:
    Puzzle(const Rules& rules, Position start, Position goal);
    /// A tower from the first peg to the last, under the classic rules.
    static Puzzle classic(int disks, int pegs = min_pegs);
    /// A tower on any of these pegs will do. Throws InputError if there are none.
    static Puzzle to_any_of(const Rules& rules, const Position& start, std::vector<int> pegs);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Position& start() const { return start_; }
    /// Of several goals, this is the tower on the last of their pegs.
    [[nodiscard]] const Position& goal() const { return goal_; }
    /// The pegs of several goals, in order. Empty if there is only one goal.
    [[nodiscard]] const std::vector<int>& goal_pegs() const { return goal_pegs_; }
    [[nodiscard]] bool is_goal(const Position& position) const;
    [[nodiscard]] int disks() const { return start_.disks(); }
    [[nodiscard]] int pegs() const { return rules_.pegs(); }
    /// Null for the classic disks.
    [[nodiscard]] const Variant* variant() const { return start_.variant(); }
    /// What `Description::disks` counts: the sizes of the disks, or the balls.
    [[nodiscard]] int sizes() const { return variant() != nullptr ? variant()->sizes() : disks(); }
    /// The puzzle without those largest disks that start where they must end. They never move in
    /// a shortest solution, since they are in no other disk's way. Several goals, or a variant,
    /// leave out none.
    [[nodiscard]] Puzzle stripped() const;
    /// The same goal or goals, from another start.
    [[nodiscard]] Puzzle from(Position start) const;
    /// A puzzle to each goal, from the last peg to the first, which is the order of preference.
    [[nodiscard]] std::vector<Puzzle> each_goal() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;

private:
    Rules rules_;
    Position start_;
    Position goal_;
    std::vector<int> goal_pegs_;
};

/// Why a move is illegal. The first reason that applies is the one reported.
enum class Fault : std::uint8_t {
    none,
    no_such_peg,
    no_such_disk,
    same_peg,
    move_not_allowed,
    empty_source,
    disk_not_on_that_peg,
    disk_not_on_top,
    larger_on_smaller,
    peg_full,
};

/// The enumerator's name, as JSON output spells it.
std::string_view name(Fault fault);

/// A position in play: judges and makes a move in constant time.
class Board {
public:
    Board(const Rules& rules, Position position);

    [[nodiscard]] const Position& position() const { return position_; }
    /// The top disk of a peg, or 0 if it is empty.
    [[nodiscard]] int top(int peg) const { return top_[static_cast<std::size_t>(peg)]; }
    /// The disk directly under a disk, or 0 if it lies on the peg.
    [[nodiscard]] int below(int disk) const { return below_[static_cast<std::size_t>(disk - 1)]; }
    [[nodiscard]] int height(int peg) const {
        return top(peg) == 0 ? 0 : position_.level_of(top(peg)) + 1;
    }
    /// Of these pieces, the one that lies highest on a peg; or the first, if none lies there.
    [[nodiscard]] int nearest_top(Variant::Range pieces, int peg) const;
    [[nodiscard]] std::vector<Move> legal_moves() const;

    /// In a variant, a move may name any piece that is interchangeable with the one that moves.
    [[nodiscard]] Fault judge(const Move& move) const {
        return position_.variant_ ? judge_piece(move) : judge_disk(move);
    }
    /// Makes the move if it is legal; otherwise changes nothing and says why not.
    Fault play(const Move& move) { return position_.variant_ ? play_piece(move) : play_disk(move); }

    /// The same two, where it is known that the puzzle is no variant.
    [[nodiscard]] Fault judge_disk(const Move& move) const {
        const int pegs = rules_.pegs();
        if (move.from < 0 || move.from >= pegs || move.to < 0 || move.to >= pegs) {
            return Fault::no_such_peg;
        }
        if (move.disk < 1 || move.disk > position_.disks()) return Fault::no_such_disk;
        if (move.from == move.to) return Fault::same_peg;
        if (!rules_.allows(move.from, move.to)) return Fault::move_not_allowed;
        if (top(move.from) != move.disk) {
            if (top(move.from) == 0) return Fault::empty_source;
            return position_.peg_of(move.disk) == move.from ? Fault::disk_not_on_top
                                                            : Fault::disk_not_on_that_peg;
        }
        // Unsigned, so that an empty peg's 0 wraps round to larger than any disk.
        const bool covered =
            static_cast<unsigned>(top(move.to) - 1) < static_cast<unsigned>(move.disk);
        return covered ? Fault::larger_on_smaller : Fault::none;
    }

    Fault play_disk(const Move& move) {
        const Fault fault = judge_disk(move);
        if (fault == Fault::none) carry(move);
        return fault;
    }

private:
    [[nodiscard]] Fault judge_piece(Move move) const;
    Fault play_piece(const Move& move);

    void carry(const Move& move) {
        const auto disk = static_cast<std::size_t>(move.disk - 1);
        top_[static_cast<std::size_t>(move.from)] = below_[disk];
        below_[disk] = top(move.to);
        top_[static_cast<std::size_t>(move.to)] = move.disk;
        position_.peg_of_[disk] = static_cast<std::uint8_t>(move.to);
    }

    Rules rules_;
    Position position_;
    std::array<int, max_pegs> top_{};
    std::vector<int> below_;  // below_[d - 1] is the disk under disk d, or 0.
};

}  // namespace hanoi
