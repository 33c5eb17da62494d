#include "teach/phrases.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "notation/piece_text.hpp"

namespace hanoi::teach {
namespace {

std::string restriction_text(const Rules& rules, const Labels& labels) {
    const int pegs = rules.pegs();
    if (rules.is_classic()) return "";
    if (rules == Rules::line(pegs)) return " A disk may go only to a neighbouring peg.";
    if (rules == Rules::star(pegs)) return " Every move must start or end on " + labels[0] + '.';
    if (rules == Rules::cycle(pegs) || rules == Rules::ring(pegs)) {
        return fmt::format(" The pegs stand in a circle, and a disk may go only to {}.",
                           rules == Rules::ring(pegs)
                               ? "a neighbouring peg"
                               : "the next one: " + labels[0] + " to " + labels[1] + ", and so on");
    }
    std::vector<std::string> arcs;
    for (const Rules::Arc& arc : rules.arcs()) {
        arcs.push_back(labels[arc.from] + " to " + labels[arc.to]);
    }
    return arcs.empty() ? " No move is allowed." : " A disk may go only from " + listed(arcs) + '.';
}

}  // namespace

std::string brief(const Natural& number) {
    if (number < 1'000'000'000'000) return grouped(number);
    const std::size_t bits = number.bit_width();
    if ((number + 1).bit_width() > bits) return fmt::format("2^{} - 1", bits);
    if ((number - 1).bit_width() < bits) return fmt::format("2^{}", bits - 1);
    const std::string digits = number.to_string();
    return fmt::format("about {}.{}e{}", digits[0], digits.substr(1, 2), digits.size() - 1);
}

std::string brief_moves(const Natural& number) {
    return brief(number) + (number == 1 ? " move" : " moves");
}

std::string way_text(int from, int to, const Labels& labels) {
    return labels[from] + " to " + labels[to];
}

std::string move_text(const Move& move, const Labels& labels, const Variant* variant) {
    return fmt::format("{} from {}", piece_text(move.disk, variant),
                       way_text(move.from, move.to, labels));
}

std::string rules_text(const Puzzle& puzzle, const Labels& labels) {
    const Variant* variant = puzzle.variant();
    std::string text = variant != nullptr && variant->has_balls()
                           ? "Move one top ball at a time."
                           : "Move one top disk at a time, and never put it on a smaller one.";
    if (puzzle.sizes() < puzzle.disks())
        text += variant->has_colours()
                    ? " Equal disks may lie on each other, and their letters tell them apart."
                    : " Equal disks may lie on each other, in any order.";
    if (variant != nullptr && variant->has_short_pegs())
        text +=
            fmt::format(" The pegs hold {} {}s.", capacities_text(*variant), piece_noun(variant));
    return text + restriction_text(puzzle.rules(), labels);
}

std::string parity_text(int number) { return number % 2 == 1 ? "odd" : "even"; }

}  // namespace hanoi::teach
