#include <algorithm>

#include "game/game.hpp"
#include "generate/prompt.hpp"
#include "solve/distances.hpp"
#include "solve/goal_distances.hpp"

namespace hanoi {

Episode::Episode(const Puzzle& puzzle, Labels labels, Budget budget)
    : puzzle_(puzzle),
      labels_(std::move(labels)),
      budget_(std::move(budget)),
      board_(puzzle.rules(), puzzle.start()) {
    if (puzzle.pegs() == 3) {
        for (const Puzzle& one : puzzle.each_goal())
            three_pegs_.push_back(
                std::make_shared<three_peg::GoalDistances>(one.rules(), one.goal()));
    } else {
        more_pegs_ = std::make_shared<Distances>(budget_);
    }
}

Fault Episode::play(std::optional<int> disk, int from, int to) {
    const bool exists = from >= 0 && from < puzzle_.pegs();
    // An empty source stands for disk 1, so that the board finds the true fault.
    return board_.play({disk.value_or(exists ? std::max(board_.top(from), 1) : 1), from, to});
}

Answer Episode::distance() const {
    Answer answer;
    for (const auto& goal : three_pegs_) {
        std::optional<Natural> moves = goal->from(board_.position());
        if (!answer.moves || (moves && *moves < *answer.moves)) answer.moves = std::move(moves);
    }
    if (more_pegs_) {
        const Puzzle here = puzzle_.from(board_.position());
        const std::optional<Distances::Known> known = more_pegs_->distance(here);
        if (!known) return count(here, {Method::automatic, true, budget_});
        if (known->solvable) answer.moves = known->moves;
    }
    answer.outcome = answer.moves ? Outcome::done : Outcome::no_solution;
    return answer;
}

std::string Episode::text() const { return pegs_text(board_.position(), labels_); }

}  // namespace hanoi
