// Positions and rules as people type them.
#pragma once

#include <optional>
#include <string_view>

#include "hanoi/notation.hpp"

namespace hanoi {

/// Whether the text is meant as stacks, not as a label or a word.
bool looks_like_stacks(std::string_view text);
/// Reads "[[3,2],[],[1]]" or "3,2//1".
Stacks parse_stacks(std::string_view text);
/// Reads each disk's peg, largest disk first: "AAC", or "left,left,right".
Position parse_word(std::string_view text, const Labels& labels);
/// Two or more labels with plus signs between them, or else nothing.
std::optional<std::vector<int>> parse_peg_set(std::string_view text, const Labels& labels);
Rules parse_rules(std::string_view text, const Labels& labels);
/// "A, B or C"
std::string listed(const Labels& labels);

/// The pegs on which a tower is a goal. None if the goal is no tower.
std::vector<int> tower_goals(const Puzzle& puzzle);
/// Those pegs in words: "C", or "B or C".
std::string goal_pegs_text(const Puzzle& puzzle, const Labels& labels);

}  // namespace hanoi
