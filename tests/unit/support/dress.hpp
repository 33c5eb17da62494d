// Answers whose meaning is known by construction: a list of moves, written out as a language model
// or a student's program might write it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hanoi/check.hpp"

namespace hanoi::test {

struct DressedAnswer {
    CheckOptions options;
    std::string text;
    /// The list that counts. Each disk is `Checker::top_disk` if the text names none.
    std::vector<Move> moves;
    /// What those moves are worth, by the way that they were drawn.
    Verdict verdict = Verdict::optimal;
    std::uint64_t legal_moves = 0;
    /// The lines of the list's first and last move.
    LineRange lines;
    /// The last line of any draft or reasoning, all of which comes before the list; or 0.
    std::uint64_t drafts_end = 0;
    /// The kinds of style that it has, such as "Numbered lines" and "Remarks after the moves".
    std::vector<std::string> styles;
};

/// An answer whose only fault is one illegal step.
struct FaultyAnswer {
    std::string text;
    std::uint64_t line = 0;
};

/// The same seed gives the same answer everywhere. Needs no test framework.
DressedAnswer dress(std::uint64_t seed);

/// The answer of that seed with an illegal step at each place in turn, in the list's form and
/// perhaps with a hedge such as "If needed": put in, or, in a shortest solution, in place of the
/// right one. There are none unless its moves solve the puzzle.
std::vector<FaultyAnswer> with_illegal_steps(std::uint64_t seed);

/// Empty if the verdict is `illegal` at that step's line, or `ambiguous`; else what it is.
std::string misgrading_of(const Report& report, const FaultyAnswer& answer);

}  // namespace hanoi::test
