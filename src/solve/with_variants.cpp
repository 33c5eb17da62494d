// A variant is solved by a recurrence where there is one, and otherwise by its own search.
#include <algorithm>

#include "search/explore.hpp"
#include "solve/findings.hpp"
#include "variants/equal_disks.hpp"
#include "variants/search.hpp"

namespace hanoi {
namespace {

constexpr std::uint64_t work_a_position = 16;

Findings by_equal_disks(const Puzzle& puzzle, const Question& question) {
    const auto [length, node] = variants::by_recurrence(puzzle, question.builder);
    Findings found;
    found.method = Method::recursive;
    found.moves = found.lower_bound = length;
    found.optimal = true;
    found.node = node;
    if (puzzle.variant()->has_colours() && length != 0) return found;
    if (puzzle.start().tower_peg()) found.solutions = 1;
    if (!question.best) return found;
    // Every position has a recurrence, so each move can be tried.
    const Board board(puzzle.rules(), puzzle.start());
    for (const Move& move : length != 0 ? board.legal_moves() : std::vector<Move>()) {
        Board after = board;
        after.play(move);
        if (variants::by_recurrence(puzzle.from(after.position()), nullptr).length < length)
            found.best.push_back(move);
    }
    found.complete = true;
    return found;
}

}  // namespace

Findings by_variant(const Puzzle& puzzle, const SolveOptions& options, const Question& question) {
    variants::require_one_process(options.budget);
    Findings found;
    found.method = Method::search;
    if (options.method != Method::search && variants::has_recurrence(puzzle)) {
        found = by_equal_disks(puzzle, question);
        if ((!question.solutions || found.solutions) && (!question.best || found.complete))
            return found;
    }
    // A proven length needs no list of all best moves, so then the search is a brief one.
    const bool brief = found.optimal && !question.solutions;
    variants::Limits limits;
    if (options.method != Method::search && (brief || !options.exact)) {
        limits.positions = std::min(question.most_work / work_a_position,
                                    variants::usual_positions * options.effort / (brief ? 20 : 1));
    }
    using variants::Wanted;
    const Wanted wanted = question.solutions || question.best ? Wanted::all_paths
                          : question.builder != nullptr       ? Wanted::one_path
                                                              : Wanted::length;
    const variants::Searched searched =
        variants::shortest(puzzle, wanted, limits, options.budget, question.fresh_frontiers());
    if (found.optimal && searched.outcome == Outcome::not_proven) return found;
    found.outcome = searched.outcome;
    found.lower_bound = std::max<Natural>(found.lower_bound, searched.moves);
    if (searched.outcome != Outcome::done) return found;
    found.moves = searched.moves;
    found.optimal = true;
    if (question.builder != nullptr)
        found.node = question.builder->add_moves(searched.paths.moves(puzzle));
    if (question.solutions) found.solutions = searched.paths.count();
    if (question.best) found.best = searched.paths.first_moves(puzzle);
    found.complete = question.best;
    return found;
}

Exploration explore(const Rules& rules, const Position& start, const Budget& budget) {
    if (start.variant() == nullptr) return search::explore_disks(rules, start, budget);
    return variants::explore(rules, Puzzle(rules, start, start).start(), budget);
}

}  // namespace hanoi
