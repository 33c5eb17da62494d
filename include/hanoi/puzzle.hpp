#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace hanoi {

inline constexpr int max_disks = 10'000;
inline constexpr int min_pegs = 3;
inline constexpr int max_pegs = 26;

/// Disks count from 1, the smallest. Pegs count from 0.
struct Move {
    int disk = 0;
    int from = 0;
    int to = 0;

    friend bool operator==(const Move&, const Move&) = default;
};

/// The disks on each peg, from bottom to top.
using Stacks = std::vector<std::vector<int>>;

/// Where every disk is. A Position is always legal: its constructors throw InputError otherwise.
class Position {
public:
    /// No disks on three pegs.
    Position() = default;
    /// `peg_of[d - 1]` is the peg of disk d.
    Position(int pegs, std::vector<std::uint8_t> peg_of);
    static Position tower(int disks, int pegs, int peg);
    static Position from_stacks(const Stacks& stacks);

    [[nodiscard]] int disks() const { return static_cast<int>(peg_of_.size()); }
    [[nodiscard]] int pegs() const { return pegs_; }
    [[nodiscard]] int peg_of(int disk) const { return peg_of_[static_cast<std::size_t>(disk - 1)]; }
    [[nodiscard]] Stacks stacks() const;
    /// The peg that holds every disk, if there are disks and one does.
    [[nodiscard]] std::optional<int> tower_peg() const;
    /// The same position with only its `count` smallest disks.
    [[nodiscard]] Position smallest(int count) const;

    friend bool operator==(const Position&, const Position&) = default;

private:
    friend class Board;

    int pegs_ = min_pegs;
    std::vector<std::uint8_t> peg_of_;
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

/// Rules, a start and a goal that agree on the numbers of pegs and disks. The goal is one position,
/// or a tower on any of several pegs.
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
    /// The puzzle without those largest disks that start where they must end. They never move in
    /// a shortest solution, since they are in no other disk's way. Several goals leave out none.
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
    [[nodiscard]] std::vector<Move> legal_moves() const;

    [[nodiscard]] Fault judge(const Move& move) const {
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

    /// Makes the move if it is legal; otherwise changes nothing and says why not.
    Fault play(const Move& move) {
        const Fault fault = judge(move);
        if (fault == Fault::none) {
            const auto disk = static_cast<std::size_t>(move.disk - 1);
            top_[static_cast<std::size_t>(move.from)] = below_[disk];
            below_[disk] = top(move.to);
            top_[static_cast<std::size_t>(move.to)] = move.disk;
            position_.peg_of_[disk] = static_cast<std::uint8_t>(move.to);
        }
        return fault;
    }

private:
    Rules rules_;
    Position position_;
    std::array<int, max_pegs> top_{};
    std::vector<int> below_;  // below_[d - 1] is the disk under disk d, or 0.
};

}  // namespace hanoi
