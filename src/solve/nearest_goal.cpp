#include "solve/nearest_goal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <tuple>
#include <utility>
#include <vector>

#include "search/engine.hpp"
#include "search/symmetry.hpp"

namespace hanoi {
namespace {

/// Each takes in the answer for another goal, which may be as near as that of `best`.
void add_rival(Solution& /*best*/, const Solution& /*rival*/) {}

void add_rival(Count& best, const Count& rival) {
    if (best.solutions && rival.solutions && rival.moves == best.moves) {
        *best.solutions += *rival.solutions;
    } else {
        best.solutions.reset();
    }
}

void add_rival(Hint& best, const Hint& rival) {
    const bool tie = rival.outcome == Outcome::done && rival.moves == best.moves;
    best.complete = best.complete && tie && rival.complete;
    if (!tie) return;
    std::vector<Move>& moves = best.best;
    moves.insert(moves.end(), rival.best.begin(), rival.best.end());
    std::sort(moves.begin(), moves.end(), [](const Move& a, const Move& b) {
        return std::tie(a.from, a.to) < std::tie(b.from, b.to);
    });
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
}

/// The goals share the time limit, and each has its own folder for checkpoints.
template <class Result>
std::vector<Result> ask_each(const std::vector<Puzzle>& puzzles, const SolveOptions& options,
                             const Ask<Result>& question) {
    using Clock = std::chrono::steady_clock;
    constexpr double instant = 1e-9;
    const Clock::time_point start = Clock::now();
    std::vector<Result> results;
    for (const Puzzle& puzzle : puzzles) {
        SolveOptions own = options;
        const double spent = std::chrono::duration<double>(Clock::now() - start).count();
        if (own.budget.seconds) own.budget.seconds = std::max(*own.budget.seconds - spent, instant);
        if (own.budget.work_dir)
            *own.budget.work_dir += fmt::format("/to-{}", *puzzle.goal().tower_peg());
        results.push_back(question(puzzle, own));
        if (results.back().outcome == Outcome::cancelled) return {std::move(results.back())};
    }
    return results;
}

/// One goal of each set that a renaming of the pegs turns into each other: they are equally far.
std::vector<Puzzle> unlike_goals(const Puzzle& puzzle) {
    std::vector<Puzzle> puzzles = puzzle.each_goal();
    if (puzzle.variant() != nullptr) return puzzles;
    const search::Symmetry symmetry =
        search::Symmetry(puzzle.rules()).fixing(search::pegs_in(search::word_of(puzzle.start())));
    search::PegSet seen = 0;
    std::erase_if(puzzles, [&](const Puzzle& one) {
        const int peg = *one.goal().tower_peg();
        return (std::exchange(seen, seen | symmetry.twins(peg)) >> peg & 1U) != 0;
    });
    return puzzles;
}

template <class Result>
auto nearest_of(std::vector<Result>& results) {
    return std::min_element(results.begin(), results.end(), [](const Result& a, const Result& b) {
        if (a.moves && b.moves && a.moves != b.moves) return *a.moves < *b.moves;
        return std::tuple(!a.moves, a.outcome == Outcome::no_solution, a.outcome != Outcome::done) <
               std::tuple(!b.moves, b.outcome == Outcome::no_solution, b.outcome != Outcome::done);
    });
}

template <class Result>
Result merged(std::vector<Result> results) {
    const auto nearest = nearest_of(results);
    Result best = std::move(*nearest);
    results.erase(nearest);
    for (const Result& rival : results) {
        if (rival.outcome == Outcome::no_solution) continue;
        best.lower_bound = std::min(best.lower_bound, rival.lower_bound);
        if (!best.moves || rival.lower_bound > *best.moves) continue;
        add_rival(best, rival);
        if (rival.lower_bound == *best.moves) continue;
        best.optimal = false;
        if (best.outcome == Outcome::done) best.outcome = rival.outcome;
    }
    return best;
}

}  // namespace

Solution ask_nearest(const Puzzle& puzzle, const SolveOptions& options, const Ask<Solution>& ask) {
    if (puzzle.goal_pegs().empty()) return ask(puzzle, options);
    Solution solution = merged(ask_each(unlike_goals(puzzle), options, ask));
    if (solution.outcome != Outcome::done) solution.plan = Plan();
    return solution;
}

Hint ask_nearest(const Puzzle& puzzle, const SolveOptions& options, const Ask<Hint>& ask) {
    if (puzzle.goal_pegs().empty()) return ask(puzzle, options);
    return merged(ask_each(puzzle.each_goal(), options, ask));
}

Count ask_nearest(const Puzzle& puzzle, const SolveOptions& options, const Ask<Count>& ask,
                  bool solutions) {
    if (puzzle.goal_pegs().empty()) return ask(puzzle, options);
    return merged(ask_each(solutions ? puzzle.each_goal() : unlike_goals(puzzle), options, ask));
}

Puzzle with_nearest_goal(const Puzzle& puzzle, const SolveOptions& options) {
    if (puzzle.goal_pegs().empty()) return puzzle;
    const std::vector<Puzzle> puzzles = unlike_goals(puzzle);
    if (puzzles.size() == 1) return puzzles[0];
    std::vector<Count> results = ask_each<Count>(puzzles, options, count);
    return puzzles[nearest_of(results) - results.begin()];
}

Puzzle solved_puzzle(const Puzzle& puzzle, const Solution& solution) {
    if (puzzle.goal_pegs().empty() || solution.outcome != Outcome::done) return puzzle;
    return {puzzle.rules(), puzzle.start(), solution.plan.position_after(solution.plan.length())};
}

}  // namespace hanoi
