#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hanoi/generate.hpp"
#include "hanoi/notation.hpp"
#include "hanoi/solve.hpp"

namespace hanoi {

/// Why a move was not made.
struct Refusal {
    Fault fault = Fault::none;
    /// "disk 2 cannot go on the smaller disk 1 on peg C"
    std::string message;
};

/// The way on from a game's position.
struct Advice {
    /// `no_solution` in a dead end. Anything else but `done` means that no way was found.
    Outcome outcome = Outcome::done;
    /// Nothing at the goal, or without a way.
    std::optional<Move> move;
    /// The length of that way, `move` included, and whether it is proven to be the shortest.
    Natural remaining;
    bool optimal = false;
};

/// Who made a move: the player, the game on the player's behalf, or whoever shared it in a link.
enum class Mover : std::uint8_t { player, game, link };

/// What happened in a game, beside the moves that stand.
struct GameTally {
    /// The time of the last event.
    std::uint64_t milliseconds = 0;
    std::uint64_t refused = 0;
    /// Moves taken back, one by one or by a restart.
    std::uint64_t undone = 0;
    std::uint64_t hints = 0;
    /// Moves that the game made for the player, whether or not they still stand.
    std::uint64_t assisted = 0;

    friend bool operator==(const GameTally&, const GameTally&) = default;
};

/// A game in progress, and its log. It reads no clock and writes no file. Only `random`, `minimum`
/// and the advice search, and only briefly, so with four or more pegs a length may be only an upper
/// bound.
class Game {
public:
    /// Starts a game. Throws InputError unless there is one label a peg.
    Game(const Puzzle& puzzle, const Labels& labels, const Budget& budget = {});
    /// Starts on the first puzzle that `generate` gives, which may take some seconds to prove.
    /// Nothing if it gives up.
    static std::optional<Game> random(const GenerateOptions& options, const Labels& labels);
    /// Goes on from a log, without a last line that a crash cut off. Throws InputError if the log
    /// is damaged, or if any part of `expected` disagrees with its puzzle.
    static Game resume(std::string_view log, const Description& expected = {},
                       const Budget& budget = {});
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    [[nodiscard]] const Puzzle& puzzle() const;
    [[nodiscard]] const Labels& labels() const;
    [[nodiscard]] const Board& board() const;
    [[nodiscard]] bool won() const;
    /// The moves that stand: made, and not undone. Valid until the game next changes.
    [[nodiscard]] std::span<const Move> moves() const;
    /// How many of those this mover made.
    [[nodiscard]] std::size_t moves_by(Mover mover) const;
    [[nodiscard]] bool can_redo() const;
    /// What is known of the puzzle's minimum. The first call looks for it.
    [[nodiscard]] const Answer& minimum() const;
    [[nodiscard]] const GameTally& tally() const;
    /// JSON Lines that `resume` and `Checker` read. It only ever grows, by whole lines.
    [[nodiscard]] const std::string& log() const;

    /// Sets the time of play, which events are logged with. It never goes back; a resumed game
    /// starts at `tally().milliseconds`.
    void set_time(std::uint64_t milliseconds);
    /// Makes the move, or says why not. Both are logged; any move but the player's as assisted.
    std::optional<Refusal> play(const Move& move, Mover mover = Mover::player);
    /// The same for the top disk of `from`.
    std::optional<Refusal> play(int from, int to, Mover mover = Mover::player);
    /// Each returns the move as it was first made, or nothing if there is none.
    std::optional<Move> undo();
    std::optional<Move> redo();
    /// Undoes every move, and returns whether there were any. `redo` brings them back.
    bool restart();

    /// The next move. Following the advice always reaches the goal, in `remaining` moves at most.
    Advice advice();
    /// The same, logged as a hint that the player has seen.
    Advice hint();
    /// Logs a hint that came from elsewhere, such as a copy of this game on another thread.
    void log_hint(const Move& move);
    /// Makes the move that `hint` would give, and returns that advice. "Finish it for me" is this
    /// in a loop, which stores only the moves made so far.
    Advice assist();

private:
    struct State;
    explicit Game(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace hanoi
