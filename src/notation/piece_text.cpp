#include "notation/piece_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "hanoi/error.hpp"
#include "notation/colours.hpp"
#include "notation/position_text.hpp"

namespace hanoi {
namespace {

bool has_balls(const Variant* variant) { return variant != nullptr && variant->has_balls(); }

std::string written_name(const Variant::Piece& piece, bool ball) {
    return (ball ? "ball " : fmt::format("disk {}", piece.size)) +
           std::string(piece.colour != 0 ? 1 : 0, piece.colour);
}

[[noreturn]] void refuse_piece(std::string_view name, bool ball) {
    throw InputError(
        ball ? fmt::format("{} is no ball: expected a letter such as R, or a colour such as red",
                           quote(name))
             : fmt::format("{} is no disk: expected a size such as 2, or with a letter as in 2a",
                           quote(name)));
}

/// Balls need nothing between them, unless they are the items of a list. A 0 is an empty place.
void add_pieces(std::string_view word, bool balls, bool listed,
                std::vector<Variant::Piece>& stack) {
    if (const auto piece = parse_piece(word, balls)) return stack.push_back(*piece);
    if (!balls || (listed && word != "0")) refuse_piece(word, balls);
    for (const char letter : word) {
        const auto ball = parse_piece({&letter, 1}, true);
        if (ball) stack.push_back(*ball);
        if (!ball && letter != '0') refuse_piece(word, true);
    }
}

}  // namespace

std::string_view piece_noun(const Variant* variant) { return has_balls(variant) ? "ball" : "disk"; }

std::string piece_name(int piece, const Variant* variant) {
    return variant != nullptr ? variant->name(piece) : std::to_string(piece);
}

std::string piece_text(int piece, const Variant* variant) {
    return fmt::format("{} {}", piece_noun(variant), piece_name(piece, variant));
}

std::string piece_json(int piece, const Variant* variant) {
    if (variant == nullptr) return std::to_string(piece);
    if (piece < 1 || piece > variant->pieces()) return "0";
    return variant->has_colours() ? '"' + variant->name(piece) + '"' : variant->name(piece);
}

std::string stack_text(const std::vector<int>& stack, const Variant* variant,
                       std::string_view separator) {
    std::string text;
    for (const int piece : stack)
        text.append(text.empty() ? "" : separator).append(piece_name(piece, variant));
    return text;
}

std::string slashed_text(const Position& position) {
    std::string text;
    for (const std::vector<int>& stack : position.stacks()) {
        const std::string run =
            stack_text(stack, position.variant(), has_balls(position.variant()) ? "" : ",");
        // The balls R, E and D must not spell a colour.
        text +=
            (colour_letter(folded(run)) ? stack_text(stack, position.variant(), ",") : run) + '/';
    }
    text.pop_back();
    return text;
}

std::string_view puzzle_name(const Variant* variant) {
    return has_balls(variant) ? "Tower of London" : "Tower of Hanoi";
}

std::string pieces_text(const Puzzle& puzzle) {
    const std::string all = counted(puzzle.disks(), piece_noun(puzzle.variant()));
    return puzzle.sizes() == puzzle.disks() ? all : all + " in " + counted(puzzle.sizes(), "size");
}

std::string capacities_text(const Variant& variant) {
    std::vector<std::string> capacities;
    for (const int capacity : variant.capacities()) capacities.push_back(std::to_string(capacity));
    return listed(capacities, "and");
}

std::string pegs_phrase(const Puzzle& puzzle) {
    if (puzzle.variant() == nullptr || !puzzle.variant()->has_short_pegs())
        return counted(puzzle.pegs(), "peg");
    return "pegs that hold " + capacities_text(*puzzle.variant());
}

std::optional<Variant::Piece> parse_piece(std::string_view name, bool ball) {
    const auto small = [](char c) { return static_cast<char>(c | 0x20); };
    const auto is_letter = [&](char c) { return small(c) >= 'a' && small(c) <= 'z'; };
    if (ball && name.size() == 1 && is_letter(name[0]))
        return {{1, static_cast<char>(name[0] & ~0x20)}};
    if (ball && name.size() == 1 && name[0] >= '1' && name[0] <= '9')
        return {{1, ball_letters[name[0] - '1']}};
    if (ball) {
        const std::optional<char> letter =
            name.size() > 2 ? colour_letter(folded(name)) : std::nullopt;
        return letter ? std::optional(Variant::Piece{1, *letter}) : std::nullopt;
    }
    Variant::Piece disk;
    if (!name.empty() && is_letter(name.back())) disk.colour = small(name.back());
    name.remove_suffix(disk.colour != 0 ? 1 : 0);
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), disk.size);
    const bool whole = error == std::errc() && end == name.data() + name.size();
    return whole && disk.size >= 1 && disk.size <= max_disks ? std::optional(disk) : std::nullopt;
}

Variant::Range pieces_named(std::string_view name, const Variant& variant) {
    const std::optional<Variant::Piece> piece = parse_piece(trimmed(name), variant.has_balls());
    return piece ? variant.find(*piece) : Variant::Range();
}

int piece_meant(std::string_view name, const Board& board, int from) {
    const Variant* variant = board.position().variant();
    if (variant != nullptr) return board.nearest_top(pieces_named(name, *variant), from);
    const std::optional<Variant::Piece> disk = parse_piece(name, false);
    return disk && disk->colour == 0 ? disk->size : 0;
}

PieceStacks parse_pieces(std::string_view text, bool balls) {
    const bool listed = text.find('[') != std::string_view::npos;
    PieceStacks stacks;
    for (const std::string_view stack : stack_texts(text)) {
        stacks.emplace_back();
        for (const std::string_view word : split(stack, ", \t\r\n\"'")) {
            if (!word.empty()) add_pieces(word, balls, listed, stacks.back());
        }
    }
    return stacks;
}

Stacks numbered(const PieceStacks& pieces, const Variant& variant) {
    const bool balls = variant.has_balls();
    std::vector<int> used(variant.pieces() + 1);  // Of each kind, by its first piece.
    Stacks stacks;
    for (const std::vector<Variant::Piece>& stack : pieces) {
        stacks.emplace_back();
        for (const Variant::Piece& piece : stack) {
            const Variant::Range kind = variant.find(piece);
            if (kind.count() == 0) {
                const bool lettered = piece.colour != 0 && !variant.has_colours();
                throw InputError(fmt::format(
                    "the puzzle has no {}{}", written_name(piece, balls),
                    lettered ? ": its disks have letters only if they are distinct"
                    : !balls && piece.colour != 0 ? ": the letters of each size are a, b and so on"
                                                  : ""));
            }
            if (variant.piece(kind.first) != variant.piece(kind.last))
                throw InputError(fmt::format("disk {0} needs its letter, as in {0}a", piece.size));
            if (used[kind.first] == kind.count()) {
                throw InputError(fmt::format(
                    "{} is repeated too often: the puzzle has {}", written_name(piece, balls),
                    kind.count() == 1 ? "only one" : std::to_string(kind.count())));
            }
            stacks.back().push_back(kind.last - used[kind.first]++);
        }
    }
    return stacks;
}

}  // namespace hanoi
