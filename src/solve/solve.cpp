// The one place that chooses among the methods. Its choices depend on the puzzle and on counted
// work alone, never on the clock, the memory or the threads.
#include "hanoi/solve.hpp"

#include <map>
#include <optional>

#include "hanoi/error.hpp"
#include "search/resource_tracker.hpp"
#include "solve/findings.hpp"
#include "solve/methods.hpp"
#include "solve/nearest_goal.hpp"
#include "solve/quick.hpp"
#include "solve/steady_hint.hpp"
#include "solve/workings.hpp"

namespace hanoi {
namespace {

constexpr std::uint64_t a_few_seconds = 400'000'000;
constexpr std::uint64_t a_moment = 20'000'000;

/// How much search `auto` allows: less as it gets less likely to finish.
std::uint64_t automatic_work(const Puzzle& puzzle, const Findings& known) {
    const bool small_space =
        puzzle.disks() < 30 && Natural::power(puzzle.pegs(), puzzle.disks()) < 100'000'000'000'000;
    const Natural near = is_tower_to_tower(puzzle) ? 40 : 250;
    if (small_space || known.lower_bound <= near) return a_few_seconds;
    return known.lower_bound <= 1'000 || !puzzle.rules().strongly_connected() ? a_moment : 0;
}

/// Searches as far as the options allow, if anything is left to find out.
void search_on(const Puzzle& puzzle, const SolveOptions& options, const Question& question,
               Findings& found) {
    const bool wants_more =
        (question.solutions && !found.solutions) || (question.best && !found.complete);
    if (found.outcome != Outcome::done || (found.optimal && !wants_more)) return;
    // A proven length needs no list of all best moves, so only `search` itself goes all the way.
    const bool unlimited = options.method == Method::search ||
                           (options.exact && (!found.optimal || question.solutions));
    if (found.search_allowance == 0) {
        found.search_allowance = automatic_work(puzzle, found) * options.effort;
    }
    const std::uint64_t work =
        unlimited ? UINT64_MAX : std::min(question.most_work, found.search_allowance);
    if (work > 0) improve_by_search(puzzle, question, options.budget, work, found);
}

Findings by_search_alone(const Puzzle& puzzle, const SolveOptions& options,
                         const Question& question) {
    // The bound is for refusing what is hopeless; the search proves its own answer.
    Findings found;
    found.lower_bound =
        (puzzle.pegs() == 3 ? by_three_peg(puzzle, nullptr) : by_lower_bound(puzzle)).lower_bound;
    search_on(puzzle, options, question, found);
    return found;
}

Findings by_search_or_construction(const Puzzle& puzzle, const SolveOptions& options,
                                   const Question& question) {
    // Between scattered positions on few pegs, a search is often quicker than a construction.
    if (is_tower_to_tower(puzzle) || puzzle.pegs() > 5 || puzzle.disks() > 20) {
        Findings found = by_construction(puzzle, question.builder);
        search_on(puzzle, options, question, found);
        return found;
    }
    Findings searched = by_lower_bound(puzzle);
    search_on(puzzle, options, question, searched);
    if (searched.optimal || searched.outcome == Outcome::no_solution) return searched;
    Findings built = by_construction(puzzle, question.builder);
    built.outcome = searched.outcome;
    built.search_allowance = searched.search_allowance;
    built.lower_bound = std::max(built.lower_bound, searched.lower_bound);
    built.optimal = built.moves && *built.moves == built.lower_bound;
    return built;
}

/// The options for a later stage, which has only the time that the earlier ones left.
SolveOptions after(const search::ResourceTracker& earlier, SolveOptions options) {
    if (options.budget.seconds) *options.budget.seconds -= earlier.seconds();
    return options;
}

Findings by_choice(const Puzzle& puzzle, const SolveOptions& options, const Question& question) {
    // Nothing is known to beat Frame-Stewart, and hints need a method that keeps to one course.
    if (options.exact || question.most_work != UINT64_MAX || question.best ||
        fits(Method::frame_stewart, puzzle)) {
        return by_search_or_construction(puzzle, options, question);
    }
    // A search nearly always settles a small puzzle. A larger one gets only a brief search at
    // first, since the corridor's length will tell a longer one early on whether it can finish.
    const bool small =
        puzzle.disks() < 19 && Natural::power(puzzle.pegs(), puzzle.disks()) < 1ULL << 38;
    const search::ResourceTracker clock(options.budget);
    Question first = question;
    if (!small) first.most_work = a_moment;
    Findings found = by_search_or_construction(puzzle, options, first);
    improve_by_corridor(puzzle, question, options.effort, after(clock, options).budget, found);
    if (found.search_allowance > first.most_work) {
        search_on(puzzle, after(clock, options), question, found);
    }
    return found;
}

Findings by_method(const Puzzle& puzzle, const SolveOptions& options, const Question& question) {
    const Method method = options.method;
    if (method == Method::search && puzzle.disks() > 0)
        return by_search_alone(puzzle, options, question);
    if (method == Method::abstraction && puzzle.disks() > 0) {
        Findings found = by_abstraction(puzzle, question.builder, options.budget);
        if (found.optimal && question.solutions) search_on(puzzle, options, question, found);
        return found;
    }
    if (puzzle.pegs() == 3) return by_three_peg(puzzle, question.builder);
    if (puzzle.disks() == 0) {
        Findings found = by_frame_stewart(puzzle, question.builder);
        found.solutions = 1;
        found.complete = true;
        return found;
    }
    if (method == Method::automatic) return by_choice(puzzle, options, question);
    Findings found = method == Method::frame_stewart ? by_frame_stewart(puzzle, question.builder)
                                                     : by_construction(puzzle, question.builder);
    if (method == Method::corridor) {
        improve_by_corridor(puzzle, question, options.effort, options.budget, found);
    }
    if (found.optimal && question.solutions) search_on(puzzle, options, question, found);
    return found;
}

Findings find(const Puzzle& puzzle, const SolveOptions& options, const Question& question) {
    require_fit(options.method, puzzle);
    if (options.effort < 1 || options.effort > max_effort) {
        throw InputError("the effort must be from 1 to " + std::to_string(max_effort));
    }
    Findings found = puzzle.variant() != nullptr ? by_variant(puzzle, options, question)
                                                 : by_method(puzzle.stripped(), options, question);
    if (options.method != Method::automatic) found.method = options.method;
    if (found.outcome == Outcome::done && (!found.moves || (options.exact && !found.optimal))) {
        found.outcome = Outcome::not_proven;
    }
    if (found.outcome == Outcome::no_solution) found.solutions = 0;
    return found;
}

Hint find_hint(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t most_work) {
    plan::Builder builder;
    // A construction's first move comes from its plan; the three-peg formula needs none.
    const bool planned = puzzle.pegs() > 3 || puzzle.variant() != nullptr;
    const Findings found =
        find(puzzle, options, {planned ? &builder : nullptr, false, true, most_work});
    if (found.outcome != Outcome::done) return {found, {}, found.outcome == Outcome::no_solution};
    if (found.complete || !found.best.empty()) return {found, found.best, found.complete};
    return {found, {std::move(builder).finish(found.node, puzzle.start()).move(1)}, false};
}

Solution find_solution(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t most_work,
                       Workings* workings = nullptr) {
    plan::Builder builder;
    const Findings found = find(puzzle, options, {&builder, false, false, most_work, workings});
    const plan::NodeId root = found.outcome == Outcome::done ? found.node : builder.add({});
    return {found, std::move(builder).finish(root, puzzle.start())};
}

Hint hint_to_one_goal(const Puzzle& puzzle, const SolveOptions& options) {
    const Method method = options.method;
    const bool as_named = method == Method::search || method == Method::abstraction ||
                          method == Method::frame_stewart || puzzle.variant() != nullptr;
    if (options.exact || as_named || puzzle.pegs() == 3 || puzzle.start() == puzzle.goal()) {
        return find_hint(puzzle, options, UINT64_MAX);
    }
    require_fit(method, puzzle);
    return steady_hint(puzzle, method != Method::blocks, options.budget);
}

Ask<Solution> for_solution(std::uint64_t work) {
    return [work](const Puzzle& one, const SolveOptions& own) {
        return find_solution(one, own, work);
    };
}

Ask<Count> for_count(const Question& question) {
    return [question](const Puzzle& one, const SolveOptions& own) {
        const Findings found = find(one, own, question);
        return Count{found, question.solutions ? found.solutions : std::nullopt};
    };
}

}  // namespace

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
    return ask_nearest(puzzle, options, for_solution(UINT64_MAX));
}

WorkedSolution solve_with_workings(const Puzzle& puzzle, const SolveOptions& options) {
    std::map<std::optional<int>, Workings> by_goal;  // Several goals are towers on different pegs.
    const Ask<Solution> ask = [&](const Puzzle& one, const SolveOptions& own) {
        return find_solution(one, own, UINT64_MAX, &by_goal[one.goal().tower_peg()]);
    };
    const Solution solution = ask_nearest(puzzle, options, ask);
    const Puzzle solved = solved_puzzle(puzzle, solution);
    Workings& workings = by_goal[solved.goal().tower_peg()];
    if (solution.method == Method::corridor && solution.optimal && solution.moves != Natural(0) &&
        workings.corridor.empty()) {
        workings.corridor = corridor_round(solved.stripped(), solution.plan, options.budget);
        workings.corridor_needed = false;
    }
    return {solution, std::move(workings)};
}

Count count(const Puzzle& puzzle, const SolveOptions& options) {
    return ask_nearest(puzzle, options, for_count({}));
}

Count count_solutions(const Puzzle& puzzle, const SolveOptions& options) {
    return ask_nearest(puzzle, options, for_count({nullptr, true}), true);
}

Hint hint(const Puzzle& puzzle, const SolveOptions& options) {
    return ask_nearest(puzzle, options, Ask<Hint>(hint_to_one_goal));
}

Solution solve_within(const Puzzle& puzzle, std::uint64_t work, const Budget& budget) {
    return ask_nearest(puzzle, {Method::automatic, false, budget}, for_solution(work));
}

Answer count_within(const Puzzle& puzzle, std::uint64_t work, const Budget& budget) {
    return ask_nearest(puzzle, {Method::automatic, false, budget},
                       for_count({nullptr, false, false, work}));
}

Hint hint_within(const Puzzle& puzzle, std::uint64_t work, const Budget& budget) {
    const Ask<Hint> ask = [work](const Puzzle& one, const SolveOptions& own) {
        return find_hint(one, own, work);
    };
    return ask_nearest(puzzle, {Method::automatic, false, budget}, ask);
}

}  // namespace hanoi
