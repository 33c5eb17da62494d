#include "game/hint_provider.hpp"

#include <algorithm>

#include "game/history.hpp"
#include "solve/quick.hpp"

namespace hanoi::game {

Solution solve_in_a_moment(const Puzzle& puzzle, const Budget& budget) {
    constexpr std::uint64_t work = 20'000'000;  // About 0.3 s.
    return solve_within(puzzle, work, budget);
}

void HintProvider::moved(const Move& move) {
    const Plan& plan = solution_.plan;
    if (!detour_.empty() && move == reversed(detour_.back())) {
        detour_.pop_back();
    } else if (detour_.empty() && plan.length() > done_ && move == plan.move(done_ + 1)) {
        ++done_;
    } else if (detour_.empty() && done_ > 0 && move == reversed(plan.move(done_))) {
        --done_;
    } else {
        detour_.push_back(move);
        going_back_ = false;
    }
}

bool HintProvider::can_go_back(const Rules& rules) const {
    return solution_.outcome == Outcome::done &&
           std::all_of(detour_.begin(), detour_.end(),
                       [&](const Move& move) { return rules.allows(move.to, move.from); });
}

Advice HintProvider::advise(const Puzzle& here) {
    if (here.is_goal(here.start())) return {Outcome::done, std::nullopt, 0, true};
    if (!detour_.empty() && !going_back_) {
        Solution fresh = solve_in_a_moment(here, budget_);
        going_back_ = can_go_back(here.rules()) &&
                      (fresh.outcome != Outcome::done || length_if_retraced() < *fresh.moves);
        if (!going_back_) *this = HintProvider(std::move(fresh), budget_);
    }
    if (solution_.outcome != Outcome::done) return {solution_.outcome, std::nullopt, 0, false};
    const Move next = detour_.empty() ? solution_.plan.move(done_ + 1) : reversed(detour_.back());
    return {Outcome::done, next, length_if_retraced(), solution_.optimal && detour_.empty()};
}

}  // namespace hanoi::game
