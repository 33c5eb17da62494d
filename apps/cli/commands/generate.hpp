// The options of `generate` that choose its puzzles, which `draw worksheet` takes too.
#pragma once

#include <optional>
#include <vector>

#include "base/numbers.hpp"
#include "command.hpp"
#include "hanoi/generate.hpp"

namespace hanoi::cli {

/// The options for each number of disks.
std::vector<GenerateOptions> read_sizes(const Arguments& arguments, Description description,
                                        const std::optional<IntRange>& disks);
/// Says why the puzzles were not all found.
Status give_up(Outcome outcome);

/// The filters on the measures of Tower of London problems, and their forms.
OptionGroup london_options();

}  // namespace hanoi::cli
