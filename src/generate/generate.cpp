#include "generate/generate.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "base/words.hpp"
#include "generate/pairs.hpp"
#include "hanoi/error.hpp"
#include "notation/variant_description.hpp"
#include "puzzle/limits.hpp"
#include "search/engine.hpp"
#include "search/layer.hpp"
#include "solve/quick.hpp"

namespace hanoi {
namespace generation {
namespace {

constexpr std::uint64_t most_puzzles = 1'000'000;
constexpr std::uint64_t most_disks_in_all = 100'000'000;
constexpr std::uint64_t work_a_search = 400'000'000;  // About six seconds.

using Puzzles = std::vector<GeneratedPuzzle>;

std::string kind(const GenerateOptions& options) {
    return (options.distance ? " at distance " + abridged(*options.distance) : "") +
           (options.filter != MeasureFilter() ? " with those measures" : "") +
           (options.recolourings ? "" : " without recolourings") +
           (options.exclude ? " besides those excluded" : "");
}

[[noreturn]] void refuse_count(const GenerateOptions& options, const Natural& existing) {
    if (existing == 0) {
        throw InputError(fmt::format("there is no such puzzle{}: change the size, rules or ends",
                                     kind(options)));
    }
    throw InputError(
        fmt::format("there {} only {}{}, not {}: ask for fewer, or use a larger puzzle",
                    existing == 1 ? "is" : "are", counted(existing, "such puzzle"), kind(options),
                    grouped(options.count)));
}

void require_within(const GenerateOptions& options, const Natural& greatest) {
    if (!options.distance || *options.distance <= greatest) return;
    throw InputError(fmt::format(
        "the distance {} is beyond the {}, {}: ask for less, or use a larger puzzle",
        abridged(*options.distance),
        options.start || options.goal ? "farthest position" : "diameter", abridged(greatest)));
}

void require_balls(const GenerateOptions& options) {
    const bool balls = options.variant && options.variant->has_balls();
    if ((!balls || !options.goal_pegs.empty()) &&
        (options.filter != MeasureFilter() || !options.recolourings || options.form != 1))
        throw InputError(
            "measures, recolourings and forms are for the rules 'london', with one goal");
    if (options.form != 1 && options.exclude)
        throw InputError("a later form has all the problems of the first, so it can exclude none");
    int colours = 0;
    for (int ball = 1; balls && ball <= options.disks; ball = options.variant->alike(ball).last + 1)
        ++colours;
    if (options.form < 1 || options.form > std::max(colours, 1))
        throw InputError(fmt::format("there is no form {}: with {}, the forms are 1 to {}",
                                     options.form, counted(colours, "colour"), colours));
}

/// Refuses what counting alone shows to be impossible.
void require_possible(const GenerateOptions& options) {
    require_disks(options.disks);
    const int disks = options.variant ? options.variant->pieces() : options.disks;
    if (options.count > most_puzzles || options.count * disks > most_disks_in_all) {
        throw InputError("the count is past the limit of a million puzzles or 100 million disks");
    }
    require_balls(options);
    if (options.variant) return;
    const Position tower = Position::tower(options.disks, options.rules.pegs(), 0);
    for (const auto& end : {options.start, options.goal}) {
        static_cast<void>(Puzzle(options.rules, end.value_or(tower), tower));
    }
    const bool connected = options.rules.strongly_connected();
    const bool one_free = options.start.has_value() != options.goal.has_value();
    const bool both_free = !options.start && !options.goal;
    const Natural positions = Natural::power(options.rules.pegs(), options.disks);
    if (options.distance) {
        if (connected && options.rules.pegs() == 3) {
            GenerateOptions free;
            free.distance = options.distance;
            require_within(free, farthest_towers(options.rules, options.disks).minimum);
        } else if (*options.distance >= positions && !fits_tables(options)) {
            throw InputError(
                fmt::format("the distance {} is beyond the diameter: there are only {}",
                            abridged(*options.distance), counted(positions, "position")));
        }
    }
    const bool still = options.distance == Natural(0);
    if ((one_free || both_free) && (still || (connected && !options.distance))) {
        const Natural pairs = (both_free ? positions : 1) * (still ? 1 : positions - 1);
        GenerateOptions unrestricted = options;
        unrestricted.exclude = nullptr;
        if (pairs < options.count) refuse_count(unrestricted, pairs);
    }
}

/// About how much memory the puzzles take, with the set that keeps them distinct.
std::uint64_t bytes_of_puzzles(const GenerateOptions& options) {
    constexpr std::uint64_t overhead = 160;  // Of four small allocations and a hash table's slot.
    return options.count * (sizeof(GeneratedPuzzle) + overhead + 4 * std::uint64_t(options.disks));
}

void add_given(const GenerateOptions& options, Puzzles& puzzles) {
    const Puzzle puzzle = options.goal_pegs.empty()
                              ? Puzzle(options.rules, *options.start, *options.goal)
                              : Puzzle::to_any_of(options.rules, *options.start, options.goal_pegs);
    const std::optional<Natural> moves = measure(options, puzzle, options.budget);
    if (!moves || *moves != options.distance.value_or(*moves)) refuse_count(options, 0);
    add_unless_excluded(options, {puzzle, *moves}, puzzles);
}

/// The puzzles at the distance from the end that is given, or else from each tower, by a complete
/// search. They are all that exist only if an end is given. Nothing if that is too much work.
std::optional<Puzzles> list_by_search(const GenerateOptions& options) {
    constexpr std::size_t most_listed = 2'000'000;
    const Rules& rules = options.rules;
    std::vector<Position> ends;
    for (int peg = 0; peg < (options.start || options.goal ? 1 : rules.pegs()); ++peg) {
        const Position tower = Position::tower(options.disks, rules.pegs(), peg);
        ends.push_back(options.start.value_or(options.goal.value_or(tower)));
    }
    const std::uint64_t distance = options.distance->saturated();
    Puzzles all;
    for (const Position& end : ends) {
        const search::Layer layer = search::layer_at(
            options.goal ? rules.reversed() : rules, end, distance,
            {most_listed / ends.size(), options.exact ? search::unlimited : work_a_search},
            options.budget);
        if (layer.outcome != Outcome::done) throw Unproven{layer.outcome};
        if (!layer.positions) return std::nullopt;
        for (const Position& other : *layer.positions)
            all.push_back(
                {options.goal ? Puzzle(rules, other, end) : Puzzle(rules, end, other), distance});
    }
    return all;
}

/// Draws until there are enough. When draws keep missing, few puzzles exist, so they are listed.
void add_samples(const GenerateOptions& options, Puzzles& puzzles) {
    SeededRandom rng(options.seed);
    Sampler sampler(options, rng);
    std::unordered_set<std::string> seen;
    const auto add = [&](const GeneratedPuzzle& made) {
        const bool fresh =
            seen.insert(search::word_of(made.puzzle.start()) + search::word_of(made.puzzle.goal()))
                .second;
        if (fresh) add_unless_excluded(options, made, puzzles);
        return fresh;
    };
    const auto add_from = [&](Puzzles& all) {
        while (puzzles.size() < options.count && !all.empty()) add(rng.take(all));
    };
    const bool connected = options.rules.strongly_connected();
    const bool can_list = connected && options.distance && options.rules.pegs() == 3;
    std::uint64_t draws = 0;
    std::uint64_t next_listing = 0;
    for (std::uint64_t misses = 0; puzzles.size() < options.count;) {
        const std::optional<GeneratedPuzzle> made = sampler.draw(options.count - puzzles.size());
        misses = made && add(*made) ? 0 : misses + 1;
        if (++draws > next_listing && can_list && misses >= 8) {
            next_listing = 2 * draws + 1'000;
            if (std::optional<Puzzles> all = list_all(options, draws)) {
                return add_from(*all);
            }
        }
        // A miss costs dozens of searches where the pair must be far apart.
        const std::uint64_t patience = connected && options.distance ? 8 : 2'000;
        if (misses <= patience + 16 * seen.size()) continue;
        if (std::optional<Puzzles> all =
                options.distance ? list_by_search(options) : std::nullopt) {
            add_from(*all);
            if (options.start || options.goal || puzzles.size() == options.count) return;
        }
        throw InputError(fmt::format(
            "found only {}{}, not {}, in a space too large to list: ask for fewer or for a shorter "
            "distance (it may be beyond the diameter){}",
            counted(puzzles.size(), "such puzzle"), kind(options), grouped(options.count),
            options.distance ? ", or give one end and --exact" : ""));
    }
}

}  // namespace

void add_unless_excluded(const GenerateOptions& options, GeneratedPuzzle made, Puzzles& puzzles) {
    if (!options.exclude || !options.exclude(made.puzzle)) puzzles.push_back(std::move(made));
}

std::optional<Natural> measure(const GenerateOptions& options, const Puzzle& puzzle,
                               const Budget& budget) {
    const Answer answer = options.exact ? Answer(count(puzzle, {Method::automatic, true, budget}))
                                        : count_within(puzzle, work_a_search, budget);
    if (answer.outcome == Outcome::no_solution) return std::nullopt;
    if (answer.outcome != Outcome::done) throw Unproven{answer.outcome};
    if (!answer.optimal) throw Unproven{Outcome::out_of_time};
    return answer.moves;
}

}  // namespace generation

GenerateOptions random_puzzles_like(const Description& description) {
    GenerateOptions options;
    const Labels labels = description.peg_labels();
    const std::optional<int> sizes = description.known_disks();
    if (sizes) options.variant = variant_of(description, *sizes, labels.pegs());
    // An end that is left out need not fit on a short peg, as the usual tower would have to.
    if (options.variant && options.variant->has_short_pegs() &&
        !(description.from && description.to)) {
        options.disks = *sizes;
        options.rules = rules_of(description, labels);
        Description given = description;
        if (!given.from) given.from = given.to;
        if (given.from)
            (description.from ? options.start : options.goal) = given.at_start().start();
        return options;
    }
    const Puzzle puzzle = description.puzzle();
    if (!description.from && !puzzle.goal_pegs().empty()) {
        throw InputError(
            "a random start needs one goal, not 'any' or a set of pegs: give a start, or name the "
            "goal's peg");
    }
    options.disks = puzzle.sizes();
    options.rules = puzzle.rules();
    if (description.from) options.start = puzzle.start();
    if (description.to) options.goal = puzzle.goal();
    options.goal_pegs = puzzle.goal_pegs();
    return options;
}

Generated generate(const GenerateOptions& options) {
    generation::require_possible(options);
    Generated result;
    if (options.count == 0) return result;
    GenerateOptions rest = options;  // With the memory that the puzzles leave.
    if (options.budget.memory) {
        const std::uint64_t held = generation::bytes_of_puzzles(options);
        if (held >= *options.budget.memory) return {Outcome::out_of_memory, {}};
        *rest.budget.memory -= held;
    }
    result.puzzles.reserve(options.count);
    try {
        if (options.variant) {
            generation::add_variants(rest, result.puzzles);
        } else if (options.start && options.goal) {
            generation::add_given(rest, result.puzzles);
        } else if (generation::fits_tables(options)) {
            const Natural farthest = generation::draw_from_tables(rest, result.puzzles);
            generation::require_within(options, farthest);
        } else {
            generation::add_samples(rest, result.puzzles);
        }
    } catch (const generation::Unproven& stop) {
        result.outcome = stop.outcome;
        return result;
    }
    if (result.puzzles.size() < options.count) {
        generation::refuse_count(options, result.puzzles.size());
    }
    return result;
}

}  // namespace hanoi
