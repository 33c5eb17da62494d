#include "notation/fault_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"

namespace hanoi {

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 160;
    text = trimmed(text.substr(0, 4 * longest));
    std::size_t size = 0;
    while (size < std::min(text.size(), longest)) size += first_character(text.substr(size)).bytes;
    std::string line(text.substr(0, size));
    std::replace_if(line.begin(), line.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
    return printable(line) + (size < text.size() ? "..." : "");
}

std::string fault_text(Fault fault, const Move& move, const Board& board, const Labels& labels) {
    const Position& position = board.position();
    const Variant* variant = position.variant();
    const auto piece = [&](int number) { return piece_text(number, variant); };
    switch (fault) {
        case Fault::no_such_peg:
            return "there is no such peg: the pegs are " + listed(labels);
        case Fault::no_such_disk:
            if (variant != nullptr) {
                return fmt::format("there is no such {} in {}", piece_noun(variant),
                                   excerpt(slashed_text(position)));
            }
            return "there is no such disk: the puzzle has " + counted(position.disks(), "disk") +
                   ", numbered from 1";
        case Fault::same_peg:
            return fmt::format("the move leaves peg {0} for peg {0}", labels[move.from]);
        case Fault::move_not_allowed:
            return fmt::format("the rules allow no move from {} to {}", labels[move.from],
                               labels[move.to]);
        case Fault::empty_source:
            return fmt::format("peg {} is empty", labels[move.from]);
        case Fault::disk_not_on_that_peg:
            if (variant != nullptr && variant->alike(move.disk).count() > 1)
                return fmt::format("there is no {} on peg {}", piece(move.disk), labels[move.from]);
            return fmt::format("{} is on peg {}, not on peg {}", piece(move.disk),
                               labels[position.peg_of(move.disk)], labels[move.from]);
        case Fault::disk_not_on_top:
            return fmt::format("{} is under {} on peg {}", piece(move.disk),
                               piece(board.top(move.from)), labels[move.from]);
        case Fault::peg_full:
            return fmt::format("peg {} is full: it holds only {}", labels[move.to],
                               counted(board.height(move.to), piece_noun(variant)));
        default:
            return fmt::format("{} cannot go on the smaller {} on peg {}", piece(move.disk),
                               piece(board.top(move.to)), labels[move.to]);
    }
}

}  // namespace hanoi
