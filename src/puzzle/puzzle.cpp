#include "hanoi/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/error.hpp"

namespace hanoi {
namespace {

void require_same_pegs(const Rules& rules, const Position& position) {
    if (position.pegs() != rules.pegs()) {
        throw InputError(fmt::format("the rules are for {} pegs, but a position has {}",
                                     rules.pegs(), position.pegs()));
    }
}

}  // namespace

Puzzle::Puzzle(const Rules& rules, Position start, Position goal)
    : rules_(rules), start_(std::move(start)), goal_(std::move(goal)) {
    require_same_pegs(rules_, start_);
    require_same_pegs(rules_, goal_);
    if (start_.disks() != goal_.disks()) {
        throw InputError(fmt::format("the start has {} disks, but the goal has {}", start_.disks(),
                                     goal_.disks()));
    }
    if (variant() == nullptr && goal_.variant() == nullptr) return;
    if (variant() == nullptr || goal_.variant() == nullptr ||
        (variant() != goal_.variant() && *variant() != *goal_.variant()))
        throw InputError("the start and the goal have different pieces or capacities");
    if (start_.overfull_peg() || goal_.overfull_peg())
        throw InputError("a peg of the start or the goal holds more than its capacity");
}

Puzzle Puzzle::classic(int disks, int pegs) {
    return {Rules::classic(pegs), Position::tower(disks, pegs, 0),
            Position::tower(disks, pegs, pegs - 1)};
}

Puzzle Puzzle::to_any_of(const Rules& rules, const Position& start, std::vector<int> pegs) {
    std::sort(pegs.begin(), pegs.end());
    pegs.erase(std::unique(pegs.begin(), pegs.end()), pegs.end());
    if (pegs.empty() || pegs.front() < 0 || pegs.back() >= rules.pegs())
        throw InputError("a goal needs one or more of the puzzle's pegs");
    Puzzle puzzle(rules, start, start.gathered_on(pegs.back()));
    if (pegs.size() > 1 && start.disks() > 0) puzzle.goal_pegs_ = std::move(pegs);
    if (puzzle.variant() != nullptr) static_cast<void>(puzzle.each_goal());  // Each must fit.
    return puzzle;
}

bool Puzzle::is_goal(const Position& position) const {
    if (goal_pegs_.empty()) return position == goal_;
    return std::count(goal_pegs_.begin(), goal_pegs_.end(), position.tower_peg()) > 0 &&
           (variant() == nullptr || position == goal_.gathered_on(position.peg_of(1)));
}

Puzzle Puzzle::from(Position start) const {
    Puzzle puzzle(rules_, std::move(start), goal_);
    puzzle.goal_pegs_ = goal_pegs_;
    return puzzle;
}

std::vector<Puzzle> Puzzle::each_goal() const {
    if (goal_pegs_.empty()) return {*this};
    std::vector<Puzzle> puzzles;
    for (auto peg = goal_pegs_.rbegin(); peg != goal_pegs_.rend(); ++peg)
        puzzles.emplace_back(rules_, start_, goal_.gathered_on(*peg));
    return puzzles;
}

Puzzle Puzzle::stripped() const {
    if (!goal_pegs_.empty() || variant() != nullptr) return *this;
    int count = disks();
    while (count > 0 && start_.peg_of(count) == goal_.peg_of(count)) --count;
    return {rules_, start_.smallest(count), goal_.smallest(count)};
}

std::string_view name(Fault fault) {
    constexpr std::array names{"none",
                               "no_such_peg",
                               "no_such_disk",
                               "same_peg",
                               "move_not_allowed",
                               "empty_source",
                               "disk_not_on_that_peg",
                               "disk_not_on_top",
                               "larger_on_smaller",
                               "peg_full"};
    return names.at(static_cast<std::size_t>(fault));
}

Board::Board(const Rules& rules, Position position)
    : rules_(rules), position_(std::move(position)), below_(position_.disks()) {
    require_same_pegs(rules_, position_);
    const auto put = [&](int disk) {
        below_[disk - 1] = std::exchange(top_[position_.peg_of(disk)], disk);
    };
    if (position_.variant() == nullptr) {
        for (int disk = position_.disks(); disk >= 1; --disk) put(disk);
    } else {
        for (const std::vector<int>& stack : position_.stacks())
            std::for_each(stack.begin(), stack.end(), put);
    }
}

std::vector<Move> Board::legal_moves() const {
    std::vector<Move> moves;
    for (int from = 0; from < rules_.pegs(); ++from) {
        for (int to = 0; to < rules_.pegs(); ++to) {
            const Move move{top(from), from, to};
            if (judge(move) == Fault::none) moves.push_back(move);
        }
    }
    return moves;
}

}  // namespace hanoi
