// What the front ends need of games beyond the public header.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/agent_step.hpp"
#include "game/game_log.hpp"
#include "hanoi/budget.hpp"
#include "hanoi/notation.hpp"
#include "hanoi/solve.hpp"

namespace hanoi {

class Distances;
namespace three_peg {
class GoalDistances;
}

/// A puzzle that an agent plays move by move. A step that cannot be played changes nothing.
/// Copies share their searches, and so one thread.
class Episode {
public:
    /// Why a step was not played: the name of a `Fault`, "unreadable" or "more_than_one_move".
    using Refused = std::optional<std::string_view>;

    Episode(const Puzzle& puzzle, Labels labels, Budget budget);

    [[nodiscard]] const Board& board() const { return board_; }
    /// Sets the time that steps are logged with.
    void set_time(std::uint64_t milliseconds) { now_ = milliseconds; }
    /// Without a disk, the move takes the top one of its source. A disk is given by its name.
    Refused play(const std::optional<std::string>& disk, int from, int to);
    Refused play(const game::AgentStep& step);
    Refused play(std::string_view text) {
        return play(game::read_agent_step(text, puzzle_, labels_));
    }
    /// The proven distance to the goal, or the outcome that says why there is none.
    Answer distance();
    /// The position, in the words of a prompt.
    [[nodiscard]] std::string text() const;
    /// The steps so far, as a game's log.
    [[nodiscard]] std::string log() const;

private:
    struct Logged {
        game::Event event;
        std::string_view refusal;
    };

    Refused play(const Move& move);
    Refused refuse(const Move& move, std::string_view why);

    Puzzle puzzle_;
    Labels labels_;
    Budget budget_;
    Board board_;
    std::vector<Logged> steps_;
    std::uint64_t now_ = 0;
    // Made for the first distance.
    std::vector<std::shared_ptr<const three_peg::GoalDistances>> three_pegs_;  // For each goal.
    std::shared_ptr<Distances> searched_;
};

}  // namespace hanoi
