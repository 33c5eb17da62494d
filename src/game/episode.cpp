#include <algorithm>

#include "game/game.hpp"
#include "generate/prompt.hpp"
#include "notation/piece_text.hpp"
#include "read/play.hpp"
#include "solve/distances.hpp"
#include "solve/goal_distances.hpp"

namespace hanoi {

Episode::Episode(const Puzzle& puzzle, Labels labels, Budget budget)
    : puzzle_(puzzle),
      labels_(std::move(labels)),
      budget_(std::move(budget)),
      board_(puzzle.rules(), puzzle.start()) {}

Episode::Refused Episode::play(const std::optional<std::string>& disk, int from, int to) {
    if (disk) return play(Move{piece_meant(*disk, board_, from), from, to});
    const bool exists = from >= 0 && from < puzzle_.pegs();
    // An empty source stands for disk 1, so that the board finds the true fault.
    return play(Move{exists ? std::max(board_.top(from), 1) : 1, from, to});
}

Episode::Refused Episode::play(const game::AgentStep& step) {
    if (step.kind == game::AgentStep::Kind::move) return play(read::move_of(step.step, board_));
    return refuse({0, max_pegs, max_pegs}, step.refusal());
}

Episode::Refused Episode::play(const Move& move) {
    const Fault fault = board_.play(move);
    if (fault != Fault::none) return refuse(move, name(fault));
    steps_.push_back({{game::Action::move, now_, move}, {}});
    return std::nullopt;
}

Episode::Refused Episode::refuse(const Move& move, std::string_view why) {
    steps_.push_back({{game::Action::refused, now_, move}, why});
    return why;
}

std::string Episode::log() const {
    std::string text = game::opening_line(puzzle_, labels_);
    for (const Logged& step : steps_)
        text += game::event_line(step.event, step.refusal, puzzle_.variant());
    return text;
}

Answer Episode::distance() {
    const bool formula = puzzle_.pegs() == 3 && puzzle_.variant() == nullptr;
    if (!formula && !searched_) searched_ = std::make_shared<Distances>(budget_);
    if (formula && three_pegs_.empty()) {
        for (const Puzzle& one : puzzle_.each_goal())
            three_pegs_.push_back(
                std::make_shared<three_peg::GoalDistances>(one.rules(), one.goal()));
    }
    Answer answer;
    for (const auto& goal : three_pegs_) {
        std::optional<Natural> moves = goal->from(board_.position());
        if (!answer.moves || (moves && *moves < *answer.moves)) answer.moves = std::move(moves);
    }
    if (searched_) {
        const Puzzle here = puzzle_.from(board_.position());
        const std::optional<Distances::Known> known = searched_->distance(here);
        if (!known) return count(here, {Method::automatic, true, budget_});
        if (known->solvable) answer.moves = known->moves;
    }
    answer.outcome = answer.moves ? Outcome::done : Outcome::no_solution;
    return answer;
}

std::string Episode::text() const { return pegs_text(board_.position(), labels_); }

}  // namespace hanoi
