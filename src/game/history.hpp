// What a game's events add up to. The game and the grader both go by this.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/game_log.hpp"
#include "hanoi/game.hpp"

namespace hanoi::game {

inline Move reversed(const Move& move) { return {move.disk, move.to, move.from}; }

/// Replaces a negative disk by 0 and a negative peg by `nowhere`, which are the grader's values for
/// a disk or peg that does not exist.
Move clamped(const Move& move);

/// The state that a game's events lead to: the board, the moves that can be undone and redone, and
/// the counts. A live game and the grading of its log both use it.
class History {
public:
    explicit History(const Puzzle& puzzle)
        : puzzle_(puzzle), board_(puzzle.rules(), puzzle.start()) {}

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const GameTally& tally() const { return tally_; }
    [[nodiscard]] std::span<const Move> standing() const { return {line_.data(), standing_}; }
    /// Who made each of the moves that stand.
    [[nodiscard]] std::span<const Mover> movers() const { return {movers_.data(), standing_}; }
    /// The move with the very piece that would move, of those that are alike.
    [[nodiscard]] Move meant(const Move& move) const;
    [[nodiscard]] std::optional<Move> to_undo() const;
    [[nodiscard]] std::optional<Move> to_redo() const;

    /// False, with no change, for an illegal move, or an undo or redo of any but the next in turn.
    bool apply(const Event& event);
    /// What is wrong with an entry of the log `text` that `apply` turned down. Throws InputError
    /// unless it is a move: a wrong undo or redo is damage to the log.
    [[nodiscard]] Fault fault_in(const Entry& entry, std::string_view text) const;

private:
    [[nodiscard]] bool is_same(const std::optional<Move>& own, const Move& logged) const;
    void take_back(const Move& move);

    Puzzle puzzle_;
    Board board_;
    std::vector<Move> line_;     // The moves that stand, then those that can be redone.
    std::vector<Mover> movers_;  // One for each of those.
    std::size_t standing_ = 0;
    GameTally tally_;
};

}  // namespace hanoi::game
