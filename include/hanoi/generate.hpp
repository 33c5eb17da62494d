#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hanoi/budget.hpp"
#include "hanoi/measures.hpp"
#include "hanoi/natural.hpp"
#include "hanoi/notation.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi {

struct GenerateOptions {
    int disks = 3;
    Rules rules = Rules::classic();
    /// An end that is left out is random.
    std::optional<Position> start;
    std::optional<Position> goal;
    /// The minimum that every puzzle must have. By default any but 0.
    std::optional<Natural> distance;
    std::uint64_t count = 1;
    std::uint64_t seed = 0;
    /// Prove each minimum however long the search takes.
    bool exact = false;
    Budget budget;
    /// If set, the puzzles for which it is true are passed over, and the next ones are taken.
    std::function<bool(const Puzzle&)> exclude = nullptr;
    /// With a `start` and a `goal`: the pegs on which a tower will do, if there are several.
    std::vector<int> goal_pegs = {};

    /// If set, the puzzles have its pieces, and `disks` is its number of sizes.
    std::shared_ptr<const Variant> variant = nullptr;
    /// These three are only for balls.
    MeasureFilter filter = {};
    /// Whether a puzzle may be an earlier one in other colours.
    bool recolourings = true;
    /// Form 2 has the puzzles of form 1 with every ball in the next colour, and so on.
    int form = 1;
};

struct GeneratedPuzzle {
    Puzzle puzzle;
    /// Proven.
    Natural minimum;
    /// Set for balls, unless there are several goals.
    std::optional<Measures> measures = std::nullopt;
};

struct Generated {
    /// `out_of_time` also if, without `exact`, a minimum needs more than some seconds' work.
    Outcome outcome = Outcome::done;
    /// As many as were asked for, if the outcome is `done`.
    std::vector<GeneratedPuzzle> puzzles;
};

/// Distinct solvable puzzles. A seed gives the same ones on every platform and in every release,
/// and a larger count only adds to them. Throws InputError if so many cannot be found.
Generated generate(const GenerateOptions& options);

/// The task in English, complete with its rules and the form of an answer that `Checker` reads.
std::string prompt(const Puzzle& puzzle, const Labels& labels);
/// A template with {disks}, {pegs}, {labels}, {start}, {goal}, {from}, {to}, {rules}, {pieces},
/// {move} and {prompt} filled in. {{name}} gives {name}. Throws InputError for any other name in
/// braces.
std::string prompt(const Puzzle& puzzle, const Labels& labels, std::string_view text);

/// Names a puzzle by its size and a 64-bit hash of its rules, start and goal, alike in every
/// release. It holds only letters, digits and hyphens.
std::string unique_key(const Puzzle& puzzle);

}  // namespace hanoi
