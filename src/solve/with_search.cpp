#include <cmath>

#include "search/bidirectional_search.hpp"
#include "solve/findings.hpp"
#include "solve/methods.hpp"

namespace hanoi {
namespace {

using search::BidirectionalSearch;

/// On the low side. Constructions are near the minimum for towers, but not between other positions.
std::uint64_t likely_length(const Puzzle& puzzle, const Findings& known) {
    Natural length = known.lower_bound;
    if (known.moves && is_tower_to_tower(puzzle)) length = std::max(length, *known.moves * 3 / 4);
    return std::min<std::uint64_t>(length.saturated(), UINT32_MAX);
}

/// Returns whether the search found the shortest solutions itself, and so can list and count them.
bool find_minimum(BidirectionalSearch& path_search, const Question& question,
                  search::ResourceTracker& tracker, Findings& found) {
    // With a solution in hand, the last and largest level need not be searched.
    const BidirectionalSearch::Verdict verdict =
        path_search.search(found.moves ? found.moves->saturated() : search::unlimited);
    if (verdict == BidirectionalSearch::Verdict::no_solution) {
        found.outcome = Outcome::no_solution;
        return false;
    }
    found.optimal = true;
    if (verdict == BidirectionalSearch::Verdict::none_shorter) return false;
    found.method = Method::search;
    found.moves = path_search.lower_bound();
    // Recovering the moves has no limit on its work: `solve` must give whatever length `count`
    // gives.
    tracker.allow_work(search::unlimited);
    if (question.best) found.best = path_search.moves(1);
    if (question.builder != nullptr) found.node = question.builder->add_moves(path_search.moves());
    return true;
}

/// Whether a search for a solution this long would need thousands of times the room there is.
/// Where every peg reaches every other, a side that has gone further than it takes to carry a tower
/// of m disks has swept through about all placements of those disks.
bool is_hopeless(const Puzzle& puzzle, const Natural& least_length, search::Engine& engine) {
    const int pegs = puzzle.pegs();
    if (least_length < 100 || !puzzle.rules().strongly_connected()) return false;
    const double bytes = engine.capacity().with_disk;
    const double too_many = std::log(1e4 * (bytes + 1e6)) + std::lgamma(pegs);
    const int disks = static_cast<int>(too_many / std::log(pegs)) + 1;
    if (disks >= puzzle.disks()) return false;
    const Puzzle towers(puzzle.rules(), Position::tower(disks, pegs, 0),
                        Position::tower(disks, pegs, pegs - 1));
    const Findings carried =
        pegs == 3 ? by_three_peg(towers, nullptr) : by_construction(towers, nullptr);
    return least_length > *carried.moves * 2;
}

}  // namespace

void improve_by_search(const Puzzle& puzzle, const Question& question, const Budget& budget,
                       std::uint64_t work, Findings& found) {
    search::Engine engine(puzzle.rules(), budget);
    BidirectionalSearch path_search(engine, puzzle.start(), puzzle.goal(),
                                    question.fresh_frontiers());
    const Outcome outcome = engine.run([&] {
        if (work == search::unlimited && is_hopeless(puzzle, found.lower_bound, engine)) {
            throw search::Stopped(Outcome::out_of_memory);
        }
        engine.tracker.allow_work(work);
        engine.tracker.expect_depth(likely_length(puzzle, found));
        if (found.near_minimum) engine.tracker.expect_final_depth(found.moves->saturated() - 1);
        const bool searched =
            !found.optimal && find_minimum(path_search, question, engine.tracker, found);
        if (found.optimal && (question.solutions || question.best)) {
            engine.tracker.allow_work(work);
            if (!searched) path_search.search();
            if (question.solutions) found.solutions = path_search.count_solutions();
            if (question.best) found.best = path_search.first_moves();
            found.complete = question.best;
        }
    });
    if (outcome != Outcome::done) found.outcome = outcome;
    found.lower_bound = found.optimal
                            ? *found.moves
                            : std::max<Natural>(found.lower_bound, path_search.lower_bound());
}

}  // namespace hanoi
