#include "generate/prompt.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "hanoi/generate.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"

namespace hanoi {
namespace {

std::string rules_text(const Puzzle& puzzle, const Labels& labels) {
    const Rules& rules = puzzle.rules();
    const Variant* variant = puzzle.variant();
    const std::string_view noun = piece_noun(variant);
    std::string text = fmt::format(
        "- A move takes the top {} of one peg and puts it on top of another peg.\n", noun);
    if (variant == nullptr || !variant->has_balls())
        text += "- A disk may never lie on a smaller disk.\n";
    if (puzzle.sizes() < puzzle.disks()) text += "- A disk may lie on a disk of the same size.\n";
    for (int peg = 0; variant != nullptr && variant->has_short_pegs() && peg < rules.pegs(); ++peg)
        text += fmt::format("- Peg {} holds at most {}.\n", labels[peg],
                            counted(variant->capacity(peg), noun));
    if (rules.is_classic())
        return text + fmt::format("- A {} may go from any peg to any other.\n", noun);
    for (int from = 0; from < rules.pegs(); ++from) {
        std::vector<std::string> targets;
        for (int to = 0; to < rules.pegs(); ++to) {
            if (rules.allows(from, to)) targets.push_back(labels[to]);
        }
        text += targets.empty() ? fmt::format("- No disk may leave peg {}.\n", labels[from])
                                : fmt::format("- From peg {}, a disk may go only to peg {}.\n",
                                              labels[from], listed(targets));
    }
    return text;
}

/// How the pieces are named and listed.
std::string naming_text(const Variant* variant) {
    std::string_view names = "Disks are numbered by size, and disk 1 is the smallest.";
    if (variant != nullptr && variant->has_balls()) {
        names = "Each ball is named by the letter of its colour.";
    } else if (variant != nullptr && variant->has_colours()) {
        names =
            "Disks are numbered by size, and 1 is the smallest. A letter tells apart disks of one "
            "size, and each must end in its own place.";
    } else if (variant != nullptr && variant->has_copies()) {
        names =
            "Disks are numbered by size, and 1 is the smallest. Disks of one size are "
            "interchangeable.";
    }
    return fmt::format("{} Each peg's {}s are listed from bottom to top.", names,
                       piece_noun(variant));
}

std::string move_form(const Variant* variant) {
    const bool lettered = variant != nullptr && variant->has_colours();
    return fmt::format("Move {} <{}> from <peg> to <peg>", piece_noun(variant),
                       !lettered              ? "number"
                       : variant->has_balls() ? "letter"
                                              : "number and letter");
}

std::string goal_lines(const Puzzle& puzzle, const Labels& labels) {
    if (puzzle.goal_pegs().empty()) return pegs_text(puzzle.goal(), labels);
    const Variant* variant = puzzle.variant();
    const std::string order =
        variant != nullptr && variant->has_colours()
            ? ", in the order " +
                  stack_text(puzzle.goal().stacks()[puzzle.goal_pegs().back()], variant, ", ")
            : "";
    return fmt::format("All {}s on one peg, which may be {}{}.\n", piece_noun(variant),
                       goal_pegs_text(puzzle, labels), order);
}

std::string placeholder_value(std::string_view name, const Puzzle& puzzle, const Labels& labels) {
    const auto without_line_end = [](std::string lines) {
        lines.pop_back();
        return lines;
    };
    if (name == "disks") return std::to_string(puzzle.sizes());
    if (name == "pegs") return std::to_string(puzzle.pegs());
    if (name == "labels") {
        std::string names = labels[0];
        for (int peg = 1; peg < labels.pegs(); ++peg) names += ", " + labels[peg];
        return names;
    }
    if (name == "start") return without_line_end(pegs_text(puzzle.start(), labels));
    if (name == "goal") return without_line_end(goal_lines(puzzle, labels));
    if (name == "from") return to_text(puzzle.start());
    if (name == "to") return goal_text(puzzle, labels);
    if (name == "rules") return without_line_end(rules_text(puzzle, labels));
    if (name == "pieces") return naming_text(puzzle.variant());
    if (name == "move") return move_form(puzzle.variant());
    if (name == "prompt") return prompt(puzzle, labels);
    throw InputError(fmt::format(
        "the template has the unknown name {{{0}}}: expected disks, pegs, labels, start, goal, "
        "from, to, rules, pieces, move or prompt; {{{{{0}}}}} keeps it as text",
        name.substr(0, 100)));
}

/// The name in braces that the text opens with, or "".
std::string_view opening_name(std::string_view text) {
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
    const bool braced = text.starts_with('{') && end != std::string_view::npos && text[end] == '}';
    return braced ? text.substr(1, end - 1) : std::string_view();
}

}  // namespace

std::string pegs_text(const Position& position, const Labels& labels) {
    std::string text;
    const Stacks stacks = position.stacks();
    for (int peg = 0; peg < position.pegs(); ++peg) {
        text.append("Peg ").append(labels[peg]).append(": ");
        text.append(stacks[peg].empty() ? "empty"
                                        : stack_text(stacks[peg], position.variant(), ", ")) +=
            '\n';
    }
    return text;
}

std::string prompt(const Puzzle& puzzle, const Labels& labels) {
    if (labels.pegs() != puzzle.pegs()) throw InputError("expected one label for each peg");
    return fmt::format(
        "Solve this {} puzzle in as few moves as possible. It has {} pegs and {}. "
        "{}\n\nStart:\n{}\nGoal:\n{}\nRules:\n{}\n"
        "Write all the moves between <answer> and </answer>, one on each line, in the form \"{}\".",
        puzzle_name(puzzle.variant()), puzzle.pegs(), pieces_text(puzzle),
        naming_text(puzzle.variant()), pegs_text(puzzle.start(), labels),
        goal_lines(puzzle, labels), rules_text(puzzle, labels), move_form(puzzle.variant()));
}

std::string prompt(const Puzzle& puzzle, const Labels& labels, std::string_view text) {
    if (labels.pegs() != puzzle.pegs()) throw InputError("expected one label for each peg");
    std::string filled;
    for (std::size_t brace = 0; (brace = text.find('{')) != std::string_view::npos;) {
        filled += text.substr(0, brace);
        text.remove_prefix(brace);
        const std::string_view name = opening_name(text);
        const std::string_view kept = opening_name(text.substr(1));
        if (!name.empty()) {
            filled += placeholder_value(name, puzzle, labels);
            text.remove_prefix(name.size() + 2);
        } else if (!kept.empty() && text.substr(kept.size() + 3).starts_with('}')) {
            filled += text.substr(1, kept.size() + 2);
            text.remove_prefix(kept.size() + 4);
        } else {
            filled += '{';
            text.remove_prefix(1);
        }
    }
    return filled.append(text);
}

}  // namespace hanoi
