#include "read/pieces.hpp"

#include <algorithm>

#include "hanoi/error.hpp"
#include "notation/piece_text.hpp"
#include "read/play.hpp"

namespace hanoi::read {
namespace {

int disk_of_pieces(Variant::Range pieces) {
    return pieces.count() > 0 ? Step::piece + pieces.first : 0;
}

Token piece_token(Token token, std::string_view name, const Variant& variant) {
    token.kind = Kind::size;
    token.cue = Cue::none;
    token.noun = Noun::disk;
    token.value = disk_of_pieces(pieces_named(name, variant));
    return token;
}

/// Rewrites the tokens of a text about balls. A ball's letter may also be a peg's, as B is.
class BallFinder {
public:
    BallFinder(std::string_view text, const Context& context, Tokens t)
        : text_(text), variant_(*context.puzzle->variant()), t_(t) {
        for (int i = 0; i < t.size(); ++i) {
            const auto hash = t[i].is(is_word) ? static_cast<std::uint32_t>(t[i].value) : 0;
            if (hash == hash_of_word("ball") || hash == hash_of_word("bead"))
                t.edit(i).cue = Cue::disk;
            if (hash == hash_of_word("balls")) t.edit(i).cue = Cue::several;
        }
        // "G to C" shows that such letters are balls. But R may be the peg after L and M.
        const bool sides =
            t.has([](const Token& token) { return token.is_letter('L') || token.is_letter('M'); });
        for (int i = 0; i < t.size() && !subjects_are_balls_; ++i) {
            subjects_are_balls_ = is_subject(i) && is_ball(i) && !context.labels.find(written(i)) &&
                                  !(sides && t[i].is_letter('R'));
        }
    }

    void add(int i, std::vector<Token>& tokens) const {
        const Token& token = t_[i];
        const std::string_view name = written(i);
        if (token.is(is_word, Kind::letter) && (t_[i - 1].is('/') || t_[i + 1].is('/')) &&
            is_stack(name)) {
            for (std::uint32_t at = 0; at < name.size(); ++at) {
                tokens.push_back(piece_token(token, name.substr(at, 1), variant_));
                tokens.back().offset += at;
                tokens.back().size = 1;
            }
        } else if (token.is(is_word) ? is_colour(i) : is_called_ball(i)) {
            tokens.push_back(piece_token(token, name, variant_));
        } else {
            tokens.push_back(token);
        }
    }

private:
    [[nodiscard]] std::string_view written(int i) const {
        return text_.substr(t_[i].offset, t_[i].size);
    }
    [[nodiscard]] bool is_colour(int i) const {
        return t_[i].is(is_word) && t_[i].cue == Cue::none && parse_piece(written(i), true);
    }
    [[nodiscard]] bool is_ball(int i) const {
        return t_[i].is(Kind::letter) && !t_[i].lower &&
               pieces_named(written(i), variant_).count() > 0;
    }
    [[nodiscard]] bool is_stack(std::string_view word) const {
        return std::all_of(word.begin(), word.end(), [&](char letter) {
            return variant_.find({1, letter}).count() > 0 && letter <= 'Z';
        });
    }
    [[nodiscard]] bool is_placed(int i) const {
        return t_[i - 1].is(Cue::from, Cue::to, Cue::on, Cue::peg, Kind::arrow);
    }
    /// Whether it is the X of "X to C", in a move that names no ball before that.
    [[nodiscard]] bool is_subject(int i) const {
        if (!t_[i + 1].is(Cue::to, Kind::arrow) || is_placed(i)) return false;
        const int before = t_.before(i - 1, '(', ':', '-', Kind::dash, Kind::bar, Cue::disk);
        return !is_colour(before) && !(is_ball(before) && !is_placed(before));
    }
    [[nodiscard]] bool is_called_ball(int i) const {
        if (!t_[i].is(Kind::letter) || (t_[i].lower && t_[i].is_letter('A'))) return false;
        const int before = t_.before(t_.before(i - 1, '(', ':', '='), Cue::filler);
        const bool named = t_[before].is(Cue::disk) && (t_[i - 1].is(Cue::disk) || is_ball(i)) &&
                           !(is_colour(before - 1) && t_[i + 1].is(Cue::to, Kind::arrow));
        return named ||
               (is_ball(i) && !is_placed(i) &&
                (t_[i + 1].is(Cue::disk, Cue::from) || (subjects_are_balls_ && is_subject(i))));
    }

    std::string_view text_;
    const Variant& variant_;
    Tokens t_;
    bool subjects_are_balls_ = false;
};

/// The peg that has one of these pieces on top, other than `except`; or else one that has any.
int peg_with(Variant::Range pieces, const Board& board, int except) {
    for (int peg = 0; peg < board.position().pegs(); ++peg) {
        if (peg != except && pieces.holds(board.top(peg))) return peg;
    }
    return pieces.count() > 0 ? board.position().peg_of(pieces.first) : 0;
}

}  // namespace

void find_pieces(std::string_view text, const Context& context, std::vector<Token>& tokens,
                 int first) {
    const Variant& variant = *context.puzzle->variant();
    std::vector<Token> given(tokens.begin() + first, tokens.end());
    tokens.resize(first);
    const Tokens t(given);
    if (variant.has_balls()) {
        const BallFinder finder(text, context, t);
        for (int i = 0; i < t.size(); ++i) finder.add(i, tokens);
        return;
    }
    for (int i = 0; i < t.size(); ++i) {
        Token token = t[i];
        const Token& letter = t[i + 1];
        if (token.is(Kind::number) && letter.is(Kind::letter) && letter.offset == token.end() &&
            (letter.lower || t[i - 1].is(Cue::disk))) {
            token.size += t[++i].size;
            token = piece_token(token, text.substr(token.offset, token.size), variant);
        }
        tokens.push_back(token);
    }
}

int ball_in(const Slot& slot, const Variant& variant) {
    if (slot.kind == Kind::size) return slot.value >= Step::piece ? slot.value : 0;
    const bool letter = slot.kind == Kind::letter && slot.value <= 'Z';
    return disk_of_pieces(pieces_named(
        letter ? std::string(1, static_cast<char>(slot.value)) : std::to_string(slot.value),
        variant));
}

Variant::Range pieces_meant(int disk, const Variant& variant) {
    if (disk >= Step::piece) return variant.alike(disk - Step::piece);
    return variant.has_balls() ? Variant::Range()
                               : variant.find({disk < 0 ? disk + variant.sizes() + 1 : disk});
}

Move move_of_piece(const Step& step, const Board& board) {
    const Variant& variant = *board.position().variant();
    const int pegs = board.position().pegs();
    const bool named = step.disk != Step::unnamed;
    const Variant::Range pieces =
        named ? pieces_meant(step.disk, variant) : Variant::Range{1, variant.pieces()};
    Move move{0, step.from.peg, step.to.peg};
    if (move.from == Place::unnamed) {
        const bool above = !named && names_disk(step.from);
        move.from =
            above
                ? board.position().peg_of(std::max(pieces_meant(step.from.disk, variant).first, 1))
                : peg_with(pieces, board, move.to);
    }
    if (names_disk(step.to))
        move.to = peg_with(pieces_meant(step.to.disk, variant), board, move.from);
    if (move.to == Place::leftwards) move.to = (move.from + pegs - 1) % pegs;
    if (move.to == Place::rightwards) move.to = (move.from + 1) % pegs;
    move.disk = board.nearest_top(pieces, move.from);
    return move;
}

std::optional<Position> pieces_position(const Stacks& written, const Position& like) {
    const Variant& variant = *like.variant();
    PieceStacks stacks;
    for (const std::vector<int>& stack : written) {
        stacks.emplace_back();
        for (const int disk : stack) {
            const Variant::Range pieces = pieces_meant(disk, variant);
            if (pieces.count() == 0 || variant.piece(pieces.first) != variant.piece(pieces.last))
                return std::nullopt;
            stacks.back().push_back(variant.piece(pieces.first));
        }
    }
    try {
        return Position(like.shared_variant(), numbered(stacks, variant));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace hanoi::read
