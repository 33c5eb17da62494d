// Positions and rules as people type them.
#pragma once

#include <optional>
#include <string_view>

#include "hanoi/notation.hpp"

namespace hanoi {

/// Whether the text is meant as stacks, not as a label or a word.
bool looks_like_stacks(std::string_view text);
/// Whether it has bars around its stacks, as PEBL writes balls: "|21|3||".
bool has_barred_stacks(std::string_view text);
/// What stands for each peg in "[[3,2],[],[1]]", "3,2//1" or those.
std::vector<std::string_view> stack_texts(std::string_view text);
/// Reads "[[3,2],[],[1]]" or "3,2//1".
Stacks parse_stacks(std::string_view text);
/// Reads each disk's peg, largest disk first: "AAC", or "left,left,right".
Position parse_word(std::string_view text, const Labels& labels);
/// Two or more labels with plus signs between them, or else nothing.
std::optional<std::vector<int>> parse_peg_set(std::string_view text, const Labels& labels);
Rules parse_rules(std::string_view text, const Labels& labels);
/// "A, B or C"
std::string listed(const Labels& labels);

/// The pegs on which a tower is a goal. None if the goal is no tower, or a single one whose order
/// must be shown.
std::vector<int> tower_goals(const Puzzle& puzzle);
/// Those pegs in words: "C", or "B or C".
std::string goal_pegs_text(const Puzzle& puzzle, const Labels& labels);

}  // namespace hanoi
