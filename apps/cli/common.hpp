// The options that commands share, and what they mean.
#pragma once

#include "base/numbers.hpp"
#include "command.hpp"
#include "hanoi/check.hpp"
#include "hanoi/generate.hpp"
#include "hanoi/notation.hpp"
#include "hanoi/solve.hpp"

namespace hanoi::cli {

OptionGroup puzzle_options();
/// The same, where --disks may be a range.
OptionGroup puzzle_range_options(const std::string& disks_help);
/// --copies, --distinct and --capacities.
OptionGroup variant_options();
/// --threads, --memory and --time-limit.
OptionGroup budget_options();
/// The budget and --work-dir.
OptionGroup large_search_options();
/// Those, --method, --exact and --effort.
OptionGroup solver_options();
/// The names that an option lists with commas; none if it is not given.
std::vector<std::string> read_names(const Arguments& arguments, const std::string& option);

Option json_option();
Option notation_option();
Option encoding_option();
/// How an answer is read: --notation, --strict, --encoding and the like.
std::vector<Option> reading_options();
Option output_option();

/// The puzzle options over --puzzle's file.
Description read_description(const Arguments& arguments);

struct DescribedRange {
    /// With the range's first number of disks.
    Description description;
    /// Empty if no number was typed.
    std::optional<IntRange> disks;
};

/// `read_description`, where --disks may be a range such as 3..8.
DescribedRange read_described_range(const Arguments& arguments);

struct Setup {
    Puzzle puzzle;
    Labels labels;
    Description description = {};
};

/// `read_description`, with a number of disks. Notes on standard error what it had to assume.
Description read_sized_description(const Arguments& arguments);
/// The same, as a puzzle.
Setup read_setup(const Arguments& arguments);
/// The same for a question about the start alone, in which the usual goal need not fit the pegs.
Setup read_start_setup(const Arguments& arguments);
/// What `read_budget` starts from.
Budget& default_budget();
Budget read_budget(const Arguments& arguments);
/// The puzzle, the reading options and the budget.
CheckOptions read_check_options(const Arguments& arguments, Description puzzle);
SolveOptions read_solve_options(const Arguments& arguments);
std::optional<std::uint64_t> read_seed(const Arguments& arguments);
/// The puzzle, whose ends are random unless given, and --distance.
GenerateOptions read_random_puzzle(const Arguments& arguments, const Description& description);
/// A move number or count; the error names the option.
std::optional<Natural> read_natural(const Arguments& arguments, const std::string& name);

/// For an outcome that ends with status 3.
std::string what_ran_out(Outcome outcome);
std::string what_to_try(Outcome outcome, const Variant* variant);
/// What would give a search more room: a larger --memory, unless the system sets the limit.
std::string more_memory();
/// Says on standard error why there is no answer, or that it is only an upper bound, and returns
/// the exit status that goes with that.
Status report(const Answer& answer, const Variant* variant);

}  // namespace hanoi::cli
