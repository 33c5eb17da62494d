// The words that several pictures share.
#pragma once

#include <string>
#include <vector>

#include "hanoi/draw.hpp"

namespace hanoi::draw {

/// The options' labels, or letters. Throws InputError if they are for another number of pegs.
Labels labels_for(int pegs, const DrawOptions& options);

/// Names for where there is little room: the labels if none has more than `most_characters`, else
/// letters, and a sentence that explains them.
struct ShortNames {
    ShortNames(const Labels& labels, std::size_t most_characters);

    Labels names;
    std::string key;
};

/// These pegs' names, which read from left to right in any script.
std::string joined(const Labels& labels, const std::vector<int>& pegs, std::string_view separator);
/// Each disk's peg, largest disk first, as `--from` reads it.
std::string word_of(const Position& position, const Labels& labels);
/// "4 disks on 3 pegs", with the rules unless they are the classic ones.
std::string puzzle_text(const Puzzle& puzzle, const Labels& labels);
/// "15 moves, the proven minimum."
std::string length_text(const Solution& solution);

}  // namespace hanoi::draw
