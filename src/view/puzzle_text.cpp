#include "view/puzzle_text.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "draw/captions.hpp"
#include "notation/piece_text.hpp"
#include "notation/text_pegs.hpp"

namespace hanoi {

std::string puzzle_title(const Puzzle& puzzle, const Labels& labels) {
    std::string title = pieces_text(puzzle) + ", " + pegs_phrase(puzzle);
    if (puzzle.rules().is_classic()) return title;
    const std::string name = to_text(puzzle.rules(), labels);
    std::string moves = "only " + name;
    if (name == "line") moves = "only between neighbours";
    if (name == "cycle") moves = "only to the next peg, and from last to first";
    if (name == "ring") moves = "only between neighbours, or first and last";
    if (name == "star") moves = "only to or from " + labels[0];
    return title + ", moves " + moves;
}

std::string move_words(const Move& move, const Labels& labels, const Variant* variant) {
    return to_text(move, labels, variant).substr(std::string_view("Move ").size());
}

std::string pegs_picture(const Position& position, const Labels& labels) {
    std::string text = "\n";
    for (const std::string& line : text_pegs(position, labels, {76, 16}))
        text += "  " + line + '\n';
    return text + '\n';
}

std::string place_text(const Position& position, const Labels& labels) {
    if (position.disks() == 0) return labels[0];
    const std::optional<int> tower = position.tower_peg();
    const Variant* variant = position.variant();
    if (variant != nullptr && (variant->has_colours() || (variant->has_copies() && !tower)))
        return slashed_text(position);
    return tower ? labels[*tower] : draw::word_of(position, labels);
}

std::string goal_place_text(const Puzzle& puzzle, const Labels& labels) {
    return puzzle.goal_pegs().empty() ? place_text(puzzle.goal(), labels)
                                      : goal_text(puzzle, labels);
}

}  // namespace hanoi
