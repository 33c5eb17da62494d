#include "draw/captions.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/piece_text.hpp"

namespace hanoi::draw {
namespace {

bool all_within(const Labels& labels, std::size_t most_characters) {
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        if (characters(labels[peg]).size() > most_characters) return false;
    }
    return true;
}

bool has_right_to_left(std::string_view text) {
    for (const std::string_view character : characters(text)) {
        const char32_t code = first_character(character).code;
        if (code >= 0x590 && code < 0x900) return true;
    }
    return false;
}

}  // namespace

Labels labels_for(int pegs, const DrawOptions& options) {
    if (!options.labels) return Labels(pegs);
    if (options.labels->pegs() == pegs) return *options.labels;
    throw InputError(fmt::format("{} for {}: expected one for each peg",
                                 counted(options.labels->pegs(), "label"), counted(pegs, "peg")));
}

ShortNames::ShortNames(const Labels& labels, std::size_t most_characters) : names(labels) {
    if (all_within(labels, most_characters)) return;
    names = Labels(labels.pegs());
    for (int peg = 0; peg < labels.pegs(); ++peg) {
        key += fmt::format("{}{} is {}", peg == 0 ? "Peg " : ", ", names[peg], labels[peg]);
    }
    key += '.';
}

std::string joined(const Labels& labels, const std::vector<int>& pegs, std::string_view separator) {
    constexpr char32_t left_to_right_mark = 0x200E;
    std::string text;
    for (const int peg : pegs) {
        if (!text.empty()) text += separator;
        text += labels[peg];
        if (has_right_to_left(labels[peg])) append_utf8(text, left_to_right_mark);
    }
    return text;
}

std::string word_of(const Position& position, const Labels& labels) {
    std::vector<int> pegs;
    for (int disk = position.disks(); disk >= 1; --disk) pegs.push_back(position.peg_of(disk));
    return joined(labels, pegs, all_within(labels, 1) ? "" : ",");
}

std::string puzzle_text(const Puzzle& puzzle, const Labels& labels) {
    std::string text = pieces_text(puzzle) + " on " + pegs_phrase(puzzle);
    if (puzzle.rules().is_classic()) return text;
    const std::string rules = to_text(puzzle.rules(), labels);
    if (rules.empty() || characters(rules).size() > 24) {
        return text + " with " + counted(puzzle.rules().arcs().size(), "allowed arc");
    }
    return fmt::format("{}, {} rules", text, rules);
}

std::string length_text(const Solution& solution) {
    if (solution.outcome == Outcome::no_solution) return "No solution exists.";
    if (solution.outcome != Outcome::done) return "No solution was found.";
    return counted(solution.plan.length(), "move") +
           (solution.optimal ? ", the proven minimum." : ", not proven to be the minimum.");
}

}  // namespace hanoi::draw
