// The parts of a description that make a puzzle a variant.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "hanoi/notation.hpp"

namespace hanoi {

bool is_london(const Description& description);
/// Whether it speaks of balls, copies or capacities at all.
bool may_be_variant(const Description& description);
/// Whether it has pieces that only stacks can place, since a peg for each does not say enough.
bool has_own_pieces(const Description& description);

/// Of such pieces, the number of sizes or balls that the rest of the description gives.
std::optional<int> sizes_shown(const Description& description);
/// Null where the disks are the classic ones, and every peg holds them all.
std::shared_ptr<const Variant> variant_of(const Description& description, int sizes, int pegs);

/// The arcs of its `rules`.
Rules rules_of(const Description& description, const Labels& labels);

/// Reads "3,2,1", as `copies` and `capacities` are typed. `what` names it in the error.
std::vector<int> parse_counts(std::string_view text, std::string_view what);

/// The description that gives just this puzzle.
Description description_of(const Puzzle& puzzle, const Labels& labels);
/// Its `rules`: those of `to_text`, or "london".
std::string rules_name(const Puzzle& puzzle, const Labels& labels);

}  // namespace hanoi
