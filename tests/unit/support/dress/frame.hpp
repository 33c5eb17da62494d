// The text round the list that counts: reasoning, drafts, a legend, answer tags and a summary.
#pragma once

#include <cstdint>
#include <string>

#include "attempt.hpp"
#include "style.hpp"

namespace hanoi::test {

/// What shows that a list is the answer.
enum class Mark : std::uint8_t { none, words, tags, channel };

struct Frame {
    /// Reasoning and drafts, in whole lines. The answer is these, `before`, the list and `after`.
    std::string drafts;
    std::string before;
    std::string after;
};

/// The attempt and how it is written, which the text round it may speak of.
struct Subject {
    const Puzzle& puzzle;
    const Attempt& attempt;
    const Names& names;
    const Style& style;
    Mark mark;
};

Frame draw_frame(Random& random, const Subject& subject);

}  // namespace hanoi::test
