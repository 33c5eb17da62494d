#pragma once

#include <span>

#include "hanoi/check.hpp"
#include "read/step.hpp"
#include "solve/distances.hpp"

namespace hanoi {

/// Plays an answer's moves, in memory that does not grow with their number.
class Replay {
public:
    /// Without `distances`, the first detour is not looked for.
    Replay(const Puzzle& puzzle, Distances* distances, bool keep_moves);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] std::uint64_t played() const { return played_; }
    [[nodiscard]] int largest_moved() const { return largest_moved_; }
    [[nodiscard]] bool at_goal() const { return puzzle_.is_goal(board_.position()); }
    /// Whether the goal stood after some earlier move, or at the start.
    [[nodiscard]] bool left_goal() const { return goals_ > (at_goal() ? 1U : 0U); }

    /// Plays steps until one is illegal, and returns how many it played.
    std::size_t play(std::span<const read::Step> steps);
    /// Goes on in a puzzle that lacks only disks that have not moved.
    void shrink(const Puzzle& puzzle, Distances& distances);
    /// Fills in the puzzle, the position, the moves and the distances.
    void finish(Report& report);

private:
    [[nodiscard]] std::optional<Distances::Known> distance(const Position& position) const;
    /// How often a tower stands on one of several goal pegs in the course of moves just played.
    [[nodiscard]] std::uint64_t towers_built(std::span<const std::uint32_t> moves) const;
    /// Each plays steps until one is illegal, and adds their moves to the recent ones.
    void play_disks(std::span<const read::Step> steps);
    void play_pieces(std::span<const read::Step> steps);
    void pass_checkpoint();
    /// Looks through the recent moves, given the distance after them, and forgets them.
    void seek_detour(const std::optional<Distances::Known>& now);

    Puzzle puzzle_;
    Distances* distances_;
    bool keep_moves_;
    Board board_;
    std::uint64_t played_ = 0;
    int largest_moved_ = 0;
    std::vector<std::uint8_t> homes_{0};  // Each disk's peg in the goal, by its number.
    int misplaced_ = 0;
    std::uint64_t goals_ = 0;

    std::optional<Distances::Known> minimum_;
    bool seeking_ = false;
    std::optional<std::uint64_t> first_detour_;
    Board checkpoint_;                   // Reached without a detour; the recent moves follow it.
    std::vector<std::uint32_t> recent_;  // The disk, then five bits for each peg.
    std::vector<Move> kept_;
};

}  // namespace hanoi
