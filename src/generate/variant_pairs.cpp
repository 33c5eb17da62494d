// Puzzles of a variant. Where there are few positions, the pairs of them are dealt like cards, and
// so it is known when there are no more. Otherwise they are drawn at random.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "base/words.hpp"
#include "generate/pairs.hpp"
#include "hanoi/error.hpp"
#include "search/resource_tracker.hpp"
#include "variants/equal_disks.hpp"
#include "variants/london.hpp"

namespace hanoi::generation {
namespace {

using variants::Wanted;

/// The levels of a stack that a piece can take, if no smaller piece is there yet.
Interval levels_for(int piece, const std::vector<int>& stack, const Variant& variant) {
    const auto is_larger = [&](int other) {
        return variant.piece(other).size > variant.piece(piece).size;
    };
    return {variant.has_colours()
                ? static_cast<std::uint64_t>(std::count_if(stack.begin(), stack.end(), is_larger))
                : stack.size(),
            stack.size()};
}

/// Every position, unless there are more than `most`.
std::vector<Position> all_positions(const GenerateOptions& options, std::size_t most) {
    const Variant& variant = *options.variant;
    // Alike pieces stand in the stacks under one number, so that each position comes once.
    std::set<Stacks> placed{Stacks(options.rules.pegs())};
    for (int piece = variant.pieces(); piece >= 1; --piece) {
        std::set<Stacks> more;
        for (const Stacks& stacks : placed) {
            for (int peg = 0; peg < std::ssize(stacks); ++peg) {
                if (std::ssize(stacks[peg]) == variant.capacity(peg)) continue;
                const Interval levels = levels_for(piece, stacks[peg], variant);
                for (std::uint64_t level = levels.least; level <= levels.most; ++level) {
                    Stacks next = stacks;
                    next[peg].insert(next[peg].begin() + static_cast<std::ptrdiff_t>(level),
                                     variant.alike(piece).first);
                    more.insert(std::move(next));
                }
            }
            if (more.size() > most) return {};
        }
        placed = std::move(more);
    }
    std::vector<Position> positions;
    for (Stacks stacks : placed) {
        std::vector<int> used(variant.pieces() + 1);
        for (std::vector<int>& stack : stacks) {
            for (int& piece : stack) piece += used[piece]++;
        }
        positions.emplace_back(options.variant, stacks);
    }
    return positions;
}

class VariantDealer {
public:
    explicit VariantDealer(const GenerateOptions& options)
        : options_(options), rng_(options.seed), budget_(options.budget) {
        budget_.usage = &usage_;
        const bool one_free = options.start.has_value() != options.goal.has_value();
        std::vector<Position> all;
        if (!options.start || !options.goal)
            all = all_positions(options, one_free ? 25'000 : 3'000);
        starts_ = options.start ? std::vector{*options.start} : all;
        goals_ = options.goal ? std::vector{*options.goal} : all;
        undealt_ = std::uint64_t{starts_.size()} * goals_.size();
    }

    void add_to(std::vector<GeneratedPuzzle>& puzzles) {
        // In positions visited, with some more for each pair: a few seconds.
        constexpr std::uint64_t patience = 40'000'000;
        const bool listed = undealt_ > 0;
        search::ResourceTracker clock(options_.budget);
        while (puzzles.size() < options_.count && (!listed || undealt_ > 0)) {
            clock.poll();
            usage_.positions += 40 + options_.variant->pieces();
            const std::optional<Puzzle> pair = listed ? deal() : draw();
            if (std::optional<GeneratedPuzzle> made = pair ? if_wanted(*pair) : std::nullopt) {
                if (options_.form > 1)
                    made->puzzle = variants::recoloured(made->puzzle, options_.form - 1);
                puzzles.push_back(std::move(*made));
                usage_ = {};
            } else if (usage_.positions > patience) {
                throw InputError(
                    fmt::format("found only {}, not {}, in a space too large to list: ask for "
                                "fewer, or for a wider range of them",
                                counted(puzzles.size(), "such puzzle"), grouped(options_.count)));
            }
        }
    }

private:
    /// One step of a Fisher-Yates shuffle, which stores only the cards that have changed places.
    Puzzle deal() {
        const auto card = [&](std::uint64_t place) {
            return swapped_.contains(place) ? swapped_[place] : place;
        };
        const std::uint64_t place = rng_.below(undealt_--);
        const std::uint64_t pair = card(place);
        swapped_[place] = card(undealt_);
        const Position& start = starts_[pair / goals_.size()];
        return options_.goal_pegs.empty()
                   ? Puzzle(options_.rules, start, goals_[pair % goals_.size()])
                   : Puzzle::to_any_of(options_.rules, start, options_.goal_pegs);
    }

    Position random_position() {
        return random_stacking(options_.variant, options_.rules.pegs(), rng_);
    }

    /// For a distance, it walks from one end at random, and cuts the shortest way there to length.
    std::optional<Puzzle> draw() {
        constexpr std::uint64_t longest_walk = 1 << 20;
        const bool backwards = options_.goal.has_value();
        const Position end = backwards        ? *options_.goal
                             : options_.start ? *options_.start
                                              : random_position();
        const auto with = [&](const Position& other) {
            return Puzzle(options_.rules, backwards ? other : end, backwards ? end : other);
        };
        if (!options_.distance) return with(random_position());

        const Rules rules = backwards ? options_.rules.reversed() : options_.rules;
        const std::uint64_t distance = options_.distance->saturated();
        walk_ = std::min(std::max(walk_, distance), longest_walk);
        usage_.positions += walk_;
        Board board(rules, end);
        for (std::uint64_t step = 0; step < walk_; ++step) {
            std::vector<Move> moves = board.legal_moves();
            if (!moves.empty()) board.play(rng_.take(moves));
        }
        const Puzzle far(rules, end, board.position());
        const std::vector<Move> way = search(far, Wanted::all_paths, UINT64_MAX).paths.moves(far);
        if (way.size() < distance) return walk_ += walk_ / 2 + 1, std::nullopt;
        board = Board(rules, end);
        for (std::size_t i = 0; i < distance; ++i) board.play(way[i]);
        return with(board.position());
    }

    variants::Searched search(const Puzzle& puzzle, Wanted wanted, std::uint64_t most_moves) {
        variants::Searched found = variants::shortest(
            puzzle, wanted, {options_.exact ? UINT64_MAX : variants::usual_positions, most_moves},
            budget_);
        if (found.outcome == Outcome::done || found.outcome == Outcome::no_solution ||
            found.moves > most_moves)
            return found;
        throw Unproven{found.outcome == Outcome::not_proven ? Outcome::out_of_time : found.outcome};
    }

    std::optional<Natural> minimum_of(const Puzzle& puzzle) {
        if (!puzzle.goal_pegs().empty() || variants::has_recurrence(puzzle))
            return measure(options_, puzzle, budget_);
        const variants::Searched found =
            search(puzzle, Wanted::length, options_.distance.value_or(UINT64_MAX).saturated());
        return found.outcome == Outcome::done ? std::optional<Natural>(found.moves) : std::nullopt;
    }

    std::optional<GeneratedPuzzle> if_wanted(const Puzzle& puzzle) {
        const MeasureFilter& filter = options_.filter;
        const auto fits = [](const std::optional<Hierarchy>& wanted, const Position& end) {
            return !wanted || wanted == variants::hierarchy_of(end);
        };
        if (!fits(filter.start_hierarchy, puzzle.start()) ||
            !fits(filter.goal_hierarchy, puzzle.goal()))
            return std::nullopt;
        const std::optional<Natural> minimum = minimum_of(puzzle);
        const bool given = options_.start && options_.goal;
        if (!minimum ||
            (options_.distance ? minimum != options_.distance : *minimum == 0 && !given))
            return std::nullopt;
        GeneratedPuzzle made{puzzle, *minimum};
        if (options_.variant->has_balls() && puzzle.goal_pegs().empty()) {
            const Measures& measures = made.measures.emplace(
                variants::measures_of(puzzle, search(puzzle, Wanted::all_paths, UINT64_MAX).paths));
            const std::uint64_t paths = measures.optimal_paths.saturated();
            if (!filter.optimal_paths.holds({paths, paths}) ||
                !filter.search_depth.holds(measures.search_depth) ||
                !filter.counter_intuitive.holds(measures.counter_intuitive))
                return std::nullopt;
        }
        if (options_.exclude && options_.exclude(puzzle)) return std::nullopt;
        const bool fresh = seen_
                               .insert(options_.recolourings ? unique_key(puzzle)
                                                             : variants::colourless_key(puzzle))
                               .second;
        return fresh ? std::optional(made) : std::nullopt;
    }

    const GenerateOptions& options_;
    SeededRandom rng_;
    Budget budget_;
    Usage usage_;  // Since the last puzzle that was taken.
    std::vector<Position> starts_;
    std::vector<Position> goals_;
    std::uint64_t undealt_ = 0;
    std::unordered_map<std::uint64_t, std::uint64_t> swapped_;
    std::uint64_t walk_ = 0;
    std::unordered_set<std::string> seen_;
};

}  // namespace

Position random_stacking(const std::shared_ptr<const Variant>& variant, int pegs,
                         SeededRandom& rng) {
    Stacks stacks(pegs);
    for (int piece = variant->pieces(); piece >= 1;) {
        const auto peg = static_cast<int>(rng.below(stacks.size()));
        if (std::ssize(stacks[peg]) == variant->capacity(peg)) continue;
        const Interval levels = levels_for(piece, stacks[peg], *variant);
        const std::uint64_t level = levels.least + rng.below(levels.most - levels.least + 1);
        stacks[peg].insert(stacks[peg].begin() + static_cast<std::ptrdiff_t>(level), piece--);
    }
    return {variant, stacks};
}

void add_variants(const GenerateOptions& options, std::vector<GeneratedPuzzle>& puzzles) {
    try {
        VariantDealer(options).add_to(puzzles);
    } catch (const search::Stopped& stop) {
        throw Unproven{stop.outcome};
    }
}

}  // namespace hanoi::generation
